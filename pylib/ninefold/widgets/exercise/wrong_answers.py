"""A failed check as one line of text, so that pupils who fail alike can be counted."""

import json

from ninefold.boards.replay import small_board
from ninefold.editor.state import EditorState
from ninefold.phrases import excerpt, in_language
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Exercise
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, prose_slot, spaced, tag
from ninefold.ui.typed_json import decode, parse
from ninefold.widgets.exercise.feedback import PASSES, Feedback
from ninefold.widgets.exercise.verdicts import game_of, verdict_of

KEPT = ("name", "number", "call", "expected", "got", "moves", "mark", "answer")
LONGEST = 80  # characters of each


def failure_of(exercise: Exercise, state: EditorState) -> str:
    """Empty if the check passed, or is not over."""
    verdict, mistake = verdict_of(exercise, state), state.last("mistake")
    if state.busy or not verdict or verdict.text in PASSES:
        return ""
    if mistake:
        return json.dumps({"mistake": excerpt(mistake.text)})
    fields = {"verdict": verdict.text} | {n: verdict.fields[n] for n in KEPT if n in verdict.fields}
    if error := state.last("error"):
        fields["error"] = error.text.partition(":")[0]
    return json.dumps({name: excerpt(text, LONGEST) for name, text in fields.items()})


def failure_words(exercise: Exercise, failure: str, ui: Ui) -> Content:
    fields = decode(dict[str, str], parse(failure))
    for index, mistake in enumerate(exercise.mistakes):
        if fields.get("mistake") == str(index):
            message = prose_slot(in_language(mistake.message, ui.say.language))
            return spaced(tag("strong", ui.say("class.known_mistake")), message)
    verdict = RunEvent("verdict", fields.get("verdict", ""), fields)
    feedback = Feedback(exercise, EditorState("", "", events=(verdict,)), ui)
    error = "error" in fields and tag("code", fields["error"])
    game = game_of(exercise, verdict)
    board = game is not None and small_board(game)
    return spaced(feedback.status(), error, feedback.reminder(), board)
