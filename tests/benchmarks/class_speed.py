"""The class view with a year's worth of files, against one class and against starting Python.

.venv/bin/python tests/benchmarks/class_speed.py
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from ninefold_site.pipeline import build
from support import programs
from support.courses import ROOT, ninefold, write
from support.pupils import syllabus_of, whole_class
from support.server import Server


def timed(press, page, selector):
    begun = perf_counter()
    press()
    page.wait_for_selector(selector, timeout=0)
    return perf_counter() - begun


def visit(browser, url, files):
    page = browser.new_page()
    start = timed(lambda: page.goto(url), page, "html[data-python=ready]")
    chooser = page.locator("[data-class-view] [type=file]")
    times = {"read": timed(lambda: chooser.set_input_files(files), page, ".marks")}
    times["open a cell"] = timed(page.locator(".marks button").first.click, page, "dialog[open]")
    page.keyboard.press("Escape")
    if len(files) == 30:
        for job, action in ("checking", "recheck"), ("playing", "round-robin"):
            press = page.locator(f"[data-action={action}]").first.click
            times[action] = timed(press, page, f"[data-job={job}] p:not(:empty)")
    for name, seconds in times.items():
        print(
            f"{len(files)} files, {name}: {seconds:.1f} s, {seconds / start:.1f} of Python's start"
        )
    page.close()


def main(folder):
    build(ROOT / "content", folder / "site")
    tasks = syllabus_of(folder / "site/en/class-view/index.html")["tasks"]
    texts = {name: text.encode() for name, text in whole_class(tasks, 1000).items()}
    files = [write(folder, {name: text}) / name for name, text in texts.items()]
    print(f"{len(tasks)} tasks; {sum(map(len, texts.values())) // 1_000_000} KB a file")
    with sync_playwright() as playwright, Server(folder / "site") as server:
        browser = playwright.chromium.launch(executable_path=programs.chromium())
        for count in 30, 300, 1000:
            visit(browser, server.url + "en/class-view/", files[:count])
    for count in 1, 300:
        begun = perf_counter()
        ninefold("report", ROOT / "content", *files[:count], check=True)
        print(f"ninefold report, {count} files: {perf_counter() - begun:.1f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
