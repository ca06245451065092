"""Times a build of our course with nothing changed, beside one that has no earlier results.

.venv/bin/python tests/benchmarks/rebuild_speed.py
"""

import os
import resource
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from ninefold_site.caching.disk_cache import RESULTS
from support.courses import ROOT, contents, ninefold

RUNS = 3


def cpu_seconds(site, cache):
    """Of the build and all of its processes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    settings = os.environ | {"NINEFOLD_CACHE": str(cache)}
    ninefold("build", ROOT / "content", "-o", site, env=settings).check_returncode()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    with TemporaryDirectory() as scratch:
        site, cache = Path(scratch, "site"), Path(scratch, "cache")
        cpu_seconds(site, cache)  # fetches the libraries and compiles, which is not counted
        cold, again = [], []
        for _ in range(RUNS):
            shutil.rmtree(cache / RESULTS)
            cold.append(cpu_seconds(site, cache))
            again.append(cpu_seconds(site, cache))
        ratio = median(again) / median(cold)
        print(f"cold {median(cold):.1f} s, again {median(again):.1f} s: {ratio:.2f}×")
        sizes = {name: len(data) for name, data in contents(site).items()}
        moves = sum(size for name, size in sizes.items() if name.startswith("assets/first-"))
        print(f"site {sum(sizes.values()) / 1e6:.1f} MB, of which first moves {moves / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
