"""Pupils' players against each other. The page runs them, and this referees."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product

from ninefold.classroom.marks import Mark
from ninefold.classroom.roll import Pupil, Roll
from ninefold.classroom.tasks import Task
from ninefold.games import DRAWN, Line, Value
from ninefold.phrases import Phrase, Refusal, excerpt
from ninefold.practice.events import RunEvent
from ninefold.ui.typed_json import decode, parse
from ninefold.widgets.exercise import GradedExercise
from ninefold.widgets.exercise.own_game import answered_moves

MAX_PLAYERS = 40
HOSTS = 7  # players that stay running while each of the others visits them. Each takes memory
MOVE_SECONDS = 20  # or the exercise's own limit, if that is less
POINTS = {Value.WIN: 2, Value.DRAW: 1, Value.LOSS: 0}


@dataclass(frozen=True)
class Fixture:
    first: int  # the numbers of the players
    second: int
    running: tuple[int, ...]  # those whose workers are worth keeping meanwhile
    line: Line
    forfeit: Phrase | None = None  # why the player to move has lost

    @property
    def over(self) -> bool:
        return self.line.over or self.forfeit is not None


def _player_widget(task: Task) -> GradedExercise | None:
    """If the task is to write a player."""
    widget = task.widget
    if isinstance(widget, GradedExercise) and widget.exercise.kind in ("player", "evaluator"):
        return widget
    return None


def entrants(roll: Roll, task: Task) -> list[tuple[Pupil, Mark]]:
    """None, unless the task is to write a player. An untouched starter is nobody's player."""
    widget = _player_widget(task)
    return (
        [pair for pair in roll.marks_for(task) if pair[1].code != widget.starter] if widget else []
    )


class RoundRobin:
    """Each pair meets twice, so that each starts once."""

    def __init__(self, roll: Roll, task: Task) -> None:
        widget, players = _player_widget(task), entrants(roll, task)
        if not widget or not 2 <= len(players) <= MAX_PLAYERS:
            raise Refusal("class.player_count", limit=MAX_PLAYERS, count=len(players))
        self.folder, self.exercise = task.folder, widget.exercise
        self.seconds = min(widget.seconds, MOVE_SECONDS)
        self.names = [pupil.name for pupil, _ in players]
        self.checks = [widget.check_task(mark.code) for _, mark in players]
        self.fixtures = [
            Fixture(*pairing, self.exercise.opening) for pairing in _pairings(len(players))
        ]
        self.played = 0
        self.have_moved: set[int] = set()  # a player that cannot move wins nothing by forfeit
        self.withdrawn: dict[int, Phrase] = {}  # or each of their games would wait as long again

    def next_turn(self) -> dict[str, object] | None:
        """What the page should run, if any game is left."""
        while self.played < len(self.fixtures):
            game = self.fixtures[self.played]
            player = self.player_of(game, game.line.mover)
            if not game.over and player not in self.withdrawn:
                task = json.dumps(self.checks[player] | {"moves": game.line.text})
                run = {"task": task, "seconds": self.seconds, "folder": self.folder}
                return {"player": player, "running": game.running, "run": run}
            if not game.over:
                self.fixtures[self.played] = replace(game, forfeit=self.withdrawn[player])
            self.played += 1
        return None

    def hear(self, ending: str, events: str) -> None:
        """The result of that run. Only moves that are legal, and its own to make, are played."""
        game = self.fixtures[self.played]
        line, mark = game.line, game.line.mover
        if ending != "done":
            key = "class.too_slow" if ending == "timeout" else "class.crashed"
            self.withdrawn[self.player_of(game, mark)] = Phrase(key, seconds=self.seconds)
            return
        news = _by_kind(events)
        answers = news.get("answers", RunEvent(""))
        while not line.over and line.mover == mark and (moves := answered_moves(answers, line)):
            line = line.then(moves[0])
        if line.ply > game.line.ply:
            self.have_moved.add(self.player_of(game, mark))
        forfeit = _no_move(news) if not line.over and line.mover == mark else None
        self.fixtures[self.played] = replace(game, line=line, forfeit=forfeit)

    def player_of(self, game: Fixture, mark: str) -> int:
        return game.first if mark == self.exercise.opening.mover else game.second

    def winner(self, game: Fixture) -> int | None:
        mark = game.line.waiter if game.forfeit else game.line.winner
        return None if mark in (None, DRAWN) else self.player_of(game, str(mark))

    def result(self, game: Fixture, player: int) -> Value:
        winner = self.winner(game)
        if winner is None:
            return Value.DRAW
        is_earned = player in self.have_moved or not game.forfeit
        return Value.WIN if winner == player and is_earned else Value.LOSS

    def standings(self) -> list[tuple[int, Counter[str]]]:
        """Each player with their results, points and forfeits, the best first."""
        counts = [Counter[str]() for _ in self.names]
        for game in self.fixtures[: self.played]:
            for player in game.first, game.second:
                result = self.result(game, player)
                counts[player].update({result.word: 1, "points": POINTS[result]})
                counts[player]["forfeits"] += bool(game.forfeit) and result is Value.LOSS
        return sorted(enumerate(counts), key=lambda one: (-one[1]["points"], self.names[one[0]]))


def _by_kind(events: str) -> dict[str, RunEvent]:
    try:
        return {event.kind: event for event in decode(tuple[RunEvent, ...], parse(events))}
    except Refusal:
        return {}


def _no_move(news: dict[str, RunEvent]) -> Phrase:
    if error := news.get("error"):
        return Phrase("class.raised", error=excerpt(error.text, 120))
    return Phrase("class.illegal")


def _pairings(count: int) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """In an order that needs few players running at once, and few restarts."""
    for start in range(0, count, HOSTS):
        hosts = range(start, min(start + HOSTS, count))
        for one, other in *combinations(hosts, 2), *product(range(hosts.stop, count), hosts):
            running = tuple({*hosts, one})
            yield from [(one, other, running), (other, one, running)]
