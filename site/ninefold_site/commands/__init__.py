"""One module a command, with `configure(parser)` and `run(arguments)`. Its docstring is its help.

`arguments.py` is not a command: it holds what they share.
"""
