import pytest

from support.markdown import in_both_dialects


@pytest.mark.parametrize(
    "text",
    [
        "Write #include <stdio.h> and <map>",
        "2*(3+4)*5, 2*3 + 4*5 and 2**3**2",
        "vector<int>, map<string, int>, List<Object> and <your-name>",
        "a<b and c>d, 1 < 2 & 3",
        "It costs $5 or $10.",
        "It costs 5$/10$, in v@1.2.",
        "$HOME/$USER and ${a}${b}",
        "snake_case_name, about ~5 or ~6",
        "[not] [a link] and [^this]",
    ],
)
@in_both_dialects
def test_words_stay_words(page, text):
    html = page(text)
    assert (html.p.text, html.p.find()) == (text, None)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b>a</b> List<B> <kbd>K</kbd>", "<b>a</b> List&lt;B&gt; <kbd>K</kbd>"),
        ("`</int>` vector<int>", "<code>&lt;/int&gt;</code> vector&lt;int&gt;"),
        ("a\\\nb  \nc<br>d", "a<br/>\nb<br/>\nc<br/>d"),
        (r"\$a\$ \<b\> \~ &copy;", "$a$ &lt;b&gt; ~ ©"),
        ("先~~手~~胜", "先<del>手</del>胜"),
        ("先手，\n**必胜**\n了\nand\nso", "先手，<strong>必胜</strong>了\nand\nso"),
        ("![a $x$ <b>](p 1.png 'T')", '<img alt="a $x$ &lt;b&gt;" src="p%201.png" title="T"/>'),
        ("[![a](b)](<c d>)", '<a href="c%20d"><img alt="a" src="b"/></a>'),
        ("![](a){ width=50% }", '<img alt="" src="a" width="50%"/>'),
        ("**Step 1**(2 marks)", "<strong>Step 1</strong>(2 marks)"),
        ("[a](b){: .c #d }", '<a class="c" href="b" id="d">a</a>'),
        ("f[0](1, 2) `[a](b c.d)`", "f[0](1, 2) <code>[a](b c.d)</code>"),
        ("a[1:100:2] :label:`x` ``b", "a[1:100:2] :label:<code>x</code> ``b"),
        ("*a*{1, 2}", "<em>a</em>{1, 2}"),
        ("[A] [`a`]\n\n[a]: x\n[`a`]: y", '<a href="x">A</a> <a href="y"><code>a</code></a>'),
    ],
)
def test_spans(page, text, html):
    assert page(text).p.decode_contents() == html


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("See https://example.org/a_b_c?x=1&y=2.", "https://example.org/a_b_c?x=1&y=2"),
        ("(https://example.org/Nim_(game))", "https://example.org/Nim_(game)"),
        ("见https://example.org了解。", "https://example.org"),
        ("https://example.org/wiki/井字棋，好", "https://example.org/wiki/井字棋"),
        ("**www.example.org**", "http://www.example.org"),
        ("Ask me@example.org.", "mailto:me@example.org"),
        ("<https://example.org/*a*>", "https://example.org/*a*"),
        ("https://example.org/__init__.py", "https://example.org/__init__.py"),
        ("Ask a_b@example.org.", "mailto:a_b@example.org"),
        ("[https://example.org](x$a$)", "x$a$"),
        ('<a href="x">https://example.org</a>', "x"),
        ("[a](it's(1))", "it's(1)"),
    ],
)
def test_each_makes_one_link(page, text, address):
    assert [link["href"] for link in page(text).select("a")] == [address]


@pytest.mark.parametrize(
    ("text", "selector", "drawn"),
    [
        ("$a_1*b_2*c$", "math", "a1*b2*c"),
        ("$ x^2 $", "msup", "x2"),
        ("售价$5，设$x$为", "math", "x"),
        ("$$\na\n> b\n$$", "math[display=block]", "a>b"),
        ("Thus\n$$\na\n+ b\n=\nc\n$$\nso", "math[display=block]", "a+b=c"),
        ("\\begin{gather}\na\n+ b\n\\end{gather}", "math[display=block] mtd:first-child", "a+b"),
        ("```math\n\\frac12\n```", "math[display=block] mfrac", "12"),
        ("- a\n  $$x$$", "li math[display=block]", "x"),
        ("<table><tr><td>$a&lt;b$</td></tr></table>", "td math", "a<b"),
        ("$\\newcommand{\\z}{y}$\n\n- *$\\z$*", "math", "y"),
    ],
)
@in_both_dialects
def test_formulas_are_found(page, text, selector, drawn):
    assert [found.text.replace("∗", "*") for found in page(text).select(selector)] == [drawn]


def test_githubs_quoted_formula(page):
    assert page("$`a<b`$").math.text == "a<b"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("# A\n\n`$\\nosuch$`\n\n- one\n  two $\\nosuch$", [6]),
        ("a\n\n> $$\n> x\n> \\nosuch\n> $$", [5]),
        ("```math\n\\nosuch\n```", [2]),
        ("$\\nosuch$\n\nand $\\nosuch$", [1, 3]),
    ],
)
@in_both_dialects
def test_a_bad_formula_is_shown_as_written_and_reported_at_its_line(read, text, lines):
    html, problems = read(text)
    assert [line for line, cause in problems if "nosuch" in cause] == lines
    assert ("nosuch" in html("code")[-1].text, html.math) == (True, None)


def test_a_displayed_formula_that_is_never_closed(read):
    assert [line for line, _ in read("a\n\n$$\nx\n\ny")[1]] == [3]


def test_brackets_are_formulas_only_where_they_were_before(page):
    assert page(r"\(a\) \\(b\\)").math is None
    book = page("\\\\( a\\_1 \\\\)\n\n\\\\[\nb\n+ c\n\\\\]", mdbook=True)
    assert [(math.text, math.get("display")) for math in book("math")] == [
        ("a1", None),
        ("b+c", "block"),
    ]
