"""A check's verdict in words, with the input or the game that shows what is wrong."""

from collections import defaultdict
from dataclasses import dataclass

from ninefold.boards.replay import replay
from ninefold.boards.thumbnails import thumbnail
from ninefold.editor.state import EditorState
from ninefold.games import Line
from ninefold.phrases import Refusal, in_language
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Exercise
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, prose_slot, tag, with_code
from ninefold.ui.results import name_of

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
        """If time ran out first, the case that was being tried stands in for a verdict."""
        verdict, trying = self.state.last("verdict"), self.state.last("trying")
        if verdict is None and trying and self.state.phase == "timeout":
            return self._out_of_time(trying)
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

    def details(self, rewound: int) -> Html:
        verdict = self.verdict
        if verdict is None:
            return join()
        explained = join(self._message(verdict), self._case(verdict))
        if "test" in verdict.fields or verdict.text == "tests_passed":
            explained = self._tests(verdict, explained)
        return join(self._known_mistake(), explained, self._game(verdict, rewound))

    def _out_of_time(self, trying: RunEvent) -> RunEvent | None:
        if trying.text == "late":
            return RunEvent("verdict", "still_working")
        if "test" in trying.fields:
            return RunEvent("verdict", "test_too_slow", trying.fields)
        name = "time_limit" if self.exercise.kind == "judge" else "too_slow"
        return RunEvent("verdict", name, trying.fields) if trying.fields else None

    def _tests(self, verdict: RunEvent, explained: Html) -> Html:
        """Each with its tick or cross, and the first failure explained."""
        say = self.ui.say
        results = [event.text for event in self.state.events if event.kind == "test"]
        if self.state.phase == "timeout":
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
        try:
            return replay(
                Line.read(self.exercise.opening.game, verdict.fields["moves"]), rewound, self.ui
            )
        except (KeyError, Refusal):
            return None
