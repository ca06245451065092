"""The `game-tree` fence: walk any game's whole tree, with values and counts."""

from collections.abc import Mapping
from dataclasses import replace

from ninefold.analysis.counting import check_countable
from ninefold.analysis.solving import solver
from ninefold.authored.games import read_opening
from ninefold.boards import board_for
from ninefold.games import Line
from ninefold.games.game import SolvedGame
from ninefold.jobs import Job
from ninefold.options import Options, read_number
from ninefold.phrases import Refusal
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.openings import move_keys, read_from
from ninefold.ui.widget import Action, Widget, require, unexpected
from ninefold.widgets.game_tree.facts import PAGE, Facts, State, find_facts, shown_moves
from ninefold.widgets.game_tree.view import CONTROLS, TreeView

ARROWS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home")
BY_HAND = 100  # games: with more, a pupil could not work the values out


class GameTree(Widget[State, Facts]):
    def __init__(self, options: Options) -> None:
        self.opening = read_opening(options)
        self.initial = State(self.opening.text, options.flag("symmetry"), options.flag("by-ply"))
        self.controls = options.several("controls", CONTROLS, CONTROLS)
        self.keys = ARROWS + move_keys(self.opening)
        if not isinstance(self.opening.game, SolvedGame):  # else it can do without the counts
            check_countable(self.opening)

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        line = self._line(state)
        require(0 <= state.page * PAGE <= len(line.legal))
        require(state.playing in ("", "X", "O"))

    def update(self, state: State, action: Action) -> Job[State]:
        line = self._line(state)
        match action.name:
            case "key" if action.value in ARROWS:
                return self._go(state, (yield from self._follow(action.value, line, state.merged)))
            case "move" | "key":
                move = board_for(line.game).move_for(line, action)
                return replace(state, moves=line.then(move).text, page=0)
            case "node" | "crumb" | "jump":
                return self._go(state, read_from(self.opening, action.value))
            case "symmetry":
                return replace(state, merged=not state.merged, page=0)
            case "by-ply":
                return replace(state, by_ply=not state.by_ply)
            case "page":
                return replace(state, page=read_number(action.value, 0, len(line.legal)))
            case "play":
                return replace(state, playing="" if state.playing else line.mover)
            case "open":
                return self._opened(Options(action.fields))
        raise unexpected()

    def reply(self, state: State) -> Job[State]:
        line = self._line(state)
        if state.playing in ("", line.mover):
            return state
        while not (line.over or line.mover == state.playing):
            line = yield from solver(line.game).best_line(line, 1)
            line.game.vet(line.position)
        return replace(state, moves=line.text)

    def study(self, state: State) -> Job[Facts]:
        return find_facts(self.opening, self._line(state), state)

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        view = TreeView(self.opening, self._line(state), state, self.controls, ui)
        return view.draw(facts, can_reset=state != self.initial)

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        if answers or self.initial.by_ply:
            return None
        facts = yield from self.study(self.initial)
        if not 1 < facts.winners.total() <= BY_HAND:
            return None
        view = TreeView(self.opening, self.opening, self.initial, self.controls, ui)
        return view.to_fill_in(facts)

    def share(self, state: State) -> Mapping[str, str | None]:
        by_ply = str(state.by_ply).lower()
        return {
            "moves": state.moves,
            "symmetry": str(state.merged).lower(),
            "by-ply": None if state.by_ply == self.initial.by_ply else by_ply,
            "page": str(state.page) if state.page else None,
            "play": state.playing or None,
        }

    def _opened(self, link: Options) -> State:
        line = read_from(self.opening, link.text("moves", self.initial.moves))
        return State(
            line.text,
            link.flag("symmetry", self.initial.merged),
            link.flag("by-ply", self.initial.by_ply),
            link.number("page", 0, 0, len(line.legal) // PAGE),
            link.choice("play", line.game.marks, "") if link.text("play") else "",
        )

    def _line(self, state: State) -> Line:
        return read_from(self.opening, state.moves)

    def _go(self, state: State, line: Line) -> State:
        return replace(state, moves=line.text, page=0, playing="")

    def _follow(self, arrow: str, line: Line, merged: bool) -> Job[Line]:
        if arrow == "Home":
            return self.opening
        if arrow == "ArrowDown":
            return (yield from solver(line.game).best_line(line, 1))
        if line.ply == self.opening.ply:
            raise Refusal("tree.at_root")
        parent, move = line.until(line.ply - 1), line.moves[-1]
        if arrow == "ArrowUp":
            return parent
        siblings = list(shown_moves(parent, merged, move))
        step = 1 if arrow == "ArrowRight" else -1
        return parent.then(siblings[(siblings.index(move) + step) % len(siblings)])
