"""A map's state."""

from dataclasses import dataclass

COLOURINGS = ("values", "endings")


@dataclass(frozen=True)
class State:
    moves: str  # of the reader's own game
    centre: str  # the moves to the position in the middle
    colour: str
    merged: bool
    greyed: bool  # whether what alpha-beta skips is grey
