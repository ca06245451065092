"""What a run said, as a reader sees it. All of it came from their code, so all of it stays text."""

from collections.abc import Iterable
from itertools import groupby

from ninefold.editor.terminal import as_terminal
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.phrases import Refusal
from ninefold.practice.events import RunEvent
from ninefold.ui.controls import Ui, table_head
from ninefold.ui.markup import Content, Html, join, tag


def output(events: Iterable[RunEvent], ui: Ui) -> Html:
    runs = groupby(events, key=lambda event: event.kind in ("text", "typed"))
    return join(
        as_terminal(list(run)) if is_text else [_event(event, ui) for event in run]
        for is_text, run in runs
    )


def advice(error: RunEvent, say: Catalogue) -> str:
    fields = error.fields
    if fields.get("hint") not in say.phrases["slips"]:
        return ""
    blanks = {name: fields.get(name, "") for name in ("found", "wanted")}
    return say(f"slips.{fields['hint']}", **blanks)


def faulty_line(error: RunEvent | None) -> str | None:
    """The innermost line of the cell's own code."""
    frames = error.rows if error else ()
    return next((frame[1] for frame in reversed(frames) if len(frame) == 4 and not frame[0]), None)


def _event(event: RunEvent, ui: Ui) -> Content:
    match event.kind:
        case "picture":
            return _picture(event, ui)
        case "position":
            return _position(event, ui)
        case "case":
            key = "code.printed_in_test" if "test" in event.fields else "code.printed_in"
            return tag("p.printed-in", ui.say(key, number=event.text))
        case "board" | "grid":
            from ninefold.boards.thumbnails import thumbnail  # see `_position`

            return thumbnail(event.kind, event.text)
        case "table" if event.rows:
            return _table(event, ui)
        case "error":
            return _error(event, ui)
        case "too_much":
            return tag("div.error", ui.say("code.too_much"))
    return None


def _picture(event: RunEvent, ui: Ui) -> Html:
    """The page holds the picture, which is too big to save, and puts it here by its key."""
    label = event.fields.get("title") or ui.say("code.picture")
    return tag("p.picture", ui.say("code.picture_gone"), data_picture=event.text, data_label=label)


def _position(event: RunEvent, ui: Ui) -> Content:
    # The games and their boards would double the wait for a cell's first run, and few need them.
    from ninefold.authored.games import read_opening
    from ninefold.boards import board_for
    from ninefold.boards.thumbnails import shown_board

    try:
        line = read_opening(Options(event.fields))
        text = line.game.text(line.position)
        board = shown_board(board_for(line.game).small(line.position), text)
        return tag("div.shown-position", board, tag("p", text, aria_hidden=True))
    except Refusal as refusal:
        return tag("div.error", ui.say(refusal.reason))


def _table(event: RunEvent, ui: Ui) -> Html:
    say, (names, *rows) = ui.say, event.rows
    body = tag("tbody", (tag("tr", (tag("td", cell) for cell in row)) for row in rows))
    size = say.sentences(
        say("code.first_rows" if "rows" in event.fields else "code.rows", count=len(rows)),
        say("code.first_columns", count=len(names)) if "columns" in event.fields else "",
    )
    table = tag("table", table_head(*names), body)
    scrolls = tag("div.scrolls", table, tabindex=0, role="group", aria_label=size)
    return tag("div.result", scrolls, tag("p", size))


def _error(event: RunEvent, ui: Ui) -> Html:
    say, fields = ui.say, event.fields

    def frame(cell: str, line: str, function: str, source: str, last: str = "") -> Html:
        place = say("code.line_in" if function else "code.line", line=line, function=function)
        place = say("code.lines", first=line, last=last) if last else place
        return tag("p.frame", cell and say("code.in_cell", cell=cell), place, tag("code", source))

    hint = advice(event, say)
    frames = [frame(*row) for row in event.rows if len(row) == 4]
    if fields.keys() >= {"cell", "first", "source", "last"}:  # a whole SQL statement
        frames = [frame(fields["cell"], fields["first"], "", fields["source"], fields["last"])]
    return tag("div.error", frames, tag("p.message", event.text), hint and tag("p.advice", hint))
