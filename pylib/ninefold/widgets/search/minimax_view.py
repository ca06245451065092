"""A minimax or alpha-beta search at one step: its tree, what just happened, and what it saves."""

from dataclasses import dataclass
from functools import cached_property
from math import log

from ninefold.analysis.tracing import OpenCall, Visit, stack_at
from ninefold.games import Line
from ninefold.games.game import gives
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, tag
from ninefold.ui.results import comparison, name_text, some, winner_words
from ninefold.widgets.search.findings import Finding, best_so_far, result_of
from ninefold.widgets.search.minimax_tree import MinimaxTree, NumberedMinimaxTree
from ninefold.widgets.search.nodes import NumberedNodes
from ninefold.widgets.search.state import State

REPORTS = {
    "exact": "search.report",
    "at_least": "search.report_at_least",
    "at_most": "search.report_at_most",
}
SO_FAR = {
    "exact": "search.so_far",
    "at_least": "search.so_far_at_least",
    "at_most": "search.so_far_at_most",
}


@dataclass(frozen=True)
class MinimaxView:
    line: Line
    roots: dict[str, Visit]  # by method
    numbered: NumberedNodes | None
    state: State
    ui: Ui

    @cached_property
    def stack(self) -> list[OpenCall]:
        root = self.roots[self.state.method]
        return stack_at(root, min(self.state.step, root.steps - 1))

    @cached_property
    def tree(self) -> MinimaxTree:
        if self.numbered:
            return NumberedMinimaxTree(self.numbered, self.stack, self.state)
        return MinimaxTree(self.line.game, self.stack, self.state, self.ui)

    def story(self) -> list[str]:
        say, call, scale = self.ui.say, self.stack[-1], self.tree.scale
        visit, reports = call
        mark, searched = self._mark(visit.maximising), list(visit.children)
        result = result_of(visit)
        if not searched:
            key = "search.horizon" if visit.estimated else "search.leaf"
            return [say(key, score=scale.score(result))]
        if reports == 0:
            return [say("search.max" if visit.maximising else "search.min", mark=mark)]
        move = searched[reports - 1]
        story = [self._report(move, visit.children[move])]
        if reports < len(searched):
            return [*story, self._word(SO_FAR, best_so_far(call), mark=mark)]
        if skipped := self.line.game.moves(visit.position)[reports:]:
            alpha, beta = map(scale.number, visit.after(reports)[1:])
            key = "search.cut_rest" if self.numbered else "search.cut"
            story.append(say(key, count=len(skipped), moves=some(skipped), alpha=alpha, beta=beta))
        if len(self.stack) > 1:
            return [*story, say(f"search.{result.relation}", score=scale.score(result))]
        done = say("search.done", score=scale.score(result), count=visit.nodes)
        return [*story, done, self._choice(visit, mark)]

    def figure(self) -> Html:
        say, game, ours = self.ui.say, self.line.game, self.roots[self.state.method]

        def wants(mark: str, key: str) -> Html:
            kind = f"span.won-{mark}" if self.numbered else "span"  # as its shapes are coloured
            return tag(kind, say(key, mark=name_text(game, mark, say)))

        def wins(mark: str, score: float) -> Html:
            badge = self.tree.scale.draw(Finding("exact", score, estimated=False))
            return tag("span", badge, " ", winner_words(game, mark, say))

        (first, second), (loss, win) = game.marks, ours.unknown
        key = (
            (wants(first, "search.wants_max"), wants(second, "search.wants_min")),
            not gives(game, "score") and (wins(first, win), wins(second, loss)),
            ours.estimated and tag("span", say("search.key_estimate")),
        )
        return join(self.tree.picture(), tag("p.key", key))

    def savings(self) -> Content:
        """A numbered tree is judged by its leaves, as in textbooks."""
        counts = {m: r.leaves if self.numbered else r.nodes for m, r in self.roots.items()}
        say, most = self.ui.say, max(counts.values())
        rows = (
            (
                say(f"search.{method}"),
                f"{count:,}",
                count / most if self.numbered else log(count + 1) / log(most + 1),
                method == self.state.method,
            )
            for method, count in counts.items()
        )
        caption = say("search.leaves_seen" if self.numbered else "search.visited")
        return len(counts) > 1 and comparison(caption, rows)

    def _mark(self, maximising: bool) -> str:
        game = self.line.game
        return name_text(game, game.marks[0 if maximising else 1], self.ui.say)

    def _choice(self, root: Visit, mark: str) -> str:
        """The first of the best. A later move with the same score may be only a bound."""
        move, child = next(pair for pair in root.children.items() if pair[1].score == root.score)
        say = self.ui.say
        if self.numbered and child.position not in self.numbered.letters:
            return say("search.chooses_leaf", mark=mark, leaf=self.tree.scale.number(child.score))
        name = self.numbered.letters[child.position] if self.numbered else move
        return say("search.chooses", mark=mark, move=name)

    def _report(self, move: str, child: Visit) -> str:
        """A numbered tree's nodes go by their letters, since a move would read like a leaf."""
        result = result_of(child)
        if not self.numbered:
            return self._word(REPORTS, result, move=move)
        node = self.numbered.letters.get(child.position) or self.ui.say("search.the_leaf")
        return self.ui.say("search.node_reports", node=node, score=self.tree.scale.text(result))

    def _word(self, keys: dict[str, str], finding: Finding, **blanks: str) -> str:
        return self.ui.say(keys[finding.relation], score=self.tree.scale.score(finding), **blanks)
