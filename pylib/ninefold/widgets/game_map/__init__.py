"""The `game-map` fence: every game in one picture, as rings that the reader can zoom into."""

from collections.abc import Mapping
from dataclasses import replace

from ninefold.analysis.counting import check_countable
from ninefold.authored.games import read_opening
from ninefold.boards import board_for
from ninefold.games import Line
from ninefold.jobs import Job
from ninefold.options import Options, read_choice
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.openings import move_keys, read_from
from ninefold.ui.widget import Action, Widget, require, unexpected
from ninefold.widgets.game_map.facts import Facts, find_facts
from ninefold.widgets.game_map.picture import pointed_at
from ninefold.widgets.game_map.state import COLOURINGS, State
from ninefold.widgets.game_map.view import CONTROLS, MapView


class GameMap(Widget[State, Facts]):
    undoable = ("moves",)

    def __init__(self, options: Options) -> None:
        self.opening = opening = read_opening(options)
        check_countable(opening)
        with options.unclaimed() as rest:
            colour = rest.choice("colour", COLOURINGS, "values")
        merged, greyed = options.flag("symmetry"), options.flag("alpha-beta")
        self.initial = State(opening.text, opening.text, colour, merged, greyed)
        self.controls = options.several("controls", CONTROLS, CONTROLS)
        if "play" in self.controls:
            self.keys = move_keys(opening) + board_for(opening.game).keys

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        require(state.colour in COLOURINGS)
        self._line(state.moves)
        self._line(state.centre)

    def update(self, state: State, action: Action) -> Job[State]:
        match action.name:
            case "move" | "key":
                line = self._line(state.moves)
                line = line.then(board_for(line.game).move_for(line, action))
                centre = self._line(state.centre)
                while not line.extends(centre):  # zooms out until the game is in the picture
                    centre = centre.until(centre.ply - 1)
                return replace(state, moves=line.text, centre=centre.text)
            case "crumb":
                return replace(state, centre=self._line(action.value).text)
            case "zoom":
                facts = yield from self.study(state)
                part = pointed_at(facts.rings, action.value)
                if part is facts.rings.centre:  # the middle leads back out
                    part = part._replace(moves=part.moves[:-1])
                return replace(state, centre=facts.parts.line_to(part).text) if part else state
            case "colour":
                return replace(state, colour=read_choice(action.value, COLOURINGS))
            case "symmetry":
                return replace(state, merged=not state.merged)
            case "alpha-beta":
                return replace(state, greyed=not state.greyed)
            case "open":
                return self._opened(Options(action.fields))
        raise unexpected()

    def study(self, state: State) -> Job[Facts]:
        centre = self._line(state.centre)
        return find_facts(self.opening, centre, state.colour, state.merged, state.greyed)

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        lines = self._line(state.moves), self._line(state.centre)
        return MapView(self.opening, *lines, state, self.controls, ui).draw(facts)

    def is_quick(self, action: Action) -> bool:
        return False  # each answer is a whole map, and together they would outweigh the page

    def share(self, state: State) -> Mapping[str, str]:
        return {
            "moves": state.moves,
            "centre": state.centre,
            "colour": state.colour,
            "symmetry": str(state.merged).lower(),
            "alpha-beta": str(state.greyed).lower(),
        }

    def _opened(self, link: Options) -> State:
        initial = self.initial
        return State(
            self._line(link.text("moves", initial.moves)).text,
            self._line(link.text("centre", initial.centre)).text,
            link.choice("colour", COLOURINGS, initial.colour),
            link.flag("symmetry", initial.merged),
            link.flag("alpha-beta", initial.greyed),
        )

    def _line(self, moves: str) -> Line:
        return read_from(self.opening, moves)
