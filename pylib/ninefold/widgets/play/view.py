"""The `play` widget's picture: the board, and beside it the words and the controls."""

from dataclasses import replace

from ninefold.analysis.lookahead import Estimate
from ninefold.analysis.sampling import Sample
from ninefold.analysis.solving import Solution
from ninefold.boards import Overlay, board_for
from ninefold.boards.pieces import token
from ninefold.games import Value
from ninefold.phrases import Phrase
from ninefold.players import HUMAN
from ninefold.players.choice import STRENGTHS
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, selector, tag
from ninefold.ui.openings import STARTERS
from ninefold.ui.results import (
    last_played,
    name_of,
    name_text,
    opponent_names,
    outlook_words,
    position_hook,
    some,
    standing,
    standing_for,
)
from ninefold.widgets.play.challenges import progress
from ninefold.widgets.play.facts import Facts
from ninefold.widgets.play.setup import Setup, State

LISTED_MOVES = 16
EXPECTED_MOVES = 8
UNTIMED_LOSS = Solution(Value.LOSS, None)


class PlayView:
    def __init__(self, setup: Setup, state: State, facts: Facts | None, ui: Ui) -> None:
        self.setup, self.state, self.ui, self.say = setup, state, ui, ui.say
        self.facts = facts or Facts()
        self.aid = state.aid if facts else ""
        self.line = setup.line(state)
        self.guessing = setup.challenge == "safe-moves"
        self.progress = progress(setup, state, facts, ui.done)

    def draw(self) -> Html:
        slip = self.facts.slip
        shown = slip.before if slip else self.line
        playable = not (slip or self.setup.awaits_opponent(self.state, self.line))
        overlay = self._overlay()
        board = board_for(shown.game).full(shown, self.ui, overlay, playable=playable)
        panel = tag(
            "div.panel",
            self._key(overlay),
            self.ui.status(*self._status()),
            self._actions(),
            self._settings(),
            self._tools(),
            self._offered("moves") and not self.guessing and self._move_list(),
            self._offered("score") and self._score(),
        )
        return join(self._goal(), tag("div.beside", board, panel), position_hook(shown))

    def _offered(self, control: str) -> bool:
        return control in self.setup.controls

    def _overlay(self) -> Overlay:
        state, outlooks, choice = self.state, self.facts.appraisal.outlooks, self.facts.choice
        layers = state.layers
        bare = Overlay("numbers" in layers, theory=self.facts.theory, close_up="close-up" in layers)
        if slip := self.facts.slip:
            return replace(bare, solutions=outlooks, flags={slip.move: "slip"}, offered=slip.better)
        if "values" not in layers:
            outlooks = {move: outlooks[move] for move in state.tried if move in outlooks}
        overlay = replace(bare, solutions=outlooks)
        if choice:
            flags = dict.fromkeys(choice.forks, "fork") | dict.fromkeys(choice.threats, "threat")
            overlay = replace(overlay, scores=choice.scores, flags=flags)
        if self.aid == "hint":
            return replace(overlay, flags=dict.fromkeys(self._hinted(), "hint"))
        # The opponent's figures beside the reader's own would be taken for them.
        if choice and not (outlooks or self.line.over):
            return replace(overlay, notes=choice.notes, expected=choice.expects[:EXPECTED_MOVES])
        return overlay

    def _key(self, overlay: Overlay) -> Html:
        """It is always there, so that the status keeps its place."""
        key = ""
        if overlay.notes:
            sampled = any(isinstance(note, Sample) for note in overlay.notes.values())
            key = "play.key_samples" if sampled else "play.key_scores"
        elif any(isinstance(outlook, Estimate) for outlook in overlay.solutions.values()):
            key = "play.key_estimates"
        return tag("p.key", key and self.say(key), hidden=not key)

    def _status(self) -> list[str]:
        say, line = self.say, self.line
        if self.aid:
            return [self._hint() if self.aid == "hint" else self._review()]
        news = [say(phrase) for phrase in self.progress.news] if self.progress else []
        if self.guessing:
            return news or [say("play.pick")]
        played = [last_played(line, say, since=self.setup.opening.ply)]
        if choice := self.facts.choice:
            if len(line.last_turn) > 1:
                played.append(say("players.about_last", move=choice.move))
            played.append(say(choice.reason))
            if choice.expects:
                played.append(say("players.expects", moves=some(choice.expects, EXPECTED_MOVES)))
        return [*played, self._standing(), *news]

    def _standing(self) -> str:
        if self.state.opponent == HUMAN:
            return standing(self.line, self.say)
        return standing_for(self.line, self.setup.reader_marks(self.state)[0], self.say)

    def _hinted(self) -> list[str]:
        """Among losses of unknown length there is nothing to choose."""
        appraisal = self.facts.appraisal
        hopeless = [UNTIMED_LOSS] if appraisal.exact else []
        return [move for move in appraisal.best if appraisal.outlooks[move] not in hopeless]

    def _hint(self) -> str:
        best, appraisal = self._hinted(), self.facts.appraisal
        if not best:
            return self.say("players.all_lose") if appraisal.outlooks else self._standing()
        outlook = outlook_words(appraisal.outlooks[best[0]], self.say)
        key = "play.hint_is" if appraisal.exact else "play.hint_estimate"
        if not (appraisal.exact or isinstance(appraisal.outlooks[best[0]], Estimate)):
            outlook = self.say(
                "games.estimate_draw", score=outlook
            )  # a proved draw may be bettered
        return self.say(key, moves=some(best), count=len(best), outlook=outlook)

    def _review(self) -> str:
        slip = self.facts.slip
        if slip is None:
            return self.say("play.no_slip" if self.setup.authors.solvable else "play.no_slip_seen")
        return self.say(
            "play.slip" if slip.proved else "play.likely_slip",
            ply=slip.before.ply + 1,
            mark=name_of(self.line.game, slip.before.mover),
            move=slip.move,
            had=Phrase(f"play.a_{slip.had.word}"),
            got=Phrase(f"play.a_{slip.got.word}"),
            better=some(slip.better),
        )

    def _goal(self) -> Content:
        return self.progress is not None and self.ui.goal(self.say(self.progress.goal))

    def _actions(self) -> Html:
        ui, say, slip = self.ui, self.say, self.facts.slip
        if self.guessing:
            return row(ui.reset(), self._aid())
        fresh = selector("control", primary=self.line.over and not slip)
        retry = None
        if slip:
            retry = ui.button(say("play.retry"), "rewind", slip.before.ply, kind="control.primary")
        return row(retry, ui.button(say("play.new"), "new", kind=fresh), ui.history(), self._aid())

    def _aid(self) -> Content:
        name = "review" if self.line.over else "hint"
        label = self.say(f"play.{name}")
        button = self.ui.button(label, name, aria_pressed=bool(self.state.aid))
        return self._offered(name) and button

    def _settings(self) -> Html:
        ui, say, state = self.ui, self.say, self.state
        opponents = opponent_names(self.setup.opponents, say)
        who = say("play.starts")
        starts: Content
        if state.opponent != HUMAN:
            starts = ui.select(who, "starts", {s: say(f"play.{s}") for s in STARTERS}, state.starts)
        else:
            marks = {"X": "X", "O": "O"}
            starts = self.setup.either_mark_starts and ui.select(who, "first", marks, state.first)
        opponent = ui.select(say("play.opponent"), "opponent", opponents, state.opponent)
        strengths = {name: say(f"players.strength_{name}") for name in STRENGTHS}
        strength = ui.select(say("play.strength"), "strength", strengths, state.strength)
        return row(
            self._offered("opponent") and opponent,
            self.setup.offers_strength(state) and strength,
            self._offered("starts") and starts,
        )

    def _tools(self) -> Html:
        switches = (
            self.ui.switch(self.say(name), "layer", layer in self.state.layers, layer)
            for layer, name in self.setup.board.switches.items()
            if self._offered(layer)
        )
        state, first = self.state, self.setup.initial
        settings = ("opponent", "strength", "starts", "first", "layers")
        # While they are the author's, New game is the way back.
        altered = any(getattr(state, name) != getattr(first, name) for name in settings)
        reset = altered and not self.guessing and self.ui.reset()
        return row(switches, reset, self._offered("link") and self.ui.link())

    def _move_list(self) -> Html:
        line, slip = self.line, self.facts.slip
        chips = []
        for ply, move in list(enumerate(line.moves))[-LISTED_MOVES:]:
            kind = selector("li", slip=slip and slip.before.ply == ply)
            chips.append(
                tag(kind, token(line.game, line.mover_at(ply), self.say), move, value=ply + 1)
            )
        label = self.say("games.moves")
        return tag("div.move-list", tag("span", label), tag("ol.chips", chips, aria_label=label))

    def _score(self) -> Html:
        say = self.say
        if self.state.opponent == HUMAN:
            x, o = (name_text(self.line.game, mark, say) for mark in "XO")
            names = [x, say("games.draws"), o]
        else:
            names = [say("play.reader"), say("games.draws"), say("play.opponent")]
        pairs = list(zip(names, self.setup.score(self.state), strict=True))
        if not self.line.game.may_draw:
            del pairs[1]
        sides = (tag("div", tag("dt", name), tag("dd", games)) for name, games in pairs)
        return tag("dl.tally", sides)
