"""Marking a search that a reader did by hand: the first place where it leaves the real one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ninefold.analysis.tracing import Visit
from ninefold.games.leaves import Route, branches_of
from ninefold.games.numbered_tree import NumberedTree
from ninefold.phrases import Phrase
from ninefold.widgets.search.findings import result_of
from ninefold.widgets.search.nodes import PLAIN, node_key, route_of
from ninefold.widgets.search.state import NodeAnswer, State

NUMBER = re.compile("(−?[0-9]+|[+−]∞)?")  # as the figure writes it, or blank


class WrongAnswer(NamedTuple):
    route: Route
    reason: Phrase  # its blanks `node` and `parent` are still to be filled

    @property
    def is_blank(self) -> bool:
        return self.reason.key == "by_hand.no_value"


@dataclass(frozen=True)
class Marking:
    game: NumberedTree
    state: State

    def wrong_answers(self, visit: Visit) -> Iterator[WrongAnswer]:
        """In the order in which the search comes to them."""
        route, prunes = visit.position, self.state.method == "alpha-beta"
        answer = self.state.answers.get(node_key(route), NodeAnswer())
        if not self._is_begun(route):
            yield WrongAnswer(_first_to_finish(visit).position, Phrase("by_hand.no_value"))
            return
        for text in answer.value, answer.alpha, answer.beta:
            if not NUMBER.fullmatch(text):
                yield WrongAnswer(route, Phrase("by_hand.unreadable", text=text))
        written = {"α": answer.alpha, "β": answer.beta}
        window = dict(zip("αβ", visit.after(len(visit.children))[1:], strict=True))
        own, inherited = "αβ" if visit.maximising else "βα"
        is_written = prunes and answer != NodeAnswer()
        if is_written and written[inherited] != PLAIN.number(window[inherited]):
            yield WrongAnswer(route, Phrase("by_hand.inherited", letter=inherited))
        yield from self._among_children(visit)
        yield from (WrongAnswer(route, reason) for reason in self._in_value(visit, answer))
        if prunes and written[own] != PLAIN.number(window[own]):
            given = PLAIN.number(visit.alpha if visit.maximising else visit.beta)
            key = "by_hand.alpha" if visit.maximising else "by_hand.beta"
            yield WrongAnswer(route, Phrase(key, given=given))

    def _is_begun(self, route: Route) -> bool:
        """Whether the reader has written or cut anything at this node or below it."""
        touched = map(route_of, [*self.state.answers, *self.state.cuts])
        return any(other[: len(route)] == route for other in touched)

    def _among_children(self, visit: Visit) -> Iterator[WrongAnswer]:
        searched = list(visit.children.values())
        for index in range(len(branches_of(self.game.at(visit.position)))):
            route = (*visit.position, index)
            alpha, beta = map(PLAIN.number, visit.after(index)[1:])
            is_cut = node_key(route) in self.state.cuts
            if index >= len(searched):
                if not is_cut:
                    yield WrongAnswer(route, Phrase("by_hand.missed_cut", alpha=alpha, beta=beta))
            elif is_cut:
                yield WrongAnswer(route, Phrase("by_hand.wrong_cut", alpha=alpha, beta=beta))
            elif searched[index].children:
                yield from self.wrong_answers(searched[index])

    def _in_value(self, visit: Visit, answer: NodeAnswer) -> Iterator[Phrase]:
        result = result_of(visit)
        if not answer.value:
            yield Phrase("by_hand.no_value")
        elif answer.value != PLAIN.number(result.score):
            scores = [PLAIN.text(result_of(child)) for child in visit.children.values()]
            yield Phrase("by_hand.highest" if visit.maximising else "by_hand.lowest", scores=scores)
        elif answer.relation != result.relation:
            yield Phrase(f"by_hand.{result.relation}")


def _first_to_finish(visit: Visit) -> Visit:
    inner = next((child for child in visit.children.values() if child.children), None)
    return _first_to_finish(inner) if inner else visit
