"""Heaps as rows of counters. Pressing a counter takes it and all those to its right."""

from collections.abc import Callable, Sequence

from ninefold.boards.board import small_picture
from ninefold.boards.buttons import Buttons
from ninefold.games import Line
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, selector, tag

DRAWN_HEAPS = 12
DRAWN_COUNTERS = 24  # a larger heap is a pile with a few counters beside it
BESIDE_PILE = 5
SMALL_SIDE = 7

# The move that takes this many counters from the heap of this number, if there is one.
Taking = Callable[[int, int], str | None]


def small_heaps(heaps: Sequence[int]) -> Html:
    """Rows of dots, or the numbers where dots would be too many."""
    side = max(len(heaps), *heaps, 5)
    if side <= SMALL_SIDE:
        top = (side - len(heaps)) * 5 + 5
        rows = [(top + 10 * row, heap) for row, heap in enumerate(heaps)]
        dots = "".join(f"M{10 * col + 5} {y}h0" for y, heap in rows for col in range(heap))
        rules = "".join(f"M2 {y}H{10 * side - 2}" for y, _ in rows)
        paths = tag("path.rules", d=rules), tag("path.dots", d=dots)
        return small_picture(10 * side, 10 * side, paths)
    lines = [*map(str, heaps[:2]), "…"] if len(heaps) > 3 else list(map(str, heaps))
    side = max(6 * max(map(len, lines)) + 2, 10 * len(lines), 22)
    top = (side - 10 * len(lines)) // 2 + 5
    texts = (tag("text", text, x=side // 2, y=top + 10 * row) for row, text in enumerate(lines))
    return small_picture(side, side, texts)


def heap_rows(
    line: Line, heaps_of: Callable[..., Sequence[int]], taking: Taking, buttons: Buttons
) -> Html:
    """Counters that have gone leave their outlines, so the rows keep their places."""
    now, first = heaps_of(line.position), heaps_of(line.positions[0])
    before = heaps_of(line.positions[max(line.ply - 1, 0)])
    if not len(now) == len(first) == len(before):
        first = before = now

    def row(number: int, heap: int) -> Html:
        slots = first[number - 1] if first[number - 1] <= DRAWN_COUNTERS else 0
        gone = (
            tag(selector("span.counter.gone", just=slot < before[number - 1]))
            for slot in range(heap, slots)
        )
        loose = loose_counters(number, heap, taking, buttons)
        return heap_group(number, heap, (loose, gone), buttons.ui)

    rows = (row(number, heap) for number, heap in enumerate(now[:DRAWN_HEAPS], 1))
    return tag("div.heaps", rows, further_heaps(now, buttons.ui))


def loose_counters(number: int, heap: int, taking: Taking, buttons: Buttons) -> list[Html]:
    say = buttons.ui.say
    loose = heap if heap <= DRAWN_COUNTERS else BESIDE_PILE
    moves = {count: taking(number, count) for count in range(loose, 0, -1)}
    tab_stop = min((count for count, move in moves.items() if move), default=0)
    drawn = [tag("span.pile", f"{heap - loose:,}")] if loose < heap else []
    for count, move in moves.items():
        label = say("heaps.take", count=count, heap=number)
        stop = 0 if count == tab_stop else -1
        button = move and buttons.make(move, label, count, "counter", tabindex=stop)
        drawn.append(button or tag("span.counter"))
    return drawn


def heap_group(number: int, heap: int, counters: Content, ui: Ui) -> Html:
    name = tag("span.heap-name", ui.say("heaps.name", heap=number), tag("b", f"{heap:,}"))
    # The arrow keys run along the heap, however it wraps.
    return tag("div.heap", name, tag("div.counters", counters, data_grid=1_000))


def further_heaps(heaps: Sequence[int], ui: Ui) -> Content:
    numbered = list(enumerate(heaps, 1))[DRAWN_HEAPS:]
    names = [ui.say("heaps.holds", heap=number, size=heap) for number, heap in numbered]
    return bool(names) and tag("p.further", ui.say("common.between_items").join(names), tabindex=0)
