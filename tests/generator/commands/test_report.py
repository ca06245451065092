"""`ninefold report`."""

import csv
import io

import pytest

from support.class_course import KEYS
from support.courses import write
from support.pupils import progress_file, record
from support.released import RELEASED


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def test_files_as_they_are_saved_and_none_of_their_code_is_run(
    command, class_folder, tasks, tmp_path
):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    work = {"one#double": record(tasks["double"], code=code, done=True)}
    files = {
        "in/a.json": progress_file(work, "王小明").encode("utf-16"),
        "in/7b/b.JSON": progress_file(work, "Bo").replace(', "', ',\r\n"').encode("utf-8-sig"),
        "c.json": progress_file({}),
    }
    write(tmp_path, files)
    printed = command(f"report {class_folder} in c.json c.json")
    assert printed.out.startswith("\ufeffname,")
    assert [row[:3] for row in rows(printed.out)] == [
        ["name", *KEYS[:2]],
        ["Bo", "untouched", "solved"],
        ["c.json", "untouched", "untouched"],
        ["王小明", "untouched", "solved"],
    ]
    assert printed.err == "c.json: This repeats c.json, so it counts once.\n"
    assert not (tmp_path / "ran").exists()


def test_a_bad_file_is_named_and_the_rest_are_written(command, class_folder, tmp_path, capsys):
    write(tmp_path, {"good": progress_file({}), "cut": "{", "big": b" " * 10_000_001})
    with pytest.raises(SystemExit, match="3 files could not be read"):
        command(f"report {class_folder} cut good big gone")
    printed = capsys.readouterr()
    assert [row[0] for row in rows(printed.out)] == ["name", "good"]
    assert [line.partition(":")[0] for line in printed.err.splitlines()] == ["cut", "big", "gone"]


def test_with_no_file_to_read_there_is_no_result(refusal, class_folder):
    assert refusal(f"report {class_folder} gone") == "No file could be read."


def test_a_file_from_the_first_release(command):
    heads, marks = rows(command(f"report {RELEASED / 'course'} {RELEASED / 'progress.json'}").out)
    begun = {
        head: mark.split()[0]
        for head, mark in zip(heads, marks, strict=True)
        if mark != "untouched"
    }
    assert begun == {
        "name": "progress.json",
        "widgets#safe": "solved",
        "widgets#exercise-842428": "solved",
        "widgets#exercise-7686c2": "tried",
        "widgets#exercise-80d958": "tried",
        "widgets#quiz-44136f": "tried",
        "widgets#quiz-44136f-2": "solved",
    }
