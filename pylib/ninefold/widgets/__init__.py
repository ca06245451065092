"""The widgets, by fence name. Each is imported when first used, as a page needs only a few."""

from importlib import import_module

from ninefold.ui.widget import AnyWidget

WIDGETS = {
    "play": "ninefold.widgets.play:Play",
    "game-tree": "ninefold.widgets.game_tree:GameTree",
    "game-map": "ninefold.widgets.game_map:GameMap",
    "game-list": "ninefold.widgets.game_list:GameList",
    "search": "ninefold.widgets.search:SearchSteps",
    "grundy": "ninefold.widgets.grundy:Grundy",
    "sudoku": "ninefold.widgets.sudoku:Sudoku",
    "run": "ninefold.widgets.code_cell:CodeCell",
    "exercise": "ninefold.widgets.exercise:GradedExercise",
    "quiz": "ninefold.widgets.quiz:Quiz",
    "backtracking": "ninefold.widgets.backtracking:Backtracking",
    "judge": "ninefold.widgets.judge:Judge",
    "learner": "ninefold.widgets.learner:Learner",
    "workshop": "ninefold.widgets.workshop:Workshop",
}
# What the fences that take a game read for themselves. A game's options need other names.
FENCE_OPTIONS = (
    *("game", "moves", "id", "opponent", "starts", "controls", "show", "challenge", "symmetry"),
    *("covered", "method", "compare", "winner", "length"),
)


def widget_class(kind: str) -> type[AnyWidget]:
    module, _, name = WIDGETS[kind].partition(":")
    found: type[AnyWidget] = getattr(import_module(module), name)
    return found
