"""The widgets in which a reader writes code: `run` cells and exercises."""
