"""A lesson's earlier names, and the addresses that the site makes for itself."""

import json

import pytest

from support.courses import fence, soup

QUIZ = fence("quiz", question="?", answer="1")


def renamed(aliases):
    return f"---\naliases: {aliases}\n---\n# New\n"


def test_old_addresses_and_links_lead_to_the_lesson_in_every_language(built):
    files = {"en/index.md": "[a](old.md#new) [b](a/b/)", "zh-Hans/index.md": "# 家"}
    site = built(files | {"en/new.md": renamed("[old.md, /a/b/]")}, strict=True)
    for route, address in [("en/old", "../new/"), ("zh-Hans/a/b", "../../new/")]:
        assert soup(site / route / "index.html").select_one("main a")["href"] == address
    links = soup(site / "en/index.html").select("article p a")
    assert [link["href"] for link in links] == ["new/#new", "new/"]


@pytest.mark.parametrize(
    ("aliases", "cause"),
    [
        ("[../out]", "is not a lesson's name"),
        ("['https://example.org/a']", "is not a lesson's name"),
        ('["a\\vb"]', "is not a lesson's name"),
        ("[Other]", "is the address of other.md"),
        ("[index]", "is not a lesson's name"),
        ("[a.txt/b]", "is the address of a file"),
        ("[404.html]", "is the address of a file"),
        ("[assets/search]", "is the address of a file"),
        ("{a: b}", "a list of earlier names"),
    ],
)
def test_an_alias_that_cannot_be_is_a_note_as_the_first_release_ignored_it(
    built, capsys, aliases, cause
):
    site = built({"new.md": renamed(aliases), "other.md": "# O", "a.txt": ""}, strict=True)
    [note] = capsys.readouterr().err.strip().split("\n")
    assert "new.md:2: note:" in note
    assert cause in note
    assert {page.parent.name for page in site.rglob("index.html")} == {"site", "new", "other"}


def test_the_class_view_is_there_only_with_tasks_and_gives_way_to_a_lesson(built):
    assert not (built({"index.md": fence("play")}) / "class-view").exists()
    site = built(
        {"index.md": QUIZ + "\n[it](class-view-2/)", "class-view.md": "# Mine"}, strict=True
    )
    assert soup(site / "class-view/index.html").h1.text.startswith("Mine")
    assert soup(site / "class-view-2/index.html").select("[data-class-view]")


@pytest.mark.parametrize(
    ("alias", "cause"),
    [
        ("old#gone", "names no widget or heading of this page"),
        ("old#both", "something that is still there"),
        ("typo#moved", "names no lesson"),
    ],
)
def test_a_widget_moves_only_if_it_is_here_and_no_longer_there(built, capsys, alias, cause):
    both, moved = fence("play", id="both"), fence("play", id="moved")
    files = {"old.md": both, "new.md": renamed(f"[old.md#moved, {alias}]") + both + moved}
    page = soup(built(files, strict=True) / "old/index.html")
    [note] = [line for line in capsys.readouterr().err.split("\n") if "new.md:2: note:" in line]
    assert cause in note
    assert json.loads(page.select_one("#ninefold-settings").text)["aliases"] == {"old#moved": "new"}


def test_only_the_first_lesson_that_claims_a_heading_gets_it(built, capsys):
    claim = renamed("[first#part]") + "## Part"
    site = built({"old.md": renamed("[first]"), "a.md": claim, "b.md": claim}, strict=True)
    assert "b.md:2: note: the alias “first#part” is left out" in capsys.readouterr().err
    settings = json.loads(soup(site / "old/index.html").select_one("#ninefold-settings").text)
    assert settings["aliases"] == {"first": "old", "old#part": "a"}
