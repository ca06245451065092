"""The learner's picture: the game and the beads drawn in it, the training, and all the boxes."""

from math import ceil

from ninefold.boards import board_for
from ninefold.boards.replay import replay
from ninefold.games import Line, Value
from ninefold.phrases import Phrase
from ninefold.players.matchboxes import Box
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, selector, spaced, tag
from ninefold.ui.results import (
    badge,
    count_text,
    last_played,
    opponent_names,
    position_hook,
    standing_for,
)
from ninefold.widgets.learner.setup import BATCHES, PAGE, RESULTS, Setup, State
from ninefold.widgets.learner.training import Test

DRAWN_BEADS = 12  # of one kind; a fuller box is drawn to scale
LATEST_BOXES = 5
USUAL_REWARDS = (-10, -5, -3, -2, -1, 0, 1, 2, 3, 5, 10)


class LearnerView:
    def __init__(self, setup: Setup, state: State, ui: Ui) -> None:
        self.setup, self.state, self.ui, self.say = setup, state, ui, ui.say
        self.line, self.menace = setup.line(state), setup.menace(state)
        self.board = board_for(self.line.game)
        self.draws = list(setup.boxes.draws_in(self.line))
        self.ended = state.reward is not None

    def draw(self, test: Test | None) -> Html:
        ui, line = self.ui, self.line
        playable = not self.ended and line.mover != self.setup.mark
        board = self.board.full(line, ui, self.board.plain_overlay, playable=playable)
        new = ui.button(self.say("play.new"), "new", kind=selector("control", primary=self.ended))
        opened = [self._opened_box(d.box, d.before, d.move) for d in self.draws[-LATEST_BOXES:]]
        if self.ended and not line.over and (empty := self.setup.boxes.box_for(line)):
            opened.append(self._opened_box(empty, line))
        panel = tag("div.panel", ui.status(*self._status()), row(new), tag("div.boxes", opened))
        return join(
            tag("div.beside", board, panel),
            tag("div.halves", self._training(), self._results()),
            self._test(test),
            self._all_boxes(),
            position_hook(line),
        )

    def _status(self) -> list[str]:
        say, line, state = self.say, self.line, self.state
        since = self.setup.opening.ply
        told = [last_played(line, say, since)]
        if self.draws and not self.ended and line.last_mover == self.setup.mark:
            draw = self.draws[-1]
            beads = self.menace.beads(draw.box)
            told.append(say("learner.drew", some=beads[draw.bead], count=sum(beads.values())))
        if self.ended and not line.over:
            told.append(say("learner.resigns" if line.ply > since else "learner.spent"))
        else:
            told.append(standing_for(line, self.setup.readers_mark, say))
        if state.reward is not None and self.draws:
            key = "gains" if state.reward > 0 else "loses" if state.reward < 0 else "keeps"
            which = Phrase("learner.last_bead" if state.last_only else "learner.each_bead")
            told.append(say(f"learner.{key}", count=abs(state.reward), which=which))
        return told

    def _opened_box(self, box: Box, line: Line, drawn: str = "") -> Html:
        """It is turned to match the board, so that its moves are the board's."""
        beads, moves = self.menace.beads(box), self.setup.boxes.moves_in(line, box)
        return self._box(line, {move: beads[bead] for bead, move in moves.items()}, drawn)

    def _box(self, line: Line, beads: dict[str, int], drawn: str = "") -> Html:
        most = max(DRAWN_BEADS, *beads.values())

        def kind(number: int, move: str) -> Html:
            heap = tag(
                "span.beads",
                style=f"--beads:{ceil(DRAWN_BEADS * beads[move] / most)};--kind:{number}",
            )
            words = self.say("learner.beads", move=move, count=beads[move])
            said = self.say.sentences(words, self.say("learner.was_drawn") if move == drawn else "")
            seen = spaced(tag("span", move), heap, tag("b", count_text(beads[move])))
            item = selector("li", drawn=move == drawn, gone=not beads[move])
            return tag(item, tag("span.unseen", said), tag("span.kind", seen, aria_hidden=True))

        text = line.game.text(line.position)
        picture = tag("span.lid", self.board.small(line.position), role="img", aria_label=text)
        return tag("div.matchbox", picture, tag("ul", (kind(*item) for item in enumerate(beads))))

    def _training(self) -> Html:
        ui, say, state = self.ui, self.say, self.state
        trainers = opponent_names(self.setup.trainers, say)
        batches = (
            ui.button(
                f"{int(n):,}",
                "train",
                n,
                data_repeats=True,
                aria_label=say("learner.train_for", count=int(n)),
            )
            for n in BATCHES
        )

        def choice(result: Value, reward: int) -> Html:
            offered = sorted({*USUAL_REWARDS, reward}, reverse=True)
            choices = {str(n): f"{n:+}".replace("-", "−") if n else "0" for n in offered}
            return ui.select(say(f"learner.after_{result.word}"), result.word, choices, str(reward))

        return tag(
            "div.panel",
            row(ui.select(say("learner.trainer"), "trainer", trainers, state.trainer)),
            tag("div.field", tag("span", say("learner.train")), row(batches)),
            tag(
                "div.field",
                tag("span", say("learner.rewards")),
                row(map(choice, RESULTS, state.rewards)),
            ),
            row(ui.switch(say("learner.last_only"), "last-only", state.last_only)),
        )

    def _results(self) -> Html:
        say, results = self.say, self.state.results
        won, drawn, lost = self.state.totals

        def bar(spell: tuple[int, ...]) -> Html:
            parts = zip(RESULTS, spell, strict=True)
            return tag("div", (tag(f"span.{v.word}", style=f"flex:{n}") for v, n in parts if n))

        latest = [sum(counts) for counts in zip(*results[-5:], strict=True)] or [0, 0, 0]
        words = say(
            "learner.chart", count=sum(latest), won=latest[0], drawn=latest[1], lost=latest[2]
        )
        chart = tag("div.results-chart", map(bar, results), role="img", aria_label=words)
        totals = (
            badge(value, say(f"learner.total_{value.word}", count=games))
            for value, games in zip(RESULTS, (won, drawn, lost), strict=True)
        )
        length = sum(results[0]) if results else 1
        about = say("learner.bars", count=length) if results else say("learner.no_games")
        return tag("div.panel.record", chart, tag("p.key", spaced(*totals)), tag("p.key", about))

    def _test(self, test: Test | None) -> Html:
        ui, say, state = self.ui, self.say, self.state
        verdict: Content = None
        if test and test.shortest_loss:
            counts = {"lost": count_text(test.lost), "games": count_text(test.games)}
            key = "learner.beatable" if test.shortest_loss.over else "learner.resigns_in"
            verdict = (
                tag("p.note.warning", say(key, **counts)),
                replay(test.shortest_loss, state.rewound, ui),
            )
        elif test:
            verdict = tag("p.note.proved", say("learner.unbeatable", games=count_text(test.games)))
        controls = row(ui.switch(say("learner.test"), "test", state.testing), ui.reset())
        return tag("div.panel", controls, tag("div.panel", verdict, aria_live="polite"))

    def _all_boxes(self) -> Html:
        ui, say, page = self.ui, self.say, self.state.page
        boxes = list(self.setup.boxes.by_name.values())
        shown = (self._box(box.line, self.menace.beads(box)) for box in boxes[page * PAGE :][:PAGE])
        summary = tag("summary", say("learner.all_boxes", count=len(boxes)))
        pages = ui.pager(page, ceil(len(boxes) / PAGE), say("list.previous"), say("list.next"))
        return tag(
            "details", summary, tag("div.panel", tag("div.boxes", shown), pages), id=ui.id("boxes")
        )
