"""The `exercise` fence: write code, have it checked, and get a counter-example if it is wrong."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from ninefold.authored.exercises import load_exercise
from ninefold.authored.ladders import NOUGHTS_AND_CROSSES
from ninefold.editor.colouring import listing
from ninefold.editor.state import BUSY, MAX_EVENTS, with_typed_code
from ninefold.editor.stepper.recorded_run import RecordedRun
from ninefold.editor.stepper.state import Bookmark, SteppableEditor
from ninefold.editor.stepper.view import SteppableView
from ninefold.games import Line
from ninefold.jobs import Job, ready
from ninefold.options import Options, read_choice, read_number
from ninefold.phrases import in_language
from ninefold.practice.events import RunEvent
from ninefold.ui.controls import Ui, row
from ninefold.ui.difficulties import Difficulties, Help
from ninefold.ui.markup import Content, Html, join, prose_slot, tag, with_code
from ninefold.ui.paper import instruction, model_answer, writing_room
from ninefold.ui.widget import Action, Origin, Update, require
from ninefold.widgets.exercise.feedback import PASSES, Feedback
from ninefold.widgets.exercise.ladder import ladder_view
from ninefold.widgets.exercise.own_game import OwnGame
from ninefold.widgets.exercise.shuffled_lines import ACTIONS, ShuffledLines, pieces_of
from ninefold.widgets.exercise.state import State
from ninefold.widgets.exercise.verdicts import failed_case, results_of
from ninefold.widgets.exercise.wrong_answers import failure_of, failure_words

MAX_REWOUND = 100_000


class GradedExercise(SteppableEditor[State]):
    identity = ("name",)

    def __init__(self, options: Options) -> None:
        self.name = options.text("name")
        with options.about("name"):
            self.exercise = load_exercise(self.name)
        self.starter, self.seconds = self.exercise.starter, self.exercise.seconds

    @cached_property
    def pieces(self) -> list[str]:
        """Those of the solution, if a reader may have them shuffled."""
        pieces = pieces_of(self.exercise.solution) if self.exercise.shows_solution else []
        return pieces if len(set(pieces)) > 1 else []

    def start(self) -> State:
        return State(self.starter, self.starter)

    def check(self, state: State) -> None:
        super().check(state)
        require(state.side in ("", "X", "O"))
        require(min(state.revealed, state.rewound, state.watched) >= 0)
        Line.read(self.exercise.opening.game, state.moves)

    def update(self, state: State, action: Action) -> State | Update[State]:
        state = with_typed_code(state, action.fields)
        if state.edited:  # the game was against the earlier program
            state = replace(state, side="", moves="")
        match action.name:
            case "check":
                return self._begin_check(state)
            case "shuffle":
                require(self.pieces)
                return replace(state, lines=ShuffledLines.deal(self.pieces, action.seed))
            case name if name in ACTIONS:
                return replace(state, lines=state.lines.after(action))
            case "check-order":
                require(self._is_ordering(state))
                return self._check_order(state)
            case "trace" if action.value:
                case = self._failed_case(state)
                require(case)
                return self.record(state, Bookmark(True, case=case), action.fields)
            case "run":
                state = replace(state, checking=False, side="")
            case "hide-help":
                return replace(state, revealed=0, lines=ShuffledLines())
            case "side" | "move" | "ask-again" if state.edited:
                return state
            case "hint":
                return replace(state, revealed=min(state.revealed, len(self.exercise.hints)) + 1)
            case "rewind":
                return replace(state, rewound=read_number(action.value, 0, MAX_REWOUND))
            case "watch":
                watched = read_number(action.value, 1, MAX_EVENTS)
                return replace(state, watched=watched, rewound=0, side="")
            case "side":
                side, moves = read_choice(action.value, ("X", "O")), self.exercise.opening.text
                return self._answer(replace(state, side=side, moves=moves, watched=0), action)
            case "ask-again":
                require(state.side)
                return self._answer(state, action)
            case "move":
                return self._answer(self._own_game(state).after(action.value), action)
        after = super().update(state, action)
        if isinstance(after, State) and after.side and action.name == "heard":
            return self._own_game(after).with_known_answers(action.seed)
        if isinstance(after, State) and (verdict := after.last("verdict")):
            return replace(after, solved=after.solved or verdict.text in PASSES)
        return after

    def record(self, state: State, mark: Bookmark, fields: Mapping[str, str]) -> Update[State]:
        """A check's results stay while one of its cases is stepped through."""
        if not mark.case or mark.case != self._failed_case(state):
            state = replace(state, checking=False, side="")
            return super().record(state, replace(mark, case=""), fields)
        task = {**self.check_task(state.code), "case": mark.case}
        begun = self.begin_recording(replace(state, side="", watched=0), mark, task)
        return replace(begun, state=replace(begun.state, events=results_of(self.exercise, state)))

    def with_code(self, state: State, code: str) -> State:
        return replace(super().with_code(state, code), checking=False, side="")

    def restore(self, state: State, origin: Origin) -> State | None:
        return None if origin.edited else super().restore(state, origin)

    def done(self, state: State, facts: RecordedRun | None) -> bool:
        return state.solved

    def markdown_texts(self, language: str) -> list[str]:
        messages = (mistake.message for mistake in self.exercise.mistakes)
        texts = (self.exercise.task, *self.exercise.hints, *messages)
        return [in_language(words, language) for words in texts]

    def view(self, state: State, facts: RecordedRun | None, ui: Ui) -> Html:
        say, parts = ui.say, SteppableView(self, state, ui, facts)
        label = say("exercise.solved" if ui.done else "exercise.title")
        feedback = Feedback(self.exercise, state, ui)
        head = ui.goal(self._task(ui), label), parts.editor("check")
        buttons = parts.buttons(ui.button(say("exercise.check"), "check", kind="control.primary"))
        if state.stepping:
            stepper = parts.stepper(bool(state.bookmark.case) and feedback.reminder())
            return join(head, stepper, buttons, self._help(state, ui, ""), parts.versions())
        own_game = self._own_game(state).view(ui)
        judged = state.checking and not state.edited
        if state.checking and state.edited and not state.busy:
            status = say("exercise.edited")
        elif state.busy and state.bookmark.open:
            status, judged = parts.status(), False
        elif state.side:
            ended_badly = state.phase not in (*BUSY, "done")
            status = parts.status() if ended_badly else self._own_game(state).status(ui)
        else:
            status = (judged and feedback.status()) or parts.status()
        return join(
            head,
            tag("div.panel", buttons, ui.status(status)),  # the status lies as in the stepper
            bool(state.side) and own_game,  # while it is played, next to its status
            judged and ladder_view(self.exercise, state, ui),
            judged and not (state.side or state.watched) and feedback.details(state.rewound),
            parts.output(),
            not state.side and own_game,
            self._help(state, ui, status if judged else ""),
            parts.versions(),
        )

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        task, solution = instruction(self._task(ui)), self.exercise.solution
        if answers and self.exercise.shows_solution:
            return ready(join(task, model_answer(listing(solution))))
        if answers:
            return ready(join(task, model_answer(ui.say("exercise.withheld"))))
        lacking = solution.count("\n") - self.starter.count("\n")
        return ready(join(task, listing(self.starter), writing_room(min(max(lacking + 3, 6), 14))))

    def task_title(self, ui: Ui) -> str:
        return (
            in_language(self.exercise.task, ui.say.language)
            or f"`{self.exercise.name or self.name}`"
        )

    def difficulties(self, state: State, facts: RecordedRun | None) -> Difficulties:
        """The shuffled lines count as the solution. The starter is not the reader's mistake."""
        solution = state.revealed > len(self.exercise.hints) or self._is_ordering(state)
        seen = Help.SOLUTION if solution else Help.HINTS if state.revealed else Help.NONE
        is_theirs = state.checking and not state.edited and state.code != state.starter
        failure = is_theirs and failure_of(self.exercise, state)
        return Difficulties(seen, (failure,) if failure else ())

    def wrong_answer(self, wrong: str, ui: Ui) -> Content:
        return failure_words(self.exercise, wrong, ui)

    def work(self, state: State, facts: RecordedRun | None, rewound: int, ui: Ui) -> Html:
        feedback, parts = Feedback(self.exercise, state, ui), SteppableView(self, state, ui, None)
        verdict = (
            state.checking
            and not state.edited
            and (
                tag("p", feedback.status() or parts.status()),
                feedback.details(rewound, steppable=False),
                parts.output(),
            )
        )
        return join(instruction(self._task(ui)), listing(state.code), verdict)

    def check_task(self, code: str) -> dict[str, str]:
        return {"runner": "exercise", "exercise": self.name, "code": code}

    def _failed_case(self, state: State) -> str:
        is_judged = state.checking and not state.edited
        return failed_case(self.exercise, state, state.rewound) if is_judged else ""

    def _begin_check(self, state: State) -> Update[State]:
        checking = replace(state, checking=True, rewound=0, side="", watched=0)
        return self.begin(checking, self.check_task(state.code))

    def _check_order(self, state: State) -> Update[State]:
        """Orders stay out of the history, where many tries would push the reader's own code out."""
        ordered = self.with_code(state, state.lines.code(self.pieces))
        was_an_order = sorted(state.code.split("\n")) == sorted(ordered.code.split("\n"))
        versions = state.versions if was_an_order else ordered.versions
        begun = self._begin_check(ordered)
        return replace(begun, state=replace(begun.state, versions=versions))

    def _is_ordering(self, state: State) -> bool:
        """Not if the author has since changed the number of lines, or withheld them."""
        return state.lines != ShuffledLines() and state.lines.fits(self.pieces)

    def _task(self, ui: Ui) -> Html:
        exercise = self.exercise
        if exercise.task:
            return prose_slot(in_language(exercise.task, ui.say.language))
        kind = exercise.kind
        if kind == "player" and (exercise.ladder or exercise.opening is not NOUGHTS_AND_CROSSES):
            kind = "climber" if exercise.ladder else "best_player"
        return with_code(ui.say(f"exercise.task_{kind}", name=exercise.name))

    def _own_game(self, state: State) -> OwnGame:
        return OwnGame(self.exercise.opening.game, state)

    def _answer(self, state: State, action: Action) -> State | Update[State]:
        """The program's reply. A ladder leaves no list of answers, so the program is run for it."""
        require(state.last("answers"))
        state = self._own_game(state).with_known_answers(action.seed)
        if not (self.exercise.ladder and self._own_game(state).awaits_program):
            return state
        task = {**self.check_task(state.code), "moves": state.moves}
        begun = self.begin(state, task, reuse_worker=True)
        kept = (event for event in state.events if event.kind in ("game", "verdict", "mistake"))
        return replace(begun, state=replace(begun.state, events=(*kept, RunEvent("answers"))))

    def _help(self, state: State, ui: Ui, verdict: str) -> Html:
        say, hints = ui.say, self.exercise.hints
        texts = (in_language(hint, say.language) for hint in hints[: state.revealed])
        opened = [tag("li.note", prose_slot(text)) for text in texts]
        ordering, offers = self._is_ordering(state), list[Content]()
        solution = None
        if state.revealed < len(hints):
            label = say("exercise.hint", number=state.revealed + 1, count=len(hints))
            offers.append(ui.button(label, "hint"))
        elif self.exercise.shows_solution and state.revealed > len(hints):
            code = listing(self.exercise.solution)
            solution = tag("div.panel.solution", tag("p", say("exercise.solution")), code)
        elif self.exercise.shows_solution:
            if self.pieces and not ordering:
                offers.append(ui.button(say("exercise.shuffle"), "shuffle"))
            offers.append(ui.button(say("exercise.show_solution"), "hint"))
        if opened or ordering or solution:
            offers.append(ui.button(say("exercise.hide_help"), "hide-help"))
        is_checked = ordering and state.code == state.lines.code(self.pieces)
        lines = ordering and state.lines.view(self.pieces, ui, verdict if is_checked else "")
        parts = tag("ol", opened), lines, solution, row(offers)
        # Without an id, the page would patch this live region into a verdict's note.
        return tag("div.panel.help", parts, id=ui.id("help"), aria_live="polite", hidden=not offers)
