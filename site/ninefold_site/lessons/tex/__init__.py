"""The steps of drawing a formula. lessons/formulas.py puts them together."""

import re

LIMIT = 4_000  # characters of a formula, also once its macros are written out
TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|%[^\n]*|.", re.DOTALL)
COMMAND = re.compile(r"\\[a-zA-Z]+")


class BadFormula(Exception):
    """What is wrong, as a sentence that names the command at fault if there is one."""
