"""A check's verdict in words, with the input or the game that shows what is wrong."""

from collections import defaultdict
from dataclasses import dataclass

from ninefold.boards.replay import replay
from ninefold.boards.thumbnails import thumbnail
from ninefold.editor.state import EditorState
from ninefold.phrases import excerpt, in_language
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Exercise
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, prose_slot, spaced, tag, with_code
from ninefold.ui.results import name_of
from ninefold.widgets.exercise.verdicts import failed_case, game_of, verdict_of

PASSES = ("passed", "accepted", "certified", "certified_wins", "climbed", "tests_passed")
ROLES = {"call": "given", "input": "given", "source": "", "expected": "expected", "got": "got"}
SIGNS = {"passed": "✓", "failed": "✗", "untried": "○"}


class _AsWritten(str):
    """A count such as 4.3e21, for a blank that expects a number."""

    def __format__(self, spec: str) -> str:
        return self


@dataclass(frozen=True)
class Feedback:
    exercise: Exercise
    state: EditorState
    ui: Ui

    @property
    def verdict(self) -> RunEvent | None:
        verdict = verdict_of(self.exercise, self.state)
        return verdict if verdict and verdict.text in self.ui.say.phrases["verdicts"] else None

    def status(self) -> str:
        verdict = self.verdict
        if verdict is None:
            checking = self.state.phase == "running" and not self.state.last("loading")
            return self.ui.say("exercise.checking") if checking else ""
        fields = defaultdict(str, verdict.fields)
        digits = fields["count"]
        count = int(digits) if digits.isdecimal() and len(digits) < 20 else _AsWritten(digits)
        blanks = {name: fields[name] for name in ("name", "number", "moves", "answer")}
        mark = name_of(self.exercise.opening.game, fields["mark"])
        say, key = self.ui.say, f"verdicts.{verdict.text}"
        slow = not self.state.last("verdict") and self.state.last("slow")
        words = say(key, count=count, seconds=self.exercise.seconds, mark=mark, **blanks)
        return say.sentences(words, say("exercise.slow_device") if slow else "")

    def details(self, rewound: int, *, steppable: bool = True) -> Html:
        verdict, ui = self.verdict, self.ui
        if verdict is None:
            return join()
        label = ui.say("trace.move" if "moves" in verdict.fields else "trace.case")
        case = steppable and failed_case(self.exercise, self.state, rewound)
        step, game = case and row(ui.button(label, "trace", "case")), self._game(verdict, rewound)
        explained = join(self._message(verdict), self._case(verdict), game, step)
        if "test" in verdict.fields or verdict.text == "tests_passed":
            explained = self._tests(verdict, explained)
        return join(self._known_mistake(), explained)

    def reminder(self) -> Content:
        """What was wrong, in a line, while the case is stepped through."""
        fields = self.verdict.fields if self.verdict else {}
        parts = (
            spaced(self.ui.say(f"exercise.{name}"), tag("code", excerpt(fields[name], 60)))
            for name in ROLES
            if name in fields
        )
        shown = join(tag("span", part) for part in parts)
        return shown and tag("p.key.reminder", shown)

    def _tests(self, verdict: RunEvent, explained: Html) -> Html:
        """Each with its tick or cross, and the first failure explained."""
        say = self.ui.say
        results = [event.text for event in self.state.events if event.kind == "test"]
        if not self.state.last("verdict"):  # time ran out
            results.append("failed")

        def item(number: int, title: str) -> Html:
            result = next((r for r in results[number - 1 : number] if r in SIGNS), "untried")
            label = say(f"exercise.test_{result}")
            sign = tag("span.sign", SIGNS[result], role="img", aria_label=label)
            why = verdict.fields.get("number") == str(number) and explained
            return tag(f"li.{result}", sign, tag("span", with_code(title)), why, data_test=result)

        titles = (in_language(test.title, say.language) for test in self.exercise.tests)
        return tag("ol.tests", (item(*pair) for pair in enumerate(titles, 1)))

    def _message(self, verdict: RunEvent) -> Content:
        """That of a failed assert. It may quote the reader's values, so it is not Markdown."""
        fields = verdict.fields.items()
        words = {n.removeprefix("message:"): text for n, text in fields if n.startswith("message:")}
        message = in_language(words, self.ui.say.language) if words else ""
        return message and tag("p.test-message", with_code(message))

    def _known_mistake(self) -> Content:
        found = self.state.last("mistake")
        for index, mistake in enumerate(self.exercise.mistakes):
            if found and found.text == str(index):
                words = prose_slot(in_language(mistake.message, self.ui.say.language))
                return tag("div.note.warning.known-mistake", words, aria_live="polite")
        return None

    def _case(self, verdict: RunEvent) -> Content:
        def part(name: str) -> Html:
            rows = (row for row in verdict.rows if len(row) == 3 and row[0] == ROLES[name])
            thumbnails = (thumbnail(kind, text) for _, kind, text in rows)
            text = tag("pre", "\n" + verdict.fields[name], tabindex=0)
            label = tag("dt", self.ui.say(f"exercise.{name}"))
            return tag(f"div.{name}", label, tag("dd", text, thumbnails))

        parts = join(part(name) for name in ROLES if name in verdict.fields)
        stuck = thumbnail(
            "board", verdict.fields.get("board", "")
        )  # in the first release's records
        return tag("dl.case", parts) if parts else stuck

    def _game(self, verdict: RunEvent, rewound: int) -> Content:
        game = game_of(self.exercise, verdict)
        return replay(game, rewound, self.ui) if game else None
