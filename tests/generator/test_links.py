import posixpath
import unicodedata
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold_site.lessons import links
from ninefold_site.pipeline import build
from support.courses import soup, write

FOLDERS = st.lists(st.sampled_from(["a/", "ab/", "课 1/"]), max_size=3).map("".join)
FILES = {"index.md": "", "part/Nim.md": "## Café & tea\n## Two\n## Two", "part/图 1.png": ""}


@given(FOLDERS, st.sampled_from(["", "x.png"]), FOLDERS)
def test_relative_agrees_with_the_standard_library(folder, name, route):
    expected = posixpath.relpath(f"/{folder}{name}", f"/{route}") + ("" if name else "/")
    assert links.relative(folder + name, route) == quote(expected)


@pytest.mark.parametrize(
    ("text", "key", "address"),
    [
        ("![](part/图 1.png)", "src", "{}"),
        ("![][p]\n\n[p]: <part/图 1.png>", "src", "{}"),
        ("<IMG alt='a > b' SRC = part/图%201.png>", "src", "{}"),
        ('<img srcset="part/图%201.png 2x,part/图%201.png">', "srcset", "{0} 2x,{0}"),
        ('<img srcset="part/图%201.png, data:a,b 2x">', "srcset", "{}, data:a,b 2x"),
        ('<video src="//example.org" poster="part/图 1.png"></video>', "poster", "{}"),
        ('<iframe src="part/图 1.png?a=1&amp;b"></iframe>', "src", "{}?a=1&b"),
        ('<object data="/part/图 1.png#page=2"></object>', "data", "{}#page=2"),
        ("[a](part/Nim.html)", "href", "../part/Nim/"),
        ("[a](part/Nim.md#café--tea)", "href", "../part/Nim/#caf%C3%A9--tea"),
        ("[a](part/Nim.md#cafe-tea)", "href", "../part/Nim/#caf%C3%A9--tea"),
        ("[a](part/Nim.md#two_1)", "href", "../part/Nim/#two-1"),
        ('[a](#old) <a name=old></a> <!-- <img src="gone"> -->', "href", "#old"),
    ],
)
def test_addresses(built, text, key, address):
    article = soup(built(FILES | {"a.md": text}, strict=True) / "a/index.html").article
    found = article.select_one(f"[{key}]:not(.heading-link)")
    assert found[key] == address.format(quote("../part/图 1.png"))


@pytest.mark.parametrize(("saved", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_may_be_one_character_or_two(built, saved, typed):
    name = unicodedata.normalize(saved, "é.png")
    site = built({name: "", "a.md": f"![]({unicodedata.normalize(typed, name)})"}, strict=True)
    assert soup(site / "a/index.html").article.img["src"] == quote(f"../{name}")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("part/Nmi.md", "Did you mean “part/Nim.md”?"),
        ("Nim.md", "Did you mean “part/Nim.md”?"),
        ("part/图 1.jpg", "Did you mean “part/图 1.png”?"),
        ("part/Nim.md#tow", "Did you mean “two”?"),
        ("zebra.md", "there is no “zebra.md” to link to."),
        ("Part/nim.md", "ignore letter case. Write “part/Nim.md”."),
        ("part\\Nim.md", "Write / between folders."),
        ("C:\\Users\\me\\a.png", "Copy the file into the course."),
    ],
)
def test_a_bad_link_is_reported_on_each_line_that_has_it(problems, address, words):
    link = f"[a]({address})"
    text = f"`{link}`\n```\n{link}\n```\n\n- b\n  {link}\n\n<img\n  src='{address}'>"
    found = problems(FILES | {"a.md": text})
    assert [problem.split(":")[1] for problem in found] == ["7", "10"]
    assert all(problem.endswith(words) for problem in found)


def test_a_link_in_the_wrong_case_still_arrives(built):
    site = built(FILES | {"a.md": "[a](PART/nim.MD)"})
    assert soup(site / "a/index.html").select_one("article p a")["href"] == "../part/Nim/"


def test_a_suggestion_costs_the_same_in_a_large_course(tmp_path, monkeypatch, capsys):
    compared, likeness = [], links.likeness
    monkeypatch.setattr(links, "likeness", lambda *pair: compared.append(pair) or likeness(*pair))
    files = {f"picture-{number}.png": "" for number in range(500)}
    build(write(tmp_path / "course", files | {"a.md": "![](pitcure-321.png)"}), tmp_path / "site")
    assert "Did you mean “picture-321.png”?" in capsys.readouterr().err
    assert len(compared) < 50
