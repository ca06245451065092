"""The github dialect against the examples of the CommonMark specification."""

import json
import re
from pathlib import Path

from ninefold.host import Catalogue
from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.markdown import to_html
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.problems import Report

# By their numbers, under the names that docs/markdown.md gives them.
DIFFERENCES = {
    "Words in angle brackets": [150, 203, 493, 496, 615],
    "Bare addresses": [604, 608, 610, 613, 614],
    "Two spaces nest": [259, 278, 299],
    "Indented HTML": [186, 193],
    "A fence after HTML": [161],
    "Sums": [358],
    "No-break spaces": [355],
    "Language names": [144],
}


def plain(html):
    """Without the wrapper and colours of code, and what is only a matter of writing."""
    code = r'<div class="highlight">(.*?</pre>)</div>'
    html = re.sub(code, lambda found: re.sub("</?span[^>]*>", "", found[1]), html, flags=re.DOTALL)
    for ours, theirs in (' tabindex="0"', ""), (" />", ">"), ("&quot;", '"'), ("&#39;", "'"):
        html = html.replace(ours, theirs)
    return re.sub(r">\s*\n\s*<", "><", html).strip()


def test_every_example_passes_but_for_the_differences_in_the_manual(corpus):
    examples = json.loads((corpus / "markdown/commonmark.json").read_text("utf-8"))
    source = Source(Path(), Dialect(Path()), Catalogue(), Report())
    missed = [
        number
        for number, example in enumerate(examples, 1)
        if plain(to_html(example["markdown"], source, lambda _: None)) != plain(example["html"])
    ]
    assert len(examples) == 655
    assert missed == sorted(number for numbers in DIFFERENCES.values() for number in numbers)
    manual = (Path(__file__).parents[3] / "docs/markdown.md").read_text("utf-8")
    assert [name for name in DIFFERENCES if f"| {name} |" not in manual] == []
    assert f"{len(examples) - len(missed)} of the 655" in manual
