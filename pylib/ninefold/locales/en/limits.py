"""Work that is refused for its size."""

PHRASES = {
    "depth": "This search goes deeper than the limit of {limit:,} moves.",
    "tree": "This tree is too big to count: the limit is {limit:,} positions. Play some moves first, or use a smaller game.",
    "solve": "This game is too big to solve: the limit is {limit:,} positions, about a 4 × 4 board.",
    "search": "This game is too big to solve: the search reached its limit of {limit:,} stored positions.",
    "moves": "That list of moves is longer than the limit of {limit:,} characters.",
    "download": "That is {count:,} games, and a download holds at most {limit:,}. Narrow the selection.",
    "plies": "This tree is too deep to count: the limit is games of {limit} moves. Use a smaller game.",
    "moves_tried": "This game is too big to solve: a search may try {moves:,} moves, and go {depth:,} deep.",
    "split_heap": "This rule splits heaps and has no early period, so its limit is a heap of {limit:,}.",
}
