import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold_site.lessons.fences import read_options
from ninefold_site.problems import Report
from support.courses import fence, soup
from support.markdown import fences_in

PLAY = fence("play", opponent="human")


def widgets(built, text):
    return soup(built({"index.md": text}) / "index.html").select("[data-widget]")


def indented(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize(
    ("text", "parent"),
    [
        (f"Before\n{PLAY}After", "article"),
        (PLAY.replace("```", "~~~~"), "article"),
        (indented(PLAY, "> "), "blockquote"),
        ("1. Item\n\n" + indented(PLAY, "    "), "li"),
        ('??? note "Open"\n\n' + indented(PLAY, "    "), "details"),
        ("1. Item\n" + indented(PLAY, "   ") + "2. Item", "li"),
        ("- " + indented(PLAY, "  ").lstrip(), "li"),
        ('=== "Tab"\n' + indented(PLAY, "\t"), "div"),
        (f"<details>\n<summary>Open</summary>\n{PLAY}</details>", "details"),
    ],
)
def test_a_fence_is_found_wherever_a_block_may_stand(built, text, parent):
    [widget] = widgets(built, text)
    assert widget.parent.name == parent
    assert json.loads(widget["data-options"]) == {"opponent": "human"}


@pytest.mark.parametrize("text", [f"````md\n{PLAY}````", "Code:\n\n" + indented(PLAY, "    ")])
def test_a_quoted_fence_is_only_text(built, text):
    article = soup(built({"index.md": text}) / "index.html").article
    assert not article.select("[data-widget]")
    assert "```play\nopponent: human\n```" in article.text


def test_a_fence_in_a_comment_is_not_drawn(built):
    assert widgets(built, f"<!--\n\n{PLAY}-->") == []


def test_lines_after_a_fence_keep_their_numbers(problems):
    [problem] = problems({"index.md": PLAY + "$\\nosuch$"})
    assert problem.startswith("course/index.md:4: ")


def test_a_figure_is_computed_in_a_boxs_title(built):
    site = built({"index.md": '??? note "Is it `{python} 6 * 7`?"\n    Yes.'})
    assert soup(site / "index.html").article.summary.text == "Is it 42?"


def test_a_default_id_outlasts_other_widgets_and_is_unique(built):
    [alone] = widgets(built, PLAY)
    ids = [widget["id"] for widget in widgets(built, fence("play") + PLAY + PLAY)]
    assert ids[1] == alone["id"]
    assert len(set(ids)) == 3


def test_values_stay_text():
    body = 'a: 003 # note\n# comment\nb： "x # y"\nc: |\n  1\t\t2\n\n  - 3\nd:0.10\n'
    [found] = fences_in(f"```play\n{body}```", ["play"])
    assert read_options(found, Path(), Report()) == {
        "a": ("003", 2),
        "b": ("x # y", 4),
        "c": ("  1\t\t2\n\n  - 3", 5),
        "d": ("0.10", 9),
    }


@given(
    st.lists(st.sampled_from(["```play", "```", "````", "~~~", "a: 1", "a:", "", "> ```play", "?"]))
)
def test_any_lines_give_options_or_an_error_within_the_file(lines):
    fences = fences_in("\n".join(lines), ["play"])
    for found in fences:
        report = Report()
        assert (read_options(found, Path(), report) is None) == bool(report.problems)
        assert all(found.line <= problem.line <= len(lines) for problem in report.problems)
