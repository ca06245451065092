"""What a build publishes for diagrams."""

import re

import pytest

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.pipeline import make_site
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import MERMAID
from ninefold_site.theme import diagrams
from support.courses import write
from support.server import Server

DIAGRAM = "```mermaid\nflowchart LR\n  A --> B\n```\n"


def site_of(folder, pages):
    return make_site(write(folder, pages), BuildCache(), strict=True).files


def test_mermaid_is_published_with_its_licence_and_named_only_where_it_is_used(tmp_path):
    files = site_of(tmp_path, {"index.md": "# Words", "chart.md": DIAGRAM})
    [entry] = re.findall(r'href="\.\./([^"]*\.mjs)"', files["chart/index.html"]().decode())
    assert entry in files
    assert not re.search(rb"mermaid|diagrams\.js", files["index.html"]())
    assert b"Knut Sveidqvist" in files["assets/licences.txt"]


def test_a_course_that_only_speaks_of_diagrams_gets_no_mermaid(tmp_path):
    page = f'````markdown\n{DIAGRAM}````\n\n`<code class="language-mermaid">`'
    files = site_of(tmp_path, {"index.md": page})
    assert not [path for path in files if "mermaid" in path]
    assert b"mermaid" not in files["assets/licences.txt"]


def test_without_mermaid_the_build_says_so_and_shows_the_source(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(diagrams, "_fetched", diagrams._fetched.__wrapped__)
    with Server(tmp_path / "empty", "/npm/") as cdn:
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("NINEFOLD_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NINEFOLD_CDN", cdn.url)
        monkeypatch.delenv("NINEFOLD_LIBRARIES", raising=False)
        page = site_of(tmp_path / "course", {"index.md": DIAGRAM})["index.html"]()
    assert "Diagrams will be shown as their source" in capsys.readouterr().err
    assert b"A --&gt; B" in page
    assert b"diagrams.js" not in page


@pytest.mark.full
def test_the_pinned_parts_are_just_those_that_drawing_can_import():
    scripts = {name.rpartition("/")[2]: data for name, data in fetch(MERMAID).items()}
    named = re.findall(rb'"(?:\./)?(?:chunks/)?([\w-]+\.mjs)"', b"".join(scripts.values()))
    needed = {name.decode() for name in named if not re.search(b"ascii|-language", name)}
    assert scripts.keys() - {"LICENSE", "THIRD_PARTY_NOTICES", "mermaid.esm.min.mjs"} == needed
