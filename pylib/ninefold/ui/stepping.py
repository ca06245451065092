"""The buttons that move through a numbered list of steps, counted from 0."""

from ninefold.options import read_number
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, join


def step_buttons(ui: Ui, step: int, last: int) -> Html:
    """They send directions, not numbers, so that quick presses add up."""
    say, more = ui.say, step < last
    return join(
        ui.arrow("«", say("stepping.first"), "step", "first", step > 0),
        ui.arrow("‹", say("stepping.back"), "step", "back", step > 0),
        ui.button(say("stepping.on"), "step", "on", enabled=more, kind="control.primary"),
        ui.arrow("»", say("stepping.last"), "step", "last", more),
    )


def step_to(where: str, step: int, last: int) -> int:
    """The step that a direction or a number leads to."""
    step = min(step, last)
    targets = {"first": 0, "back": max(step - 1, 0), "on": min(step + 1, last), "last": last}
    return targets[where] if where in targets else read_number(where, 0, last)
