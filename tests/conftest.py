import gc
import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from ninefold_site.pipeline import build
from support import class_course, programs
from support.courses import ROOT, use_code, write
from support.pupils import tasks_of

pytest_plugins = ["support.browsing", "support.commands"]

# Parsed pages and solved games make the default collector a large part of these tests' time.
gc.set_threshold(100_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked `full`")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # once, before the parallel workers start
        programs.install_all(full=config.getoption("--all"))
        # Containers often set this, and then each Python that a test starts compiles the engine.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(autouse=True)
def _no_course_yet():
    """The engine keeps the code and the phrases of the last course that it was given."""
    use_code({})


@pytest.fixture(scope="session")
def corpus():
    """The folder of outside reference data, which is not ours to ship."""
    folder = os.environ.get("NINEFOLD_CORPUS")
    if not folder:
        pytest.skip("set NINEFOLD_CORPUS to the folder of reference data")
    return Path(folder)


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Builds a course strictly, once for all the parallel workers. Tests must not change it."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def built_once(name, course):
        site = shared / f"{name}-site"
        with FileLock(site.with_suffix(".lock")):
            if not site.exists():
                build(course, site, strict=True)
        return site

    return built_once


@pytest.fixture(scope="session")
def course_site(built_once):
    return built_once("course", ROOT / "content")


@pytest.fixture(scope="session")
def class_folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("class"), class_course.FILES)


@pytest.fixture(scope="session")
def class_site(built_once, class_folder):
    return built_once("class", class_folder)


@pytest.fixture
def tasks(class_site):
    """Those of that site, by id. The engine is given its code, so that records can be made."""
    use_code({path: text for path, text in class_course.FILES.items() if path.endswith(".py")})
    return tasks_of(class_site)
