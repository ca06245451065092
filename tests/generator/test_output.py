"""Writing a site: beside another build, and with names that are odd or taken."""

import json
import os
import runpy
import shutil
import signal
from contextlib import suppress
from pathlib import Path

import pytest

from ninefold_site.commands.serve import server
from ninefold_site.output import new_site, write_files
from support.courses import contents, write


def test_two_builds_to_one_folder_each_leave_a_whole_site(tmp_path):
    site = tmp_path / "site"
    with new_site(site) as first:
        write_files(first, {"index.html": b"first"})
        with new_site(site) as second:
            write_files(second, {"index.html": b"second", "b.html": b""})
        assert contents(site)["index.html"] == b"second"
        write_files(first, {"a.html": b""})
    assert contents(site)["index.html"] == b"first"
    assert sorted(file.name for file in site.glob("*.html")) == ["a.html", "index.html"]
    assert list(tmp_path.iterdir()) == [site]


def test_a_site_that_arrives_in_the_middle_of_the_swap_is_replaced(tmp_path, monkeypatch):
    site, rename = tmp_path / "site", Path.rename

    def beaten_to_it(source, target):
        monkeypatch.undo()
        write(site, {"index.html": "other"})
        rename(source, target)

    monkeypatch.setattr(Path, "rename", beaten_to_it)
    with new_site(site) as ours:
        write_files(ours, {"index.html": b"ours"})
    assert contents(site)["index.html"] == b"ours"


def test_ctrl_c_does_not_cut_the_tidying_short(tmp_path, monkeypatch):
    remove = shutil.rmtree

    def interrupted(folder, **how):
        signal.raise_signal(signal.SIGINT)
        remove(folder, **how)

    with suppress(KeyboardInterrupt), monkeypatch.context() as patch, new_site(tmp_path / "site"):
        patch.setattr(shutil, "rmtree", interrupted)
    assert list(tmp_path.iterdir()) == [tmp_path / "site"]


def test_a_courses_own_inventory_is_kept_and_old_pages_get_ours_if_it_has_none(built):
    files = contents(built({"index.md": ""}))
    assert files["assets/inventory.json"] == files["assets/ninefold-inventory.json"]
    files = contents(built({"assets/inventory.json": "[3]"}, strict=True))
    assert files["assets/inventory.json"] == b"[3]"
    listed = {entry["path"] for entry in json.loads(files["assets/ninefold-inventory.json"])}
    assert {"index.html", "assets/inventory.json"} <= listed


def test_no_other_file_is_replaced_without_a_word(built, capsys):
    ours = contents(built({"index.md": ""})).keys()
    fixed = [name for name in ours if name.count("/") < 2 and name[0] != "."]
    fixed += ["assets/search/pagefind.js", "assets/search/pagefind-entry.json"]
    fixed.remove("index.html")
    files = contents(built(dict.fromkeys(fixed, "mine"), strict=True))
    notes = capsys.readouterr().err.replace("\\", "/")
    for name in fixed:
        assert (files[name] != b"mine") == (f"{name}:1: note: this is not published" in notes)
    assert "service-worker.js:1: note: this takes the place" in notes


def test_a_file_where_a_folder_is_needed(problems):
    [problem] = problems({"index.md": "", "assets": ""})
    assert problem.startswith("course/assets:1: Ninefold needs this name for a folder")


@pytest.mark.parametrize("name", [b"caf\xe9.md", b"caf\xe9.png", b"caf\xe9.py", b"caf\xe9/a.md"])
@pytest.mark.parametrize("verb", ["build", "check"])
def test_a_name_that_is_not_utf8(refusal, tmp_path, verb, name):
    write(tmp_path, {"content/index.md": "", f"content/{os.fsdecode(name)}": ""})
    shown = name.decode(errors="backslashreplace").replace("\\", "/")
    assert refusal(verb).startswith(f"content/{shown}:1: this name is not UTF-8")


def test_on_windows_the_preview_never_shares_a_port(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert not runpy.run_path(server.__file__)["Preview"].allow_reuse_address
