import json
from pathlib import Path

import pytest
from bs4 import NavigableString

from ninefold_site.lessons.markdown.headings import Heading
from support.courses import soup
from support.markdown import in_both_dialects, read_page

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))


def shape(element):
    """The structure in brief: `ul(li(a) li(b))`."""
    if isinstance(element, NavigableString):
        return " ".join(element.split())
    if element.name == "pre" or "highlight" in element.get("class", ()):
        return f"pre({element.text.removesuffix(chr(10))})"
    if "heading-link" in element.get("class", ()):
        return ""
    inside = " ".join(filter(None, map(shape, element.children)))
    return f"{element.name}({inside})" if element.parent else inside


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_markdown_as_people_type_it(built, case):
    article = soup(built({"a.md": case["markdown"].encode()}, strict=True) / "a/index.html").article
    assert {selector: len(article.select(selector)) for selector in case["count"]} == case["count"]
    assert [text for text in case["text"] if text not in article.text] == []


@pytest.mark.parametrize("step", ["  ", "   ", "    ", "\t"])
@pytest.mark.parametrize(("mark", "tag"), [("-", "ul"), ("*", "ul"), ("1.", "ol"), ("1)", "ol")])
def test_lists_nest_by_any_step(page, step, mark, tag):
    text = f"Say:\n{mark} a\n{step}{mark} b\n{step * 2}{mark} c\n{step}{mark} d\n{mark} e"
    assert shape(page(text)) == f"p(Say:) {tag}(li(a {tag}(li(b {tag}(li(c))) li(d))) li(e))"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- a\n\n- b", "ul(li(p(a)) li(p(b)))"),
        ("- a\n  - b\n\n  - c\n- d", "ul(li(a ul(li(p(b)) li(p(c)))) li(d))"),
        ("- a\nlazy\n1. b", "ul(li(a lazy)) ol(li(b))"),
        ("- a\n\nb", "ul(li(a)) p(b)"),
        ("It was\n1984. Then", "p(It was 1984. Then)"),
        ("1. a\n  ```\n  x\n    y\n  ```\n2. b", "ol(li(a pre(x\n  y)) li(b))"),
        ("- ```\n  x\n\n  \ty\n  ```", "ul(li(pre(x\n\n\ty)))"),
        ("> a\nb\n\n> c", "blockquote(p(a b)) blockquote(p(c))"),
        ("> ```\n> x\n\ny", "blockquote(pre(x)) p(y)"),
        ("```no-such-language\n<b>*x*\n````\ny", "pre(<b>*x*) p(y)"),
        ("~~~\n```\n~~~", "pre(```)"),
        ("a\n\n    x\n\n    y\n\nb", "p(a) pre(x\n\ny) p(b)"),
        ("A\n===\nB\n---\n## C# ##\n##D\n* * *", "h1(A) h2(B) h2(C#) h2(D) hr()"),
        ("a|b\n-|-\n1|2\n# c", "table(thead(tr(th(a) th(b))) tbody(tr(td(1) td(2)))) h1(c)"),
        ("|`a|b`|c\\|d|\n|-|-|", "table(thead(tr(th(code(a|b)) th(c|d))))"),
        ("- x\n  |a|\n  |-|", "ul(li(x table(thead(tr(th(a))))))"),
        ("<details><summary>S</summary>\n- *a*\n</details>", "details(summary(S) ul(li(em(a))))"),
        ('<div markdown="1">\n*a*\n</div>', "div(p(em(a)))"),
        ("<div>\n*a*\n\n    <p>b</p>\n</div>", "div(*a* p(b))"),
        ("<table><tr><td nowrap>List<T></table>", "table(tr(td(List<T>)))"),
        ("<script> runs code.\n\n*a*", "p(<script> runs code.) p(em(a))"),
        ("!!! note\n    a\n\n    - b\n\nc", "div(p(Note) p(a) ul(li(b))) p(c)"),
        ('a\n!!! tip ""\n\tb', "p(a) div(p(b))"),
        ('- a\n\n    ??? x "*T*"\n        b', "ul(li(p(a) details(summary(em(T)) p(b))))"),
        ("> [!tip]\n> - a", "div(p(Tip) ul(li(a)))"),
        ("9. a\n\n10. b\n\n  c", "ol(li(p(a)) li(p(b) p(c)))"),
        ("1. a\n  ```\n  if x:\n      y\n  ```", "ol(li(a pre(if x:\n    y)))"),
        ("<your-name>\n*a*", "p(<your-name> em(a))"),
        ("> [!NOTE]\n>\n> > [!TIP] *T*\n> > a", "div(p(Note) div(p(em(T)) p(a)))"),
        ("## {1, 2}", "h2({1, 2})"),
        ("[TOC]\n\na", "p(a)"),
    ],
)
def test_blocks(page, text, expected):
    assert shape(page(text)) == expected


def test_no_break_spaces_serve_as_spaces(page):
    text = '# A\n- b\n  - c\n\n!!! note "D"\n    e\n\n| f |\n| - |'.replace(" ", "\xa0")
    assert shape(page(text)) == "h1(A) ul(li(b ul(li(c)))) div(p(D) p(e)) table(thead(tr(th(f))))"


@in_both_dialects
def test_a_row_with_too_many_cells_loses_none(read):
    html, [(line, cause)] = read("a|b\n-|-:\n1|2\n3|4|5")
    assert (line, html.select("td")[-1].text) == (4, "4|5")
    assert "3 cells" in cause
    assert "right" in html.select("td")[-1]["style"]


def test_an_unclosed_comment_does_not_swallow_the_page(read):
    html, [(line, _)] = read("a\n\n<!-- note\n\nmore")
    assert line == 3
    assert "more" in html.text


def test_a_comment_within_html_may_hold_blank_lines(page):
    assert page("<div>\n<!-- a\n\nb -->\n</div>\n\nc").text.split() == ["c"]


@in_both_dialects
def test_the_options_of_code(page):
    html = page('```{ .py title="<a>.py" linenums="9" hl_lines="1 3-99" }\nif a:\n\n  b\nc\n```')
    assert html.select_one(".code-title").text == "<a>.py"
    numbers = [mark["data-line-number"] for mark in html.select("[data-line-number]")]
    assert numbers == ["9", "10", "11", "12"]
    assert [line.text for line in html.select(".hll")] == ["if a:\n", "  b\n", "c\n"]
    assert (html.pre.text, html.select_one(".k").text) == ("if a:\n\n  b\nc\n", "if")


@in_both_dialects
def test_tabs(page):
    html = page('=== "A"\n    a\n\n===+ "B"\n    b\n\n===! "C"\n    c')
    assert [label.text for label in html.select("[checked] + label")] == ["B", "C"]
    first, second, third = (radio["name"] for radio in html.select("input"))
    assert first == second != third
    assert [label["for"] for label in html("label")] == [radio["id"] for radio in html("input")]


@in_both_dialects
def test_footnotes_are_numbered_by_their_marks_and_none_is_lost(page):
    html = page("a[^y] b[^x] c[^y] [^0-9]\n\n[^x]: X\n\n    more\n[^z]: Z\n[^y]: Y")
    assert html.p.text == "a1 b2 c1 [^0-9]"
    assert [item.text.split() for item in html.select("li")] == [
        ["Y", "↑"],
        ["X", "more", "↑"],
        ["Z"],
    ]
    ids = [element["id"] for element in html.select("[id]")]
    assert len(set(ids)) == len(ids)
    assert {link["href"][1:] for link in html.select("a")} <= set(ids)


@in_both_dialects
def test_added_words_are_in_the_pages_language(page):
    html = page("## 甲\n\n> [!WARNING]\n> a[^1]\n\n- [x] b\n\n[^1]: c", "zh-TW")
    assert html.select_one(".admonition-title").text == "警告"
    names = [element["aria-label"] for element in html.select("[aria-label]")]
    assert names == ["連結到「甲」", "註腳 1", "已完成", "註腳", "返回內文中的註腳 1"]


@in_both_dialects
def test_headings_have_githubs_anchors_and_a_link_that_is_not_their_text(dialect):
    text = '<h1 align="center">A</h1>\n\n## A\n## Q & `a<b>`[^n]\n## Z {#own}\n'
    html, headings, _, _ = read_page(text + "## Done :tada:\n## $\\hat y$\n\n[^n]: n", dialect)
    assert headings == [
        Heading(1, "a", "A"),
        Heading(2, "a-1", "A"),
        Heading(2, "q--ab", "Q & a<b>"),
        Heading(2, "own", "Z"),
        Heading(2, "done-tada", "Done 🎉"),
        Heading(2, "y", headings[-1].text),
    ]
    links = soup(html).select("a.heading-link[data-pagefind-ignore][aria-label]")
    assert [(link["href"], link.text) for link in links] == [(f"#{h.id}", "") for h in headings]


@in_both_dialects
def test_a_bar_in_a_formula_divides_no_cells_and_code_is_left_alone(page):
    table = "| a | b |\n|---|---|\n| $|x|$ | `|` |\n"
    html = page(f"{table}\n```\n{table}```")
    assert [cell.text for cell in html("td")] == ["|x|", "|"]
    assert html.pre.text == table


def test_a_footnote_given_twice_is_reported_and_both_are_kept(read):
    html, [(line, _)] = read("a[^x]\n\n[^x]: One\n[^x]: Two")
    assert (line, [item.text.split()[0] for item in html("li")]) == (4, ["One", "Two"])
