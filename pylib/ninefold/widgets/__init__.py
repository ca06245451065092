"""The widgets, by fence name. Each is imported when first used, as a page needs only a few."""

from importlib import import_module
from typing import Any

WIDGETS = {
    "play": "ninefold.widgets.play:Play",
    "game-tree": "ninefold.widgets.game_tree:GameTree",
    "game-list": "ninefold.widgets.game_list:GameList",
    "search": "ninefold.widgets.search:SearchSteps",
    "grundy": "ninefold.widgets.grundy:Grundy",
    "sudoku": "ninefold.widgets.sudoku:Sudoku",
    "run": "ninefold.widgets.coding.cell:Cell",
    "exercise": "ninefold.widgets.coding.exercise:ExerciseDesk",
    "quiz": "ninefold.widgets.quiz:Quiz",
    "backtracking": "ninefold.widgets.backtracking:Backtracking",
    "judge": "ninefold.widgets.judge:Judge",
}


def widget_class(kind: str) -> Any:
    module, _, name = WIDGETS[kind].partition(":")
    return getattr(import_module(module), name)
