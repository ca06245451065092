"""Who asks for which package: the course, and then each wheel that is chosen."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ninefold_site.runtime.packages.lock import LockedFile, PyodideLock
from ninefold_site.runtime.packages.wheels import Wheel


@dataclass(frozen=True)
class Demand:
    requirement: Requirement
    line: int  # of the entry that led to it
    through: tuple[Wheel, ...] = ()  # from that entry's wheel to the one that asks

    @property
    def name(self) -> str:
        return canonicalize_name(self.requirement.name)

    @property
    def extras(self) -> list[str]:
        return sorted(map(canonicalize_name, self.requirement.extras))

    @property
    def asker(self) -> Wheel | None:
        return self.through[-1] if self.through else None

    def __str__(self) -> str:
        wanted = f"{self.name}{self.requirement.specifier}"
        askers = ", for ".join(map(str, reversed(self.through)))
        return f"{wanted} (needed by {askers})" if askers else wanted


def all_demands(
    listed: Iterable[Demand], chosen: Mapping[str, Wheel], lock: PyodideLock
) -> dict[str, list[Demand]]:
    """By package, the nearest to the course first, as far as the chosen wheels tell."""
    demands: dict[str, list[Demand]] = {}
    followed = set()
    waiting = deque(listed)
    while waiting:
        demand = waiting.popleft()
        demands.setdefault(demand.name, []).append(demand)
        for extra in "", *demand.extras:
            if (wheel := chosen.get(demand.name)) and (wheel, extra) not in followed:
                followed.add((wheel, extra))
                for requirement in _requirements(wheel, extra, lock):
                    waiting.append(Demand(requirement, demand.line, (*demand.through, wheel)))
    return demands


def _requirements(wheel: Wheel, extra: str, lock: PyodideLock) -> Iterable[Requirement]:
    always = [each for each in wheel.requires if lock.applies(each)]
    if extra:
        return [each for each in wheel.requires if lock.applies(each, extra) and each not in always]
    return _as_locked(wheel.locked, always, lock) if wheel.locked else always


def _as_locked(
    locked: LockedFile, stated: list[Requirement], lock: PyodideLock
) -> Iterator[Requirement]:
    """Pyodide patches its packages, so the lock file is right where their metadata differs."""
    by_name: dict[str, Requirement] = {canonicalize_name(each.name): each for each in stated}
    for name in locked.depends:
        requirement, version = by_name.get(name, Requirement(name)), lock.files[name].version
        agrees = requirement.specifier.contains(version, prereleases=True)
        yield requirement if agrees else Requirement(f"{name}=={version}")
