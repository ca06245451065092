"""Asking a reader's player for its moves, and noting what it answers."""

import reprlib
from collections.abc import Callable
from math import isnan
from random import Random
from typing import Any

from ninefold.analysis.chance import pick
from ninefold.analysis.lookahead import look_ahead
from ninefold.games import Line
from ninefold.games.line import mover
from ninefold.games.tictactoe import TicTacToe
from ninefold.jobs import finish
from ninefold.players.game_board import GameBoard, as_move
from ninefold.practice.attempts import Attempt, AttemptResult
from ninefold.practice.commentary import Commentary
from ninefold.practice.events import RunEvent

EVALUATOR_DEPTH, EVALUATOR_EFFORT = 2, 2_000


def searching_with(evaluate: Callable[[GameBoard, str], object]) -> Callable[[GameBoard, str], str]:
    """A player that looks a little way ahead, and judges by a reader's function."""

    def choose(board: GameBoard, mark: str) -> str:
        game = board._game

        def estimate(position: Any, plies: int) -> float:
            to_move = mover(game, position, plies + game.marks.index(mark))
            score = evaluate(GameBoard(game, position, to_move), mark)
            if not isinstance(score, int | float) or (isinstance(score, float) and isnan(score)):
                raise TypeError(f"an estimate must be a number, not {reprlib.repr(score)}")
            return score if to_move == mark else -score

        search = look_ahead(game, board.position, EVALUATOR_EFFORT, EVALUATOR_DEPTH, estimate)
        # Ties go by chance, or an estimate that said nothing would borrow the game's own taste.
        return pick(list(finish(search).best), Random(str(board)))

    return choose


def ask(attempt: Attempt, line: Line) -> tuple[str, AttemptResult]:
    """The player's move, which is empty unless it is legal."""
    outcome = attempt(GameBoard(line.game, line.position, line.mover), line.mover)
    return as_move(outcome.value) if as_move(outcome.value) in line.legal else "", outcome


class PlayerTrial:
    def __init__(self, attempt: Attempt, commentary: Commentary) -> None:
        self.attempt, self.commentary = attempt, commentary
        # By position and mark: a line that leads there, and the moves given, if they were legal.
        self.answers: dict[tuple[Any, str], tuple[Line, set[str]]] = {}

    @property
    def failed(self) -> bool:
        return self.commentary.concluded

    def move(self, line: Line) -> str:
        """Without a legal one, the trial has failed."""
        move, outcome = ask(self.attempt, line)
        _, moves = self.answers.setdefault((line.position, line.mover), (line, set()))
        if move:
            moves.add(move)
        else:
            classic = isinstance(line.game, TicTacToe) and line.game.classic
            verdict = "player_raised" if outcome.error else "illegal" if classic else "illegal_move"
            self.fail(verdict, line, line.mover, outcome)
        return move

    def fail(
        self, verdict: str, line: Line, mark: str, outcome: AttemptResult | None = None
    ) -> None:
        """Only the first failure is reported."""
        if not self.failed:
            at_fault = outcome or AttemptResult()
            fields = {"moves": line.text, "mark": mark, "answer": reprlib.repr(at_fault.value)}
            printed = outcome.printed if outcome else None
            self.commentary.conclude(RunEvent("verdict", verdict, fields), printed, at_fault.error)

    def agrees(self, other: Attempt) -> bool:
        """Whether another player answers just as this one."""
        return all(moves == {ask(other, line)[0]} - {""} for line, moves in self.answers.values())


def answers_event(answers: list[tuple[Line, set[str]]]) -> RunEvent:
    """With these the reader can play their program. They are by the text of the position."""
    separator = "" if all(line.game.short_moves for line, _ in answers[:1]) else ","
    texts = {line.game.text(line.position): separator.join(sorted(m)) for line, m in answers}
    return RunEvent("answers", fields=texts)
