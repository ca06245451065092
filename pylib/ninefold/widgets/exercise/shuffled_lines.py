"""The solution's lines, shuffled, for a reader who is stuck to put in order."""

import ast
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from ninefold.editor.colouring import coloured
from ninefold.options import read_number
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Html, tag
from ninefold.ui.widget import Action, require

ACTIONS = ("place", "unplace", "raise")


def pieces_of(solution: str) -> list[str]:
    """Its lines, but for blank ones and comments. A string of several lines stays in one piece."""
    nodes = ast.walk(ast.parse(solution))
    strings = (node for node in nodes if isinstance(node, ast.Constant | ast.JoinedStr))
    within = {n for node in strings for n in range(node.lineno + 1, (node.end_lineno or 0) + 1)}
    pieces: list[str] = []
    for number, line in enumerate(solution.split("\n"), 1):
        if number in within:
            pieces[-1] += "\n" + line
        elif line.strip()[:1] not in ("", "#"):
            pieces.append(line)
    return pieces


@dataclass(frozen=True)
class ShuffledLines:
    """Both hold the pieces' places in the solution."""

    pile: tuple[int, ...] = ()
    placed: tuple[int, ...] = ()

    @classmethod
    def deal(cls, pieces: list[str], seed: int) -> Self:
        """Never in an order that reads as the solution."""
        order = Random(seed).sample(range(len(pieces)), len(pieces))
        if [pieces[index] for index in order] == pieces:
            order = [*order[1:], order[0]]
        return cls(tuple(order))

    def fits(self, pieces: list[str]) -> bool:
        return sorted(self.pile + self.placed) == list(range(len(pieces)))

    def code(self, pieces: list[str]) -> str:
        return "\n".join(pieces[index] for index in self.placed)

    def after(self, action: Action) -> Self:
        """The action's value is a row's number."""
        pile, placed = list(self.pile), list(self.placed)
        rows = pile if action.name == "place" else placed
        require(rows)
        at = read_number(action.value, 1, len(rows)) - 1
        piece = rows.pop(at)
        if action.name == "place":
            placed.append(piece)
        elif action.name == "unplace":
            pile.append(piece)
        else:
            placed.insert(max(at - 1, 0), piece)
        return replace(self, pile=tuple(pile), placed=tuple(placed))

    def view(self, pieces: list[str], ui: Ui, verdict: str) -> Html:
        """The verdict is repeated here, as on a phone the status is off the screen."""
        say = ui.say

        def line(index: int, action: str, number: int) -> Html:
            indent = len(pieces[index]) - len(pieces[index].lstrip())
            words = coloured(pieces[index], "python")
            code = tag("span.highlight", words, style=f"--indent:{indent}ch")
            label = say(f"exercise.{action}_line", line=pieces[index].strip())
            first = action == "place" and number == 1
            return ui.button(
                code, action, number, kind="control.line", aria_label=label, data_focus=first
            )

        def placed(number: int, index: int) -> Html:
            label = say("exercise.raise_line", line=pieces[index].strip())
            up = number > 1 and ui.arrow("↑", label, "raise", number, True)
            return tag("li", line(index, "unplace", number), up, id=ui.id(f"line-{index}"))

        pile = (tag("li", line(index, "place", n)) for n, index in enumerate(self.pile, 1))
        check = not self.pile and ui.button(
            say("exercise.check_order"), "check-order", kind="control.primary", data_focus=True
        )
        return tag(
            "div.panel.shuffled",
            tag("p", say("exercise.put_in_order")),
            tag(
                "ul.placed",
                (placed(*pair) for pair in enumerate(self.placed, 1)),
                aria_label=say("exercise.your_order"),
            ),
            tag("ul.pile", pile, aria_label=say("exercise.lines_left")),
            row(check),
            check and verdict and tag("p", verdict, aria_hidden=True),
            id=ui.id("shuffled"),
        )
