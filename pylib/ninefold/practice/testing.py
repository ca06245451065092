"""Running an exercise's TESTS, each on a fresh copy of the reader's program."""

import linecache
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from traceback import walk_tb
from types import ModuleType

from ninefold.phrases import excerpt
from ninefold.practice import asserts, fresh_start
from ninefold.practice.attempts import (
    IMPORTED,
    Echo,
    Unusable,
    checking,
    error_event,
    observe,
    run_script,
)
from ninefold.practice.commentary import SHOWN, Commentary
from ninefold.practice.errors import OWN_CODE, line_raising
from ninefold.practice.events import Ended, RunEvent
from ninefold.practice.exercises import AuthorsTest, Exercise
from ninefold.practice.sandbox import new_module
from ninefold.practice.streams import Keyboard, Output

# Set in a script's module if its import stopped short.
ASKED, MISSING_FILE = "__asked__", "__missing_file__"


@dataclass(frozen=True)
class FailedTest:
    verdict: str
    fields: dict[str, str] = field(default_factory=dict)
    error: RunEvent | None = None
    printed: str = ""

    @property
    def sign(self) -> object:
        """What two programs have in common if they fail in the same way."""
        return self.fields, self.error and self.error.text.partition(":")[0]


def run_tests(
    exercise: Exercise, code: str, commentary: Commentary, loaded: bool
) -> Callable[[str], bool] | None:
    """After a failure, gives a test of whether other code fails just as this. Raises Unusable."""
    imported_script(code, len if loaded else commentary.echo)
    failures = []
    for number, test in enumerate(exercise.tests, 1):
        commentary.trying(number=str(number), test="")
        failure = try_test(test, code, exercise.path, commentary.echo)
        failures.append(failure)
        commentary.send(RunEvent("test", "failed" if failure else "passed"))
        if failure and not commentary.concluded:
            fields = failure.fields | {"number": str(number), "test": ""}
            verdict = RunEvent("verdict", failure.verdict, fields)
            commentary.conclude(verdict, failure.printed, failure.error)

    def agrees(other: str) -> bool:
        theirs = (try_test(test, other, exercise.path, len) for test in exercise.tests)
        pairs = zip(failures, theirs, strict=True)
        return all((one and one.sign) == (two and two.sign) for one, two in pairs)

    return agrees if any(failures) else None


def imported_script(code: str, echo: Echo = len) -> ModuleType:
    """As far as it gets without input, or a file that a test may make. `output_of` runs it all."""
    fresh_start.before_a_program()
    module, asked = new_module(IMPORTED), list[bool]()

    def ask(to_the_end: bool) -> str:
        asked.append(True)
        raise Ended

    printed: list[str] = []
    output = Output(printed.append)
    random.seed(0)
    try:
        with checking(module, Keyboard(ask).as_text(), output, output, prompts=False):
            run_script(code, module)
    except BaseException as error:
        if isinstance(error, FileNotFoundError):
            vars(module)[MISSING_FILE] = error_event(error)
        elif not (asked or isinstance(error, SystemExit)):  # as `unittest.main()` raises
            raise Unusable(RunEvent("verdict", "not_loaded"), error_event(error)) from None
    finally:
        if printed and not asked:
            echo("".join(printed))
    if asked:
        vars(module)[ASKED] = True
    fresh_start.after_an_import()
    return module


def refuse_missing_file(module: ModuleType) -> None:
    if error := vars(module).get(MISSING_FILE):
        raise Unusable(RunEvent("verdict", "not_loaded"), error)


def try_test(test: AuthorsTest, code: str, path: str, echo: Echo) -> FailedTest | None:
    raised: list[BaseException] = []

    def run() -> None:
        try:
            result = test.run(module)
            if result is not None and not result:  # a test that ends `return a == b`
                raise AssertionError
        except BaseException as error:
            raised.append(error)
            raise

    try:
        module = imported_script(code)
        asserts.unequal.clear()
        outcome = observe(run, module, echo)
        refuse_missing_file(module)  # unless the test has run it again
    except Unusable as unusable:
        return FailedTest("not_loaded", error=unusable.error)
    if not raised:
        return None
    line = line_raising(raised[0], path) or 0
    verdict, fields = _explained(raised[0], module, linecache.getline(path, line).strip())
    fields["line"] = str(line or "")
    error = outcome.error if verdict == "test_raised" else None
    return FailedTest(verdict, fields, error, outcome.printed)


def _explained(error: BaseException, module: ModuleType, line: str) -> tuple[str, dict[str, str]]:
    """`line` is the text of the test's line at fault."""
    source = {"source": excerpt(line, 300)} if line else {}
    *_, (innermost, _) = walk_tb(error.__traceback__)
    if isinstance(error, AttributeError) and error.obj is module:
        verdict = "name_after_input" if ASKED in vars(module) else "no_name"
        return verdict, {"name": str(error.name)}
    if not isinstance(error, AssertionError) or innermost.f_code.co_filename == OWN_CODE:
        return "test_raised", source
    if not error.args:
        return "test_failed", source | asserts.unequal
    words = error.args[0] if isinstance(error.args[0], dict) else {"": error.args[0]}
    messages = {f"message:{name}": excerpt(str(text), SHOWN) for name, text in words.items()}
    return "test_failed", messages
