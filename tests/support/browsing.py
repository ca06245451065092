"""The fixtures of the tests that use a browser."""

from contextlib import ExitStack, closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from ninefold_site.pipeline import build
from support import programs
from support.courses import fence, write
from support.reader import OFFLINE, PATIENCE, PHONE, Reader
from support.server import Server

expect.set_options(timeout=PATIENCE)

# A service worker copies Python into its cache at every visit, so only OFFLINE tests have one.
USUAL = {"service_workers": "block", "permissions": ["clipboard-read", "clipboard-write"]}
# Chromium draws its address bar's menus as web pages, anew for each context, at a cost in CPU.
# Only the last list of features counts, so those of Playwright's that matter here come again.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,OriginKeyedProcessesByDefault,PaintHolding,Translate"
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
    # A machine with no GPU imitates one slowly. `warm_context` explains the one process.
    flags = ["--disable-gpu", "--process-per-site", f"--disable-features={UNWANTED}"]
    # Only the hottest WebAssembly repays optimising.
    flags.append("--js-flags=--wasm-tiering-budget=50000000")
    with playwright.chromium.launch(executable_path=chromium_path, args=flags) as browser:
        yield browser


@pytest.fixture(scope="session")
def warm_context(browser, built_once, tmp_path_factory):
    """One context for each kind of screen, with a tab that keeps Python running.

    Tabs in one process share compiled WebAssembly, which is half of the cost of starting Python.
    Each test still has storage of its own, since its server has a port of its own.
    """
    contexts = {}
    course = write(tmp_path_factory.mktemp("warm"), {"index.md": fence("play")})
    with Server(built_once("warm", course)) as server:

        def warm_context(options):
            if str(options) not in contexts:
                contexts[str(options)] = browser.new_context(**USUAL | options)
                Reader(contexts[str(options)], server).open().stop_listening()
            return contexts[str(options)]

        yield warm_context


@contextmanager
def visiting(browser, warm_context):
    """Serves sites under a sub-path. A console error or an outside request fails the test."""
    readers = []
    with ExitStack() as stack:

        def visit(site, prefix="/any/sub/path/", **options):
            server = stack.enter_context(Server(site, prefix))
            if options in ({}, PHONE, OFFLINE):
                context = warm_context(options)
            else:
                context = stack.enter_context(browser.new_context(**USUAL | options))
            readers.append(stack.enter_context(closing(Reader(context, server))))
            return readers[-1]

        yield visit
    assert [complaint for reader in readers for complaint in reader.complaints] == []


def one_page_site(folder, markdown, files=()):
    home = {} if markdown is None else {"index.md": markdown}
    build(write(folder / "course", home | dict(files)), folder / "site")
    return folder / "site"


@pytest.fixture
def visit(browser, warm_context):
    with visiting(browser, warm_context) as visit:
        yield visit


@pytest.fixture
def course(visit, course_site):
    """A reader of our own course."""
    return visit(course_site)


@pytest.fixture
def lesson(visit, tmp_path_factory):
    """A reader of a one-page course, who has not opened it yet."""

    def lesson(markdown, files=(), **options):
        return visit(one_page_site(tmp_path_factory.mktemp("lesson"), markdown, files), **options)

    return lesson


@pytest.fixture(scope="module")
def shared_page(request, browser, warm_context, tmp_path_factory):
    """A reader of a module's PAGE and FILES, with Python started once for all of its tests.

    Each test keeps to widgets of its own, so that they can run in any order.
    """
    page, files = request.module.PAGE, getattr(request.module, "FILES", ())
    with visiting(browser, warm_context) as visit:
        yield visit(one_page_site(tmp_path_factory.mktemp("shared"), page, files)).open()
