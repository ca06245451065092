"""The engine's parts and styles, the joined scripts, and the size of our own site."""

import ast
import json
import shutil
import subprocess
from zipfile import ZipFile

import pytest

from ninefold_site.runtime.engine_files import engine_sources
from ninefold_site.runtime.engine_parts import forecast, module_name, modules_for, part_names
from ninefold_site.theme.joining import joined
from support.courses import contents, fence, soup
from support.widgets import EXAMPLES


def loaded_by(site, route):
    """The names of the engine's files, and the text of the styles."""
    page = soup(site / route / "index.html")
    parts = json.loads(page.select_one("#ninefold-settings").text)["runtime"]["parts"].values()
    names = {name for part in parts for name in ZipFile(site / part["path"]).namelist()}
    sheets = [site / route / link["href"] for link in page.select("[rel=stylesheet]")]
    return " ".join(names), "".join(sheet.read_text("utf-8") for sheet in sheets)


def test_a_page_has_only_what_its_figures_need(built):
    pages = {
        "play": fence("play"),
        "sudoku": fence("sudoku"),
        "still": fence("still-grid", grid="." * 16),
    }
    site = built({f"{name}.md": text for name, text in pages.items()} | {"index.md": "Words."})
    found = {
        route: (
            "widgets/play" in code,
            "sudoku" in code,
            "editor" in code,
            ".shown-grid" in css,
            ".noughts" in css,
        )
        for route in ["", *pages]
        for code, css in [loaded_by(site, route)]
    }
    assert found[""] == (False,) * 5
    assert found["play"] == (True, False, False, False, True)
    assert found["sudoku"][:3] == (False, True, False)
    assert found["still"][:4] == (False, False, False, True)


def test_a_widgets_modules_import_nothing_outside_them():
    sources = {module_name(path): source for path, source in engine_sources().items()}
    imports = {
        name: {
            found
            for node in ast.walk(ast.parse(source))
            if isinstance(node, ast.ImportFrom)
            for found in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        }
        for name, source in sources.items()
    }
    assert part_names().keys() == sources.keys()
    for kind in EXAMPLES:
        modules = modules_for([kind]) - {"ninefold"}
        assert set().union(*map(imports.get, modules)) & sources.keys() <= {*modules, "ninefold"}


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_joined_modules_keep_their_own_names_and_run_once_in_order():
    sources = {
        "a/main.js": 'import "./first.js";\nimport { x as y, Box } from "../b/last.js";\n'
        "const x = 3;\nconsole.log(x, y, new Box().z);",
        "a/first.js": 'import { x } from "../b/last.js";\nconst Box = 4;\nconsole.log(Box, x);',
        "b/last.js": 'console.log("last");\nexport const { x, z } = { x: 1, z: 2 };\n'
        "export class Box { z = z; }",
    }
    command = ["node", "--input-type=module", "-e", joined("a/main.js", sources)]
    assert subprocess.check_output(command, text=True) == "last\n4 1\n3 1 2\n"


def test_our_course_is_under_30_megabytes(course_site):
    assert sum(map(len, contents(course_site).values())) < 30e6


def test_a_logo_is_the_icon_on_a_home_screen_and_a_courses_own_manifest_comes_first(built):
    own = '<link rel="manifest" href="own.json">'
    files = {"index.md": "", "course.toml": 'logo = "a b.svg"', "_templates/head.html": own}
    site = built(files | {"a b.svg": "<svg/>"})
    first, ours = (link["href"] for link in soup(site / "index.html").select("[rel=manifest]"))
    [icon] = json.loads((site / ours).read_bytes())["icons"]
    assert (first, icon["src"]) == ("own.json", "../../a%20b.svg")


def test_a_file_is_saved_with_the_languages_that_can_use_it(built):
    pages = {
        "en/index.md": "",
        "zh-Hans/index.md": "![](../zh-Hant/图（一）.png)",
        "zh-Hant/index.md": "",
    }
    files = ["all.png", "en/a.csv", "zh-Hans/b.png", "zh-Hant/图（一）.png"]
    site = built(pages | dict.fromkeys(files, "") | {"en/more.md": "", "zh-Hant/more.md": ""})
    listed = json.loads((site / "assets/ninefold-inventory.json").read_bytes())
    assert [
        entry.get("languages")
        for entry in listed
        if entry["path"][-4:] in (".png", ".csv") and "assets" not in entry["path"]
    ] == [
        None,
        ["en", "zh-Hans"],  # whose untranslated page may open it
        ["zh-Hans"],
        ["zh-Hans", "zh-Hant"],
    ]


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("import math, random\nfrom collections.abc import Mapping", False),
        ("from ninefold import Game", False),
        ("def f():\n    import statistics", True),
        ("import ninefold\nninefold.game", True),
    ],
)
def test_it_is_foreseen_that_a_courses_code_needs_the_whole_library(line, needed):
    code = {"opponents/a.py": "from tools import b", "tools/b.py": line, "c.py": "import decimal"}
    assert forecast(["a", "decimal"], code).needs_library == needed
