"""A reader's own game, in the reader's worker: checking it, playing it and valuing its moves."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from ninefold.analysis.appraising import appraise
from ninefold.analysis.counting import tally
from ninefold.analysis.lookahead import Outlook
from ninefold.analysis.solving import solver
from ninefold.authored import files
from ninefold.authored.answers import MAX_GRID_SIDE
from ninefold.authored.faults import MISTAKES
from ninefold.authored.game_check import GameCheck, check_imports, version_advice
from ninefold.authored.games import game_in
from ninefold.authored.guarded_game import CourseGame
from ninefold.authored.recording import Recording, record
from ninefold.authored.shapes import left_out, shapes_in
from ninefold.authored.snapshot import Snapshot, as_json
from ninefold.authored.solvable import is_quick_to_solve
from ninefold.games import Line
from ninefold.games.game import gives
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.phrases import CodeFault, Phrase, Refusal, excerpt
from ninefold.players import HUMAN, PLAYERS, Tuning, able_players
from ninefold.practice.errors import OWN_CODE, describe, line_raising
from ninefold.practice.events import Ended, RunEvent, Send
from ninefold.practice.outside import Outside
from ninefold.practice.python_cells import Console
from ninefold.practice.sandbox import new_module, surroundings
from ninefold.practice.streams import Flooded, given_input

CHECKED, CHECKED_IF_BIG = 6_000, 1_000  # positions; a reader is waiting
DRAWN_BRANCHES = 9  # on each side of the best, which is as far as a tree's row can reach


def run(task: dict[str, Any], send: Send, outside: Outside) -> None:
    """The task holds `code`, `check`, `moves`, `opponent`, the opponent's `mark`, and `seed`."""
    console = Console(send, outside)
    with (
        files.including(OWN_CODE, task["code"]),
        surroundings(new_module("workshop"), given_input(""), console, console, show=console.show),
    ):
        try:
            _answer(task, send)
        except (Ended, Flooded):
            pass
        except CodeFault as fault:
            send(_as_error(fault))
        except Refusal as refusal:
            send(RunEvent("error", Catalogue()(refusal.reason)))
        except MISTAKES as error:  # such as broken SVG in a position that was not checked
            send(describe(error))


def _answer(task: dict[str, Any], send: Send) -> None:
    game = _game(task["code"])
    solvable = is_quick_to_solve(Line.begin(game))
    if task["check"]:
        for finding in _findings(game, solvable):
            send(RunEvent("finding", as_json(finding)))
    opponents = (*able_players(Line.begin(game), solvable), HUMAN)
    opponent = task["opponent"] if task["opponent"] in opponents else opponents[-2]
    line = Line.read(game, task["moves"])

    snapshot = Snapshot(_recording(line), line.text, opponents, opponent)
    if opponent != HUMAN and not line.over and line.mover == task["mark"]:
        send(RunEvent("snapshot", json.dumps(asdict(snapshot))))  # while the opponent thinks
        player, tuning = PLAYERS[opponent], Tuning(seed=task["seed"])
        line = finish(player.take_turn(line, tuning))
        choice = finish(player.decide(line.until(line.ply - 1), tuning))
        snapshot = replace(snapshot, reason=as_json(choice.reason), notes=dict(choice.notes))
    send(RunEvent("snapshot", json.dumps(asdict(_with_tree(snapshot, line, solvable)))))


def _recording(line: Line, *drawn: Line) -> Recording:
    """The board marks what the last move changed, so the position before it is drawn too."""
    return record(line, [line.until(max(line.ply - 1, 0)), *drawn])


def _with_tree(snapshot: Snapshot, line: Line, solvable: bool) -> Snapshot:
    spine, drawn, levels = line, list[Line](), list[dict[str, Outlook]]()
    while len(levels) < (2 if solvable else 1) and not spine.over:
        appraisal = finish(appraise(spine, solvable))
        levels.append(appraisal.outlooks)
        moves, best = list(appraisal.outlooks), appraisal.best[0]
        near = moves[max(moves.index(best) - DRAWN_BRANCHES, 0) :][: 2 * DRAWN_BRANCHES]
        drawn += map(spine.then, near)
        spine = spine.then(best)
    recording, best_line = _recording(line, *drawn), spine.moves[line.ply :]
    return replace(
        snapshot, recording=recording, moves=line.text, best=best_line, levels=tuple(levels)
    )


@lru_cache(maxsize=1)  # with it goes all that has been solved, from one move to the next
def _game(code: str) -> CourseGame:
    _, game = game_in(OWN_CODE, Options({}))
    return game


def _findings(game: CourseGame, solvable: bool) -> list[Phrase]:
    check_imports(OWN_CODE)
    check = GameCheck(game, CHECKED if solvable else CHECKED_IF_BIG)
    whole = check.run()
    checked = "workshop.checked_all" if whole else "workshop.checked_some"
    findings = [Phrase(checked, count=len(check.texts)), *version_advice(game)]
    if dropped := left_out(shapes_in(game.svg(game.start()) or "")):
        findings.append(Phrase("workshop.left_out", names=dropped))
    if gives(game, "grid") and not game.grid(game.start()):
        findings.append(Phrase("workshop.big_grid", limit=MAX_GRID_SIDE))
    if not solvable:
        return [*findings, Phrase("workshop.too_big")]
    start = Line.begin(game)
    findings.append(Phrase(f"workshop.first_{finish(solver(game).value(start.position)).word}"))
    if whole:
        with suppress(Refusal):  # games may be too long to count
            games = finish(tally(game).winners(start)).total()
            findings.append(Phrase("workshop.games", count=games))
    return findings


def _as_error(fault: CodeFault) -> RunEvent:
    """An exception is shown as in a cell, with its hint. Any other fault is put into words."""
    cause: BaseException | None = fault
    while isinstance(cause, CodeFault):
        cause = cause.__context__
    words = Catalogue()(fault.cause)
    if cause and line_raising(cause, OWN_CODE):
        return replace(describe(cause), text=words)
    if fault.cause.key == "own.no_game":  # its usual advice is about a course's files
        return RunEvent("error", Catalogue()("workshop.no_game"))
    if fault.file != OWN_CODE:
        return RunEvent("error", Catalogue()(fault.reason))
    source = excerpt(files.source(OWN_CODE).split("\n")[fault.line - 1].strip(), 160)
    return RunEvent("error", words, rows=(("", str(fault.line), "", source),))
