"""WCAG 2.2 AA on what is not a lesson. The sweep in test_course.py covers the lessons."""

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.courses import ROOT
from support.reader import OFFLINE

pytestmark = pytest.mark.full


def test_the_audit_finds_faults_in_the_look_that_has_them(lesson):
    page = lesson("# Fine\n\nWords.").open(until=None).page
    assert violations(page) == []
    faulty = '<p style="color: #222">Dim.</p><button></button><hr style="min-width: 500px">'
    page.locator("article").evaluate("(article, html) => { article.innerHTML += html }", faulty)
    found = {" ".join(fault.split()[:3]) for fault in violations(page)}
    assert {fault for fault in found if "contrast" in fault or "sideways" in fault} == {
        "phone, dark: color-contrast",
        "desktop, dark: color-contrast",
        "phone, light: scrolls-sideways",
        "phone, dark: scrolls-sideways",
    }
    assert "desktop, light: button-name" in found


def test_the_404_page(course):
    course.excused.append("404")
    assert violations(course.open("no/such/page/", until=None).page) == []


def test_the_offline_page(visit, course_site):
    course = visit(course_site, **OFFLINE)
    course.excused.append("Failed to load resource")
    page = course.open("en/glossary/", until=None).page
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    course.server.gone = True
    course.open("en/nim/", until=None)
    expect(page.locator("h1")).to_have_text("You are offline")
    assert violations(page) == []


def test_the_choice_of_language(course):
    # The page would leave at once for the reader's language.
    course.page.add_init_script("navigation.onnavigate = (event) => event.preventDefault()")
    page = course.open(until=None).page
    expect(page.locator(".choices a")).to_have_count(3)
    assert violations(page) == []


def test_the_search_dialog_and_the_panels_that_open(visit, course_site):
    page = visit(course_site, **OFFLINE).open("en/glossary/", until=None).page
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.locator("details").evaluate_all("all => all.forEach((panel) => panel.open = true)")
    assert violations(page, within=".outline, .colophon") == []
    page.keyboard.press("/")
    page.keyboard.type("minimax")
    expect(page.locator(".search-dialog mark").first).to_be_visible()
    page.keyboard.press("ArrowDown")
    assert violations(page, within=".search-dialog") == []


def test_every_kind_of_markdown_block(lesson):
    markdown = (ROOT / "tests/support/every-block.md").read_text("utf-8")
    assert violations(lesson(markdown).open(until=None).page) == []
