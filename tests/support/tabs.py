"""A tab in Firefox or in WebKit. They need different drivers, so a test sees only these methods."""

import re
import time
from contextlib import contextmanager

from support import programs

PATIENCE = 90  # seconds; on a busy machine WebKitGTK can take 20 to start Python
# Firefox sometimes logs this, with no address, though all works: probably for a request cut short.
ABANDONED = "Failed to load \u2018\u2019. A ServiceWorker intercepted the request"
# All that Firefox logs when a worker is ended inside a JSPI call, even one with no Python in it.
ENDED = ": undefined"
EXPECTED = re.compile(f"{ABANDONED}|/probe-")  # a sandbox logs each try that it blocks
ENTER = "\ue007"  # WebDriver's code for that key


class Tab:
    def until(self, selector, words=""):
        """Waits for an element that has these words in it."""
        found = "([css, words]) => !!document.querySelector(css)?.textContent.includes(words)"
        self.until_true(found, [selector, words])

    def until_true(self, question, argument=None):
        deadline = time.monotonic() + PATIENCE
        while not self.ask(question, argument):
            assert time.monotonic() < deadline, f"never came true: {argument or question}"
            time.sleep(0.05)


class PlaywrightTab(Tab):
    def __init__(self, page):
        self.go, self.reload, self.ask = page.goto, page.reload, page.evaluate
        self.click, self.type = page.click, page.keyboard.type


class SeleniumTab(Tab):
    def __init__(self, driver):
        self.driver, self.go, self.reload = driver, driver.get, driver.refresh

    def ask(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self.ask("(css) => document.querySelector(css).scrollIntoView({block: 'center'})", selector)
        self.driver.find_element("css selector", selector).click()

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text.replace("\n", ENTER))


@contextmanager
def firefox(playwright):
    launch = {"channel": "moz-firefox", "executable_path": programs.firefox()}
    brief = {"javascript.options.wasm_optimizingjit": False}  # too brief to repay optimising
    with playwright.firefox.launch(**launch, firefox_user_prefs=brief) as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(f"{page.url}: {error}"))
        yield PlaywrightTab(page)
        faults = [one for one in errors if not (EXPECTED.search(one) or one.endswith(ENDED))]
        assert not faults, faults


@contextmanager
def webkit(_):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    # With no browser named, the driver starts its own MiniBrowser.
    with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(programs.webkit_driver())) as driver:
        driver.set_window_size(1200, 900)
        yield SeleniumTab(driver)


BROWSERS = {"firefox": firefox, "webkit": webkit}
