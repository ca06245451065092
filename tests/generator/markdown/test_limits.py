import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold_site.lessons.fences import lift_fences, token
from ninefold_site.lessons.prose import to_html
from ninefold_site.problems import Report
from support.courses import fence, soup

PIECES = [
    *("\n", "\n\n", "  ", "\t", "- ", "1. ", "> ", "# ", "```", "```play", "|", "|-|", "---", "a"),
    *("!!! x", '=== "t"', "[^n]", "[^n]: ", "[r]", "[r]: x", "[x] ", "[!NOTE]", "$", "$$", "\\"),
    *("*", "~~", "`", "<b>", "</b>", "<div>", "<!--", "-->", "![", "[", "](x)", "{.c}", "井"),
]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("four\n" * 100_001, 100_001, "500,000 characters"),
        (fence("play") + "\n" + "[a](" * 5_001, 4, "the limit is 20,000"),
        ("a|b\n-|-\n" + "x" * 20_001, 3, "the limit is 20,000"),
        ("a\n\n" + ">" * 41, 3, "more than 40 deep"),
        ("".join("  " * depth + "- a\n" for depth in range(50)), 41, "more than 40 deep"),
    ],
    ids=["page", "paragraph", "row", "quotes", "lists"],
)
def test_a_page_past_a_limit_is_refused(problems, text, line, words):
    [problem] = problems({"a.md": text.encode()})
    assert problem.startswith(f"course/a.md:{line}: ")
    assert words in problem


@pytest.mark.parametrize("unit", ["[a](", "<a  ", "![[[", "$a  ", "(((("])
def test_a_paragraph_at_the_limit_is_read(page, unit):
    assert page(unit * 5_000).text == (unit * 5_000).strip()


def test_nesting_at_the_limit_is_read(page):
    assert len(page("> - " * 20 + "a").select("blockquote, li")) == 40


def test_long_code_is_whole(built):
    code = "x = 1\n" * 10_000
    site = built({"a.md": f"```python\n{code}```"}, strict=True)
    assert soup(site / "a/index.html").pre.text == code


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_page_with_each_widget_once(text):
    lifted, fences = lift_fences(text, ["play"])
    report = Report()
    html, _ = to_html(lifted, "a.md", "en", report)
    assert [html.count(token(index)) for index in range(len(fences))] == [1] * len(fences)
    assert not set(html) & set("\x02\x03\ue002\ue003")
    assert all(problem.line <= text.count("\n") + 2 for problem in report.problems)
