"""The output of `ninefold solve`, `move`, `games` and `grundy`."""

import json
from collections.abc import Iterator, Mapping
from itertools import islice

from ninefold.analysis.listing import Selection, csv_lines
from ninefold.analysis.solving import best_of, solver
from ninefold.authored.games import read_opening
from ninefold.authored.opponents import player_named, read_opponent
from ninefold.games import Line
from ninefold.games.heaps import read_rule
from ninefold.games.nimbers import MAX_HEAP, nimbers
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.phrases import Refusal
from ninefold.ui.results import name_text, note_words, outlook_words, standing

# In pauses of the count. A game that gives its size is refused at once, or else for its depth.
HEAD_START, HEAD_START_WITHOUT_SIZE = 50, 1_500
LINES_PER_PAUSE = 500


def solution_report(given: Mapping[str, str], *, as_json: bool) -> Iterator[str]:
    line, say = _read_line(given), Catalogue()
    solution = finish(solver(line.game).solve(line.position))
    moves = finish(solver(line.game).moves(line.position))
    position = line.game.text(line.position)
    if as_json:
        values = {move: found.value.word for move, found in moves.items()}
        result = {"position": position, "value": solution.value.word}
        score = {} if solution.margin is None else {"score": solution.margin}
        yield json.dumps({**result, "remoteness": solution.remoteness, **score, "moves": values})
        return
    yield f"{position}  {standing(line, say)}"
    if moves:
        mover = name_text(line.game, line.mover, say)
        yield f"For {mover}, with best play: {outlook_words(solution, say).lower()}."
    best, width = set(best_of(moves)), max(map(len, moves), default=0)
    for move, found in moves.items():
        note = "  (best)" if move in best else ""
        yield f"  {move:>{width}}  {outlook_words(found, say).lower()}{note}"


def move_report(given: Mapping[str, str], *, as_json: bool) -> Iterator[str]:
    options, say = Options(given), Catalogue()
    line = read_opening(options)
    opponent = read_opponent(options, line)
    options.refuse_unknown()
    if line.over:
        raise Refusal("players.game_over", standing=standing(line, say))
    choice = finish(player_named(opponent.name).decide(line, opponent.tuning))
    reason = say(choice.reason)
    if as_json:
        found = {"move": choice.move, "opponent": opponent.name, "reason": reason}
        yield json.dumps({**found, "expects": list(choice.expects)})
        return
    yield choice.move
    yield say.sentences(
        reason, say("players.expects", moves=choice.expects) if choice.expects else ""
    )
    width = max(map(len, choice.notes), default=0)
    for move, note in choice.notes.items():
        yield f"  {move:>{width}}  {note_words(note, say).lower()}"


def games_csv(given: Mapping[str, str]) -> Iterator[str]:
    """The count refuses a tree that is too big. It can take a minute, so it runs alongside."""
    line = _read_line(given)
    selection = Selection(line)
    counting = selection.count()
    has_size = line.game.size(line.position) is not None
    for _ in islice(counting, HEAD_START if has_size else HEAD_START_WITHOUT_SIZE):
        pass
    for number, text in enumerate(csv_lines(selection.records())):
        if number % LINES_PER_PAUSE == 0:
            next(counting, None)
        yield text


def grundy_report(rule: str, last: str) -> str:
    options = Options({"rule": rule, "N": last})
    values = nimbers(read_rule(options)).upto(options.number("N", 0, 0, MAX_HEAP))
    return " ".join(map(str, finish(values)))


def _read_line(given: Mapping[str, str]) -> Line:
    options = Options(given)
    line = read_opening(options)
    options.refuse_unknown()
    return line
