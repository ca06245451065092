"""A quiz as its author set it."""

from textwrap import dedent

from ninefold.options import BadOption, Options, suggestion
from ninefold.phrases import Phrase, excerpt
from ninefold.widgets.quiz.choices import choice_printing, named_choice, read_choices, with_reason

MAX_ANSWER, MAX_EXACT_ANSWER = 200, 2_000


class Setup:
    def __init__(self, options: Options) -> None:
        self.written_question, self.why = options.text("question"), options.text("why")
        self.question = " ".join(self.written_question.split())
        self.code = dedent(options.text("code")).strip("\n")
        pairs = [with_reason(choice) for choice in read_choices(options.text("choices"))]
        self.choices, self.reasons = [text for text, _ in pairs], [why for _, why in pairs]
        self.exact = options.flag("exact", bool(self.code))
        self.tries = options.number("tries", 1, 1, 10)
        self.longest = MAX_EXACT_ANSWER if self.exact or self.code else MAX_ANSWER
        if not (self.question or self.code):
            raise BadOption("question", Phrase("quiz.needed"))
        if len(self.choices) == 1:
            raise BadOption("choices", Phrase("quiz.one_choice"))
        given = [name for name in ("answer", "answers", "code") if options.text(name).strip()]
        if len(given) > 1:
            raise BadOption(given[0], Phrase("quiz.one_answer"))
        self.several = given == ["answers"]
        # The right choices, or else the one text to type.
        self.answers = self._printed(options) if self.code else self._written(options)

    @property
    def answer(self) -> str:
        return "\n".join(self.answers)

    def _written(self, options: Options) -> list[str]:
        text = options.text("answer")
        if self.several:
            if not self.choices:
                raise BadOption("answers", Phrase("quiz.needs_choices"))
            return [self._choice(one, "answers") for one in read_choices(options.text("answers"))]
        if not text.strip():
            raise BadOption("answer", Phrase("quiz.needed"))
        if self.choices:
            return [self._choice(text, "answer")]
        return [dedent(text).strip("\n").rstrip() if self.exact else " ".join(text.split())]

    def _choice(self, text: str, option: str) -> str:
        if choice := named_choice(text, self.choices):
            return choice
        words = " ".join(text.split())
        advice = suggestion(words, [" ".join(choice.split()) for choice in self.choices])
        raise BadOption(option, Phrase("options.not_a_choice", text=words, advice=advice))

    def _printed(self, options: Options) -> list[str]:
        printed = options.text("printed").rstrip()  # the build writes this one
        if not self.choices and len(printed) > self.longest:
            raise BadOption("code", Phrase("quiz.prints_too_much", limit=self.longest))
        answer = choice_printing(printed, self.choices) if self.choices else printed
        if answer is None:
            raise BadOption("choices", Phrase("quiz.not_printed", text=excerpt(printed, 200)))
        return [answer]
