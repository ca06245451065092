"""The home page's way on, and the work and links of a widget that has moved."""

import json

import pytest
from playwright.sync_api import expect

from support.courses import fence
from support.reader import OFFLINE, PHONE

QUIZZES = "".join(fence("quiz", id=name, question=name, answer=1) for name in "xy")
LESSONS = {
    "1.md": "# One\n\n" + QUIZZES,
    "2.md": "---\nnumbered: false\n---\n# Aside\n\n" + QUIZZES,
    "3.md": "# Three\n\n" + QUIZZES,
    "4.md": "# Four\n\n" + QUIZZES,
}


def store(reader, records):
    key = f"ninefold|{reader.server.prefix}|work|"
    saved = {key + name: json.dumps(record) for name, record in records.items()}
    reader.page.evaluate("(saved) => void Object.assign(localStorage, saved)", saved)


def test_the_reader_is_shown_where_to_go_on(lesson):
    reader = lesson("# Home", LESSONS).open(until=None)
    link = reader.page.locator(".go-on").first
    for done, words, address in [
        ("", "Start the courseOne", "1/"),
        ("1#x", "1 of 6 tasks done. Go on withOne", "1/"),
        ("1#y 2#x", "2 of 6 tasks done. Go on withThree", "3/"),
        ("4#x", "3 of 6 tasks done. Go on withFour", "4/"),
        ("4#y", "4 of 6 tasks done. Go on withThree", "3/"),
        ("3#x 3#y", "All 6 tasks done. Look again atOne", "1/"),
    ]:
        store(reader, {name: {"v": 1, "state": {}, "done": True} for name in done.split()})
        reader.page.reload()
        expect(link).to_have_text(words)
        assert link.evaluate("link => link.href") == reader.server.url + address
        expect(reader.page.locator("main > .go-on:first-child")).to_have_count(int(bool(done)))


def test_work_and_links_follow_a_widget_to_another_lesson(lesson):
    moved = "---\naliases: [a/old#game]\n---\n" + fence("play", id="game", opponent="human")
    reader = lesson("# Home", {"a/old.md": fence("play", id="stays"), "新.md": moved})
    page = reader.open("新/").page
    reader.widget().play("15")
    key = f"ninefold|{reader.server.prefix}|work|"
    page.wait_for_function("key => localStorage[key]?.includes('15')", arg=f"{key}新#game")
    reader.open(until=None)
    store(reader, {"a/old#game": json.loads(page.evaluate(f"localStorage['{key}新#game']"))})
    page.evaluate(f"localStorage.removeItem('{key}新#game')")
    position = page.locator("#game [data-position]")
    for address, board in [
        ("#game", "X---O----"),
        ("?embed=game", "X---O----"),
        ("#widget=game&v=1&moves=9", "--------X"),
    ]:
        page.goto(f"{reader.server.url}a/old/{address}")
        expect(position).to_have_attribute("data-position", board)


@pytest.mark.full
def test_each_of_the_three_things_that_people_come_for_is_one_press_away(visit, course_site):
    reader = visit(course_site, **PHONE)
    for words, widget in (
        ("Play", "game"),
        ("Explore the tree", "tree"),
        ("Check a Sudoku", "check"),
    ):
        link = reader.open("en/", until=None).page.get_by_role("link", name=words, exact=True)
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        expect(reader.page.locator(f"#{widget}[data-widget]")).to_be_in_viewport(ratio=0.3)


@pytest.mark.full
@pytest.mark.parametrize(
    ("language", "words", "title", "page"),
    [("zh-Hant", "递归", "遞迴", "recursion"), ("zh-Hans", "數獨", "数独", "checking-sudoku")],
)
def test_a_search_in_either_script_finds_the_lesson_in_the_readers_own(
    visit, course_site, language, words, title, page
):
    reader = visit(course_site, **OFFLINE).open(f"{language}/glossary/", until=None)
    reader.page.locator(".find").click()
    reader.page.keyboard.insert_text(words)
    hit = reader.page.locator(f'.search-dialog li a[href*="/{language}/{page}/"]')
    expect(hit.locator("strong")).to_contain_text(title)
    expect(reader.page.locator(".search-dialog ol")).not_to_contain_text(words)
