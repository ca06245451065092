"""Installing a course's package when a run first imports it."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from importlib import invalidate_caches

from ninefold.practice.outside import Fetch, SitePackage

# After a quote too, since an exercise's file holds its code in strings.
IMPORT = re.compile(r"""(?:^|[;:"'])[ \t]*(?:from +([\w.]+) +import\b|import +([\w., ]+))""", re.M)


class PackageInstaller:
    """An import hook that finds nothing itself: it unpacks the package for the next to find."""

    def __init__(self, packages: Sequence[SitePackage], folder: str, fetch: Fetch) -> None:
        self.waiting, self.folder, self.fetch = list(packages), folder, fetch

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        for package in holding({name}, self.waiting):
            self.waiting.remove(package)
            from zipfile import ZipFile  # only runs that use a package pay for this import

            with ZipFile(io.BytesIO(self.fetch(package))) as archive:
                archive.extractall(self.folder)
            invalidate_caches()


def holding(modules: set[str], packages: Sequence[SitePackage]) -> list[SitePackage]:
    """The packages that hold these modules, and all that they need."""
    found = [package for package in packages if modules.intersection(package.imports)]
    for package in found:
        found += [other for other in packages if other.name in package.needs and other not in found]
    return found


def imported_by(programs: Iterable[str], course: Mapping[str, str]) -> set[str]:
    """The top-level names in their import lines, and in those of the course's modules that they
    import. It is only a forecast, so that a page can fetch packages first and show its progress.
    """
    texts, names = list(programs), set[str]()
    for text in texts:
        for origin, listed in IMPORT.findall(text):
            modules = {part.split()[0] for part in (origin or listed).split(",") if part.strip()}
            names |= {module.partition(".")[0] for module in modules}
            ends = tuple(f"/{module.replace('.', '/')}.py" for module in modules)
            own = (source for path, source in course.items() if f"/{path}".endswith(ends))
            texts += [source for source in own if source not in texts]
    return names
