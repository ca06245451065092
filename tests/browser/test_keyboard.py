"""Every widget by keyboard alone: all of it in reach, the focus seen and kept, the news spoken."""

from itertools import starmap

import pytest
from playwright.sync_api import expect

from ninefold.widgets import WIDGETS
from support.courses import fence, use_code
from support.lessons import CONTENT
from support.widgets import CASES, COURSE, Driver

FILES = {"games/wythoff.py": (CONTENT / "games/wythoff.py").read_bytes()}
PAGE = "\n".join(
    [
        fence("play", id="game", opponent="human"),
        fence("sudoku", id="grid", grid="1.343412214343.1"),
        fence("play", id="heaps", game="heaps", rule="0.77", heaps="3,900"),
        fence("play", id="guess", game="guess", n=500, x=77),
        fence("play", id="own", game="wythoff", heaps="40,70", opponent="human"),
    ]
)
MOST_STOPS = 120
FOCUS = """(root) => {
  const at = document.activeElement;
  if (!root.contains(at)) return null;
  for (const control of at.closest("[data-grid]")?.querySelectorAll("button") ?? [at])
    control.reached = true;
  const action = at.closest("[data-action]")?.dataset.action ?? "";
  const look = `${at.localName}.${at.classList[0]}`;
  at.sort = `${look} ${action}`;
  const { x, y, width, height } = (at.closest("label, .editor") ?? at).getBoundingClientRect();
  const around = { x: x - 8, y: y - 8, width: width + 16, height: height + 16 };
  const editor = !!at.closest(".editor");
  return { name: at.localName, type: at.type, sort: at.sort, action, look, editor, around };
}"""
# Back to a control that Tab has reached, unless a press since then has taken it away.
RETURN_TO = """(root, sort) => {
  const control = [...root.querySelectorAll("*")].find((element) => element.sort === sort);
  control?.focus();
  return control === document.activeElement;
}"""
# The arrow keys walk a tree's nodes, which test_walking_the_tree tries.
# A map's buttons do what pressing its picture does.
UNREACHED = """(root) => [...root.querySelectorAll("[data-action]:not(form), form input, summary")]
  .filter((control) => control.checkVisibility() && !control.reached)
  .filter((control) => !control.closest("[inert], .node, .picture"))
  .filter(({ dataset: { action, value } }) => ![...root.querySelectorAll("button")].some(
    (twin) => twin.reached && twin.dataset.action === action && twin.dataset.value === value))
  .map((control) => control.outerHTML)"""
# A screen reader speaks only for a live region that stays in the page while its words change.
WATCH = """(root) => {
  const regions = [...root.querySelectorAll("[role=status], [aria-live]:not(.cm-announced)")];
  root.lost = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.removedNodes]))
      root.lost.push(...regions.filter((region) => node.contains(region)).map((r) => r.outerHTML));
  }).observe(root, { childList: true, subtree: true });
}"""


def figure(kind, options):
    if kind == "run":
        return f"```{options.get('language', 'python')} run\n{options['code']}\n```\n"
    blocks = {key: "|\n  " + text.replace("\n", "\n  ") for key, text in options.items()}
    return fence(kind, **{key: blocks[key] if "\n" in v else v for key, v in options.items()})


class Keyboard:
    def __init__(self, widget, seen):
        self.widget, self.page, self.seen = widget, widget.root.page, seen

    def focus(self):
        """The focused control, which must show that it is."""
        focus = self.widget.root.evaluate(FOCUS)
        if focus and focus["look"] not in self.seen:
            self.seen.add(focus["look"])
            ringed, plain = (
                self.page.screenshot(clip=focus["around"], animations="disabled", style=style)
                for style in ("", "* { outline: none !important }")
            )
            assert ringed != plain, f"no ring shows on {focus}"
        return focus

    def stops(self):
        """Tabs through the widget from its top."""
        self.widget.root.focus()
        for _ in range(MOST_STOPS):
            self.page.keyboard.press("Tab")
            if not (focus := self.focus()):
                return
            yield focus
            if focus["editor"]:
                expect(self.widget.find(".cm-content")).to_be_focused()
                self.page.keyboard.press("Escape")
        pytest.fail("the focus is trapped")

    def use(self, focus):
        if focus["name"] == "select":
            self.widget.keys("ArrowDown")
        elif focus["type"] == "text":
            self.widget.keys("Control+a", "1", "Enter")
        else:
            self.widget.keys("Enter")
        if focus["action"] in ("run", "check", "trace") and self.widget.find(".editor").count():
            ended_or_asking = "[data-action=stop][aria-disabled], [data-action=answer]"
            expect(self.widget.find(ended_or_asking)).to_be_attached()


def sort_of(control):
    first_class = (control.attrs.get("class") or "").partition(" ")[0]
    return control.tag, first_class, control.attrs.get("data-action")


def with_new_controls(cases):
    """Leaves out each case whose first view has no sort of control that an earlier one lacked."""
    seen = set()
    for kind, options in cases:
        controls = Driver(kind, **options).view.select("[data-action], input, summary")
        sorts = {(kind, *sort_of(control)) for control in controls}
        if sorts - seen:
            seen |= sorts
            yield kind, options


def usable(focus):
    if focus["look"] == "button.to-projector":  # it hides the others. See test_projector.py
        return False
    return focus["name"] in ("button", "select", "summary") or focus["type"] == "text"


@pytest.mark.full
def test_every_control_of_every_widget(lesson):
    files = COURSE | {"games/chomp.py": (CONTENT / "games/chomp.py").read_bytes()}
    use_code(COURSE)
    cases = [*with_new_controls(CASES), ("play", {"game": "chomp"})]
    reader = lesson("\n".join(starmap(figure, cases)), files, reduced_motion="reduce").open()
    seen, used, faults = set(), set(), []
    for index, (kind, options) in enumerate(cases):
        widget = reader.widget(f"[data-widget] >> nth={index}")
        keyboard, root, about = Keyboard(widget, seen), widget.root, f"{kind} {options}"
        root.evaluate(WATCH)
        stops = list(keyboard.stops())
        assert stops, about
        faults += [f"{about}: out of reach: {html}" for html in root.evaluate(UNREACHED)]
        for stop in filter(usable, stops):
            sort = kind, stop["sort"], stop["action"] == "move" and options.get("game")
            if sort not in used and root.evaluate(RETURN_TO, stop["sort"]):
                used.add(sort)
                keyboard.use(stop)
                if not keyboard.focus():
                    faults.append(f"{about}: {stop['sort']} lost the focus")
        faults += [f"{about}: replaced {html}" for html in root.evaluate("root => root.lost")]
    assert not faults, "\n".join(faults)
    assert {kind for kind, *_ in used} == WIDGETS.keys()


def test_moves_clashes_and_verdicts_are_announced(shared_page):
    game, grid = shared_page.widget("#game"), shared_page.widget("#grid")
    voice = game.status.element_handle()
    game.root.focus()
    game.keys("Tab", "1")
    assert voice.inner_text() == "X played 1. O to move."
    game.keys("1")
    assert voice.inner_text().startswith("Square 1 is already taken.")
    game.keys(*"4253")
    assert voice.inner_text() == "X played 3. X wins."

    voice, echo = grid.status.element_handle(), grid.find(".view > [aria-live]").element_handle()
    grid.root.focus()
    grid.keys("Tab", "Tab", "4")
    assert voice.inner_text().startswith("4 is repeated in row 1: r1c2, r1c4.")
    grid.keys("2")
    assert echo.text_content() == "Row 1, column 2, 2"
    grid.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "2")
    assert voice.inner_text().startswith("Solved")
    expect(grid.find("[data-cell=r4c3]")).to_be_focused()


def test_a_box_is_emptied_by_a_move_and_not_by_a_refusal(shared_page):
    reader = shared_page
    heap, left = (reader.widget("#heaps").find(f"[name={name}]") for name in ("heap", "left"))
    heap.fill("2")
    left.fill("5")
    example = reader.widget("#own").find("[name=value]").get_attribute("placeholder")
    for name, move in ("heaps", "2"), ("guess", "400"), ("own", example):
        game = reader.widget(f"#{name}")
        box = game.find("[name=value]")
        box.fill("9999")
        expect(game.keys("Enter").find(".refused")).to_be_visible()
        expect(box).to_have_value("9999")
        box.fill(move)
        expect(game.keys("Enter").find(".move-list li").first).to_contain_text(move)
        expect(box).to_have_value("")
        expect(box).to_be_focused()
        box.fill("12")
        expect(game.press("undo").control("undo")).to_be_focused()
        expect(box).to_have_value("12")  # it was never sent
    assert (heap.input_value(), left.input_value()) == ("2", "")
