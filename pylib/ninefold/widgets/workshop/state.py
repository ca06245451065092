"""The workshop's state, and the game that its latest snapshot describes."""

import json
from dataclasses import dataclass

from ninefold.authored.recording import RecordedGame
from ninefold.authored.snapshot import Snapshot
from ninefold.editor.state import EditorState
from ninefold.games import Line
from ninefold.phrases import Refusal
from ninefold.players import HUMAN, PLAYERS
from ninefold.ui.typed_json import decode


@dataclass(frozen=True)
class State(EditorState):
    snapshot: str = ""  # as JSON
    findings: tuple[str, ...] = ()
    opponent: str = ""  # empty for the best that the game allows
    starts: str = "reader"
    side: str = ""  # the reader's mark; empty for whichever starts
    values: bool = False


@dataclass(frozen=True)
class GameInPlay:
    snapshot: Snapshot
    line: Line
    spine: Line  # the line, carried on by best play
    side: str

    def is_readers(self, line: Line) -> bool:
        """Whether the reader is to move at the end of a line."""
        return self.snapshot.opponent == HUMAN or line.mover == self.side


def game_in_play(state: State) -> GameInPlay | None:
    """None if there is no snapshot, or it makes no sense."""
    try:
        snapshot = decode(Snapshot, json.loads(state.snapshot))
        spine = line = Line.read(RecordedGame(snapshot.recording), snapshot.moves)
        for move, level in zip(snapshot.best, snapshot.levels, strict=True):
            if move not in level:
                return None
            spine = spine.then(move)
    except (ValueError, RecursionError, Refusal):
        return None
    known = {*snapshot.opponents, snapshot.opponent} <= {HUMAN, *PLAYERS}
    return GameInPlay(snapshot, line, spine, state.side or line.mover_at(0)) if known else None
