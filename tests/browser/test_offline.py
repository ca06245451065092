"""With the server gone, across a redeploy, and with service workers blocked."""

import pytest
from playwright.sync_api import expect

from ninefold_site.pipeline import build
from support.courses import cell, fence, write
from support.reader import OFFLINE, PATIENCE

GAME, CODE = "[data-widget=play]", "[data-widget=run]"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
NETWORK_ERRORS = ["Failed to load resource", "bad HTTP response code"]
COURSE_FILES = """async () => {
  const requests = await (await caches.open((await caches.keys())[0])).keys();
  return requests.filter(({ url }) => url.endsWith("course.json")).length;
}"""


def edition(number):
    return {
        "index.md": f"# Edition {number}\n\n![](dot.svg)\n\n" + fence("play", id="game"),
        "code.md": f"# Code {number}\n\n```python run\nimport own, json\nprint(own.N)\n```\n",
        "words.md": "# Words\n\nA zebra.",
        "own.py": f"N = {number}",
        "dot.svg": PICTURE,
        "assets/inventory.json": '{"apples": 3}',  # the course's own, and not a list of its files
    }


def redeploy(reader, number):
    site = reader.server.folder
    build(write(site.parent / "course", edition(number)), site)


def unplug(reader):
    reader.server.gone = True
    reader.excused += NETWORK_ERRORS
    reader.forget_downloads()
    return reader.fresh()


def wait_until(reader, condition):
    reader.page.evaluate(
        f"""async () => {{
          const deadline = Date.now() + {PATIENCE};
          while (!({condition})) {{
            if (Date.now() > deadline) throw Error("it never came true");
            await new Promise((again) => setTimeout(again, 50));
          }}
        }}"""
    )


def wait_until_kept(reader, text):
    """The page is cached last, after all that it needs."""
    wait_until(reader, f"(await (await caches.match(location.href))?.text())?.includes({text!r})")


def save_course(reader):
    reader.page.locator("[data-action=save-offline]").click()
    return expect(reader.page.locator(".offline [aria-live]"))


def test_after_one_visit_the_pages_seen_work_with_the_server_gone(lesson):
    reader = lesson("", edition(1), **OFFLINE).open()
    wait_until_kept(reader, "Edition 1")
    assert unplug(reader).open().widget().play("129").position == "XXO-O-O-X"
    assert reader.page.locator("article img").evaluate("picture => picture.naturalWidth") == 9
    reader.open("words/", until=None)
    expect(reader.page.locator("h1")).to_have_text("You are offline")
    expect(reader.page.locator("a")).to_have_attribute("href", reader.server.url)


@pytest.mark.full
def test_one_control_saves_the_whole_course_and_a_redeploy_renews_it(lesson):
    reader = lesson("", edition(1), **OFFLINE).open("words/", until=None)
    reader.excused += NETWORK_ERRORS
    reader.server.faults["python_stdlib.zip"] = "cut"
    save_course(reader).to_contain_text("Saving stopped")
    reader.server.faults.clear()
    save_course(reader).to_contain_text("works offline")

    redeploy(reader, 2)
    reader.server.requests.clear()
    reader.server.faults["own.py"] = "cut"
    reader.page.reload()
    expect(reader.page.locator(".offline [aria-live]")).to_contain_text("Saving stopped")
    reader.server.faults.clear()
    reader.page.reload()
    expect(reader.page.locator(".offline [aria-live]")).to_contain_text("works offline")
    assert not [path for path in reader.server.requests if path.endswith((".wasm", ".zip"))]

    code = unplug(reader).open("code/").widget(CODE)
    expect(code.run("import own\nprint(own.N * 21)").find("[data-output]")).to_have_text("42")
    reader.page.locator(".find").click()
    reader.page.keyboard.type("zebra")
    expect(reader.page.locator(".search-dialog strong")).to_have_text("Words")


@pytest.mark.full
def test_a_redeploy_reaches_the_next_visit_and_spares_an_open_tab(lesson):
    old = lesson("", edition(1), **OFFLINE).open()
    old.widget().play("1")
    old.open("code/").widget(CODE).write("import own\nprint('mine', own.N)")
    wait_until_kept(old, "Code 1")
    redeploy(old, 2)
    old.server.requests.clear()

    new = old.another_tab().open()  # the browser's cache is still fresh
    expect(new.page.locator("h1")).to_have_text("Edition 2")
    assert new.widget().play("2").position == "XXO-O----"
    assert not [path for path in old.server.requests if path.endswith((".wasm", "engine.zip"))]
    expect(old.widget(CODE).run().find("[data-output]")).to_have_text("mine 1")
    assert new.page.evaluate(COURSE_FILES) == 2
    old.page.close()
    expect(new.open("code/").widget(CODE).run().find("[data-output]")).to_have_text("mine 2")
    wait_until(new, f"await ({COURSE_FILES})() === 1")  # nothing needs the old one now


@pytest.mark.full
def test_a_new_page_is_not_kept_without_its_python(lesson):
    reader = lesson("", edition(1), **OFFLINE).open()
    wait_until_kept(reader, "Edition 1")
    redeploy(reader, 2)
    reader.excused += NETWORK_ERRORS
    reader.server.faults["course.json"] = "cut"
    reader.open(until="failed")
    expect(reader.page.locator("html")).to_have_attribute("data-offline", "ready")
    expect(unplug(reader).open().page.locator("h1")).to_have_text("Edition 1")


@pytest.mark.full
def test_a_stalled_line_gets_the_kept_page(lesson):
    reader = lesson("", edition(1), **OFFLINE).open("words/", until=None)
    wait_until_kept(reader, "zebra")
    reader.server.faults["index.html"] = "silent"
    reader.page.reload()
    expect(reader.page.locator("article")).to_contain_text("A zebra.")


@pytest.mark.full
def test_a_tab_whose_data_file_has_changed_reloads_itself(lesson):
    reader = lesson(cell("open('d.txt').read()"), {"d.txt": "old"})
    code, site = reader.open().widget().run("1"), reader.server.folder
    build(write(site.parent / "course", {"d.txt": "new"}), site)
    with reader.page.expect_event("load"):
        code.write("open('d.txt').read()").control("run").click()
    expect(code.settle().run().find("[data-output]")).to_contain_text("new")


@pytest.mark.parametrize(
    "script",
    [
        "navigator.serviceWorker.register = () => Promise.reject(new DOMException('blocked'))",
        "delete Navigator.prototype.serviceWorker; delete window.caches",
    ],
    ids=["refused", "absent"],
)
@pytest.mark.full
def test_without_service_workers_an_outdated_tab_reloads_itself(lesson, script):
    far = "Text.\n\n" * 200 + fence("play")
    reader = lesson("", edition(1) | {"far.md": far})
    reader.page.add_init_script(script)
    reader.open("far/", until=None)
    redeploy(reader, 2)
    reader.excused += NETWORK_ERRORS
    with reader.page.expect_event("load"):
        reader.widget().root.scroll_into_view_if_needed()
    assert reader.widget().play("129").position == "XXO-O-O-X"
    expect(reader.page.locator(".offline")).to_be_hidden()
