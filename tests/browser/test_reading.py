"""Search, copy buttons, printing and the security policy."""

import re

import pytest
from playwright.sync_api import expect

from ninefold_site.pipeline import build
from support.courses import fence, write
from support.reader import OFFLINE

COURSE = {
    "en/index.md": "# Home\n\nNothing much but an X.",
    "en/a b#.md": "# `<img src=x>`\n\nOne.\n\n## Later on\n\nShe was `<b>counting</b>` games.",
    "en/widgets.md": "\n".join(
        [
            "# Widgets\n\n## Asked\n",
            fence("quiz", question="Which `heron`?", choices="|\n  egret\n  stork", answer="egret"),
            fence("quiz", question="How many?", answer="pelican", why="See the flamingo."),
            "```run\nprint(len(puffin_tally) < 3)\n```\n",
            fence("exercise", name="birds"),
            fence("still-board", caption="A lone kestrel"),
            "After them, a wren.",
        ]
    ),
    "exercises/birds.py": """
FUNCTION = "migrate"
STARTER = "def migrate(swallow): pass"
SOLUTION = "def migrate(cuckoo): return cuckoo"
CASES = [(1, 1)]
HINTS = ["Ask the magpie."]
""",
    "zh-Hans/widgets.md": "# 题目\n\n"
    + fence("quiz", question="哪只是白鹭？", choices="|\n  左边\n  右边", answer="左边"),
    "en/mixed.md": "# Mixed\n\nIn Chinese, 我们先学井字棋的规则 is a sentence.",
    "zh-Hans/index.md": "# 首页\n\n如果双方都不犯错，先手必胜吗？用Python算一算。",
    "zh-Hans/mixed.md": "# 其他\n\n手里的棋先放下，胜负未必已定。",
    "zh-Hant/index.md": "# 首頁\n\n## 方法\n\n這個**演**算法會遞迴地搜尋整棵樹。",
    "zh-Hant/mixed.md": "# 其他\n\n表演之後再算一次，法則相同。",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    build(write(folder / "course", COURSE), folder / "site")
    return folder / "site"


def search(page, words):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")  # its scripts have run
    page.keyboard.press("Control+k")
    expect(page.locator(".search-dialog[open] [type=search]")).to_be_focused()
    page.keyboard.insert_text(words)
    return page.locator(".search-dialog li")


def test_search_by_keyboard_alone_and_only_on_demand(visit, site):
    reader = visit(site, **OFFLINE).open("en/", until=None)
    page = reader.page
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert not [path for path in reader.server.requests if "/search/" in path]
    page.keyboard.press("/")
    page.keyboard.type("counted")
    hit = page.locator(".search-dialog li")
    expect(hit.locator("mark")).to_have_text("<b>counting</b>")
    expect(hit.locator("strong")).to_have_text("<img src=x>")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{reader.server.url}en/a%20b%23/#later-on")
    page.wait_for_load_state()
    search(page, "xylophone<i>")
    expect(page.locator(".search-dialog p")).to_have_text("No page has “xylophone<i>”.")
    page.keyboard.press("Escape")
    expect(page.locator(".search-dialog")).to_be_hidden()


@pytest.mark.full
def test_chinese_words_are_found_inside_sentences_and_only_where_they_stand(visit, site):
    reader = visit(site, **OFFLINE)
    for route, words, title, marked in [
        ("zh-Hans/", "先手", "首页", "先手"),
        ("zh-Hans/", "必胜 python", "首页", "必胜Python"),
        ("zh-Hant/", "演算法", "首頁", "演算法"),
        ("zh-Hant/", "迴地搜", "首頁", "迴地搜"),
        ("zh-Hans/", "白鹭", "题目", "白鹭"),
        ("en/", "井字棋", "Mixed", "井字棋"),
    ]:
        hits = search(reader.open(route, until=None).page, words)
        expect(hits.locator("strong")).to_have_text([title])
        assert "".join(hits.locator("mark").all_inner_texts()) == marked
    search(reader.open("zh-Hant/", until=None).page, "法算")
    expect(reader.page.locator(".search-dialog p")).to_contain_text("沒有頁面")


def test_what_a_widget_asks_is_found_but_not_its_answers_or_controls(visit, site):
    page = visit(site, **OFFLINE).open("en/", until=None).page
    news = page.locator(".search-dialog p")
    for word in "heron", "stork", "puffin", "puffin_tally", "migrate", "swallow", "kestrel", "wren":
        hits = search(page, word)
        expect(hits.locator("mark").first).to_contain_text(word, ignore_case=True)
        expect(hits.locator("a")).to_have_attribute("href", re.compile("/widgets/#asked$"))
        page.keyboard.press("Escape")
    for word in "pelican", "flamingo", "cuckoo", "magpie", "reset", "exercise", "javascript":
        search(page, word)
        expect(news).to_have_text(f"No page has “{word}”.")
        page.keyboard.press("Escape")
    expect(search(page, "write")).to_contain_text("Write migrate.")
    page.keyboard.press("Escape")
    expect(search(page, "puffin")).to_contain_text("print(len(puffin_tally) < 3)")


PARTS = ["pagefind.js", "*-entry.json", "*.pf_meta", "wasm.*", "*.pf_index", "*.pf_fragment"]
# Pagefind logs each fault in words of its own.
LOGGED = ["404", "Failed to", "invalid gzip", "unreachable", "No pointer", "net::ERR"]


@pytest.mark.full
@pytest.mark.parametrize("fault", ["missing", "page", "cut"])
def test_search_that_could_not_load_says_so_and_can_be_tried_again(visit, site, fault):
    for part in "search-index.js", *PARTS:
        reader = visit(site).open("en/", until=None)  # no service worker, so the browser caches
        page = reader.page
        reader.excused += LOGGED
        reader.server.faults |= {file.name: fault for file in site.rglob(part)}
        expect(page.locator(".saved-work")).to_be_visible()  # its scripts have run
        page.locator(".find").click()
        page.keyboard.insert_text("games")
        expect(page.locator(".search-dialog p"), part).to_contain_text("could not be loaded")
        reader.server.faults.clear()
        page.locator(".search-dialog button").click()
        page.locator(".find").click()
        expect(page.locator(".search-dialog li"), part).to_have_count(1)


def test_search_that_lost_the_network_half_way_is_tried_again_by_enter(visit, site):
    reader = visit(site, **OFFLINE).open("en/", until=None)
    reader.excused += LOGGED
    page, news = reader.page, reader.page.locator(".search-dialog p")
    search(page, "!")  # which starts Pagefind, but needs no part of the index
    expect(news).to_contain_text("No page has")
    reader.server.gone = True
    page.locator(".search-dialog [type=search]").fill("games")
    expect(news).to_contain_text("could not be loaded")
    reader.server.gone = False
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("#later-on$"))


def test_copy_and_print(lesson):
    code = "if a < b:\n    print('好')"
    markdown = f'```python linenums="1"\n{code}\n```\n\n??? note\n    Folded.\n\n' + fence("play")
    page = lesson(markdown).open(until=None).page
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator(".copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == code
    page.emulate_media(media="print")
    expect(page.get_by_text("Folded.")).to_be_hidden()
    expect(page.locator(".masthead:visible, .copy:visible, .controls:visible")).to_have_count(0)


def test_only_the_sites_own_scripts_run(lesson):
    markup = '<script>document.title += "inline"</script>\n<script src="own.js"></script>'
    reader = lesson(f"# T\n\n{markup}\n", {"own.js": 'document.title += " own"'})
    reader.excused.append("Content Security Policy")
    expect(reader.open(until=None).page).to_have_title("T own")


def test_the_slash_key_can_be_switched_off_for_the_whole_site(visit, site):
    reader = visit(site).open("en/", until=None)
    page, dialog = reader.page, reader.page.locator(".search-dialog")
    page.keyboard.press("/")
    page.get_by_label("The / key opens search").uncheck()
    reader.open("en/mixed/", until=None).page.keyboard.press("/")
    expect(page.locator(".find kbd")).to_be_hidden()
    expect(dialog).to_be_hidden()
    page.keyboard.press("Control+k")
    page.get_by_label("The / key opens search").check()
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    page.keyboard.press("/")
    expect(dialog).to_be_visible()
