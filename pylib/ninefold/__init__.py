"""The Ninefold engine. Standard library only and no I/O, so that all of it runs in the browser."""
