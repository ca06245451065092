"""Playing every possible game of tic-tac-toe against a reader's function, on both sides."""

import random
import reprlib
from collections import deque
from collections.abc import Callable
from time import monotonic

from ninefold.games import Line
from ninefold.games.tictactoe import TicTacToe
from ninefold.practice.attempts import Attempt, AttemptResult
from ninefold.practice.commentary import Commentary
from ninefold.practice.events import RunEvent

GAME = TicTacToe()
# Every position is asked again in each round, to catch a player that does not always answer alike.
MIN_ROUNDS, MAX_ROUNDS = 2, 10
SECONDS_FOR_MORE_ROUNDS = 2


def square_of(outcome: AttemptResult) -> str:
    return str(outcome.value) if type(outcome.value) in (int, str) else ""


class PlayerCheck:
    def __init__(self, attempt: Attempt, commentary: Commentary) -> None:
        self.attempt, self.commentary = attempt, commentary
        self.answers: dict[tuple[str, str], set[str]] = {}  # by board and mark; legal ones only
        self.games = 0
        self.varies = False
        self.failed = False

    def round(self) -> None:
        """Breadth first, so that the first failure found is a shortest one."""
        asked: dict[tuple[str, str], AttemptResult] = {}
        waiting = deque((Line.begin(GAME), mark) for mark in GAME.marks)
        while waiting:
            line, mark = waiting.popleft()
            if line.over:
                self.games += 1
                if line.winner == ("O" if mark == "X" else "X"):
                    self._fail("lost", line, mark, AttemptResult())
            elif line.mover != mark:
                waiting += [(line.then(move), mark) for move in line.legal]
            else:
                question = GAME.text(line.position), mark
                if question not in asked:
                    asked[question] = self._ask(line, question)
                if (square := square_of(asked[question])) in line.legal:
                    waiting.append((line.then(square), mark))

    def _ask(self, line: Line, question: tuple[str, str]) -> AttemptResult:
        if not (self.failed or question in self.answers):
            number = str(len(self.answers) + 1)
            self.commentary.trying(board=question[0], mark=question[1], number=number)
        before = random.getstate()
        outcome = self.attempt(*question)
        squares = self.answers.setdefault(question, set())
        if square_of(outcome) in line.legal:
            squares.add(square_of(outcome))
        else:
            self._fail("player_raised" if outcome.error else "illegal", line, question[1], outcome)
        # A throw of the dice may change an answer too rarely for a few rounds to see it.
        self.varies |= len(squares) > 1 or random.getstate() != before
        return outcome

    def _fail(self, verdict: str, line: Line, mark: str, outcome: AttemptResult) -> None:
        if not self.failed:
            self.failed = True
            fields = {"moves": line.text, "mark": mark, "answer": reprlib.repr(outcome.value)}
            printed = None if verdict == "lost" else outcome.printed
            self.commentary.conclude(RunEvent("verdict", verdict, fields), printed, outcome.error)


def certify(attempt: Attempt, commentary: Commentary) -> Callable[[Attempt], bool] | None:
    """After a failure, gives a test of whether another player answers just as this one."""
    check, begun = PlayerCheck(attempt, commentary), monotonic()
    for rounds in range(1, MAX_ROUNDS + 1):
        check.round()
        if check.failed or (rounds >= MIN_ROUNDS and monotonic() - begun > SECONDS_FOR_MORE_ROUNDS):
            break
    if not check.failed:
        verdict = "unbeaten" if check.varies else "certified"
        games = check.games if check.varies else check.games // rounds
        commentary.conclude(RunEvent("verdict", verdict, {"count": str(games)}))
    # With these the reader can play their program, and no code of theirs need run again.
    answers = {board: "".join(sorted(squares)) for (board, _), squares in check.answers.items()}
    commentary.send(RunEvent("answers", fields=answers))

    def agrees(other: Attempt) -> bool:
        for (board, mark), squares in check.answers.items():
            square = square_of(other(board, mark))
            free = {str(index) for index, held in enumerate(board, 1) if held == "-"}
            if squares != {square} & free:
                return False
        return True

    return agrees if check.failed else None
