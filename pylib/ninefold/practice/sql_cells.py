"""Running a `sql run` cell, on a new SQLite database each time."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from ninefold.phrases import excerpt
from ninefold.practice.errors import full_width_hint
from ninefold.practice.events import RunEvent, Send
from ninefold.practice.games_table import GamesTable
from ninefold.practice.sql_faults import line_at_fault

MAX_ROWS = 100
MAX_COLUMNS = 30
MAX_TABLES = 10
PREAMBLE = re.compile(r"(?:\s+|--[^\n]*|/\*.*?\*/)*", re.DOTALL)
TOKEN = re.compile(r"""--[^\n]*|/\*.*?(?:\*/|$)|(?P<code>'[^']*'|"[^"]*"|\S)""", re.DOTALL)


def statements(code: str) -> Iterator[tuple[int, str]]:
    """Each statement, with the line on which it begins."""
    start = 0
    readable = re.sub(r"[\0\ud800-\udfff]", " ", code)  # these are refused when the statement runs
    for end in [*(match.end() for match in re.finditer(";", code)), len(code)]:
        if end == len(code) or sqlite3.complete_statement(readable[start:end]):
            preamble = PREAMBLE.match(code, start, end)
            start = preamble.end() if preamble else start
            if code[start:end].strip(";"):
                yield code.count("\n", 0, start) + 1, code[start:end]
            start = end


def run(task: dict[str, Any], send: Send) -> None:
    """The task holds `code` and `setup` (code by cell)."""
    tables = 0
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        cells = [*task["setup"].items(), ("", task["code"])]
        games = GamesTable(database, "\n".join(code for _, code in cells))
        for cell, code in cells:
            for line, statement in statements(code):
                try:
                    table = _table(games.execute(statement))
                except (sqlite3.Error, MemoryError, ValueError) as error:
                    send(_describe(database, error, cell, line, statement))
                    return
                if table and not cell:
                    tables += 1
                    send(table if tables <= MAX_TABLES else RunEvent("flooded"))


def _table(cursor: sqlite3.Cursor) -> RunEvent | None:
    if cursor.description is None:
        return None
    with closing(cursor):
        rows = [[column[0] for column in cursor.description], *cursor.fetchmany(MAX_ROWS + 1)]
    cut = {"rows": str(MAX_ROWS)} if len(rows) > MAX_ROWS + 1 else {}
    cut |= {"columns": str(MAX_COLUMNS)} if len(rows[0]) > MAX_COLUMNS else {}
    shown = (tuple(map(_cell, row[:MAX_COLUMNS])) for row in rows[: MAX_ROWS + 1])
    return RunEvent("table", fields=cut, rows=tuple(shown))


def _cell(value: object) -> str:
    return "NULL" if value is None else excerpt(str(value), 100)


def _describe(
    database: sqlite3.Connection, error: Exception, cell: str, first: int, statement: str
) -> RunEvent:
    """It names the line at fault. If that is not known, its fields name the statement's lines."""
    message = excerpt(str(error), 500) or type(error).__name__
    unquoted = re.sub(r"'[^']*'|--[^\n]*", "", statement)
    hint = {"hint": "memory"} if isinstance(error, MemoryError) else full_width_hint(unquoted)
    sources = [excerpt(line.strip(), 160) for line in statement.split("\n")]
    end = max((token.end() for token in TOKEN.finditer(statement) if token["code"]), default=0)
    last = statement.count("\n", 0, end)
    line = line_at_fault(database, statement, str(error)) if last else 0
    if line is None:
        opening = f"{sources[0]} …"
        span = {"cell": cell, "first": str(first), "last": str(first + last), "source": opening}
        return RunEvent("error", message, hint | span)
    return RunEvent("error", message, hint, ((cell, str(first + line), "", sources[line]),))
