"""The manual says what the code does."""

import doctest
import re
import sys
import tomllib
from types import ModuleType

import pytest

import ninefold
from ninefold import host
from ninefold.options import Options
from ninefold.widgets import WIDGETS, widget_class
from ninefold_site.cli import COMMANDS, main
from ninefold_site.course.config import SETTINGS
from ninefold_site.lessons.code_cells import OPTIONS as CELL_OPTIONS
from ninefold_site.lessons.stills import STILLS
from support.courses import ROOT, fence, soup, use_code, write
from support.widgets import CASES, COURSE, Driver

PAGES = {file.stem: file.read_text("utf-8") for file in (ROOT / "docs").glob("*.md")}
MANUAL = "\n".join(PAGES.values())
HOME_OF = {"grundy": "games", "exercise": "exercises", "quiz": "quizzes"}
HOME_OF |= dict.fromkeys(["sudoku", "backtracking", "judge"], "sudoku")
HOME_OF |= {"learner": "opponents", "workshop": "games"}


def block(page, language, index=0):
    return re.findall(rf"(?ms)^(```+){language}\n(.*?)^\1$", PAGES[page])[index][1]


def missing(names, text):
    return [name for name in names if not re.search(rf"(`|^ *\[*){name}\b", text, re.MULTILINE)]


@pytest.mark.parametrize(("kind", "given"), [case for case in CASES if case[0] != "run"], ids=str)
def test_every_option_that_a_widget_reads_is_on_its_page(kind, given):
    use_code(COURSE)
    options = Options(given)
    widget_class(kind)(options)
    page = PAGES[HOME_OF.get(kind, "widgets")] + PAGES["games"] * ("game" in options.asked)
    assert options.asked
    assert missing(options.asked, page) == []


def test_every_fence_setting_command_and_flag_is_named(capsys):
    assert missing({*WIDGETS, *STILLS} - {"run"}, PAGES["authoring"]) == []
    assert missing(CELL_OPTIONS, PAGES["code"]) == []
    assert missing(SETTINGS, PAGES["authoring"]) == []
    for command in COMMANDS:
        assert re.search(rf"ninefold {command}\b", MANUAL)
        with pytest.raises(SystemExit):
            main([command, "--help"])
        flags = set(re.findall(r"--\w+", capsys.readouterr().out))
        flags.remove("--help")
        assert [flag for flag in flags - {"--output"} if flag not in MANUAL] == []


@pytest.mark.full
def test_the_tutorial_and_the_examples_pass_the_check(command, tmp_path):
    command("new .")
    files = {
        "heaps.md": block("first-course", "markdown"),
        "exercises/take.py": block("first-course", "python"),
        "double.md": fence("exercise", name="double"),
        "quizzes.md": "\n".join(re.findall(r"(?m)^    (.*)", PAGES["quizzes"])),
        "exercises/double.py": block("exercises", "python"),
        "exercises/rotate.py": block("exercises", "python", 1),
        "_templates/lesson.html": block("theme", "jinja"),
        "course.toml": block("theme", "toml"),
    }
    write(tmp_path, files | {"logo.png": "", "extra.css": ""})
    assert command("check .").out.endswith("3 exercises: no problems.\n")
    command("build .")
    page = soup(tmp_path / "_site/heaps/index.html")
    assert "There are 274" in page.article.text  # the tribonacci numbers
    assert "Questions on Take the last one?" in page.main.text


def test_the_librarys_examples_run_and_cover_it():
    examples = doctest.DocTestParser().get_doctest(PAGES["library"], {}, "library.md", None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
    code = "".join(example.source for example in examples.examples)
    assert [name for name in ninefold.__all__ if name not in code] == ["Game"]  # see games.md


def test_the_example_of_a_new_widget_works(monkeypatch):
    module = ModuleType("total")
    monkeypatch.setitem(sys.modules, "total", module)
    exec(block("architecture", "python"), vars(module))
    monkeypatch.setitem(WIDGETS, "total", "total:Total")
    phrases = {**host.built_in_phrases("en"), **tomllib.loads(block("architecture", "toml"))}
    host.use_course({}, {"en": phrases})
    total = Driver("total", target=9)
    assert total.press("add", 5).status == "You have 5."
    assert total.press("add", 5).refusal == "10 is too much."
    assert total.press("undo").status == "You have 0."
    assert [total.press("add", 3).frame["done"] for _ in range(3)] == [False, False, True]


def test_the_architecture_names_every_part_and_no_other():
    for folder, heading in ("pylib/ninefold", "lowest first"), ("site/ninefold_site", "_site/`"):
        table = PAGES["architecture"].partition(f"{heading} | Is |")[2].partition("\n\n")[0]
        named = re.findall(r"`(\w+)[^`]*`", "".join(re.findall(r"(?m)^\|.*?\|", table)))
        parts = {part.stem for part in (ROOT / folder).glob("[a-z]*") if part.suffix != ".typed"}
        assert set(named) == parts


def test_the_manuals_own_links_lead_somewhere(built):
    files = {f"docs/{file.name}": file.read_bytes() for file in (ROOT / "docs").iterdir()}
    files |= {name: (ROOT / name).read_bytes() for name in ("README.md", "LICENSE")}
    assert (built(files, strict=True) / "docs/first-course/index.html").exists()
