"""An exercise's state."""

from dataclasses import dataclass, field

from ninefold.editor.stepper.state import SteppableState
from ninefold.widgets.exercise.shuffled_lines import ShuffledLines


@dataclass(frozen=True)
class State(SteppableState):
    checking: bool = False  # whether the last run was a check
    solved: bool = False
    revealed: int = 0  # how many hints; one more than there are shows the solution
    rewound: int = 0  # of the game that is being replayed
    side: str = ""  # the reader's mark, while they play against their own program
    moves: str = ""
    lines: ShuffledLines = field(default_factory=ShuffledLines)
    watched: int = 0  # the number of the ladder's game that is being replayed, if one is
