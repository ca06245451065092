"""For an exercise's TESTS: running the reader's code on given input, and reading what it prints."""

import linecache
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType

from ninefold.practice import fresh_start
from ninefold.practice.attempts import IMPORTED, MAX_JUDGED_OUTPUT, checking, run_script
from ninefold.practice.commentary import SHOWN
from ninefold.practice.errors import OWN_CODE
from ninefold.practice.sandbox import new_module
from ninefold.practice.streams import Flooded, Output, given_input
from ninefold.practice.testing import MISSING_FILE


def output_of(
    program: ModuleType | Callable[[], object], *typed: object, prompts: bool = False
) -> str:
    """What the whole program, or a function of no arguments, prints when these lines are typed.

    The prompts of `input()` are left out unless they are asked for.
    """
    printed: list[str] = []
    seen, remarks = Output(sys.stdout.write, SHOWN), Output(sys.stderr.write)

    def keep(text: str) -> None:
        printed.append(text)
        with suppress(Flooded):  # the reader sees only its start
            seen.write(text.encode())

    def run_whole() -> None:
        run_script("".join(linecache.getlines(OWN_CODE)), module)

    if isinstance(program, ModuleType):
        vars(program).pop(MISSING_FILE, None)
        fresh_start.before_a_tests_run()
        module, program = new_module("__main__"), run_whole
    else:
        module = sys.modules.get(IMPORTED, new_module(IMPORTED))
    stdin = given_input("".join(str(line).removesuffix("\n") + "\n" for line in typed))
    stdout = Output(keep, MAX_JUDGED_OUTPUT)
    with checking(module, stdin, stdout, remarks, prompts), suppress(SystemExit):
        program()
    return "".join(printed)
