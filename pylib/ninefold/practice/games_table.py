"""The ready table `games`. It takes a moment to fill, so it is made only when it is asked about."""

import re
import sqlite3

from ninefold.analysis.listing import Selection
from ninefold.games import Line
from ninefold.games.tictactoe import TicTacToe

NAME = r"""(?:main\.)?["'`\[]?games\b"""
MISSING = re.compile(r"no such table: (main\.)?games", re.IGNORECASE)
REMOVES = re.compile(rf"(DROP\s+TABLE(\s+IF\s+EXISTS)?|ALTER\s+TABLE)\s+{NAME}", re.IGNORECASE)
MAKES = r"\bCREATE\s+(\w+\s+)?(TABLE|VIEW)\s+(IF\s+NOT\s+EXISTS\s+)?"
# SQLite answers these without complaint when there is no such table.
DESCRIBES = re.compile(rf"\bPRAGMA[\w\s.]*[(=]\s*{NAME}", re.IGNORECASE)
LISTS = re.compile(r"\bsqlite_(master|schema)\b|table_list\b", re.IGNORECASE)


class GamesTable:
    def __init__(self, database: sqlite3.Connection, script: str) -> None:
        self.database = database
        self.removed = False
        self.described = not re.search(MAKES + NAME, script, re.IGNORECASE)
        # A script that makes tables expects to list only its own.
        self.listed = not re.search(MAKES, script, re.IGNORECASE)

    def execute(self, statement: str) -> sqlite3.Cursor:
        """Runs a statement as if the table had been there from the start."""
        if self.described and (DESCRIBES.search(statement) or self._lists_it(statement)):
            self._make()
        try:
            cursor = self.database.execute(statement)
        except sqlite3.OperationalError as error:
            if self.removed or not MISSING.fullmatch(str(error)):
                raise
            self._make()
            cursor = self.database.execute(statement)
        self.removed |= bool(REMOVES.match(statement)) and not self._exists()
        self.removed &= not statement.upper().startswith("ROLLBACK")
        return cursor

    def _lists_it(self, statement: str) -> bool:
        return bool(LISTS.search(statement)) and (self.listed or "'games'" in statement)

    def _exists(self) -> bool:
        return bool(self.database.execute("PRAGMA table_info(games)").fetchall())

    def _make(self) -> None:
        if self.removed or self._exists():
            return
        self.database.execute("CREATE TABLE games (moves TEXT, board TEXT, winner TEXT)")
        self.database.execute("SAVEPOINT filling")
        records = Selection(Line.begin(TicTacToe())).records()
        self.database.executemany("INSERT INTO games VALUES (?, ?, ?)", records)
        self.database.execute("RELEASE filling")
