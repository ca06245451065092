"""Many pages: drawn in several processes, linear in size, and rebuilt only where they changed."""

import subprocess
import time

import pytest

from ninefold_site import lessons
from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.output import read
from ninefold_site.pipeline import make_site
from ninefold_site.problems import Failure
from support.courses import NINEFOLD, contents, fence, soup, write


def many(count):
    return {
        f"part {n // 10}/{n}.md": f"# Lesson {n}\n\n[Start](../part%200/0.md)" for n in range(count)
    }


def test_folders_are_chapters_and_a_page_lists_only_its_neighbours(built):
    site = built(many(120) | {"part 6/index.md": "# Six", "loose.md": ""}, strict=True)
    page = soup(site / "part 6/65/index.html")
    assert [p.text for p in page.select(".wide .chapter")][1:4] == ["part 5", "Six", "part 7"]
    assert len(page.select(".wide li")) == 40
    assert page.select_one(".wide .all")["href"] == "../../#ninefold-lessons"
    assert len(soup(site / "index.html").select("#ninefold-lessons li")) == 122


def test_several_processes_give_the_bytes_that_one_gives(built, monkeypatch):
    files = many(40) | {"facts.py": "N = 7", "a.md": "`{python} N`\n\n" + fence("play")}
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    together = contents(built(files))
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert contents(built(files)) == together


EDITS = [
    {"a.md": "# A again\n\n## Part\n\n`{python} N` [b](b.md#there)"},
    {"b.md": "## There"},
    {"facts.py": "N = 2"},
    {"course.toml": 'title = "New"\ncolour = "#080"'},
    {"_phrases/en.toml": '[quiz]\npredict = "Well?"', "c.md": fence("quiz", question=1, answer=1)},
    {"_phrases/en.toml": '[quiz]\npredict = "So?"'},
    {"_templates/footer.html": "Mine"},
    {"b.md": "[gone](pic.png)"},
    {"pic.png": ""},
    {"b.md": "---\ndraft: true\n---"},
]


def test_a_rebuild_gives_what_a_fresh_build_gives(tmp_path, capsys):
    def outcome(cache):
        files = make_site(tmp_path, cache).files
        return {name: read(file) for name, file in files.items()}, capsys.readouterr().err

    write(tmp_path, {"a.md": "# A", "b.md": "# B", "facts.py": "N = 1", "d.md": fence("sudoku")})
    cache, seen = BuildCache(), []
    outcome(cache)
    for edit in EDITS:
        write(tmp_path, edit)
        seen.append(outcome(cache))
        assert seen[-1] == outcome(BuildCache()), edit
    assert [bool(warnings) for _, warnings in seen[:2]] == [True, False]


def test_a_rebuild_draws_only_the_edited_page_and_remembers_the_others_faults(
    tmp_path, monkeypatch
):
    write(tmp_path, many(5) | {"bad.md": fence("play", k=0)})
    cache, drawn, draw = BuildCache(), [], lessons.render_lesson
    with pytest.raises(Failure):
        make_site(tmp_path, cache)
    monkeypatch.setattr(lessons, "render_lesson", lambda *a: drawn.append(a[0].name) or draw(*a))
    write(tmp_path, {"part 0/3.md": "# Changed"})
    with pytest.raises(Failure, match=r"bad\.md:2"):
        make_site(tmp_path, cache)
    assert drawn == ["part 0/3"]


def test_a_build_killed_while_it_writes_leaves_the_old_site_whole(built, tmp_path):
    before = contents(built({"index.md": "# Old"}))
    # A template runs as its page is written, and this one never ends.
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    write(tmp_path / "course", {"index.md": "# New", "_templates/footer.html": endless})
    with subprocess.Popen([*NINEFOLD, "build", "course", "-o", "site"]) as build:
        while not list(tmp_path.glob(".ninefold-*/new/404.html")):
            assert build.poll() is None
            time.sleep(0.02)
        build.kill()
    assert contents(tmp_path / "site") == before
    assert b"New" in contents(built({"_templates/footer.html": ""}))["index.html"]
    assert not list(tmp_path.glob(".ninefold-*"))
