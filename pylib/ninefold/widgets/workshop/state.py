"""The workshop's state, and the game that its latest scene describes."""

import json
from dataclasses import dataclass

from ninefold.authored.recording import RecordedGame
from ninefold.authored.scene import Scene
from ninefold.editor.state import EditorState
from ninefold.games import Line
from ninefold.phrases import Refusal
from ninefold.players import HUMAN, PLAYERS
from ninefold.ui.typed_json import decode


@dataclass(frozen=True)
class State(EditorState):
    scene: str = ""  # as JSON
    findings: tuple[str, ...] = ()
    opponent: str = ""  # empty for the best that the game allows
    starts: str = "reader"
    side: str = "X"  # the reader's mark
    values: bool = False


@dataclass(frozen=True)
class Table:
    scene: Scene
    line: Line
    spine: Line  # the line, carried on by best play
    side: str

    def is_readers(self, line: Line) -> bool:
        """Whether the reader is to move at the end of a line."""
        return self.scene.opponent == HUMAN or line.mover == self.side


def table_of(state: State) -> Table | None:
    """None if there is no scene, or it makes no sense."""
    try:
        scene = decode(Scene, json.loads(state.scene))
        spine = line = Line.read(RecordedGame(scene.recording), scene.moves)
        for move, level in zip(scene.best, scene.levels, strict=True):
            if move not in level:
                return None
            spine = spine.then(move)
    except (ValueError, RecursionError, Refusal):
        return None
    known = {*scene.opponents, scene.opponent} <= {HUMAN, *PLAYERS}
    return Table(scene, line, spine, state.side) if known else None
