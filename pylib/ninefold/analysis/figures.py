"""Only an old path, which released courses import. Use `from ninefold import game`."""

from ninefold import game

__all__ = ["game"]
