"""One run of some code, outside a browser."""

import json
from dataclasses import dataclass

from ninefold_site.runtime.offer import CourseOffer

Events = list[object]  # as JSON values. One of them is an ending


@dataclass(frozen=True)
class Trial:
    task: str  # of a `Run` request
    folder: str  # the lesson's
    seconds: int
    hash_seed: int = 1

    def offered(self, offer: CourseOffer) -> str:
        """The engine's `Offer`, as JSON."""
        entries = {"files": offer.data_entries, "packages": offer.package_entries}
        return json.dumps({"folder": self.folder, **entries})


def files_on_disk(offer: CourseOffer) -> dict[str, str]:
    """What stands in for the site: a file for each path that a run may fetch."""
    data = {str(entry["path"]): offer.data[str(entry["name"])] for entry in offer.data_entries}
    return {path: str(file.resolve()) for path, file in (data | offer.archives).items()}
