"""The game-list widget."""

PHRASES = {
    "opening": "Opening moves",
    "result": "Result",
    "length": "Length",
    "any": "Any",
    "plies": ("1 move", "{count} moves"),
    "count": ("One game.", "{count:,} games."),
    "none": "0 games: none fits these filters.",
    "replaying": "Showing number {number:,} at move {ply} of {length}.",
    "first": "First page",
    "previous": "Previous page",
    "next": "Next page",
    "last": "Last page",
    "jump": "Game number",
    "to_start": "Start of this game",
    "back": "One move back",
    "on": "One move on",
    "to_end": "End of this game",
    "download": "Download these as CSV",
}
