"""A check's verdict in words, with the input or the game that shows what is wrong."""

from collections import defaultdict
from dataclasses import dataclass

from ninefold.boards.replay import replay
from ninefold.boards.thumbnails import thumbnail
from ninefold.editor.state import EditorState
from ninefold.games import Line
from ninefold.phrases import Refusal
from ninefold.practice.certifying import GAME
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Exercise, in_language
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, prose_slot, tag

PASSES = ("passed", "accepted", "certified")
ROLES = {"call": "given", "input": "given", "expected": "expected", "got": "got"}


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
            name = "time_limit" if self.exercise.kind == "judge" else "too_slow"
            return RunEvent("verdict", name, trying.fields)
        return verdict if verdict and verdict.text in self.ui.say.phrases["verdicts"] else None

    def status(self) -> str:
        verdict = self.verdict
        if verdict is None:
            return self.ui.say("exercise.checking") if self.state.phase == "running" else ""
        fields = defaultdict(str, verdict.fields)
        digits = fields["count"]
        count = int(digits) if digits.isdecimal() and len(digits) < 10 else 0
        blanks = {name: fields[name] for name in ("name", "number", "mark", "moves", "answer")}
        key = f"verdicts.{verdict.text}"
        return self.ui.say(key, count=count, seconds=self.exercise.seconds, **blanks)

    def details(self, rewound: int) -> Html:
        verdict = self.verdict
        if verdict is None:
            return join()
        return join(self._known_mistake(), self._case(verdict), self._game(verdict, rewound))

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
        stuck = thumbnail("board", verdict.fields.get("board", ""))
        return tag("dl.case", parts) if parts else stuck

    def _game(self, verdict: RunEvent, rewound: int) -> Content:
        try:
            return replay(Line.read(GAME, verdict.fields["moves"]), rewound, self.ui)
        except (KeyError, Refusal):
            return None
