"""The `workshop` fence: write a game, and play it. Its code runs only in the reader's worker."""

import re
from dataclasses import replace
from textwrap import dedent

from ninefold.authored import files, games
from ninefold.editor.state import EditorWidget, with_typed_code
from ninefold.games import Line
from ninefold.games.game import other
from ninefold.jobs import ready
from ninefold.options import BadOption, Options, plain, read_choice
from ninefold.phrases import Phrase, Refusal
from ninefold.players import HUMAN, PLAYERS
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.openings import STARTERS
from ninefold.ui.widget import Action, Download, Update, require, unexpected
from ninefold.widgets.workshop.state import GameInPlay, State, game_in_play
from ninefold.widgets.workshop.view import WorkshopView

STARTER = """from ninefold import Game


class Sticks(Game):
    def start(self):
        return 10

    def moves(self, left):
        return ["1", "2"][:left]

    def play(self, left, move):
        return left - int(move)
"""
PLAYING = ("move", "node", "back", "new", "opponent", "starts")


class Workshop(EditorWidget[State, None]):
    identity = ("game",)
    cosmetic = ("seconds",)

    def __init__(self, options: Options) -> None:
        self.starter = dedent(options.text("code", STARTER)).strip("\n")
        if options.text("game"):
            own = files.modules_in(games.FOLDER)
            if "code" in options.given or not own:
                raise BadOption("game", Phrase("workshop.game_or_code"))
            self.starter = files.source(own[options.choice("game", own, "")]).strip("\n")
        self.seconds = options.number("seconds", 60, 1, 600)
        self.check(self.start())

    def start(self) -> State:
        return State(self.starter, self.starter)

    def check(self, state: State) -> None:
        super().check(state)
        require(state.opponent in ("", HUMAN, *PLAYERS) and state.starts in STARTERS)
        require(state.side in ("", "X", "O"))

    def update(self, state: State, action: Action) -> State | Update[State]:
        state = with_typed_code(state, action.fields)
        match action.name:
            case "run":
                fresh = replace(state, snapshot="", findings=(), side="", starts="reader")
                return self._ask(fresh, "", action, check=True)
            case "values":
                return replace(state, values=not state.values)
            case "download":
                text = ready(state.code.rstrip("\n") + "\n")
                return Update(state, Download(_file_name(state.code), text))
            case name if name in PLAYING:
                playing = game_in_play(state)
                # The board is that of the earlier code, and the new code has not been asked for.
                if state.edited:
                    raise Refusal("workshop.edited")
                if playing is None:
                    raise unexpected()
                return self._play(replace(state, side=playing.side), playing, action)
        after = super().update(state, action)
        return _with_news(after) if isinstance(after, State) and action.name == "heard" else after

    def with_code(self, state: State, code: str) -> State:
        return replace(super().with_code(state, code), snapshot="", findings=())

    def view(self, state: State, facts: None, ui: Ui) -> Html:
        return WorkshopView(self, state, ui).draw()

    def _play(self, state: State, playing: GameInPlay, action: Action) -> Update[State]:
        line, start = playing.line, playing.line.until(0)
        match action.name:
            case "move":
                return self._ask(state, _after(state, playing, plain(action.value)), action)
            case "node":  # the reader takes over whichever side is then to move
                there = Line.read(line.game, action.value)
                return self._ask(replace(state, side=there.mover), there.text, action)
            case "back":
                plies = (ply for ply in range(line.ply) if playing.is_readers(line.until(ply)))
                if (ply := max(plies, default=None)) is None:
                    raise Refusal("common.nothing_to_undo")
                return self._ask(state, line.until(ply).text, action)
            case "opponent":
                opponents = playing.snapshot.opponents
                state = replace(state, opponent=read_choice(action.value, opponents))
            case "starts":
                state = replace(state, starts=read_choice(action.value, STARTERS))
        side = start.mover if state.starts == "reader" else start.waiter
        return self._ask(replace(state, side=side), "", action)

    def _ask(self, state: State, moves: str, action: Action, check: bool = False) -> Update[State]:
        task = {"runner": "workshop", "code": state.code, "check": check, "moves": moves}
        mark = state.side and other(state.side)
        opponent = {"opponent": state.opponent, "mark": mark, "seed": action.seed}
        return self.begin(state, task | opponent, reuse_worker=True)


def _after(state: State, playing: GameInPlay, move: str) -> str:
    """The moves, with this one added. Where it leads is for the reader's worker to say."""
    line = playing.line
    if state.busy or not (line.over or playing.is_readers(line)):
        raise Refusal("play.wait")
    if move not in line.legal:
        line.then(move)  # which says why not
    return replace(line, moves=(*line.moves, move)).text


def _with_news(state: State) -> State:
    """The snapshot and the findings outlast their run, so they move out of its events."""
    snapshot = state.last("snapshot")
    findings = (*state.findings, *(e.text for e in state.events if e.kind == "finding"))
    events = tuple(event for event in state.events if event.kind not in ("snapshot", "finding"))
    return replace(
        state,
        snapshot=snapshot.text if snapshot else state.snapshot,
        findings=findings,
        events=events,
    )


def _file_name(code: str) -> str:
    """A game goes by its file's name, so the file is named for the class."""
    names = re.findall(r"^class +([A-Za-z][A-Za-z0-9]*) *\(", code, re.MULTILINE) or ["game"]
    return f"{names[-1][:40].lower()}.py"
