"""Mermaid in the page."""

import pytest
from playwright.sync_api import expect

from support.reader import OFFLINE, PHONE

CHART = "```mermaid\nflowchart LR\n  A[先手] --> B[wins]\n```\n\n"
BAD = "```mermaid\nflowchart LR\n  A -->\n```\n\n"
PIE = (
    '<div class="highlight"><pre><code class="language-mermaid">pie\n"slice": 1</code></pre></div>'
)
LATER = f'<template id="later">{PIE}</template>\n\n<div id="place"></div>\n'
SHOW_LATER = "place.append(later.content.cloneNode(true))"
PICTURE = "article svg:visible"


def brightness(label):
    colour = label.evaluate("label => getComputedStyle(label).fill")
    return label.page.evaluate(
        """(colour) => {
          const canvas = new OffscreenCanvas(1, 1).getContext("2d");
          canvas.fillStyle = colour;
          canvas.fillRect(0, 0, 1, 1);
          return canvas.getImageData(0, 0, 1, 1).data[1];
        }""",
        colour,
    )


def unplug(reader):
    reader.server.gone = True
    reader.excused += ["Failed to load resource", "bad HTTP response code"]
    reader.forget_downloads()
    return reader.fresh()


def test_a_diagram_is_drawn_in_either_scheme_and_a_bad_one_is_shown_as_written(lesson):
    page = lesson(CHART + BAD).open(until=None).page
    good, bad = page.locator(".highlight").all()
    label = page.locator(PICTURE).get_by_text("先手")
    assert brightness(label) < 100
    page.emulate_media(color_scheme="dark")
    assert brightness(label) > 200
    page.emulate_media(media="print")
    assert brightness(label) < 100
    page.emulate_media(media="screen")

    expect(good.locator("code")).to_be_hidden()
    good.get_by_text("The diagram as text").press("Enter")
    expect(good.locator("code")).to_be_visible()
    expect(bad.get_by_text("could not be drawn")).to_be_visible()
    expect(bad.locator("code")).to_be_visible()
    expect(page.locator(PICTURE)).to_have_count(1)


@pytest.mark.full
def test_on_a_phone_a_wide_diagram_scrolls_even_if_it_was_drawn_in_a_shut_fold(lesson):
    chain = " --> ".join(f"step{number}" for number in range(12))
    fold = f'??? note "More"\n    ```mermaid\n    flowchart LR\n    {chain}\n    ```\n'
    page = lesson(fold, **PHONE).open(until=None).page
    page.locator("article svg").first.wait_for(state="attached")
    page.get_by_text("More", exact=True).click()
    assert page.locator(PICTURE).get_by_text("step3").bounding_box()["height"] >= 10
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("[part~=frame]:visible").press("ArrowRight")
    expect(page.locator("[part~=frame]:visible")).not_to_have_js_property("scrollLeft", 0)


@pytest.mark.full
def test_a_block_that_appears_or_changes_later_is_drawn_afresh(lesson):
    page = lesson(LATER).open(until=None).page
    page.evaluate(SHOW_LATER)
    expect(page.locator(PICTURE)).to_contain_text("slice")
    code = page.locator("#place code")
    code.evaluate("code => code.firstChild.data = 'flowchart LR\\n other'")
    expect(page.locator(PICTURE)).to_contain_text("other")
    code.evaluate("code => { code.className = ''; code.textContent = 'plain'; }")
    expect(code).to_be_visible()
    expect(page.locator(PICTURE)).to_have_count(0)


@pytest.mark.full
def test_a_diagram_adds_no_script(lesson):
    source = """%%{init: {"securityLevel": "loose"}}%%
flowchart LR
  A["<b onclick='alert(1)'>bold</b>"]
  click A "javascript:alert(1)"
"""
    page = lesson(f"```mermaid\n{source}```").open(until=None).page
    expect(page.locator(PICTURE)).to_contain_text("bold")
    expect(page.locator("article svg :is([onclick], [href], script)")).to_have_count(0)


@pytest.mark.full
@pytest.mark.parametrize("file", ["mermaid.esm.min.mjs", "diagram-flowchart.mjs"])
def test_a_failed_download_leaves_the_source_and_says_so_in_the_pages_language(lesson, file):
    reader = lesson(CHART, {"course.toml": 'languages = ["zh-Hans"]'})
    reader.server.faults[file] = "missing"
    reader.excused.append("Failed to load resource")
    page = reader.open(until=None).page
    expect(page.get_by_text("无法绘制此图表")).to_be_visible()
    expect(page.locator("article code")).to_be_visible()


@pytest.mark.full
def test_offline_after_one_visit_and_after_saving_the_course(lesson):
    other = "```mermaid\nsequenceDiagram\n  A->>B: hello\n```"
    reader = lesson(CHART + LATER, {"other.md": other}, **OFFLINE).open(until=None)
    expect(reader.page.locator("html")).to_have_attribute("data-offline", "ready")
    assert not [path for path in reader.server.requests if "sequence" in path]
    page = unplug(reader).open(until=None).page
    page.evaluate(SHOW_LATER)
    expect(page.locator(PICTURE)).to_contain_text(["先手", "slice"])

    reader.server.gone = False
    page.locator("[data-action=save-offline]").click()
    expect(page.locator(".offline [aria-live]")).to_contain_text("The whole course is saved")
    expect(unplug(reader).open("other/", until=None).page.locator(PICTURE)).to_contain_text("hello")
