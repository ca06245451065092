"""The `play` fence: any game, against an opponent or a second person."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from ninefold.games import Line
from ninefold.jobs import Job
from ninefold.options import Options, read_number
from ninefold.phrases import Refusal
from ninefold.players import PLAYERS
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.openings import move_keys
from ninefold.ui.widget import Action, Widget, require, unexpected
from ninefold.widgets.play.challenges import progress
from ninefold.widgets.play.facts import Facts, find_facts
from ninefold.widgets.play.setup import HUMAN, STARTERS, Setup, State
from ninefold.widgets.play.view import PlayView


class Play(Widget[State, Facts]):
    undoable = ("moves", "opponent", "starts", "first", "seed", "banked", "aid", "tried")

    def __init__(self, options: Options) -> None:
        self.setup = Setup.read(options)
        self.keys = move_keys(self.setup.opening) + self.setup.board.keys

    def start(self) -> State:
        return self.setup.initial

    def check(self, state: State) -> None:
        setup, initial = self.setup, self.setup.initial
        opponents = setup.opponents if "opponent" in setup.controls else [initial.opponent]
        require(state.opponent in opponents)
        require(state.starts in (STARTERS if "starts" in setup.controls else [initial.starts]))
        may_choose_first = state.opponent == HUMAN and setup.either_mark_starts
        require(state.first == initial.first or may_choose_first)
        require(state.first in ("X", "O") and set(state.layers) <= set(setup.board.layers))
        require(len(state.banked) == 3 and state.aid in ("", "hint", "review"))
        line = setup.line(state)
        require(all(move in line.legal for move in state.tried))
        require(setup.challenge != "safe-moves" or line.ply == setup.opening.ply)

    def update(self, state: State, action: Action) -> State:
        setup, line = self.setup, self.setup.line(state)
        match action.name:
            case "move" | "key":
                return self._move(state, line, setup.board.move_for(line, action))
            case "new":
                return self._new_game(state, action)
            case "starts":
                return replace(self._new_game(state, action), starts=action.value)
            case "first":
                return replace(self._new_game(state, action), first=action.value)
            case "opponent":
                fresh = self._new_game(state, action)
                return replace(
                    fresh, opponent=action.value, first=setup.initial.first, banked=(0,) * 3
                )
            case "layer":
                require(action.value in setup.controls)
                return replace(state, layers=tuple(sorted({*state.layers} ^ {action.value})))
            case "hint" | "review":
                require(action.name in setup.controls and line.over == (action.name == "review"))
                return replace(state, aid="" if state.aid else action.name)
            case "rewind":
                ply = read_number(action.value, setup.opening.ply, line.ply)
                return replace(state, moves=line.until(ply).text, aid="", banked=setup.score(state))
            case "open":
                shared = self.share(state)
                fields = {name: action.fields.get(name, shared[name]) for name in shared}
                opponent = Options(fields).choice("opponent", setup.opponents, state.opponent)
                moves, starts, first = fields["moves"], fields["starts"], fields["first"]
                opened = replace(state, moves=moves, opponent=opponent, starts=starts, first=first)
                self.check(opened)
                # A challenge opens at its start, or a link could play the opponent's side too.
                return opened if setup.challenge == "none" else replace(opened, moves=state.moves)
        raise unexpected()

    def reply(self, state: State) -> Job[State]:
        line = self.setup.line(state)
        if not self.setup.awaits_opponent(state, line):
            return state
        moves = yield from PLAYERS[state.opponent].moves(line.game, line.position)
        # Only `random()` is promised to give the same numbers in every version of Python.
        chance = Random(state.seed * 100_003 + line.ply).random()
        after = line.then(moves[int(chance * len(moves))])
        after.game.vet(after.position)
        return replace(state, moves=after.text)

    def study(self, state: State) -> Job[Facts]:
        return find_facts(self.setup, state)

    def done(self, state: State, facts: Facts | None) -> bool | None:
        reached = progress(self.setup, state, facts)
        return reached.met if reached else None

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        return PlayView(self.setup, state, facts, ui).draw()

    def share(self, state: State) -> Mapping[str, str]:
        return {name: getattr(state, name) for name in ("moves", "opponent", "starts", "first")}

    def _move(self, state: State, line: Line, move: str) -> State:
        if self.setup.awaits_opponent(state, line):
            raise Refusal("play.wait")
        after = line.then(move)
        if self.setup.challenge == "safe-moves":
            others = (tried for tried in state.tried if tried != after.moves[-1])
            return replace(state, tried=(*others, after.moves[-1]), aid="")
        return replace(state, moves=after.text, aid="")

    def _new_game(self, state: State, action: Action) -> State:
        moves, banked = self.setup.opening.text, self.setup.score(state)
        return replace(state, moves=moves, banked=banked, seed=action.seed, aid="", tried=())
