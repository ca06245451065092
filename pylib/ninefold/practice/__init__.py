"""Practice: running and grading a reader's code, and the problems of online judges."""
