"""The marks as CSV. Its words are the same in every language, so that formulas can rely on them."""

import csv
import io
import re

from ninefold.classroom.marks import HELP_WORDS, Mark
from ninefold.classroom.roll import Roll

# A spreadsheet would take these for a formula, or change them as a number or a date.
NOT_TEXT = re.compile(r"[=+\-@＝＋－＠]|(?![1-9]\d{0,10}$)\d[\d\WeE]*$")


def marks_csv(roll: Roll) -> str:
    out, tasks = io.StringIO(), roll.syllabus.tasks
    out.write("\ufeff")  # or Excel would not read it as UTF-8
    csv.writer(out).writerow(["name", *(_as_text(task.key) for task in tasks)])
    # All in quotes, since in some countries a spreadsheet splits a name at a semicolon.
    rows = csv.writer(out, quoting=csv.QUOTE_ALL)
    for pupil in roll.in_order:
        rows.writerow([_as_text(pupil.name), *(_cell(pupil.marks.get(task)) for task in tasks)])
    return out.getvalue()


def _as_text(text: str) -> str:
    return f"'{text}" if NOT_TEXT.match(text) else text


def _cell(mark: Mark | None) -> str:
    if mark is None:
        return "untouched"
    check = ("check passed" if mark.passes else "check failed") if mark.differs else ""
    remarks = "; ".join(filter(None, [HELP_WORDS[mark.difficulties.help], check]))
    return f"{mark.word} ({remarks})" if remarks else mark.word
