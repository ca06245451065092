"""The player that looks as far ahead as its effort allows, and estimates what it finds there."""

from typing import Any

from ninefold.analysis.appraising import USUAL_EFFORT
from ninefold.analysis.lookahead import Estimate, Lookahead, look_ahead
from ninefold.games import AnyGame, Value
from ninefold.games.game import gives
from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.players.choice import USUAL, Choice, Player, Tuning


def choices(game: AnyGame, position: Any, tuning: Tuning = USUAL) -> Job[list[Choice]]:
    effort = tuning.effort_in(game, USUAL_EFFORT)
    found = yield from look_ahead(game, position, effort, tuning.depth)
    key = "players.looked" if found.depth else "players.glanced"
    if found.depth and found.deepest > found.depth:
        key = "players.looked_further"
    work = Phrase(key, count=found.depth, deepest=found.deepest, positions=found.visited)

    def choice(move: str, line: tuple[str, ...]) -> Choice:
        reason = Phrase("common.both", first=work, second=_verdict(game, found, move))
        return Choice(move, reason, notes=found.outlooks, expects=line[1:])

    return [choice(move, line) for move, line in found.best.items()]


def _verdict(game: AnyGame, found: Lookahead, move: str) -> Phrase:
    outlook = found.outlooks[move]
    if isinstance(outlook, Estimate):
        if outlook.value is not Value.DRAW:
            return Phrase(f"players.likely_{outlook.value.word}")
        if gives(game, "evaluate") or gives(game, "score"):
            return Phrase("players.estimated", score=outlook.text)
        return Phrase("players.no_estimate")
    if found.within:
        return Phrase("players.perfect_win_in", count=found.within)
    if outlook.value is Value.WIN or found.exact:
        return Phrase(f"players.perfect_{outlook.value.word}")
    return Phrase("players.sure_draw" if outlook.value is Value.DRAW else "players.likely_loss")


PLAYER = Player(choices, thinks=True, tuned_by=("strength", "effort", "depth"))
