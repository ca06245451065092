"""What a reader stored or shared with the released commit opens with the same work showing."""

import json

import pytest
from playwright.sync_api import expect

from support.released import RELEASED, recorded

READ_WORK = (RELEASED / "showing.js").read_text("utf-8").partition("export ")[2]
SHOWING, LINKS = recorded("showing"), recorded("links")


@pytest.fixture
def reader(visit, released_site):
    return visit(released_site, "/released/")  # the keys of records hold the site's path


def showing(reader, names):
    return {name: reader.widget(f"#{name}").settle().root.evaluate(READ_WORK) for name in names}


def test_saved_records_open_with_their_progress_and_their_undo(reader):
    reader.page.add_init_script(f"Object.assign(localStorage, {json.dumps(recorded('records'))})")
    reader.open("en/widgets/")
    assert showing(reader, SHOWING["opened"]) == SHOWING["opened"]
    expect(reader.page.locator(".wide [aria-current] .progress")).to_have_text("3/6")
    for name in SHOWING["undone"]:
        reader.widget(f"#{name}").press("undo")
    assert showing(reader, SHOWING["undone"]) == SHOWING["undone"]


def test_an_exported_file_is_imported(reader):
    page = reader.open("en/widgets/").page
    page.locator(".saved-work input").set_input_files(RELEASED / "progress.json")
    expect(page.locator(".saved-work [aria-live]")).to_contain_text("Imported")
    assert showing(reader, SHOWING["opened"]) == SHOWING["opened"]


def test_links_open_what_they_opened(reader):
    page = reader.open("en/widgets/").page
    for name, then in LINKS.items():
        page.goto(reader.server.url + then["link"])
        page.wait_for_function("() => !location.hash.includes('=')")  # cleared once it is opened
        assert showing(reader, [name]) == {name: then["showing"]}
        expect(reader.widget(f"#{name}").root).to_be_in_viewport()
