"""All that a page ever learns of a reader's own game. The reader's worker sends it as JSON."""

from dataclasses import dataclass, field

from ninefold.analysis.lookahead import Outlook
from ninefold.authored.recording import Recording
from ninefold.players.choice import Note


@dataclass(frozen=True)
class Scene:
    recording: Recording
    moves: str
    opponents: tuple[str, ...]
    opponent: str
    reason: str = ""  # for the opponent's last move, in words
    notes: dict[str, Note] = field(default_factory=dict)
    best: tuple[str, ...] = ()  # a line of best play from here, one move for each of `levels`
    levels: tuple[dict[str, Outlook], ...] = ()  # the values of the moves along that line
