"""What the engine works out about a game in play, as far as the reader has asked to see it."""

from dataclasses import dataclass, field
from typing import Any

from ninefold.analysis.appraising import Appraisal, appraise
from ninefold.analysis.review import Slip, decisive_slip, likely_slip
from ninefold.analysis.solving import solver
from ninefold.jobs import Job
from ninefold.options import BadOption
from ninefold.phrases import Phrase
from ninefold.players import Choice
from ninefold.widgets.play.setup import Setup, State


@dataclass
class Facts:
    choice: Choice | None = None  # the opponent's, if it made the last move
    slip: Slip | None = None
    appraisal: Appraisal = field(default_factory=Appraisal)  # of the position on show
    theory: Any = None


def find_slip(setup: Setup, state: State) -> Job[Slip | None]:
    find = decisive_slip if setup.authors.solvable else likely_slip
    return find(setup.line(state), setup.reader_marks(state), since=setup.opening.ply)


def find_facts(setup: Setup, state: State) -> Job[Facts]:
    line, facts = setup.line(state), Facts()
    readers, player = setup.reader_marks(state), setup.player(state)
    if state.opponent == "perfect" and line.game.size(line.position) is None:
        # Only a search can tell that such a game is too big, and its author should hear first.
        yield from solver(line.game).value(line.position)
    if player and line.ply > setup.opening.ply and line.last_mover not in readers:
        choices = yield from player.consider(line.until(line.ply - 1), setup.tuning(state))
        # A link may hold a move that this opponent would not make; that one gets no reason.
        facts.choice = next((c for c in choices if c.move == line.moves[-1]), None)
    if state.aid == "review":
        facts.slip = yield from find_slip(setup, state)
    shown = facts.slip.before if facts.slip else line
    shown.game.vet(shown.position)
    if "theory" in state.layers:
        facts.theory = yield from setup.board.study(shown)
    if state.aid or "values" in state.layers or setup.challenge == "safe-moves":
        facts.appraisal = yield from appraise(shown, setup.authors.solvable)
    outlooks = facts.appraisal.outlooks.values()
    if setup.challenge == "safe-moves" and not facts.appraisal.exact:
        raise BadOption("challenge", Phrase("play.challenge_unsolved"))
    if setup.challenge == "safe-moves" and all(outlook.value < 0 for outlook in outlooks):
        raise BadOption("challenge", Phrase("play.challenge_lost"))
    return facts
