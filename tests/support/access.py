"""Checking a page against WCAG 2.2 AA with axe-core."""

from functools import cache
from itertools import product

from support import programs
from support.reader import PHONE
from support.sweeps import EVERYTHING

SCREENS = {"phone": PHONE["viewport"], "desktop": {"width": 1280, "height": 800}}
LOOKS = list(product(SCREENS, ["light", "dark"]))

AUDIT = """async (within) => {
  // Colours that are still fading in would be measured half-way.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const { violations } = await axe.run(within, {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    resultTypes: ["violations"],
    preload: false,
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) =>
      `${id} at ${target}, “${document.querySelector(target).textContent.slice(0, 30)}”: ` +
      failureSummary.replace(/\\s+/g, " ")));
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...found, `scrolls-sideways to ${scrollWidth} px`] : found;
}"""


def looks_for(number):
    """The looks in which to audit the page with this number, before play and after it.

    Each page gets both widths and both schemes, and four pages get every pairing of them.
    """
    if EVERYTHING:
        return LOOKS, LOOKS
    return [LOOKS[number % 4]], [LOOKS[3 - number % 4]]


@cache
def _axe():
    return programs.axe().read_text("utf-8")


def violations(page, looks=LOOKS, within="html"):
    """What is wrong with the page as it stands, in each of these looks."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    size, found = page.viewport_size, []
    for screen, scheme in looks:
        page.set_viewport_size(SCREENS[screen])
        page.emulate_media(color_scheme=scheme)
        found += [f"{screen}, {scheme}: {fault}" for fault in page.evaluate(AUDIT, within)]
    page.set_viewport_size(size)
    return found
