"""Every member of the protocol but `svg`, and every type of option."""

from games._coins import OTHER_SIDE

from ninefold.games import Game, Value


class Coins(Game[str]):
    impartial = True

    def __init__(self, row="THHTH", spare=0, single=False, unused=(1, 2)):
        if set(row) - set("HT"):
            raise ValueError("a row is made of H and T")
        self.row, self.single = row + "T" * spare, single

    def start(self):
        return self.row

    def moves(self, row):
        heads = [n for n, coin in enumerate(row, 1) if coin == "H"]
        pairs = [] if self.single else [f"{m}+{n}" for n in heads for m in range(1, n)]
        return [str(n) for n in heads] + pairs

    def play(self, row, move):
        turned = [int(n) for n in move.split("+")]
        return "".join(OTHER_SIDE[c] if n in turned else c for n, c in enumerate(row, 1))

    def outcome(self, row):
        return Value.LOSS

    def text(self, row):
        return row.lower()

    def theory(self, row):
        return Value.WIN if row.count("H") == 1 else None

    def grid(self, row):
        return [[(coin, str(n)) for n, coin in enumerate(row, 1)], ["X", "O", "#"]]
