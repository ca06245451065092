"""Reading one entry of `packages`."""

import sys
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from ninefold_site.runtime.packages.package import PackageError

FORMS = (
    'Write a requirement such as "networkx==3.7", or the path of a .whl in the course\'s folder.'
)
ARCHIVES = (".zip", ".tar.gz", ".tgz")


def read_entry(entry: str, course: Path) -> Requirement | Path:
    if "://" in entry:
        raise PackageError(f"an address is not allowed. {FORMS}")
    if entry.endswith(".whl"):
        return _wheel_in_course(entry, course)
    try:
        requirement = Requirement(entry)
    except InvalidRequirement:
        raise PackageError(f"it is not a requirement. {FORMS}") from None
    if entry.endswith(ARCHIVES):
        raise PackageError(f"source archives are never built. {FORMS}")
    if names_a_place(requirement):
        raise PackageError(f"an address is not allowed. {FORMS}")
    if requirement.name in sys.stdlib_module_names:
        raise PackageError("this is part of Python itself, and needs no package. Leave it out.")
    return requirement


def names_a_place(requirement: Requirement) -> bool:
    """After `===` comes any text, and pip takes one with a slash for the path of a project."""
    return bool(requirement.url or {"/", "\\"} & set(str(requirement.specifier)))


def _wheel_in_course(entry: str, course: Path) -> Path:
    file = course / entry
    if not file.is_file():
        raise PackageError("there is no such file. Give its path from the course's folder.")
    if not file.resolve().is_relative_to(course.resolve()):
        raise PackageError("it is outside the course's folder. Copy it there.")
    return file
