"""Running what may never end: a course's own code, other programs, and processes of our own."""
