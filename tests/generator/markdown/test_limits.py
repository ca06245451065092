import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold_site.lessons.prose import token
from support.courses import fence, soup
from support.markdown import in_both_dialects, read_page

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
@in_both_dialects
def test_a_page_past_a_limit_is_refused(problems, dialect, text, line, words):
    [problem] = problems({"a.md": text.encode(), "course.toml": f'markdown = "{dialect}"'})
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


@in_both_dialects
def test_a_picture_written_into_the_page_does_not_count(page):
    address = "data:image/png;base64," + "iVBO+/" * 10_000
    assert page(f"See ![a]({address}).").img["src"] == address


@in_both_dialects
@given(text=st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_page_with_each_widget_once(dialect, text):
    html, _, fences, problems = read_page(text, dialect, kinds=["play"])
    closed = [index for index, found in enumerate(fences) if found.closed]
    assert [html.count(token(index)) for index in closed] == [1] * len(closed)
    assert not set(html) & set("\x01\x02\x03\x04\ufdd0\ufdd1\ufdd2")
    assert "NinefoldFence" not in html
    assert all(problem.line <= text.count("\n") + 2 for problem in problems)
    assert all(problem.level != "error" for problem in problems)
