"""The `play` fence: any game, against an opponent or a second person."""

from collections.abc import Mapping
from dataclasses import replace

from ninefold.boards.replay import replay, small_board
from ninefold.games import Line
from ninefold.jobs import Job
from ninefold.options import Options, plain, read_number
from ninefold.phrases import Phrase, Refusal, excerpt
from ninefold.players import HUMAN, PLAYERS
from ninefold.players.choice import STRENGTHS
from ninefold.ui.controls import Ui
from ninefold.ui.difficulties import Difficulties, Help
from ninefold.ui.markup import Content, Html, join, tag
from ninefold.ui.openings import STARTERS, move_keys
from ninefold.ui.paper import instruction
from ninefold.ui.results import some, standing
from ninefold.ui.widget import Action, Origin, Update, Widget, require, unexpected
from ninefold.widgets.play.challenges import progress, wrong_tries
from ninefold.widgets.play.facts import Facts, find_facts, find_slip
from ninefold.widgets.play.links import link_fields, opened_link
from ninefold.widgets.play.paper import game_on_paper
from ninefold.widgets.play.setup import Setup, State
from ninefold.widgets.play.view import PlayView


class Play(Widget[State, Facts]):
    undoable = (
        *("moves", "opponent", "strength", "starts", "first", "seed"),
        *("banked", "aid", "tried", "linked"),
    )
    personal = ("seed", "banked", "linked")
    cosmetic = ("controls", "show")

    def __init__(self, options: Options) -> None:
        self.setup = Setup.read(options)
        self.keys = move_keys(self.setup.opening) + self.setup.board.keys

    def start(self) -> State:
        return self.setup.initial

    def check(self, state: State) -> None:
        setup, initial = self.setup, self.setup.initial
        opponents = setup.opponents if "opponent" in setup.controls else [initial.opponent]
        require(state.opponent in opponents)
        require(state.starts in (STARTERS if "starts" in setup.controls else [initial.starts]))
        require(
            state.strength in (STRENGTHS if "strength" in setup.controls else [initial.strength])
        )
        may_choose_first = state.opponent == HUMAN and setup.either_mark_starts
        require(state.first == initial.first or may_choose_first)
        require(state.first in ("X", "O") and set(state.layers) <= set(setup.board.layers))
        require(len(state.banked) == 3 and state.aid in ("", "hint", "review"))
        line = setup.line(state)
        require(state.aid != ("hint" if line.over else "review"))
        require(all(move in line.legal for move in state.tried))
        require(setup.challenge != "safe-moves" or line.ply == setup.opening.ply)

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        setup, line = self.setup, self.setup.line(state)
        match action.name:
            case "move" | "key" if state.aid == "review":
                return (yield from self._play_better(state, line, action))
            case "move" | "key":
                return self._move(state, line, setup.board.move_for(line, action))
            case "new":
                return self._new_game(state, action)
            case "starts":
                return replace(self._new_game(state, action), starts=action.value)
            case "first":
                return replace(self._new_game(state, action), first=action.value)
            case "opponent":
                fresh = self._new_game(state, action)
                return replace(
                    fresh, opponent=action.value, first=setup.initial.first, banked=(0,) * 3
                )
            case "strength":
                fresh = replace(
                    self._new_game(state, action), strength=action.value, banked=(0,) * 3
                )
                under_way = not line.over and line.ply > setup.opening.ply + 1
                return Update(fresh, notices=(Phrase("play.new_strength"),) * under_way)
            case "layer":
                require(action.value in setup.controls)
                return replace(state, layers=tuple(sorted({*state.layers} ^ {action.value})))
            case "hint" | "review":
                require(action.name in setup.controls and line.over == (action.name == "review"))
                return replace(state, aid="" if state.aid else action.name)
            case "rewind":
                ply = read_number(action.value, setup.opening.ply, line.ply)
                return self._retry(state, line.until(ply))
            case "open":
                opened = opened_link(setup, Options(action.fields))
                self.check(opened)
                if setup.challenge != "none":  # or a link could play the opponent's side too
                    opened = replace(opened, moves=setup.initial.moves, aid="")
                linked = opened.moves != setup.initial.moves
                return replace(opened, banked=setup.score(state), linked=linked)
        raise unexpected()

    def restart(self, state: State) -> State:
        return replace(self.setup.initial, banked=self.setup.score(state))

    def restore(self, state: State, origin: Origin) -> State | None:
        aid = state.aid if state.aid in self.setup.controls else ""
        layers = self.setup.allowed_layers(state.layers)
        return None if origin.edited else replace(state, layers=layers, aid=aid)

    def reply(self, state: State) -> Job[State]:
        line, player = self.setup.line(state), self.setup.player(state)
        if not (player and self.setup.awaits_opponent(state, line)):
            return state
        after = yield from player.take_turn(line, self.setup.tuning(state))
        return replace(state, moves=after.text)

    def study(self, state: State) -> Job[Facts]:
        return find_facts(self.setup, state)

    def done(self, state: State, facts: Facts | None) -> bool | None:
        reached = progress(self.setup, state, facts)
        return reached.met if reached else None

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        return PlayView(self.setup, state, facts, ui).draw()

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        return game_on_paper(self.setup, answers, ui)

    def task_title(self, ui: Ui) -> str:
        """Without facts, a goal to find safe moves cannot say whether they win."""
        task = progress(self.setup, self.start(), None)
        if not task or self.setup.challenge == "safe-moves":
            return ui.say("play.title_safe")
        return ui.say(task.goal)

    def difficulties(self, state: State, facts: Facts | None) -> Difficulties:
        helped = state.aid == "hint" or bool(
            {"values", "theory"} & {*state.layers} - {*self.start().layers}
        )
        return Difficulties(
            Help.HINTS if helped else Help.NONE, wrong_tries(self.setup, state, facts)
        )

    def wrong_answer(self, wrong: str, ui: Ui) -> Content:
        opening, guessing = self.setup.opening, self.setup.challenge == "safe-moves"
        line = opening.then(wrong) if guessing else Line.read(opening.game, wrong)
        words = ui.say(
            "play.unsafe_move" if guessing else "play.failed_game", moves=excerpt(wrong, 120)
        )
        return words, small_board(line)

    def work(self, state: State, facts: Facts | None, rewound: int, ui: Ui) -> Html:
        setup, line = self.setup, self.setup.line(state)
        task = progress(setup, state, facts)
        goal = task is not None and instruction(ui.say(task.goal))
        if setup.challenge != "safe-moves":
            return join(goal, replay(line, rewound, ui), tag("p", standing(line, ui.say)))
        known = facts.appraisal.outlooks if facts else {}
        tried = replace(
            setup.board.plain_overlay, solutions={m: known[m] for m in state.tried if m in known}
        )
        board = tag("div.replay", setup.board.full(line, ui, tried, playable=False), inert=True)
        return join(
            goal, board, tag("p", ui.say("play.moves_tried", moves=some(state.tried) or "–"))
        )

    def is_quick(self, action: Action) -> bool:
        chosen = PLAYERS.get(action.value) if action.name == "opponent" else None
        players = self.setup.player(self.start()), chosen
        return self.setup.authors.solvable and not any(one and one.thinks for one in players)

    def share(self, state: State) -> Mapping[str, str | None]:
        return link_fields(self.setup, state)

    def _move(self, state: State, line: Line, move: str) -> State:
        if self.setup.awaits_opponent(state, line):
            raise Refusal("play.wait")
        after = line.then(move)
        if self.setup.challenge == "safe-moves":
            others = (tried for tried in state.tried if tried != after.moves[-1])
            return replace(state, tried=(*others, after.moves[-1]), aid="")
        return replace(state, moves=after.text, aid="")

    def _play_better(self, state: State, line: Line, action: Action) -> Job[State]:
        """In a review, a move that it recommends is played. No other press disturbs it."""
        slip = yield from find_slip(self.setup, state)
        if slip is None:
            return self._move(state, line, self.setup.board.move_for(line, action))
        move = plain(self.setup.board.move_for(slip.before, action))
        if move not in slip.better:
            raise Refusal("play.not_better")
        return self._retry(state, slip.before.then(move))

    def _retry(self, state: State, line: Line) -> State:
        return replace(state, moves=line.text, aid="", banked=self.setup.score(state))

    def _new_game(self, state: State, action: Action) -> State:
        moves, banked = self.setup.opening.text, self.setup.score(state)
        fresh = replace(state, moves=moves, aid="", tried=(), linked=False)
        return replace(fresh, banked=banked, seed=action.seed)
