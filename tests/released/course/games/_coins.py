OTHER_SIDE = {"H": "T", "T": "H"}
