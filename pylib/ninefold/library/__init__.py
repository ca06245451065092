"""The calls that `ninefold` offers. They take and give plain values, and hide jobs and phrases."""

_NAMES = {  # by the module that holds them
    "games": "Game Value",
    "library.games": "game solve list_games nodes_visited odds games_against move_scores "
    "grundy_values grundy_period",
    "library.sudoku": "read_sudoku solve_sudoku explain_sudoku backtrack_sudoku generate_sudoku",
    "library.testing": "output_of",
    "drawing.charts": "line_chart bar_chart",
}
MODULES = {name: f"ninefold.{module}" for module, names in _NAMES.items() for name in names.split()}
