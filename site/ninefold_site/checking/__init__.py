"""Proving that a course's code does what its author says."""
