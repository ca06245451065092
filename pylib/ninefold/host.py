"""All that the generator may use of the engine. A test holds it to this module."""

from collections.abc import Iterable, Mapping

from ninefold.authored import exercises, expressions, files, games
from ninefold.authored.exercise_source import ignored_settings
from ninefold.authored.expressions import expression_fault
from ninefold.authored.faults import described
from ninefold.authored.game_check import check_game
from ninefold.authored.quoting import quote
from ninefold.boards.stills import still_board, still_grid
from ninefold.classroom.hand_ins import MAX_FILE_BYTES as MAX_HAND_IN_BYTES
from ninefold.classroom.roll import Roll
from ninefold.classroom.spreadsheet import marks_csv
from ninefold.classroom.tasks import Syllabus, Task
from ninefold.course_process import move_in
from ninefold.games import GAMES
from ninefold.games.nimbers import MAX_HEAP
from ninefold.jobs import finish
from ninefold.library import MODULES
from ninefold.library.games import game
from ninefold.locales import (
    LANGUAGES,
    Catalogue,
    Pattern,
    PhraseTable,
    built_in_phrases,
    phrase_file,
)
from ninefold.options import BadOption, Options, items, read_number, read_pairs, suggestion
from ninefold.phrases import CodeFault, Phrase, Refusal
from ninefold.practice.judges import JUDGES, answering
from ninefold.practice.outside import Outside
from ninefold.reports.claims import Claim, cell_claim, exercise_claims, printed_by
from ninefold.reports.games import games_csv, grundy_report, move_report, solution_report
from ninefold.reports.miniatures import MINIATURES, miniature
from ninefold.reports.sudoku import SUDOKU_VERBS, generated_puzzles, sudoku_report
from ninefold.sudoku.reading import MAX_LENGTH as MAX_SUDOKU_LENGTH
from ninefold.ui import restoring
from ninefold.ui.markup import prose_slot
from ninefold.ui.widget import Action
from ninefold.widgets import WIDGETS, widget_class
from ninefold.worker import answer, draw, draw_papers, run, use_course

__all__ = [  # noqa: RUF022
    # Phrases and refusals
    "LANGUAGES", "Catalogue", "Pattern", "Phrase", "PhraseTable", "built_in_phrases", "phrase_file",
    "Refusal", "BadOption", "CodeFault",
    # Options
    "Options", "items", "read_number", "read_pairs", "suggestion",
    # Widgets
    "WIDGETS", "STYLED_FOLDERS", "draw", "draw_papers", "answer", "has_editor", "quick_presses",
    "identifying_options", "module_of", "LIBRARY_MODULES",
    "fingerprint", "markdown_texts", "prose_slot", "still_board", "still_grid",
    "MINIATURES", "miniature",
    # A course's own code
    "use_course", "evaluate", "quote", "course_games", "course_exercises",
    "check_game", "Claim", "cell_claim", "exercise_claims", "printed_by", "ignored_settings",
    "run", "move_in", "Outside",
    "described", "expression_fault", "finish",
    # A class
    "Syllabus", "Task", "Roll", "marks_csv", "MAX_HAND_IN_BYTES",
    # Commands
    "GAMES", "solution_report", "move_report", "games_csv", "MAX_HEAP", "grundy_report",
    "SUDOKU_VERBS", "MAX_SUDOKU_LENGTH", "sudoku_report", "generated_puzzles", "JUDGES", "judge",
]  # fmt: skip

# The folders that hold stylesheets, lowest layer first, which is their order in the cascade.
STYLED_FOLDERS = ("ui", "boards", "editor", "widgets", "classroom")
# The module that holds each of the library's names: ninefold.library.games for ninefold.solve.
LIBRARY_MODULES = {f"ninefold.{name}": module for name, module in MODULES.items()}


def module_of(kind: str) -> str:
    """That which draws a widget, the class-view, or a still-board or still-grid."""
    if kind == "class-view":
        return "ninefold.classroom.class_view"
    return WIDGETS[kind].partition(":")[0] if kind in WIDGETS else still_board.__module__


def has_editor(kind: str) -> bool:
    return widget_class(kind).has_editor


def quick_presses(
    kind: str, options: Mapping[str, str], presses: Iterable[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Of these actions, each a name and a value, those that the build can afford to answer."""
    widget = widget_class(kind)(Options(options))
    return [press for press in presses if widget.is_quick(Action(*press))]


def identifying_options(kind: str, options: Mapping[str, str]) -> dict[str, str]:
    """Those from which a widget's default id is made."""
    names = widget_class(kind).identity
    return dict(options) if names is None else {name: options.get(name, "") for name in names}


def fingerprint(kind: str, options: Mapping[str, str]) -> str:
    """With the kind before it, since two kinds of widget may have the same options."""
    return f"{kind}:{restoring.fingerprint(widget_class(kind), options)}"


def markdown_texts(kind: str, language: str, options: Mapping[str, str]) -> list[str]:
    """The author's words that the widget's views hold in a `prose_slot`."""
    return list(widget_class(kind)(Options(options)).markdown_texts(language))


def evaluate(expression: str) -> object:
    """The value of a lesson's `{python}` expression. Raises Refusal."""
    return expressions.evaluate(expression, {"game": game})


def course_games() -> dict[str, str]:
    return files.modules_in(games.FOLDER)


def course_exercises() -> dict[str, str]:
    return files.modules_in(exercises.FOLDER)


def judge(problem: str, text: str) -> str:
    return finish(answering(problem, text))
