"""A browser tab on a site, and the things that a reader does in it."""

import json
import time
from copy import copy

from playwright.sync_api import expect

PATIENCE = 90_000  # milliseconds; only a failing test waits this long
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
OFFLINE = {"service_workers": "allow"}
ASK = """async (requests) => {
  const { engine } = await import(document.querySelector("script[src]").src);
  const frames = [];
  for (const request of JSON.parse(requests)) {
    let frame = await engine.answer(request);
    while (frame.busy) frame = await engine.answer({ ...request, more: true });
    frames.push(frame);
  }
  return JSON.stringify(frames);
}"""
# From the press until the patched view has been laid out.
PRESS = """async (root, [selector, key]) => {
  const control = root.querySelector(selector);
  const began = performance.now();
  const settled = new Promise((go) => root.addEventListener("settled", go, { once: true }));
  if (key) control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  else control.click();
  await settled;
  root.offsetHeight;
  return performance.now() - began;
}"""


def ask_engine(page, requests):
    """The frames with which the page's own Python answers these requests."""
    return json.loads(page.evaluate(ASK, json.dumps(requests)))


def without_jspi(reader):
    """Makes the site's workers like Safari's, which cannot wait inside a call."""
    reader.server.prefaces["worker.js"] = b"delete WebAssembly.Suspending;\n"


class Reader:
    def __init__(self, context, server):
        self.server, self.complaints, self.excused = server, [], []
        context.set_default_timeout(PATIENCE)
        self._listeners = {
            "console": lambda message: message.type == "error" and self._complain(message.text),
            "weberror": lambda error: self._complain(str(error.error)),
            "request": lambda request: self._check_address(request.url),
        }
        for event, listener in self._listeners.items():
            context.on(event, listener)
        self.page = context.new_page()
        self._tabs = [self.page]

    def stop_listening(self):
        for event, listener in self._listeners.items():
            self.page.context.remove_listener(event, listener)

    def close(self):
        """Leaves nothing behind in the context, which other tests may go on to use."""
        context = self.page.context
        for tab in self._tabs:
            tab.close()
        self.stop_listening()
        for other in context.pages[:1]:
            tools = context.new_cdp_session(other)
            everything = {"origin": self.server.origin, "storageTypes": "all"}
            tools.send("Storage.clearDataForOrigin", everything)
            tools.send("Network.clearBrowserCache")
            tools.detach()

    def open(self, route="", until="ready"):
        self.page.goto(self.server.url + route)
        if until:
            self.page.locator("[data-widget]").first.scroll_into_view_if_needed()
            self.wait_for_python(until)
        return self

    def another_tab(self):
        other = copy(self)
        other.page = self.page.context.new_page()
        self._tabs.append(other.page)
        return other

    def fresh(self):
        """Carries on in an empty tab."""
        old, self.page = self.page, self.another_tab().page
        old.close()
        return self

    def forget_downloads(self):
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        return self

    def save_data(self):
        """Then an editor fetches the whole library only when it is used."""
        self.page.add_init_script(
            "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
        )
        return self

    def until(self, condition):
        """Waits for something that only the test can see, such as a request to its server."""
        deadline = time.monotonic() + PATIENCE / 1000
        while not condition():
            assert time.monotonic() < deadline, "it never came true"
            self.page.wait_for_timeout(20)

    def wait_for_python(self, status):
        expect(self.page.locator("html")).to_have_attribute("data-python", status)

    def widget(self, selector="[data-widget]"):
        return Widget(self.page.locator(selector).first)

    def _complain(self, text):
        if not any(excuse in text for excuse in self.excused):
            self.complaints.append(text)

    def _check_address(self, url):
        # Any port will do, since a context's other tabs may be on another of the tests' servers.
        if not url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:")):
            self.complaints.append(f"asked another host: {url}")


class Widget:
    def __init__(self, root):
        self.root, self.find = root, root.locator
        self.status = root.locator("[role=status]")

    def settle(self):
        """Waits until every press so far has been answered."""
        expect(self.root).not_to_have_attribute("data-pending", "")
        return self

    def control(self, action, value=None):
        which = "" if value is None else f'[data-value="{value}"]'
        return self.find(f'[data-action="{action}"]{which}')

    def press(self, action, value=None):
        self.control(action, value).first.click()
        return self.settle()

    def play(self, moves):
        for move in moves:
            self.find(f'[data-move="{move}"]').click()
            self.settle()
        return self

    def choose(self, action, value):
        self.control(action).select_option(value)
        return self.settle()

    def enter(self, action, text):
        self.control(action).locator("input").fill(text)
        self.control(action).locator("input").press("Enter")
        return self.settle()

    def keys(self, *keys):
        for key in keys:
            self.root.page.keyboard.press(key)
        return self.settle()

    @property
    def position(self):
        return self.find("[data-position]").get_attribute("data-position")

    def write(self, code):
        """Replaces the code in the editor."""
        self.find(".editor").click()
        self.find(".cm-content").fill(code)
        return self

    def run(self, code=None, action="run"):
        """Runs the code, and waits for the run to end."""
        if code is not None:
            self.write(code)
        self.press(action)
        expect(self.control("stop")).to_be_disabled()
        return self

    @property
    def code(self):
        return self.find(".cm-content, .editor pre").inner_text().strip()
