"""Monte Carlo tree search at one step. Each round has four: select, expand, play out, back up."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ninefold.analysis.sampling import Playout, SampledNode, backed_up
from ninefold.games import DRAWN, AnyGame, Line, Value
from ninefold.games.game import other
from ninefold.games.line import victor
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, selector, tag
from ninefold.ui.results import name_of, some, standing
from ninefold.ui.tree_diagram import TreeDiagram
from ninefold.widgets.search.nodes import board_node
from ninefold.widgets.search.state import PHASES

FEW_ROUNDS = 60  # a longer search ends on its first moves alone, so that they can be compared


class MctsView(TreeDiagram[SampledNode]):
    """Step 0 comes before the first round."""

    widest, levels = 16, 6

    def __init__(self, line: Line, rounds: list[Playout], step: int, ui: Ui) -> None:
        self.line, self.ui, self.is_over = line, ui, step == len(PHASES) * len(rounds)
        self.game: AnyGame = line.game
        self.number, phase = divmod(step + len(PHASES) - 1, len(PHASES))
        self.phase = PHASES[phase] if step else ""
        self.root = rounds[0].path[0] if rounds else SampledNode(line.position)
        self.visits, self.points = Counter[SampledNode](), Counter[SampledNode]()
        for playout in rounds[: step // len(PHASES)]:
            for node, result in backed_up(playout):
                self.visits[node] += 1
                self.points[node] += result + 1  # in halves, since a draw counts half
        self.playout = rounds[self.number - 1] if step else Playout([self.root], None, 0, 0)
        path = self.playout.path
        self.adds = not self.visits[path[-1]] and bool(step)
        self.path = path[:-1] if self.adds and self.phase == "select" else path
        is_played = self.phase in PHASES[2:] and self.playout.plies
        self.end = SampledNode(self.playout.end) if is_played else None

    def story(self) -> list[str]:
        say, path, phase = self.ui.say, self.path, self.phase
        if not phase:
            return [standing(self.line, say) if self.line.over else say("search.mcts_start")]
        if phase == "select":
            key = "search.mcts_select" if len(path) > 1 else "search.mcts_select_top"
            return [say(key, moves=some([node.move for node in path[1:]]))]
        if phase == "expand":
            return [
                say("search.mcts_expand" if self.adds else "search.mcts_end", move=path[-1].move)
            ]
        mover = self.line.mover
        for node in path[1:]:
            mover = mover if node.sign > 0 else other(mover)
        winner = victor(mover, Value(self.playout.result))
        if phase == "play_out":
            key = "search.mcts_play_out" if self.playout.plies else "search.mcts_no_play"
            mark = name_of(self.game, winner)
            ending = say("games.drawn" if winner == DRAWN else "games.won", mark=mark)
            return [say(key, count=self.playout.plies), ending]
        best = max(self.children(self.root), key=lambda n: (self.visits[n], self.points[n]))
        choice = say("search.mcts_done", move=best.move, count=self.visits[best])
        return [say("search.mcts_back_up"), choice if self.is_over else ""]

    def figure(self) -> Html:
        say = self.ui.say
        phases = (
            tag(
                "li", say(f"search.phase_{one}"), aria_current="step" if one == self.phase else None
            )
            for one in PHASES
        )
        nodes = [*self.path, self.end] if self.end else self.path
        if self.is_over and self.number > FEW_ROUNDS:
            nodes, self.levels = [self.root], 2
        route = [self.children(parent).index(child) for parent, child in pairwise(nodes)]
        return join(
            tag("ol.chips.phases", phases),
            self.draw(self.root, route, say("search.label")),
            tag("p.key", say("search.key_mcts")),
        )

    def children(self, node: SampledNode) -> Sequence[SampledNode]:
        if node is self.end:
            return []
        if node is self.path[-1] and self.end:
            return [self.end]
        # The top's moves are all drawn from the start, so that none has to make way for another.
        moves = self.game.moves(node.position) if node is self.root or node.children else ()
        if node is self.root:
            return [node.children.get(move) or self._untried(move) for move in moves]
        children = (node.children[move] for move in moves if move in node.children)
        return [child for child in children if self.visits[child] or child in self.path]

    def stage(self, node: SampledNode) -> str:
        if node is self.end:
            return "random"
        if node in self.path:
            return "current" if node is self.path[-1] else "open"
        return "done" if self.visits[node] else "waiting"

    def node(self, node: SampledNode) -> Content:
        say, visits, kind = self.ui.say, self.visits[node], self.stage(node)
        wins = f"{self.points[node] // 2 or ''}{'½' * (self.points[node] % 2)}" or "0"
        if node is self.root:
            score, words = str(visits), say("search.playouts", count=visits)
        elif kind in ("waiting", "random"):
            score, words = "", say(f"search.node_{kind}")
        else:
            score, words = f"{wins}/{visits}", say("search.playouts_won", wins=wins, count=visits)
        grown = self.phase == "back_up" and node in self.path
        under = score and tag(selector("span", grown=grown, long=len(score) > 5), score)
        return board_node(self.game, node.position, node.move, kind, under, [words], self.ui)

    def _untried(self, move: str) -> SampledNode:
        return SampledNode(self.game.play(self.root.position, move), move=move)
