"""Times builds of generated courses beside Material for MkDocs and Zensical.

python3 -m venv /tmp/rivals && /tmp/rivals/bin/pip install mkdocs-material zensical
.venv/bin/python tests/benchmarks/build_speed.py /tmp/rivals
"""

import compileall
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

NINEFOLD = [sys.executable, "-P", "-m", "ninefold_site"]
RUNS = 3
MKDOCS = """\
site_name: Notes
theme: {name: material}
markdown_extensions: [admonition, footnotes, tables, pymdownx.highlight, pymdownx.superfences]
"""
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprst" for vowel in "aeiou"]
WORDS = ["".join(Random(n).choices(SYLLABLES, k=1 + n % 4)) for n in range(5000)]


def address(number):
    return f"part-{number // 25}/lesson-{number}"


def lesson(number, pages):
    """About 600 words, with front matter, links, lists, a table and code."""
    random = Random(number)

    def words(count):  # a few are common and most are rare, as in a real language
        return " ".join(WORDS[int(len(WORDS) ** random.random()) - 1] for _ in range(count))

    text = f"---\ndescription: {words(12)}\n---\n\n# Lesson {number}\n\n{words(60)}.\n"
    for part in range(4):
        link = f"[{words(2)}](../{address(random.randrange(pages))}.md#part-{part})"
        text += f"\n## Part {part}\n\n{words(50)} **{words(2)}** `{words(1)}` {link}.\n"
        text += f"\n{words(50)}.\n\n" + "".join(f"- {words(6)}\n" for _ in range(3))
        if part % 2:
            code = f"def f{number}(n):\n    for k in range(n):\n        yield k * {part}  # a note"
            text += f"\n```python\n{code}\n```\n"
    rows = "".join(f"| {words(1)} | {row} | {words(2)} |\n" for row in range(5))
    return f"{text}\n| a | b | c |\n|---|---|---|\n{rows}\n!!! note\n    {words(20)}\n"


def write_course(folder, pages):
    for number in range(pages):
        file = folder / "docs" / f"{address(number)}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(lesson(number, pages))
    (folder / "docs/index.md").write_text("# Notes\n")
    (folder / "mkdocs.yml").write_text(MKDOCS)


def cold_build(command, folder):
    """Seconds, the peak megabytes of its largest process, and megabytes written."""
    for made in "site", ".cache":
        shutil.rmtree(folder / made, ignore_errors=True)
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder, **quiet).pid, 0)
    seconds = time.perf_counter() - began
    if status:
        sys.exit(f"{command} failed")
    written = sum(file.stat().st_size for file in (folder / "site").rglob("*") if file.is_file())
    return seconds, usage.ru_maxrss / 1e3, written / 1e6


def rebuild(folder):
    """Seconds from saving an edit, which adds a heading, until `serve` sends the new page."""
    command = [*NINEFOLD, "serve", "docs", "--port", "0"]
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    times = []
    with subprocess.Popen(command, cwd=folder, **piped) as server:
        url = server.stdout.readline().split(" at ")[1].split()[0] + address(7) + "/"
        for edit in range(7):
            time.sleep(1)
            began = time.perf_counter()
            with (folder / "docs" / f"{address(7)}.md").open("a") as file:
                file.write(f"\n## Edit {edit}\n")
            while f"Edit {edit}" not in urlopen(url).read().decode():
                time.sleep(0.01)
            times.append(time.perf_counter() - began)
        server.terminate()
    return median(times)


def main(rivals):
    for folder in "pylib", "site":  # as pip does when it installs any of the three
        compileall.compile_dir(Path(__file__).parents[2] / folder, quiet=1)
    tools = {
        "Ninefold": [*NINEFOLD, "build", "docs", "-o", "site", "--strict"],
        "Material": [rivals / "bin/mkdocs", "build"],
        "Zensical": [rivals / "bin/zensical", "build"],
    }
    for pages in 100, 1000:
        with TemporaryDirectory() as scratch:
            write_course(Path(scratch), pages)
            rounds = [[cold_build(c, Path(scratch)) for c in tools.values()] for _ in range(RUNS)]
            results = [sorted(runs)[RUNS // 2] for runs in zip(*rounds, strict=True)]
            ours = results[0][0]
            for name, (seconds, memory, written) in zip(tools, results, strict=True):
                cost = f"{seconds:6.2f} s {seconds / ours:5.2f}× {memory:5.0f} MB of memory"
                print(f"{pages:5} pages  {name}  {cost} {written:6.1f} MB written", flush=True)
            seconds = rebuild(Path(scratch))
            print(f"{pages:5} pages  one edit  {seconds:6.2f} s, 1/{ours / seconds:.0f} of a build")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
