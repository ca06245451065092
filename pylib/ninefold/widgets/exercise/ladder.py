"""The ladder: each opponent, with a button to replay each game against it."""

from ninefold.boards.replay import replay
from ninefold.games import Line, Value
from ninefold.phrases import Phrase, Refusal
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Exercise, Rung
from ninefold.practice.ladder import GAMES_A_RUNG
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, spaced, tag
from ninefold.ui.results import badge, name_of, opponent_names
from ninefold.widgets.exercise.feedback import SIGNS
from ninefold.widgets.exercise.state import State

RESULTS = {value.word: value for value in Value}


def ladder_view(exercise: Exercise, state: State, ui: Ui) -> Content:
    say, game = ui.say, exercise.opening.game
    played = [e for e in state.events if e.kind == "game" and e.fields.get("result") in RESULTS]
    if not (exercise.ladder and played):
        return None

    def about(number: int, event: RunEvent) -> str:
        mark, result = name_of(game, event.fields.get("mark", "")), event.fields["result"]
        return say("exercise.game", number=number, mark=mark, result=Phrase(f"games.{result}"))

    def rung(index: int, opponent: Rung) -> Html:
        games = list(enumerate(played, 1))[index * GAMES_A_RUNG :][:GAMES_A_RUNG]
        lead = sum(RESULTS[event.fields["result"]] for _, event in games)
        result = "untried" if len(games) < GAMES_A_RUNG else "passed" if lead > 0 else "failed"
        sign = tag(
            "span.sign", SIGNS[result], role="img", aria_label=say(f"exercise.test_{result}")
        )
        buttons = (
            ui.button(
                badge(RESULTS[event.fields["result"]]),
                "watch",
                number,
                kind="control.arrow",
                aria_label=about(number, event),
                aria_pressed=number == state.watched,
            )
            for number, event in games
        )
        return tag(f"li.{result}", sign, tag("span", _name(opponent, ui)), row(buttons))

    rungs = tag("ol.tests.ladder", (rung(*item) for item in enumerate(exercise.ladder)))
    shown = None
    if 0 < state.watched <= len(played):
        event = played[state.watched - 1]
        try:
            board = replay(Line.read(game, event.text), state.rewound, ui)
            shown = join(tag("p.watched", about(state.watched, event)), board)
        except Refusal:
            pass
    return tag(
        "div.panel", rungs, tag("p.key", say("exercise.ladder_key")), shown, id=ui.id("ladder")
    )


def _name(rung: Rung, ui: Ui) -> Html:
    say, tuning = ui.say, rung.tuning
    details = [
        tuning.depth and say("exercise.rung_depth", count=tuning.depth),
        tuning.effort and say("exercise.rung_effort", count=tuning.effort),
    ]
    if rung.player.tuned_by and not any(details):
        details = [say(f"players.strength_{tuning.strength}")]
    name = opponent_names([rung.name], say)[rung.name]
    return spaced(name, (tag("small", f" {detail}") for detail in details if detail))
