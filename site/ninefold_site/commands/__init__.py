"""One module a command, with `configure(parser)` and `run(arguments)`. The docstring is help."""
