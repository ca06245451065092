"""The part of a map that is on screen, worked out."""

from dataclasses import dataclass

from ninefold.analysis.surveying import survey
from ninefold.analysis.tracing import search
from ninefold.games import Line
from ninefold.job_cache import cached_job
from ninefold.jobs import Job
from ninefold.widgets.game_map.parts import Part, Parts
from ninefold.widgets.game_map.rings import Rings


@dataclass(frozen=True)
class Facts:
    parts: Parts
    centre: Part  # as it lies in the whole map
    rings: Rings


@cached_job
def find_facts(opening: Line, centre: Line, colour: str, merged: bool, greyed: bool) -> Job[Facts]:
    game, visits = opening.game, None
    if greyed:
        visits = yield from search(game, "alpha-beta", 0, merged).run(opening)
    parts = Parts(opening, survey(game, merged, colour == "endings"), visits)
    yield from parts.survey.cover(opening.position, visits)
    middle = parts.along(centre, parts.whole)[-1]
    return Facts(parts, middle, Rings(parts, middle))
