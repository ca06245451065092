"""What all widgets stand on: the contract, turns, history, markup and shared controls."""
