"""Moving through a list of steps."""

PHRASES = {
    "first": "First step",
    "back": "Step back",
    "on": "Step",
    "last": "Last step",
    "play": "Play",
    "pause": "Pause",
    "position": "Step {step:,}",
}
