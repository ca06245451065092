"""The widget contract. docs/architecture.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from ninefold.jobs import Job, ready
from ninefold.options import Options
from ninefold.phrases import Phrase, Refusal
from ninefold.ui.controls import Ui
from ninefold.ui.difficulties import Difficulties
from ninefold.ui.markup import Content, Html, tag

S = TypeVar("S")  # the state: a frozen dataclass of what JSON can hold
F = TypeVar("F")  # the facts: whatever the view needs that takes a search to find


@dataclass(frozen=True)
class Action:
    name: str
    value: str = ""
    fields: dict[str, str] = field(default_factory=dict)  # of a form or a link
    seed: int = 0  # fresh from the page at every press, so that `update` can vary yet stay pure


@dataclass(frozen=True)
class Download:
    """Asks the page to save a file."""

    name: str
    text: Job[str]


@dataclass(frozen=True)
class Printout:
    """Asks the page to show these sheets of paper in place of the lesson, ready to print."""

    draw: Callable[[Ui], Job[Html]]


@dataclass(frozen=True)
class Run:
    """Asks for a task of `worker.run` in the reader's worker, which Stop or the limit ends.

    News comes back as the action `heard`, with the events so far as JSON in the field `events`.
    Its value is `running` until the last: `done`, `stopped`, `timeout`, `crashed`, `diverged`,
    `unavailable` or `no_memory`.
    """

    task: str
    seconds: float
    # Runs with the same key may share a worker, so that a move need not wait for a new one.
    worker_key: str = ""


@dataclass(frozen=True)
class TypedLine:
    """Gives the run a line for its input(), which it takes now or when it next asks."""

    text: str


Request: TypeAlias = Download | Printout | Run | TypedLine


@dataclass(frozen=True)
class Update(Generic[S]):
    """What `update` returns when there is more to it than a new state."""

    state: S
    request: Request | None = None
    notices: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class Origin:
    """The figure in which saved work was done."""

    options: Mapping[str, str]
    edited: bool  # whether the author has since changed what it is about; a translation has not
    typed: Mapping[str, str]  # what the page sends with every press, such as an editor's code


class Widget(ABC, Generic[S, F]):
    """Pure functions of an author's options and a reader's state. Any of them may raise Refusal."""

    undoable: ClassVar[tuple[str, ...]] = ()  # the fields of the state that Undo restores
    personal: ClassVar[tuple[str, ...]] = ()  # the fields that a link is not meant to carry
    cosmetic: ClassVar[tuple[str, ...]] = ("controls",)  # options that saved work outlasts
    # The options that make a default id, where some are words that a translation would change.
    identity: ClassVar[tuple[str, ...] | None] = None
    has_editor: ClassVar[bool] = False  # its page then gets the code editor
    keys: tuple[str, ...] = ()  # `KeyboardEvent.key` values that arrive as the action `key`

    @abstractmethod
    def __init__(self, options: Options) -> None: ...

    @abstractmethod
    def start(self) -> S:
        """The first state."""

    @abstractmethod
    def check(self, state: S) -> None:
        """Refuses a state that has the right types but that no presses could have reached."""

    @abstractmethod
    def update(self, state: S, action: Action) -> S | Update[S] | Job[S | Update[S]]:
        """Answers a press, as a job if that takes time. A link arrives as the action `open`."""

    def restart(self, state: S) -> S:
        """The state after Start over."""
        return self.start()

    def restore(self, state: S, origin: Origin) -> S | Update[S] | None:
        """Takes up a saved state, which is not yet checked. None sets it aside for the reader."""
        return None if origin.edited else state

    def options_behind(self, oldest: S) -> Mapping[str, str]:
        """What an early state tells of its options, which the first release did not save."""
        return {}

    def reply(self, state: S) -> Job[S]:
        """What the engine then does by itself, such as the opponent's move."""
        return ready(state)

    def study(self, state: S) -> Job[F | None]:
        """Searches for what the view needs: the facts."""
        return ready(None)

    def done(self, state: S, facts: F | None) -> bool | None:
        """Whether the reader has done its task, or None if it sets no task."""
        return None

    @abstractmethod
    def view(self, state: S, facts: F | None, ui: Ui) -> Html:
        """Draws, and never searches. There are no facts while a job runs or after Stop."""

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        """For the worksheet or the answer sheet. None prints the first view, less its controls."""
        return ready(None)

    # One that sets a task has these four too, for the class view.

    def task_title(self, ui: Ui) -> str:
        """In which backticks mark code. By default the class view shows its id."""
        return ""

    def difficulties(self, state: S, facts: F | None) -> Difficulties:
        """The help and the wrong answers that are on show. The page adds them up over time."""
        return Difficulties()

    def wrong_answer(self, wrong: str, ui: Ui) -> Content:
        """One of those, in words. It comes from a pupil's file, and so may be anything."""
        return wrong

    def work(self, state: S, facts: F | None, rewound: int, ui: Ui) -> Html:
        """A pupil's work, for their teacher. Its only action is `rewind`, which sets `rewound`."""
        return tag("div", self.view(state, facts, ui), inert=True)

    def is_quick(self, action: Action) -> bool:
        """Whether the build can afford to answer this first press beforehand."""
        return not self.has_editor  # where every press carries the reader's code

    def markdown_texts(self, language: str) -> Iterable[str]:
        """All that any view may pass to `prose_slot`, for the build to render."""
        return ()

    def as_text(self, state: S) -> str:
        """The work, for a reader to copy if this widget goes. By default they get its fields."""
        return ""

    def share(self, state: S) -> Mapping[str, str | None]:
        """Every field that a link may have, with None for those that this state does without.

        They are a stored format: add, but never rename.
        """
        return {}


AnyWidget: TypeAlias = Widget[Any, Any]


def as_update(answer: S | Update[S]) -> Update[S]:
    return answer if isinstance(answer, Update) else Update(answer)


def require(condition: object) -> None:
    """Refuses a press or a state that the current view could not have offered."""
    if not condition:
        raise unexpected()


def unexpected() -> Refusal:
    return Refusal("common.unknown_action")
