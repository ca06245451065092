"""Sudoku on paper: the lesson's own grid, and sheets of new puzzles."""

from ninefold.boards.sudoku.drawing import GridDrawing
from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.sudoku.checking import boxes_only_verdict, verdict
from ninefold.sudoku.generating import generate_several
from ninefold.sudoku.grid import Grid
from ninefold.sudoku.solving import solutions, solve
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, join, tag
from ninefold.ui.paper import instruction, model_answer
from ninefold.widgets.sudoku.setup import Setup
from ninefold.widgets.sudoku.state import PER_PAGE, State


def grid_as_it_stands(state: State, ui: Ui) -> Html:
    drawing = GridDrawing(state.current, state.givens, state.marks)
    return tag("div.grid-to-fill", drawing.still(ui.say("sudoku.grid")))


def attempt_to_fool(setup: Setup, state: State, ui: Ui) -> Html:
    """With the cells that the pupil changed, and what each checker says."""
    pairs = enumerate(zip(state.grid, setup.initial.grid, strict=False))
    changed = {cell: "differs" for cell, (now, before) in pairs if now != before}
    grid = GridDrawing(state.current, state.givens, flags=changed).still(ui.say("sudoku.grid"))
    verdicts = {
        "boxes_only": boxes_only_verdict(state.current),
        "all_units": verdict(state.current),
    }
    said = (
        tag("p", ui.say(f"sudoku.{who}"), ": ", ui.say(f"sudoku.{what}"))
        for who, what in verdicts.items()
    )
    return join(instruction(ui.say("sudoku.fool_it")), tag("div.grid-to-fill", grid), said)


def grid_on_paper(setup: Setup, answers: bool, ui: Ui) -> Job[Html]:
    state = setup.initial
    task = setup.boxes_only and instruction(ui.say("sudoku.fool_it"))
    if not (answers and (setup.boxes_only or state.has_givens)):
        return join(task, grid_as_it_stands(state, ui))
    if setup.boxes_only:
        # Two neighbours in a box change places, which breaks only their columns.
        (full,) = yield from solutions(Grid.empty(state.current.size), limit=1)
        wrong = full.with_digit(0, full.cells[1]).with_digit(1, full.cells[0])
        why = model_answer(ui.say("sudoku.fooling_example"))
        return join(task, grid_as_it_stands(State(state.givens, wrong.text), ui), why)
    outcome = yield from solve(state.puzzle)
    solved = State(state.givens, outcome.solutions[0].text) if outcome.solutions else state
    marked = state.filled and grid_as_it_stands(state, ui)  # the lesson speaks of its marks
    return join(marked, grid_as_it_stands(solved, ui), model_answer(ui.say(outcome.reason)))


def puzzle_sheets(state: State, level: str, seed: int, ui: Ui) -> Job[Html]:
    """The pages of puzzles, and then those of their answers."""
    say, size = ui.say, state.new_size
    puzzles = yield from generate_several(size, level, seed, state.sheet_count)
    solved: list[Grid] = []
    for puzzle in puzzles:
        solved += yield from solutions(puzzle, limit=1)
    title = say("sudoku.sheet_title", size=size, level=Phrase(f"techniques.{level}"))

    def pages(heading: str, grids: list[Grid], per_page: int) -> Html:
        figures = [
            tag("figure", tag("figcaption", number), GridDrawing(grid, puzzle.text).still(heading))
            for number, (grid, puzzle) in enumerate(zip(grids, puzzles, strict=True), 1)
        ]
        return join(
            tag(
                "section.widget.puzzle-sheet",
                tag("h2", heading),
                tag(f"div.puzzles.of-{per_page}", figures[first : first + per_page]),
            )
            for first in range(0, len(figures), per_page)
        )

    answers = pages(say("sudoku.sheet_answers", title=title), solved, max(PER_PAGE))
    return join(pages(title, puzzles, state.per_page), answers)
