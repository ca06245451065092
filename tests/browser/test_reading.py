"""Search, copy buttons, printing and the security policy."""

import pytest
from playwright.sync_api import expect

from ninefold_site.pipeline import build
from support.courses import fence, write
from support.reader import OFFLINE

COURSE = {
    "en/index.md": "# Home\n\nNothing much but an X.",
    "en/a b#.md": "# `<img src=x>`\n\nOne.\n\n## Later on\n\nShe was `<b>counting</b>` games.",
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
    expect(page.locator(".search-dialog[open] input")).to_be_focused()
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


def test_chinese_words_are_found_inside_sentences_and_only_where_they_stand(visit, site):
    reader = visit(site, **OFFLINE)
    for route, words, title, marked in [
        ("zh-Hans/", "先手", "首页", "先手"),
        ("zh-Hans/", "必胜 python", "首页", "必胜Python"),
        ("zh-Hant/", "演算法", "首頁", "演算法"),
        ("zh-Hant/", "迴地搜", "首頁", "迴地搜"),
        ("en/", "井字棋", "Mixed", "井字棋"),
    ]:
        hits = search(reader.open(route, until=None).page, words)
        expect(hits.locator("strong")).to_have_text([title])
        assert "".join(hits.locator("mark").all_inner_texts()) == marked
    search(reader.open("zh-Hant/", until=None).page, "法算")
    expect(reader.page.locator(".search-dialog p")).to_contain_text("沒有頁面")


def test_search_that_could_not_load_says_so_and_can_be_tried_again(visit, site):
    for file in "pagefind.js", "pagefind-entry.json":
        reader = visit(site, **OFFLINE).open("en/", until=None)
        reader.excused += ["404", "Failed to"]
        reader.server.faults[file] = "missing"
        search(reader.page, "game")
        expect(reader.page.locator(".search-dialog p")).to_contain_text("could not be loaded")
        reader.server.faults.clear()
        reader.page.keyboard.press("Escape")
        expect(search(reader.page, "games")).to_have_count(1)


def test_copy_and_print(lesson):
    code = "if a < b:\n    print('好')"
    markdown = f'```python linenums="1"\n{code}\n```\n\n??? note\n    Folded.\n\n' + fence("play")
    page = lesson(markdown).open(until=None).page
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator(".copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == code
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.get_by_text("Folded.")).to_be_visible()
    expect(page.locator(".masthead:visible, .copy:visible, .controls:visible")).to_have_count(0)


def test_only_the_sites_own_scripts_run(lesson):
    markup = '<script>document.title += "inline"</script>\n<script src="own.js"></script>'
    reader = lesson(f"# T\n\n{markup}\n", {"own.js": 'document.title += " own"'})
    reader.excused.append("Content Security Policy")
    expect(reader.open(until=None).page).to_have_title("T own")
