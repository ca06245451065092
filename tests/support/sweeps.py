import os

EVERYTHING = os.environ.get("NINEFOLD_SWEEP") == "all"  # or else a sweep takes a sample
