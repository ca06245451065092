"""The recordings of the released commit. tests/released/README.md says what each holds."""

import json

from support.courses import ROOT

RELEASED = ROOT / "tests/released"


def recorded(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())
