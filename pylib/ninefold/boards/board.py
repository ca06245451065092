"""How a game is drawn. This base serves any game, as its text and a button for each move."""

from typing import Any, Generic, TypeVar

from ninefold.boards.buttons import Buttons
from ninefold.boards.overlay import Overlay
from ninefold.games import AnyGame, Line
from ninefold.jobs import Job, ready
from ninefold.phrases import excerpt
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, tag
from ninefold.ui.widget import Action

G = TypeVar("G", bound=AnyGame)


class Board(Generic[G]):
    numbered = False  # whether it has squares to number
    numbers_shown = True  # unless the author says otherwise
    has_close_up = False
    theory_name = ""  # the phrase on the switch for its `theory` layer, if it has one
    theory_shown = False  # unless the author says otherwise
    keys: tuple[str, ...] = ()  # besides digits

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    def layers(self) -> tuple[str, ...]:
        """What an author may name. `numbers` is allowed everywhere, so fences can be copied."""
        return tuple(dict.fromkeys(["numbers", *self.switches]))

    @property
    def switches(self) -> dict[str, str]:
        """The layers that make a difference on this board, with the phrases that name them."""
        numbers = "play.numbers" if self.numbered else ""
        names = {"numbers": numbers, "values": "play.values", "theory": self.theory_name}
        names["close-up"] = "play.close_up" if self.has_close_up else ""
        return {layer: name for layer, name in names.items() if name}

    @property
    def plain_overlay(self) -> Overlay:
        return Overlay(numbers=self.numbers_shown)

    def study(self, line: Line) -> Job[Any]:
        """What `explain` and the picture need for the `theory` layer."""
        return ready(None)

    def move_for(self, line: Line, action: Action) -> str:
        """The move that a press, a key or the form stands for."""
        return action.value

    def small(self, position: Any) -> Html:
        """A picture for a node of a tree. It fills a square about 32 to 60 pixels wide."""
        return tag("span.small-text", excerpt(self.game.text(position), 12))

    def full(self, line: Line, ui: Ui, overlay: Overlay, *, playable: bool) -> Html:
        buttons = Buttons(line, ui, overlay, playable)
        return tag(
            "div.board.stacked",
            self.picture(line, buttons),
            buttons.rest(self.form(line, ui)),
            overlay.theory is not None and self.explain(line, overlay.theory, ui),
            role="group",
            aria_label=ui.say("games.board"),
            tabindex=-1,
            data_focus=playable,  # a move often takes its own button away
        )

    def still(self, line: Line, ui: Ui) -> Html:
        """The position at full size, as a picture only."""
        drawn = tag("div", self.full(line, ui, self.plain_overlay, playable=False), inert=True)
        return tag("div.still", drawn, role="img", aria_label=self.game.text(line.position))

    def picture(self, line: Line, buttons: Buttons) -> Content:
        return tag("p.position-text", self.game.text(line.position))

    def form(self, line: Line, ui: Ui) -> Html:
        """For typing a move, where there are too many to list."""
        example = next(iter(line.legal), "")
        return ui.entry(ui.say("boards.type_move"), "move", "", placeholder=example)

    def explain(self, line: Line, theory: Any, ui: Ui) -> Content:
        return None


def small_picture(width: float, height: float, *shapes: Content) -> Html:
    return tag("svg.small", *shapes, viewBox=f"0 0 {width:g} {height:g}", aria_hidden=True)
