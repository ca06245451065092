"""Choosing one wheel for each package that a course needs.

Each round chooses by what the last round's wheels ask for, until nothing changes. So the order of
the list does not matter. It never tries an older wheel to get out of a conflict.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from ninefold_site.problems import Report, advice
from ninefold_site.runtime.packages.demands import Demand, all_demands
from ninefold_site.runtime.packages.entries import names_a_place, read_entry
from ninefold_site.runtime.packages.lock import PyodideLock
from ninefold_site.runtime.packages.package import PackageError
from ninefold_site.runtime.packages.sources import WheelSources
from ninefold_site.runtime.packages.wheels import Wheel

Needs = dict[Wheel, list[str]]  # the names of each wheel's direct dependencies


class WheelResolver:
    def __init__(self, lock: PyodideLock, config_file: Path, report: Report) -> None:
        self._lock, self._config_file, self._report = lock, config_file, report
        self._sources = WheelSources(lock)
        self._own: dict[str, Wheel] = {}  # those that the course lists by path
        self._find = cache(self._wheel_or_cause)  # a source that failed is not waited for again

    def resolve(self, entries: Mapping[str, int]) -> Needs:
        listed = self._listed(entries)
        chosen: dict[str, Wheel] = {}
        tried = []
        while chosen not in tried:
            tried.append(chosen)
            demands = all_demands(listed, chosen, self._lock)
            outcomes = {name: self._choose(name, each) for name, each in demands.items()}
            chosen = {name: each for name, each in outcomes.items() if isinstance(each, Wheel)}
        # Unless the last two rounds agree, the choices go round in a circle.
        circle = tried[tried.index(chosen) :]
        for name, outcome in outcomes.items():
            if isinstance(outcome, str):
                self._refuse(demands[name], outcome)
            elif any(earlier.get(name) is not outcome for earlier in circle):
                self._refuse(demands[name], "each choice of version undoes another. Pin one.")
            else:
                self._check_extras(outcome, demands[name])
        return {wheel: _needs(wheel, demands) for wheel in chosen.values()}

    def _listed(self, entries: Mapping[str, int]) -> list[Demand]:
        listed = []
        for entry, line in sorted(entries.items()):
            try:
                wanted = read_entry(entry, self._config_file.parent)
                if isinstance(wanted, Path):
                    wheel = self._own_wheel(wanted)
                    wanted = Requirement(f"{wheel.name}=={wheel.version}")
                if self._lock.applies(wanted):
                    listed.append(Demand(wanted, line))
            except PackageError as error:
                self._report.error(self._config_file, line, f"Package {entry!r}: {error}")
        return listed

    def _own_wheel(self, file: Path) -> Wheel:
        wheel = self._sources.from_file(file)
        if (other := self._own.setdefault(wheel.name, wheel)).sha256 != wheel.sha256:
            raise PackageError(f"{other.file_name} is the same package. List only one of them.")
        return wheel

    def _choose(self, name: str, demands: list[Demand]) -> Wheel | str:
        """The wheel, or why there is none."""
        versions = SpecifierSet()
        for demand in demands:
            if names_a_place(demand.requirement):
                if name not in self._own:
                    return "it is asked for by address, which is not followed. List its wheel."
            else:
                versions &= demand.requirement.specifier
        own = self._own.get(name)
        if versions.is_unsatisfiable() or (own and not own.meets(versions)):
            return "these versions conflict. Pin versions that agree, or drop a package."
        for_distribution = any(demand.asker and demand.asker.locked for demand in demands)
        return own or self._find(name, versions, for_distribution)

    def _wheel_or_cause(
        self, name: str, versions: SpecifierSet, for_distribution: bool
    ) -> Wheel | str:
        try:
            return self._sources.find(name, versions, for_distribution=for_distribution)
        except PackageError as error:
            return str(error)

    def _check_extras(self, wheel: Wheel, demands: list[Demand]) -> None:
        """Only the course's own entries: an author cannot mend a wheel's."""
        for demand in demands:
            for extra in demand.extras:
                if not demand.asker and extra not in wheel.extras:
                    remedy = advice(extra, sorted(wheel.extras)) or " Leave it out."
                    self._refuse([demand], f"{wheel} has no extra {extra!r}.{remedy}")

    def _refuse(self, demands: list[Demand], cause: str) -> None:
        shown = [each for each in demands if each.requirement.specifier] or demands[:1]
        wanted = " and ".join(dict.fromkeys(map(str, shown)))
        self._report.error(self._config_file, shown[0].line, f"Package {wanted}: {cause}")


def _needs(wheel: Wheel, demands: Mapping[str, list[Demand]]) -> list[str]:
    asked = {name for name, each in demands.items() if any(one.asker is wheel for one in each)}
    return sorted(asked - {wheel.name})  # one extra may ask for another
