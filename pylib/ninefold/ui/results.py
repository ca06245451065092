"""Values and results, drawn and worded the same way in every widget."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import starmap

from ninefold.analysis.lookahead import Estimate, Outlook
from ninefold.analysis.sampling import Sample
from ninefold.games import DRAWN, AnyGame, Line, Value
from ninefold.locales import Catalogue
from ninefold.phrases import Phrase, Words
from ninefold.players import HUMAN, PLAYERS
from ninefold.players.choice import Note
from ninefold.ui.markup import Html, selector, tag

# A shape as well as a colour, for readers who cannot tell the colours apart.
GLYPHS = {Value.WIN: "▲", Value.DRAW: "=", Value.LOSS: "▼"}
WINNERS = ("X", DRAWN, "O")
COLOURS = ("red", "yellow", "blue", "green", "black", "white")


def colour_of(game: AnyGame, mark: str) -> str:
    """The colour that a player is named for, if any."""
    name = game.players[mark == "O"]
    return name.lower() if isinstance(name, str) and name.lower() in COLOURS else ""


def name_of(game: AnyGame, mark: str) -> Phrase | Words:
    """A player's name, to fill a blank."""
    colour = colour_of(game, mark)
    return Phrase(f"colours.{colour}") if colour else game.players[mark == "O"]


def name_text(game: AnyGame, mark: str, say: Catalogue) -> str:
    return str(say.words(name_of(game, mark)))


def opponent_names(names: Iterable[str], say: Catalogue) -> dict[str, str]:
    """A course's own opponent goes by the name of its file."""
    return {n: say(f"players.name_{n}") if n in (*PLAYERS, HUMAN) else n for n in names}


def outlook_words(outlook: Outlook, say: Catalogue) -> str:
    word = outlook.value.word
    if isinstance(outlook, Estimate):
        return say(f"games.estimate_{word}", score=outlook.text)
    if outlook.margin:
        return say(f"games.{word}_by", count=abs(outlook.margin))
    if outlook.remoteness is None or outlook.margin == 0:
        return say(f"games.{word}")
    return say(f"games.{word}_in", count=outlook.remoteness)


def note_words(note: Note, say: Catalogue) -> str:
    if isinstance(note, Sample):
        return say("games.sampled", count=note.visits, rate=note.rate)
    return outlook_words(note, say)


def outlook_badge(outlook: Outlook, *, timed: bool = False) -> Html:
    """An estimate is never drawn as a result."""
    if isinstance(outlook, Estimate):
        guess = GLYPHS[outlook.value] + "?" if outlook.value else outlook.text
        return tag("span.estimate", guess)
    if outlook.margin is not None:
        return badge(outlook.value, abs(outlook.margin) or None)
    return badge(outlook.value, outlook.remoteness if timed else None)


def badge(value: Value, text: str | int | None = None) -> Html:
    glyph = tag("span.glyph", GLYPHS[value], aria_hidden=True)
    return tag(f"span.value.{value.word}", glyph, text)


def count_text(count: int) -> str:
    """A count of games, which may have more digits than a table has room for."""
    if count < 10**9:
        return f"{count:,}"
    digits = str(round(count, 2 - len(str(count))))
    return f"{digits[0]}.{digits[1]}e{len(digits) - 1}"


def some(moves: Sequence[str], most: int = 16) -> list[str]:
    """The start of a list that may be too long to read."""
    return [*moves[:most], "…"] if len(moves) > most else list(moves)


def winner_words(game: AnyGame, winner: str, say: Catalogue) -> str:
    if winner == DRAWN:
        return say("games.draws")
    return say("games.wins_of", mark=name_of(game, winner))


def games_words(game: AnyGame, winners: Counter[str], say: Catalogue) -> str:
    """How many games follow a position, and how they end."""
    key = "tree.games" if game.players == ("X", "O") else "tree.games_by_name"
    names = {"first": name_of(game, "X"), "second": name_of(game, "O")}
    return say(
        key, count=winners.total(), x=winners["X"], o=winners["O"], d=winners[DRAWN], **names
    )


def bar(winners: Counter[str], scale: int | None = None) -> Html:
    """The share of each result, out of `scale` games or else out of all of them."""
    whole = scale or winners.total()
    parts = (
        tag(f"span.won-{winner}", style=f"width:{winners[winner] * 100 / whole:.1f}%")
        for winner in WINNERS
        if winners[winner]
    )
    return tag("span.bar", parts, aria_hidden=True)


def comparison(caption: str, rows: Iterable[tuple[str, str, float, bool]]) -> Html:
    """Each row has a name, a count in words, its bar's length up to 1, and whether it is chosen."""

    def row(name: str, count: str, length: float, chosen: bool) -> Html:
        chart = tag("span.bar", tag("span", style=f"width:{length:.0%}"), aria_hidden=True)
        cells = tag("th", name, scope="row"), tag("td.count", count), tag("td.chart", chart)
        return tag(selector("tr", chosen=chosen), cells)

    return tag("table.comparison", tag("caption", caption), tag("tbody", starmap(row, rows)))


def standing(line: Line, say: Catalogue) -> str:
    """Whose turn it is, or how the game ended."""
    if line.winner is None:
        return say("games.turn", mark=name_of(line.game, line.mover))
    if line.winner == DRAWN:
        return say("games.drawn")
    return say("games.won", mark=name_of(line.game, line.winner))


def standing_for(line: Line, readers_mark: str, say: Catalogue) -> str:
    """The same, told to a reader who plays one side."""
    mark = line.winner or line.mover
    if mark == readers_mark:
        return say("play.you_win" if line.over else "play.your_turn", mark=name_of(line.game, mark))
    if line.over and mark != DRAWN:
        return say("play.you_lose", mark=name_of(line.game, mark))
    return standing(line, say)


def last_played(line: Line, say: Catalogue, since: int = 0) -> str:
    """The latest turn, unless it was made before this ply."""
    moves = line.last_turn[max(0, since + len(line.last_turn) - line.ply) :]
    if not moves:
        return ""
    return say("games.played", mark=name_of(line.game, line.last_mover), move=some(moves))


def position_hook(line: Line) -> Html:
    """The position as text, for outside programs."""
    text = line.game.text(line.position)
    return tag("span.unseen", text, data_position=text, aria_hidden=True)
