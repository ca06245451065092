"""What a search has shown of a value, and how its scores are written."""

from dataclasses import dataclass
from math import isinf
from typing import NamedTuple

from ninefold.analysis.tracing import Bounds, OpenCall, Visit
from ninefold.games import Value
from ninefold.ui.markup import Html, selector, tag
from ninefold.ui.results import badge

SIGNS = {"exact": "", "at_least": "≥ ", "at_most": "≤ "}


class Finding(NamedTuple):
    """That the value is the score, or at least or at most that."""

    relation: str
    score: float
    estimated: bool


@dataclass(frozen=True)
class Scale:
    plain: bool  # whether scores are only numbers, and not wins and losses

    def number(self, number: float) -> str:
        digits = "∞" if isinf(number) else f"{abs(number):.2f}".rstrip("0").rstrip(".")
        plus = number > 0 and (isinf(number) or not self.plain)
        return ("+" if plus else "−" if number < 0 else "") + digits

    def score(self, finding: Finding) -> str:
        return "≈" * finding.estimated + self.number(finding.score)

    def text(self, finding: Finding) -> str:
        return SIGNS[finding.relation] + self.score(finding)

    def draw(self, finding: Finding) -> Html:
        """Neither a bound nor an estimate is drawn as a result."""
        if finding.relation == "exact" and not (finding.estimated or self.plain):
            return badge(Value((finding.score > 0) - (finding.score < 0)), self.text(finding))
        kind = "span.exact" if finding.relation == "exact" else "span.bound"
        return tag(selector(kind, estimate=finding.estimated), self.text(finding))


def result_of(visit: Visit) -> Finding:
    return _finding(visit.score, visit.bounds, visit.estimated)


def best_so_far(call: OpenCall) -> Finding:
    """The best of the children that have reported."""
    visit, reports = call
    best = visit.after(reports)[0] or 0
    return _finding(best, visit.best_bounds(reports, untried=False), _met_horizon(call))


def sure_so_far(call: OpenCall) -> Finding | None:
    """While moves are still to be tried, the player can only do better than is sure so far."""
    visit, reports = call
    if reports == len(visit.children):
        return result_of(visit)
    bounds = visit.best_bounds(reports, untried=True)
    if bounds == visit.unknown:
        return None
    return _finding(bounds.low if visit.maximising else bounds.high, bounds, _met_horizon(call))


def _met_horizon(call: OpenCall) -> bool:
    return any(child.estimated for child in list(call.visit.children.values())[: call.reports])


def _finding(score: float, bounds: Bounds, met_horizon: bool) -> Finding:
    low, high = bounds
    relation = "exact" if low == high else "at_least" if score == low else "at_most"
    return Finding(relation, score, met_horizon and not isinf(score))  # a forced win is no guess
