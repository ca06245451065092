"""A game on a worksheet: its position, to play on or to mark, and the moves that meet its goal."""

from dataclasses import replace

from ninefold.analysis.appraising import appraise
from ninefold.jobs import Job
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, join, tag
from ninefold.ui.paper import instruction, model_answer, writing_room
from ninefold.ui.results import some, standing
from ninefold.widgets.play.challenges import progress, safe_moves
from ninefold.widgets.play.facts import Facts
from ninefold.widgets.play.setup import Setup

SMALL_POSITION = 16  # characters. Such a game is short, so it gets a row of boards


def game_on_paper(setup: Setup, answers: bool, ui: Ui) -> Job[Html | None]:
    shows_more = set(setup.initial.layers) - {"numbers"} or setup.initial.starts != "reader"
    if setup.challenge == "none" and shows_more:
        return None  # the lesson speaks of those layers, or of the opponent's first move
    say, line, guessing = ui.say, setup.opening, setup.challenge == "safe-moves"
    is_set = setup.challenge != "none" and setup.initial.starts == "reader"
    facts = Facts()
    if is_set and setup.authors.solvable and (answers or guessing):
        facts.appraisal = yield from appraise(line, True)
    task = progress(setup, setup.initial, facts)
    goal = (say(task.goal), "" if guessing else say("play.on_screen")) if task else ()
    words = instruction(say.sentences(standing(line, say), *goal))
    if answers and (good := safe_moves(facts.appraisal.outlooks)):
        overlay = replace(setup.board.plain_overlay, flags=dict.fromkeys(good, "hint"))
        board = tag("div.boards-to-fill", setup.board.full(line, ui, overlay, playable=False))
        listed = say(
            "play.safe_moves" if guessing else "play.best_first_moves",
            moves=some(good),
            count=len(good),
        )
        return join(words, board, model_answer(listed))
    is_short = len(line.game.text(line.position)) <= SMALL_POSITION and line.game.short_moves
    copies = 3 if is_short and not (answers or guessing or line.over) else 1
    boards = tag("div.boards-to-fill", [setup.board.still(line, ui)] * copies)
    return join(words, boards, not (answers or line.over) and writing_room(1))
