"""The fixtures of the tests that use a browser."""

from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from ninefold_site.pipeline import build
from support import programs
from support.courses import write
from support.reader import PATIENCE, Reader
from support.server import Server

expect.set_options(timeout=PATIENCE)

# Chromium draws its address bar's menus as web pages, anew for each context, at a cost in CPU.
# Only the last list of features counts, so those of Playwright's that matter here come again.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate"
)


@pytest.fixture(scope="session")
def chromium_path():
    return programs.chromium()


@pytest.fixture(scope="session")
def playwright(chromium_path):
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright, chromium_path):
    # A machine with no GPU imitates one slowly, and most tests end before optimised code pays.
    flags = ["--disable-gpu", "--js-flags=--wasm-tiering-budget=200000000"]
    flags.append(f"--disable-features={UNWANTED}")
    with playwright.chromium.launch(executable_path=chromium_path, args=flags) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Serves a site under a sub-path. A console error or an outside request fails the test."""
    readers = []
    with ExitStack() as stack:

        def visit(site, prefix="/any/sub/path/", browser=browser, **context):
            server = stack.enter_context(Server(site, prefix))
            readers.append(Reader(stack.enter_context(browser.new_context(**context)), server))
            return readers[-1]

        yield visit
    assert [complaint for reader in readers for complaint in reader.complaints] == []


@pytest.fixture
def course(visit, course_site):
    """A reader of our own course."""
    return visit(course_site)


@pytest.fixture
def lesson(visit, tmp_path):
    """A reader of a one-page course, who has not opened it yet."""
    numbers = count()

    def lesson(markdown, files=(), **context):
        folder = tmp_path / str(next(numbers))
        build(write(folder / "course", {"index.md": markdown, **dict(files)}), folder / "site")
        return visit(folder / "site", **context)

    return lesson
