import socket
import subprocess
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from support.courses import NINEFOLD, write
from support.reader import PHONE


@pytest.mark.parametrize(
    ("locale", "language"), {"zh-TW": "zh-Hant", "zh-CN": "zh-Hans", "fr": "en"}.items()
)
def test_the_root_leads_to_the_readers_language(lesson, locale, language):
    pages = {f"{name}/index.md": "# Hi" for name in ("en", "zh-Hans", "zh-Hant")}
    config = {"course.toml": 'languages = ["en", "zh-Hans", "zh-Hant"]'}
    reader = lesson("", pages | config, locale=locale).open(until=None)
    expect(reader.page).to_have_url(f"{reader.server.url}{language}/")


def test_the_same_site_works_at_the_root(visit, course_site):
    assert visit(course_site, "/").open("en/").widget().play("1").position == "X---O----"


@pytest.mark.parametrize("prefix", ["/", "/any/sub/path/"])
def test_the_404_page_finds_its_way_home_from_any_depth(visit, course_site, prefix):
    reader = visit(course_site, prefix)
    reader.excused.append("404")
    reader.open("no/such/page/", until=None)
    expect(reader.page.locator("h1")).to_have_text("Page not found")
    expect(reader.page.locator("a").first).to_have_attribute("href", reader.server.url + "en/")


@pytest.mark.full
def test_no_translated_page_scrolls_sideways_on_a_phone(visit, course_site):
    """The sweep in test_course.py covers the English pages."""
    reader = visit(course_site, java_script_enabled=False, **PHONE)
    files = sorted(course_site.glob("zh-*/**/index.html"))
    assert files
    for file in files:
        reader.open(file.relative_to(course_site).as_posix(), until=None)
        assert reader.page.evaluate("document.documentElement.scrollWidth") == 360, file


def test_serve_reloads_shows_errors_and_keeps_to_its_site(browser, tmp_path):
    course = write(tmp_path / "course", {"index.md": "# One"})
    with socket.create_server(("127.0.0.1", 0)) as taken, browser.new_page() as page:
        command = [*NINEFOLD, "serve", course, "--port", str(taken.getsockname()[1])]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().split(" at ")[1].split()[0]
                page.goto(address)
                write(course, {"index.md": "```play\nk: 0\n```"})
                expect(page.get_by_role("alert")).to_contain_text("index.md:2: k:")
                expect(page.locator("h1")).to_have_text("One")
                write(course, {"index.md": "# Two"})
                expect(page.locator("h1")).to_have_text("Two")
                connection = HTTPConnection(address.split("/")[2])
                connection.request("GET", f"/{'../' * 12}{course}/index.md")
                assert connection.getresponse().status == 404
            finally:
                server.terminate()
