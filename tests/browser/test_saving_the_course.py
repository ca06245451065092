"""Saving a course for offline use: its size and languages, stopping, and what then works."""

import io
import json
import wave

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.browsing import one_page_site
from support.reader import OFFLINE

pytestmark = pytest.mark.full

KEPT = """async () => {
  const requests = await (await caches.open((await caches.keys())[0])).keys();
  return requests.map(({ url }) => decodeURIComponent(url.split("/path/")[1]));
}"""
PLANT = """async (list) =>
  (await caches.open((await caches.keys())[0])).put("../.saved", new Response(list))"""
RANGE = """async (range) => {
  const response = await fetch("../abc.txt", { headers: { Range: `bytes=${range}` } });
  return [response.status, response.headers.get("Content-Range"), await response.text()];
}"""
PLAY = """async (audio) => {
  await new Promise((go, fail) => Object.assign(audio, { oncanplay: go, onerror: fail }).load());
  await new Promise((go) => Object.assign(audio, { onseeked: go, currentTime: 100 }));
  return [audio.duration, audio.currentTime];
}"""


def silence(seconds):
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16_000 * seconds))
    return data.getvalue()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "en/index.md": "# Home",
        "en/talk.md": '# Talk\n\nA zebra.\n\n<audio src="talk(1).wav" preload="none"></audio>',
        "en/talk(1).wav": silence(150),  # 2.4 MB
        "en/abc.txt": "abcdefgh",
        "en/genindex.html": "<h1>Every name</h1>",
        "zh-Hans/index.md": "# 首页",
        "zh-Hans/talk.md": "# 谈话",
        "zh-Hans/long.wav": silence(250),  # 4 MB
    }
    return one_page_site(tmp_path_factory.mktemp("saved"), None, files)


@pytest.fixture
def reader(visit, site):
    reader = visit(site, **OFFLINE).open("en/", until=None)
    reader.excused.append("Failed to load resource")
    return reader


def press(reader, action):
    reader.page.locator(f"[data-action={action}-offline]").click()
    return panel(reader)


def panel(reader):
    return expect(reader.page.locator(".offline"))


def asked_for(reader, name):
    return sum(path.endswith(name) for path in reader.server.requests)


def test_it_says_the_size_saves_one_language_unless_asked_and_can_be_removed(reader):
    page = reader.page
    panel(reader).to_contain_text("Saving takes 3 MB")
    press(reader, "save").to_contain_text("saved here in English, and works offline")
    assert "en/talk(1).wav" in page.evaluate(KEPT)
    assert not [path for path in page.evaluate(KEPT) if "zh-hans" in path.lower()]
    page.get_by_label("In every language").check()
    panel(reader).to_contain_text("Saving takes 7 MB")
    press(reader, "save").to_contain_text("The whole course is saved")
    assert {"zh-Hans/talk/", "zh-Hans/long.wav"} <= set(page.evaluate(KEPT))
    assert asked_for(reader, "talk(1).wav") == 1

    page.evaluate("localStorage.mine = 'work'")
    press(reader, "remove").to_contain_text("was removed")
    assert page.evaluate(KEPT) == []
    expect(page.locator("[data-action=save-offline]")).to_be_focused()
    assert page.evaluate("localStorage.mine") == "work"


def test_a_save_goes_on_from_page_to_page_until_it_is_cancelled(reader):
    reader.server.faults["talk(1).wav"] = "held"
    press(reader, "save").to_contain_text("Saving…")
    assert violations(reader.page, within=".colophon") == []
    other = reader.another_tab().open("zh-Hans/", until=None)
    panel(other).to_contain_text("正在保存")
    press(reader, "cancel").to_contain_text("cancelled")
    expect(other.page.locator("[data-action=cancel-offline]")).to_be_hidden()
    other.page.close()
    expect(
        reader.open("en/", until=None).page.locator("[data-action=remove-offline]")
    ).to_be_visible()
    panel(reader).not_to_contain_text("works offline")

    before = asked_for(reader, "talk(1).wav")
    press(reader, "save")
    reader.until(lambda: asked_for(reader, "talk(1).wav") > before)
    reader.server.faults.clear()
    panel(reader.open("en/talk/", until=None)).to_contain_text("works offline")
    assert "en/talk(1).wav" in reader.page.evaluate(KEPT)
    assert asked_for(reader, "abc.txt") == 1


def test_what_is_saved_works_with_the_server_gone(reader):
    reader.page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['zh'] })")
    press(reader, "save").to_contain_text("works offline")
    reader.server.gone = True
    expect(reader.open(until=None).page).to_have_url(reader.server.url + "en/")
    page = reader.forget_downloads().open("en/talk?a=1#talk", until=None).page
    assert page.url == reader.server.url + "en/talk/?a=1#talk"
    assert page.locator("audio").evaluate(PLAY) == [150, 100]
    assert [page.evaluate(RANGE, span) for span in ("0-1", "6-", "-3", "5-99", "8-")] == [
        [206, "bytes 0-1/8", "ab"],
        [206, "bytes 6-7/8", "gh"],
        [206, "bytes 5-7/8", "fgh"],
        [206, "bytes 5-7/8", "fgh"],
        [416, "bytes */8", ""],
    ]
    expect(reader.open("en/genindex.html", until=None).page.locator("h1")).to_have_text(
        "Every name"
    )


def test_a_search_on_a_hanging_line_waits_for_the_server_only_once(visit, site):
    reader = visit(site, **OFFLINE)
    # Of the waits that follow the first request of a search, all but the first last for ever.
    reader.server.prefaces["service-worker.js"] = b"""{
      let [searching, waits, set] = [false, 0, setTimeout];
      self.setTimeout = (go, time) => set(go, time && searching && waits++ ? 1e9 : time);
      addEventListener("fetch", ({ request }) => (searching ||= request.destination === "script"
        && request.url.includes("pagefind")));
    }"""
    press(reader.open("en/", until=None), "save").to_contain_text("works offline")
    reader.server.faults = {file.name: "silent" for file in (site / "assets/search").rglob("*")}
    reader.page.locator(".find").click()
    reader.page.keyboard.insert_text("zebra")
    expect(reader.page.locator(".search-dialog strong")).to_have_text("Talk")


def test_a_course_that_the_first_release_saved_stays_saved_in_every_language(reader):
    listing = json.dumps([{"path": "en/abc.txt", "size": 1, "sha256": "0"}])
    panel(reader).to_be_visible()
    reader.page.evaluate(PLANT, listing)
    panel(reader.open("en/", until=None)).to_contain_text("The whole course is saved")
    assert {"en/abc.txt", "zh-Hans/long.wav"} <= set(reader.page.evaluate(KEPT))


def test_the_browser_takes_the_manifest(reader):
    tools = reader.open("zh-Hans/talk/", until=None).page.context.new_cdp_session(reader.page)
    found = tools.send("Page.getAppManifest")
    manifest, root = found["manifest"], reader.server.url
    assert (found["errors"], manifest["name"]) == ([], "首页")
    assert (manifest["startUrl"], manifest["scope"]) == (root + "zh-Hans/", root)
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert [reader.page.evaluate(width, icon["url"]) for icon in manifest["icons"]] == [192, 512]
