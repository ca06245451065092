"""Properties of the JavaScript that reads saved work: any input is taken whole or refused."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from ninefold_site.theme.scripts import STATIC
from support.courses import fence

IMPORT = """async (bytes) => {
  localStorage.clear();
  const [box, news] = document.querySelectorAll(".saved-work :is(input, [aria-live])");
  const answered = new Promise((go) => new MutationObserver(go).observe(news, { childList: true }));
  const failed = new Promise((_, fail) => (onunhandledrejection = ({ reason }) => fail(reason)));
  const chosen = new DataTransfer();
  chosen.items.add(new File([new Uint8Array(bytes)], "progress.json"));
  box.files = chosen.files;
  box.dispatchEvent(new Event("change"));
  await Promise.race([answered, failed]);
  const work = Object.entries(localStorage).map(([key, text]) => [key.split("|work|")[1], text]);
  return [news.textContent, JSON.stringify(work)];
}"""
MODULES = (
    "work/storage.js",
    "work/difficulties.js",
    "page/other-tabs.js",
    "page/json.js",
    "page/settings.js",
)
LOAD = """async (text) => {
  const { load, StorageFault } = await import(new URL("../js/work/storage.js", location));
  localStorage.setItem(`ninefold|${location.pathname.replace("words/", "")}|work|it`, text);
  try {
    return JSON.stringify(load("it").state);
  } catch (error) {
    if (!(error instanceof StorageFault)) throw error;
  }
}"""

keys = st.sampled_from(["v", "state", "code", "revision", "__proto__", "toString", "<b>", ""])
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.text(max_size=3),
    lambda part: st.lists(part, max_size=2) | st.dictionaries(keys, part, max_size=2),
    max_leaves=5,
)
drafts = st.fixed_dictionaries({"code": st.text(max_size=5), "revision": st.integers(0, 9)})
sound = st.fixed_dictionaries(
    {
        "v": st.just(1),
        "state": st.fixed_dictionaries({"now": junk}),
    },
    optional={"draft": drafts, "done": st.just(True)},
)
fields = st.sampled_from(["v", "state", "draft", "done"])
records = (
    st.builds(lambda record, field, value: record | {field: value}, sound, fields, junk) | junk
)
DEEP = '{"v": 1, "state": ' + "[" * 9000 + "]" * 9000 + "}"


def file(work):
    return json.dumps({"format": "ninefold-progress", "version": 1, "work": work}).encode()


def test_saved_work_is_read_or_refused(lesson):
    # A site's scripts are joined, so the module is published once more by itself.
    modules = {f"js/{name}": (STATIC / "js" / name).read_bytes() for name in MODULES}
    page = lesson(fence("play"), {"words.md": "# Words"} | modules).open("words/", until=None).page
    page.locator(".saved-work").wait_for()

    def imported(data):
        news, stored = page.evaluate(IMPORT, list(data))
        return news, {name: json.loads(text) for name, text in json.loads(stored)}

    @settings(max_examples=40)
    @given(st.dictionaries(keys, sound, max_size=3), st.integers(1, 40))
    def sound_work_comes_back_unless_the_file_is_cut(work, cut):
        assert imported(file(work))[1] == work
        news, stored = imported(file(work)[:-cut])
        assert ("not a whole progress file" in news, stored) == (True, {})

    @settings(max_examples=40)
    @given(st.dictionaries(keys, sound | records, max_size=3) | junk)
    @example([{"v": 1, "state": {"now": 1}}])
    def an_import_is_all_or_nothing(work):
        news, stored = imported(file(work))
        assert set(stored) == (set(work) if news.startswith("Imported") else set())

    @settings(max_examples=40)
    @given(records.map(json.dumps) | st.text(max_size=5))
    @example('{"v": {"toString": 1}}')
    def a_record_gives_its_state_or_a_notice(text):
        state = page.evaluate(LOAD, text)
        assert state is None or json.loads(state) == json.loads(text)["state"]

    sound_work_comes_back_unless_the_file_is_cut()
    an_import_is_all_or_nothing()
    a_record_gives_its_state_or_a_notice()
    assert page.evaluate(LOAD, '{"v": 1, "state": [[1]]}') == "[[1]]"
    assert page.evaluate(LOAD, DEEP) is None


def test_the_result_of_an_import_is_brought_into_sight(lesson):
    words = "# Words\n\n" + "More words.\n\n" * 40
    page = lesson(fence("play"), {"words.md": words}).open("words/", until=None).page
    page.locator(".saved-work summary").click()
    page.locator("[data-progress=import]").evaluate("it => it.scrollIntoView({ block: 'end' })")
    page.evaluate(IMPORT, list(file({})))
    expect(page.get_by_text("Imported.")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("granted", [True, False])
def test_lasting_storage_is_asked_for_once_there_is_work_and_a_refusal_is_told(lesson, granted):
    reader = lesson(fence("play"), {"words.md": "# Words"})
    reader.server.faults["pyodide.asm.wasm"] = "held"  # the first moves are work enough
    page, reminder = reader.page, reader.page.locator(".export-reminder")
    page.add_init_script(
        f"""navigator.storage.persisted = async () => {int(granted)} && "asked" in localStorage;
        navigator.storage.persist = async () => (localStorage.asked += "!", !!{int(granted)})"""
    )
    game = reader.open(until="loading").widget()
    assert page.evaluate("localStorage.asked") is None
    game.play("12")
    page.wait_for_function("() => localStorage.asked")
    reader.open("words/", until=None)
    expect(reminder).to_be_visible(visible=not granted)
    assert page.evaluate("localStorage.asked").count("!") == 1
    if not granted:
        with page.expect_download() as download:
            reminder.get_by_text("Export my work").click()
        assert len(json.loads(download.value.path().read_bytes())["work"]) == 1
