"""Driving a widget through the host, with JSON both ways, as the page does."""

import json
from functools import cached_property

from selectolax.lexbor import LexborHTMLParser

from ninefold import host

# The course that the examples belong to.
COURSE = {
    "exercises/f.py": """FUNCTION = "f"
STARTER, SOLUTION = "f = lambda b: b", "f = lambda b: b[::-1]"
CASES, HINTS, MISTAKES = [("XO-------", "-------OX")], ["<b>"], [(STARTER, "<b>")]""",
    "exercises/j.py": """JUDGE = True
STARTER, SOLUTION, CASES = "1 / 1", "print(1)", [("<b>", "1")]""",
    "exercises/t.py": """FORMAT = 2
TASK = "<b>"
STARTER, SOLUTION = "n = 0", "n = 1\\nn += 1"
def a(program): assert program.n == 2
def b(program): assert program.n, "<b>"
TESTS = [a, b]""",
    "exercises/p.py": """PLAYER = "p"
STARTER = SOLUTION = "p = lambda b, m: b.index('-') + 1" """,
    "exercises/l.py": """FORMAT = 2
PLAYER, GAME = "p", "hexapawn cols=2"
LADDER = ["random", "search depth=1"]
STARTER = SOLUTION = "p = lambda b, m: b.moves[0]" """,
    "opponents/乙.py": "choose = lambda board, mark: (board.moves[-1], '<b>')",
}
# Options that between them reach every part of each widget. The contract and the comparison with
# Pyodide press these at random.
EXAMPLES = {
    "play": [
        {},
        {"opponent": "human", "first": "O", "show": "values"},
        {"opponent": "weighted", "starts": "opponent", "challenge": "draw"},
        {"moves": "1", "challenge": "safe-moves", "controls": "hint, link"},
        {"rows": "3", "cols": "4", "opponent": "random", "misere": "yes", "moves": "1,2,5,6"},
        {"game": "guess", "n": "11", "x": "4"},
        {"game": "guess", "n": "500", "x": "77", "opponent": "random"},
        {"game": "stone", "n": "9", "starts": "opponent"},
        {"game": "nim", "heaps": "1,3,40", "misere": "yes"},
        {"game": "connect4", "rows": "5", "cols": "5", "opponent": "mcts", "effort": "30"},
        {"game": "hexapawn", "opponent": "search", "strength": "easy"},
        {"game": "dots", "rows": "1", "cols": "2", "opponent": "乙"},
        {"game": "heaps", "rule": "0.137", "heaps": "7,30"},
    ],
    "game-tree": [
        {},
        {"moves": "15", "symmetry": "true", "by-ply": "true"},
        {"game": "heaps", "rule": "1,3,4", "heaps": "5,200"},
        {"game": "dots", "rows": "1", "cols": "2"},
        {"game": "stone", "n": "3"},
    ],
    "grundy": [
        {"rule": "0.77", "upto": "70"},
        {"game": "guess", "n": "1..4", "x": "1..4", "covered": "true"},
        {"game": "nim", "heaps": "0..3, 0..4"},
    ],
    "game-list": [{"moves": "51", "winner": "O"}, {"rows": "2", "cols": "3", "length": "6"}],
    "game-map": [
        {"moves": "15"},
        {"game": "dots", "rows": "1", "cols": "2", "symmetry": "true", "alpha-beta": "true"},
        {"game": "nim", "heaps": "2,3", "colour": "endings"},
    ],
    "search": [
        {"moves": "159"},
        {"moves": "1529", "method": "minimax", "compare": "no"},
        {"game": "connect4", "rows": "4", "cols": "4", "depth": "2"},
        {"moves": "1529", "method": "mcts", "effort": "8"},
        {"game": "tree", "challenge": "by-hand"},
        {"game": "tree", "leaves": "[[1,[2,-3]],4,[5,5]]"},
    ],
    "run": [
        {"code": "print(input('<b>'))"},
        {"code": "f = lambda n: n and f(n - 1)\nf(2)", "step": "true"},
        {"language": "sql", "code": "SELECT 1 AS x, '<b>'"},
    ],
    "exercise": [{"name": name} for name in ("f", "j", "t", "l", "p")],
    "quiz": [
        {"question": "1 < 2?", "choices": "- `<b>`\n- 0", "answer": "0", "why": "<b>"},
        {"question": "∈?", "choices": "- 1\n  why: <b>\n- 2\n- 3", "answers": "2\n3", "tries": "2"},
        {"code": "print(1, '<b>', sep='\\n')", "printed": "1\n<b>\n", "tries": "3"},
        {"question": "?", "answer": "1,592"},
    ],
    "sudoku": [
        {},
        {"grid": "1..4.41.2..3.32."},
        {
            "grid": "...8..5......12..88.64....7982...4536542..78173154896"
            "21....62..4..92......3..4...",
            "controls": "marks, hint, path",
            "show": "marks",
        },
        {"grid": "1234341221434321", "challenge": "boxes-only", "controls": "solutions, link"},
    ],
    "backtracking": [
        {"grid": "4.1..1....3..4.1"},
        {"grid": "...2.1.1..4..536....452..2..3.3.6...", "propagate": "true", "compare": "no"},
    ],
    "judge": [{"problem": "a016", "input": "1 2 3 4 5 6 7 8 9\n" * 9}],
    "learner": [{"moves": "1529"}, {"game": "hexapawn", "beads": "1", "rewards": "0,0,-1"}],
    "workshop": [{}],
}
CASES = [(kind, options) for kind, examples in EXAMPLES.items() for options in examples]
HOSTILE = '"><img src=x onerror=alert(1)>'
TYPED = ["", "1", "15", "1592", "２", "0", "99", "-1", "9" * 40, HOSTILE, "1234341221434321"]
PERSONAL = (
    ".report, .goal, .tally, .versions, .drawers, [data-action=own], .collection, span[aria-live], "
    "[data-action=pencil], [data-action=auto], [data-action=bring-back]"
)


class View:
    def __init__(self, frame):
        self.frame = frame

    @cached_property
    def page(self):
        # The tests parse thousands of views, which would take Beautiful Soup half a minute.
        return LexborHTMLParser(self.frame["html"])

    @property
    def status(self):
        return self.texts("[role=status]")[0]

    @property
    def refusal(self):
        return "".join(self.texts(".status .refusal"))

    @property
    def refused(self):
        return bool(self.select(".status.refused"))

    @property
    def position(self):
        return self.values("[data-position]", "data-position")[0]

    @property
    def picture(self):
        """All that it shows, but for what is its reader's own affair or has only just happened."""
        page = LexborHTMLParser(self.frame["html"])
        for part in page.css(PERSONAL):
            part.decompose()
        on = [element.text() for element in page.css("[aria-pressed=true], [selected]")]
        drawn = [path.attrs["d"] for path in page.css("path")]
        return " ".join(page.text(separator=" ").split()), on, drawn

    def select(self, selector):
        return self.page.css(selector)

    def texts(self, selector):
        return [element.text() for element in self.select(selector)]

    def values(self, selector, attribute="data-value"):
        return [element.attrs[attribute] for element in self.select(selector)]


class Driver:
    def __init__(self, kind, language="en", /, **options):
        options = {key: str(value) for key, value in options.items()}
        self.base = {"id": "it", "kind": kind, "language": language, "options": options}
        self.view = View(json.loads(json.dumps(host.draw(kind, "it", language, options))))
        self.log = []

    @property
    def state(self):
        return self.view.frame["state"]

    def request(self, name, /, value="", seed=0, **fields):
        if isinstance(seed, str):  # a link's own
            seed, fields = 0, fields | {"seed": seed}
        action = {"name": name, "value": str(value), "seed": seed, "fields": fields}
        done = bool(self.view.frame["done"])
        return self.base | {"state": self.state, "action": action, "done": done}

    def restore(self, saved, *translations, **fields):
        """Takes up another driver's work, as a page does after an edit or in another language."""
        kind = self.base["kind"]
        fields |= {f"option:{name}": text for name, text in saved.base["options"].items()}
        prints = " ".join(host.fingerprint(kind, other.base["options"]) for other in translations)
        request = saved.request("restore", "edited", translations=prints, **fields)
        return self.send(request | self.base)

    def press(self, name, /, value="", seed=0, **fields):
        return self.send(self.request(name, value, seed, **fields))

    def send(self, request):
        frame = answer_in_full(request)
        self.log.append((request, frame))
        self.view = View(frame)
        if "run" in frame:
            self._task, self._lines, self._heard = frame["run"]["task"], [], 0
        elif "line" in frame:
            self._lines.append(frame["line"])
        return self._run() if frame.keys() & {"run", "line"} else self.view

    def _run(self):
        """Stands in for the reader's worker. It cannot wait, so it runs again for each line."""
        events, lines, asked = [], list(self._lines), []

        def ask():
            return lines.pop(0) if lines else asked.append(len(events))

        host.run(self._task, host.Outside(lambda event, last: events.append(event), ask))
        end = asked[0] if asked else len(events)
        news, self._heard = events[self._heard : end], end
        return self.press("heard", "running" if asked else "done", events=f"[{','.join(news)}]")

    def play(self, moves):
        for move in moves:
            self.press("move", move)
        return self.view

    def offered(self, enabled=True):
        """Every press that a button or a list offers."""
        which = ":not([aria-disabled])" if enabled else "[aria-disabled]"
        buttons = self.view.select(f"button[data-action]{which}:not([inert] *)")
        presses = [(b.attrs["data-action"], b.attrs.get("data-value") or "") for b in buttons]
        for choice in self.view.select("select[data-action] option") if enabled else ():
            presses.append((choice.parent.attrs["data-action"], choice.attrs["value"]))
        return presses

    def press_at_random(self, random):
        keys = " ".join(self.view.values(".view[data-keys]", "data-keys")).split()
        controls = self.view.select(":is([data-action], [data-paste])")
        seed = random.randrange(2**31)
        if keys and random.random() < 0.2:
            return self.press("key", random.choice(keys), seed)
        # Pick the kind of control first, or 81 cells would crowd out everything else.
        # An editor's Stop goes to its worker, and never to the engine.
        name = random.choice(sorted({_action(control) for control in controls} - {"stop"}))
        control = random.choice([c for c in controls if _action(c) == name])
        if control.tag == "select":
            value = random.choice(control.css("option")).attrs["value"]
        elif control.tag == "button":
            value = control.attrs.get("data-value") or ""
        else:
            value = random.choice(TYPED)
        return self.press(name, value, seed)


def answer(request):
    return json.loads(host.answer(json.dumps(request)))


def answer_in_full(request):
    frame = answer(request)
    while frame["busy"]:
        frame = answer(request | {"more": True})
    return frame


def _action(control):
    return control.attrs.get("data-action") or control.attrs["data-paste"]
