"""What the browser needs to run Python: pinned libraries, and the engine as bytecode."""
