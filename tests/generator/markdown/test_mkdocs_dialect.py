"""What Python-Markdown reads, with the extensions of a mkdocs.yml."""

from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ninefold_site.course.dialect import ListedExtension, Tagged
from ninefold_site.lessons.markdown import mkdocs
from support.markdown import fences_in, read_page


@pytest.fixture
def dialect():
    return "mkdocs"


def listing(*names, **options):
    return tuple(ListedExtension(name, options, Path("mkdocs.yml"), 7) for name in names)


@pytest.mark.parametrize(
    ("name", "text", "selector", "words"),
    [
        ("def_list", "Ply\n:   One move", "dl dd", "One move"),
        ("markdown.extensions.extra", "*[DFS]: Depth\n\nDFS", "abbr[title=Depth]", "DFS"),
        ("pymdownx.keys", "++ctrl+c++", "kbd.key-control", "Ctrl"),
        ("pymdownx.mark", "==a==", "mark", "a"),
        ("pymdownx.tilde", "H~2~O", "sub", "2"),
        ("pymdownx.emoji", ":tada:", "p > span", "🎉"),
        ("pymdownx.arithmatex", r"\(a<b\)", "p math", "a<b"),
        ("pymdownx.arithmatex", "\\[\nx\n\\]", "math[display=block]", "x"),
        ("pymdownx.blocks.tab", "/// tab | T\nb\n///", ".tabbed-set > :checked + label", "T"),
        ("pymdownx.inlinehilite", "`#!py3 if`", "code .k", "if"),
    ],
)
def test_a_listed_extension_works_and_an_unlisted_one_does_not(page, name, text, selector, words):
    assert [e.text for e in page(text, extensions=listing(name)).select(selector)] == [words]
    assert page(text, extensions=()).select(selector) == []


def test_listed_extensions_leave_prices_and_chinese_bold_alone(page):
    listed = listing("pymdownx.arithmatex", "pymdownx.betterem", "pymdownx.extra")
    html = page("$5-$10\n\n**注意：**先手，这是**“必胜”**局面", extensions=listed)
    assert (html.p.text, [bold.text for bold in html("strong")]) == ("$5-$10", ["注意：", "“必胜”"])


def test_lists_are_python_markdowns_own(page):
    assert page("Rules:\n- a").li is None
    assert page("- a\n    - b").select_one("li li").text == "b"


@pytest.mark.parametrize("name", ["mdx_math", "this", "os.system", "pymdownx.nosuch", "../a"])
def test_any_other_extension_is_noted_and_never_imported(capsys, name):
    html, _, _, [note] = read_page("*a*", "mkdocs", extensions=listing(name))
    assert str(note).startswith(f"mkdocs.yml:7: note: {name} is not part of")
    assert (html, capsys.readouterr().out) == ("<p><em>a</em></p>", "")  # `import this` prints


def test_an_option_that_names_an_object_keeps_its_default(page):
    listed = listing("wikilinks", build_url=Tagged("!!python/name:os.system", ""), end_url=".md")
    assert page("[[B]]", extensions=listed).a["href"] == "/B.md"


def test_a_wrong_option_is_noted_and_the_extension_still_runs():
    html, _, _, [note] = read_page("==a==", "mkdocs", extensions=listing("pymdownx.mark", no=1))
    assert (html, note.line, note.level) == ("<p><mark>a</mark></p>", 7, "note")


def test_widgets_keep_their_lines_labels_and_tabs_wherever_they_are():
    text = (
        "````md\n```play\n```\n````\n\n"
        "Term\n:   Words\n\n    ```python run id=a\n    if x:\n    \ty\n    ```\n\n"
        "# Quoted\n\n    ```play\n    ```\n\n"
        "> ```play\n> rows: 4\n> ```\n"
    )
    found = fences_in(text, ["play"], "mkdocs")
    assert [(f.kind, f.rest, f.line, f.body) for f in found] == [
        ("python", "run id=a", 9, ("if x:", "\ty")),
        ("play", "", 19, ("rows: 4",)),
    ]


def test_a_quoted_fence_keeps_its_label(page):
    html = page("````md\n```play <a>\n```\n````\n\nOr:\n\n    ``` sql run\n    x\n    ```")
    assert [pre.text for pre in html("pre")] == ["```play <a>\n```\n", "``` sql run\nx\n```\n"]


def test_a_fence_that_touches_words_is_in_no_paragraph():
    html, *_ = read_page("a\n```\nb\n```\nc", "mkdocs")
    assert html.startswith("<p>a</p>\n<div")
    assert html.endswith("</div>\n<p>c</p>")


def test_a_widget_that_is_never_closed_is_an_error_at_its_line(problems):
    [problem] = problems({"a.md": "a\n\n```play\nrows: 4\n", "course.toml": 'markdown = "mkdocs"'})
    assert problem.startswith("course/a.md:3: this play fence is never closed")


PIECES = [
    *(
        "\n",
        "\n\n",
        "    ",
        "\t",
        "a",
        "- ",
        "> ",
        "# ",
        "```",
        "`",
        "*",
        "!!! x",
        "??? x",
        '=== "t"',
    ),
    *(
        "[r]",
        "![r]",
        "[r]: x",
        "[^n]",
        "[^n]: ",
        "![a](x)",
        "<b>",
        "</b>",
        "<div markdown>",
        "</div>",
    ),
    *("<a@b.c>", "&amp;", "{.c}", "$x$", "$$", r"\*", r"\(x\)", r"\begin{align}x\end{align}"),
]


@given(text=st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@example(text="```\na\n  \nb\n```")  # a line of spaces in code
def test_skipping_the_rules_that_a_page_cannot_use_changes_nothing(text):
    quickly = read_page(text, "mkdocs")
    with patch.object(mkdocs, "unused_rules", return_value=frozenset()):
        assert quickly == read_page(text, "mkdocs")
