"""Solving, counting and searching, written once for any Game."""
