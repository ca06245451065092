"""The packages that a course's cells may import, fetched and made ready for the browser."""

from collections.abc import Mapping
from pathlib import Path

from ninefold_site.problems import Report
from ninefold_site.runtime.packages.package import Package

__all__ = ["Package", "gather_packages"]


def gather_packages(
    requirements: Mapping[str, int], config_file: Path, report: Report
) -> list[Package]:
    """The packages and all that they need, by name; or none, if it reports an error.

    `requirements` maps each entry of `packages` to its line in `config_file`.
    """
    if not requirements:
        return []
    from ninefold_site.runtime.packages.gathering import gather  # most courses never need it

    return gather(requirements, config_file, report)
