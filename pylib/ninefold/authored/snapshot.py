"""All that a page ever learns of a reader's own game. The reader's worker sends it as JSON."""

import json
from dataclasses import dataclass, field
from typing import Any

from ninefold.analysis.lookahead import Outlook
from ninefold.authored.recording import Recording
from ninefold.locales import Catalogue
from ninefold.phrases import Phrase
from ninefold.players.choice import Note


@dataclass(frozen=True)
class Snapshot:
    recording: Recording
    moves: str
    opponents: tuple[str, ...]
    opponent: str
    reason: str = ""  # for the opponent's last move, made by `as_json`
    notes: dict[str, Note] = field(default_factory=dict)
    best: tuple[str, ...] = ()  # a line of best play from here, one move for each of `levels`
    levels: tuple[dict[str, Outlook], ...] = ()  # the values of the moves along that line


def as_json(phrase: Phrase) -> str:
    """It stays data, since saved work may be opened in another language."""
    return json.dumps(phrase, default=vars)


def in_words(phrase_json: str, say: Catalogue) -> str:
    """Empty unless it is a phrase, with all that its blanks need."""

    def read(data: dict[str, Any]) -> object:
        return Phrase(data["key"], **data["values"]) if "key" in data else data

    try:
        return say(json.loads(phrase_json, object_hook=read))
    except Exception:  # a reader's code could have sent anything
        return ""
