"""The searches that a figure steps through, run to their ends."""

from dataclasses import dataclass, field
from random import Random

from ninefold.analysis.chance import seed_at
from ninefold.analysis.sampling import Playout, SampledNode, play_round
from ninefold.analysis.tracing import Visit, search, stack_at
from ninefold.games import Line
from ninefold.job_cache import cached_job
from ninefold.jobs import Job
from ninefold.ui.typed_json import MAX_INTEGER
from ninefold.widgets.search.state import MCTS, PHASES


@dataclass(frozen=True)
class Facts:
    last_step: int
    roots: dict[str, Visit] = field(default_factory=dict)  # by method
    rounds: list[Playout] = field(default_factory=list)  # of mcts

    def after_stride(self, method: str, step: int) -> int:
        """The step at which the next round has ended, or the next branch has reported."""
        if method == MCTS:
            return step + len(PHASES) - step % len(PHASES)
        visit, reports = stack_at(self.roots[method], step)[-1]
        waiting = list(visit.children.values())[reports:]
        return step + 1 + (waiting[0].steps if waiting else 0)


@cached_job
def searched(line: Line, method: str, depth: int, compared: tuple[str, ...]) -> Job[Facts]:
    roots = {}
    for name in compared or [method]:
        roots[name] = yield from search(line.game, name, depth).run(line)
    return Facts(min(roots[method].steps - 1, MAX_INTEGER), roots)


@cached_job
def sampled(line: Line, playouts: int, seed: int) -> Job[Facts]:
    root, chance, rounds = SampledNode(line.position), Random(seed_at(seed, line.ply)), []
    for _ in range(0 if line.over else playouts):
        rounds.append(play_round(line.game, root, chance, advised=False))
        yield 1
    return Facts(len(PHASES) * len(rounds), rounds=rounds)
