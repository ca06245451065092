"""First moves are kept on disk by their content, so a second build works none of them out."""

import pytest

from ninefold_site.caching import disk_cache
from ninefold_site.lessons import first_moves
from support.courses import contents, fence

GAME = "from support.games import Countdown\nclass Own(Countdown):\n    def start(self): return {}"
COURSE = {"index.md": fence("play", game="own"), "games/own.py": GAME.format(4)}


@pytest.fixture
def worked_out(monkeypatch, tmp_path):
    """The requests whose first moves were worked out, starting with an empty cache."""
    real_cached, real_table, requests = disk_cache.cached, first_moves._table, []

    def cached(name):
        return tmp_path / name if name.startswith(disk_cache.RESULTS) else real_cached(name)

    def table(request, first):
        requests.append(request)
        return real_table(request, first)

    monkeypatch.setattr(disk_cache, "cached", cached)
    monkeypatch.setattr(first_moves, "_table", table)
    return requests


def moves(site):
    return {name: data for name, data in contents(site).items() if name.endswith("moves.gzip")}


def test_other_words_need_no_new_moves_and_damage_is_mended(built, worked_out, tmp_path):
    first = moves(built(COURSE))
    assert moves(built({"index.md": "New words.\n\n" + COURSE["index.md"]})) == first
    assert len(worked_out) == 1
    kept = {file: file.read_bytes() for file in (tmp_path / disk_cache.RESULTS).iterdir()}
    for damage in lambda data: data[:-9], lambda data: b"", lambda data: b"junk":
        for file, data in kept.items():
            file.write_bytes(damage(data))
        assert moves(built({})) == first
    assert len(worked_out) == 4


@pytest.mark.parametrize(
    "edit",
    [
        {"index.md": fence("play", game="own", opponent="human")},
        {"games/own.py": GAME.format(5)},
        {"_phrases/en.toml": '[common]\nundo = "Back"'},
    ],
    ids=["options", "code", "phrases"],
)
def test_a_change_to_what_they_depend_on_gives_new_moves(built, worked_out, edit):
    before = moves(built(COURSE))
    assert list(moves(built(edit)).values()) != list(before.values())


def test_a_second_build_draws_no_widget(built, worked_out, monkeypatch):
    first = contents(built(COURSE))
    monkeypatch.delattr(first_moves.host, "draw")
    assert contents(built({})) == first


def test_another_engine_works_them_out_again(built, worked_out, monkeypatch):
    built(COURSE)
    monkeypatch.setattr(first_moves, "engine_sources", lambda: {"ninefold/jobs.py": b"# Changed"})
    built({})
    assert len(worked_out) == 2
