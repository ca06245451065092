"""Trials on the files that a reader's worker starts from, with Node in place of the browser."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ninefold import host
from ninefold_site.problems import Failure
from ninefold_site.running.trial import Events, Trial, files_on_disk
from ninefold_site.runtime.bundles import STANDARD_LIBRARY, pinned_bundles
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.offer import CourseOffer
from ninefold_site.supervising.programs import run_program

OLDEST_NODE = 20
SCRIPT = Path(__file__).with_name("trials.mjs")
READER = Path(__file__).parents[1] / "static/js/python/reader.js"


def find_node() -> str | None:
    node = shutil.which("node")
    return node if node and _version(node) >= OLDEST_NODE else None


@lru_cache
def _version(node: str) -> int:
    try:
        said = subprocess.run([node, "--version"], capture_output=True, timeout=60).stdout
    except (OSError, subprocess.SubprocessError):
        return 0
    return int(found[1]) if (found := re.match(rb"v(\d+)", said)) else 0


def run_on_pyodide(trials: Sequence[Trial], offer: CourseOffer) -> list[Events]:
    files = fetch(PYODIDE) | {STANDARD_LIBRARY: pinned_bundles().library}
    files |= {"reader.mjs": READER.read_bytes()}
    request = {
        "code": json.dumps(offer.code),
        "phrases": json.dumps(host.built_in_phrases("en")),
        "files": files_on_disk(offer),
        "atOnce": os.cpu_count() or 1,
        "trials": [
            {"task": t.task, "offer": t.offered(offer), "seconds": t.seconds, "seed": t.hash_seed}
            for t in trials
        ],
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for name, data in files.items():
            Path(scratch, name).write_bytes(data)
        done = run_program([str(find_node()), str(SCRIPT)], scratch, json.dumps(request).encode())
        results = Path(scratch, "results.json")
        if not results.exists():
            said = done.stderr.decode(errors="replace").strip().splitlines()
            cause = next((line for line in said if "Error" in line), f"status {done.returncode}")
            raise Failure(f"Node could not run Pyodide: {cause.strip()[:300]}")
        runs: list[Events] = json.loads(results.read_bytes())
    return runs
