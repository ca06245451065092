"""For an exercise's TESTS: running the reader's code on given input, and reading what it prints."""

import linecache
import sys
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType

from ninefold.practice.attempts import IMPORTED, MAX_JUDGED_OUTPUT, checking, run_script
from ninefold.practice.commentary import SHOWN
from ninefold.practice.errors import OWN_CODE
from ninefold.practice.sandbox import new_module
from ninefold.practice.streams import Flooded, Output, given_input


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

    is_script = isinstance(program, ModuleType)
    module = (
        new_module("__main__") if is_script else sys.modules.get(IMPORTED, new_module(IMPORTED))
    )
    stdin = given_input("".join(str(line).removesuffix("\n") + "\n" for line in typed))
    with checking(module, stdin, Output(keep, MAX_JUDGED_OUTPUT), remarks, prompts):
        if isinstance(program, ModuleType):
            run_script("".join(linecache.getlines(OWN_CODE)), module)
        else:
            program()
    return "".join(printed)
