"""The `learner` fence: MENACE, to play by hand, to train and to test."""

from dataclasses import replace
from operator import sub
from random import Random

from ninefold.analysis.chance import seed_at
from ninefold.boards import board_for
from ninefold.jobs import Job, ready
from ninefold.options import Options, read_choice, read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.players.matchboxes import MAX_BEADS
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.openings import move_keys
from ninefold.ui.widget import Action, Update, Widget, require, unexpected
from ninefold.widgets.learner.setup import (
    BATCHES,
    MAX_REWARD,
    PAGE,
    RESULTS,
    Setup,
    State,
    read_rewards,
)
from ninefold.widgets.learner.training import (
    MAX_SPELLS,
    Test,
    learners_turn,
    result_of,
    train,
    try_every_game,
    with_result,
)
from ninefold.widgets.learner.view import LearnerView


class Learner(Widget[State, Test]):
    # The reader can change these, so an author's edit is no reason to forget what it has learnt.
    cosmetic = ("rewards", "last-only")

    def __init__(self, options: Options) -> None:
        self.setup = Setup.read(options)
        self.keys = move_keys(self.setup.opening) + board_for(self.setup.opening.game).keys

    def start(self) -> State:
        return self.setup.initial

    def check(self, state: State) -> None:
        setup, boxes = self.setup, self.setup.boxes.by_name
        setup.line(state)
        require(state.trainer in setup.trainers and state.rewound >= 0)
        require(len(state.rewards) == 3 and max(map(abs, state.rewards)) <= MAX_REWARD)
        require(0 <= state.page * PAGE <= len(boxes) and len(state.results) <= MAX_SPELLS)
        require(all(len(spell) == 3 and min(spell) >= 0 < sum(spell) for spell in state.results))
        for name, beads in state.learnt.items():
            require(name in boxes and beads.keys() == set(boxes[name].moves.values()))
            require(all(0 <= count <= MAX_BEADS for count in beads.values()))

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        setup, line = self.setup, self.setup.line(state)
        fresh = replace(state, moves=setup.opening.text, reward=None, seed=action.seed)
        match action.name:
            case "move" | "key":
                if state.reward is not None and not line.over:
                    raise Refusal("learner.has_resigned")
                after = line.then(board_for(line.game).move_for(line, action))
                return replace(state, moves=after.text)
            case "new":
                return fresh
            case "train":
                games = int(read_choice(action.value, BATCHES))
                trained = yield from train(setup, fresh, games, action.seed)
                won, drawn, lost = map(sub, trained.totals, state.totals)
                news = Phrase("learner.trained", count=games, won=won, drawn=drawn, lost=lost)
                return Update(replace(trained, rewound=0), notices=(news,))
            case "trainer":
                return replace(state, trainer=read_choice(action.value, setup.trainers))
            case "win" | "draw" | "loss":
                now = zip(RESULTS, state.rewards, strict=True)
                texts = [action.value if one.word == action.name else str(n) for one, n in now]
                return replace(state, rewards=read_rewards(texts))
            case "last-only":
                return replace(state, last_only=not state.last_only)
            case "test":
                return replace(state, testing=not state.testing, rewound=0)
            case "rewind":
                return replace(state, rewound=read_number(action.value, 0, 100_000))
            case "page":
                return replace(state, page=read_number(action.value, 0, len(setup.boxes.by_name)))
        raise unexpected()

    def reply(self, state: State) -> Job[State]:
        setup, line = self.setup, self.setup.line(state)
        if state.reward is not None:
            return ready(state)
        menace = setup.menace(state)
        line = learners_turn(menace, line, Random(seed_at(state.seed, line.ply)))
        line.game.vet(line.position)
        state = replace(state, moves=line.text)
        if (result := result_of(line, setup.mark)) is None:
            return ready(state)
        if line.ply == setup.opening.ply:  # its first box is empty, so there was no game to count
            return ready(replace(state, reward=0))
        reward = state.rewards[RESULTS.index(result)]
        menace.learn(line, reward, state.last_only)
        results = with_result(state.results, result)
        return ready(replace(state, learnt=menace.learnt, results=results, reward=reward))

    def study(self, state: State) -> Job[Test | None]:
        return try_every_game(self.setup, state) if state.testing else ready(None)

    def view(self, state: State, facts: Test | None, ui: Ui) -> Html:
        return LearnerView(self.setup, state, ui).draw(facts)

    def is_quick(self, action: Action) -> bool:
        return action.name in ("move", "piece")
