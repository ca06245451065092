"""A course's own Python: importing it, reading its games and exercises, and placing its faults."""
