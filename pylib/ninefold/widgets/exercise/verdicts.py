"""What a check came to, and which of its cases can be stepped through."""

from ninefold.boards.replay import rewind
from ninefold.editor.state import EditorState
from ninefold.games import Line
from ninefold.phrases import Refusal
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Exercise


def verdict_of(exercise: Exercise, state: EditorState) -> RunEvent | None:
    """If time ran out first, the case that was being tried stands in for a verdict."""
    verdict, trying = state.last("verdict"), state.last("trying")
    if verdict or not trying or state.phase != "timeout":
        return verdict
    if trying.text == "late":
        return RunEvent("verdict", "still_working")
    if "test" in trying.fields:
        return RunEvent("verdict", "test_too_slow", trying.fields)
    name = "time_limit" if exercise.kind == "judge" else "too_slow"
    return RunEvent("verdict", name, trying.fields) if trying.fields else None


def results_of(exercise: Exercise, state: EditorState) -> tuple[RunEvent, ...]:
    """A check's events without its output, and with a real verdict in place of a stand-in."""
    kept = [event for event in state.events if event.kind in ("game", "test", "mistake", "answers")]
    verdict = verdict_of(exercise, state)
    if verdict and "test" in verdict.fields and not state.last("verdict"):
        kept.append(RunEvent("test", "failed"))
    return (*kept, verdict) if verdict else tuple(kept)


def game_of(exercise: Exercise, verdict: RunEvent) -> Line | None:
    try:
        return Line.read(exercise.opening.game, verdict.fields["moves"])
    except (KeyError, Refusal):
        return None


def failed_case(exercise: Exercise, state: EditorState, rewound: int) -> str:
    """As `record_case` takes it. In a game, it is the player's latest turn in the replay."""
    verdict = verdict_of(exercise, state) or RunEvent("")
    if game := game_of(exercise, verdict):
        shown, mark = rewind(game, rewound), verdict.fields.get("mark")
        plies = range(exercise.opening.ply, game.ply + (not game.over))
        turns = [ply for ply in plies if game.mover_at(ply) == mark]
        turns = [ply for ply in turns if ply <= shown.ply] or turns[:1]
        return f"moves:{game.until(turns[-1]).text}" if turns else ""
    number = verdict.fields.get("number", "")
    kind = "test" if "test" in verdict.fields else "case"
    is_numbered = kind == "test" or exercise.kind in ("function", "judge")
    return f"{kind}:{number}" if is_numbered and number.isdecimal() else ""
