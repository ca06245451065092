"""Stepping through a recorded run of a reader's code."""
