import pytest


@pytest.mark.parametrize(
    "text",
    [
        "#include <stdio.h> and <map>",
        "vector<int>, map<string, int>, List<Object> and <your-name>",
        "a<b and c>d, 1 < 2 & 3",
        "It costs $5 or $10.",
        "It costs 5$/10$, in v@1.2.",
        "$HOME/$USER and ${a}${b}",
        "snake_case_name, about ~5 or ~6",
        "[not] [a link] and [^this]",
        "a ``b` c",
    ],
)
def test_words_stay_words(page, text):
    html = page(text)
    assert (html.p.text, html.p.find()) == (text, None)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b>a</b> List<B> <kbd>K</kbd>", "<b>a</b> List&lt;B&gt; <kbd>K</kbd>"),
        ("`</int>` vector<int>", "<code>&lt;/int&gt;</code> vector&lt;int&gt;"),
        ("a\\\nb  \nc<br>d", "a<br/>\nb<br/>c<br/>d"),
        (r"\$a\$ \<b\> \~ &copy;", "$a$ &lt;b&gt; ~ ©"),
        ("先~~手~~胜", "先<del>手</del>胜"),
        ("先手，\n**必胜**\n了\nand\nso", "先手，<strong>必胜</strong>了\nand\nso"),
        ("![a $x$ <b>](p 1.png 'T')", '<img alt="a $x$ &lt;b&gt;" src="p 1.png" title="T"/>'),
        ("[![a](b)](<c d>)", '<a href="c d"><img alt="a" src="b"/></a>'),
        ("![](a){ width=50% }", '<img alt="" src="a" width="50%"/>'),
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
        ("$a_1*b_2*c$", "math[display=inline]", "a1*b2*c"),
        ("$`a<b`$", "math", "a<b"),
        ("$ x^2 $", "msup", "x2"),
        ("售价$5，设$x$为", "math", "x"),
        ("Thus\n$$\na\n+ b\n=\nc\n$$\nso", "math[display=block]", "a+b=c"),
        ("```math\n\\frac12\n```", "math[display=block] mfrac", "12"),
        ("- a\n  $$x$$", "li math[display=block]", "x"),
        (r"$\mathbb{RN}\mathbf{ab}$", "math", "ℝℕ𝐚𝐛"),
        (r"$$a \\ b$$", "mtr + mtr", "b"),
        (r"$$\begin{equation}x\end{equation}$$", "math", "x"),
        (r"$\text{<img/src=x>&lt;\%}$", "mtext", "<img/src=x>&lt;%"),
        (r"$\binom{n}{2}^3$", "msup > :first-child", "(n2)"),
        (r"$\begin{bmatrix}1\end{bmatrix}^T$", "msup > :first-child", "[1]"),
        (r"$1 \text{if $n^2$ is odd}$", "msup", "n2"),
        ("|$|x|$|\n|-|", "th math", "|x|"),
    ],
)
def test_formulas(page, text, selector, drawn):
    assert [found.text.replace("∗", "*") for found in page(text).select(selector)] == [drawn]


@pytest.mark.parametrize(
    ("tex", "words"),
    [
        (r"\nosuch x", r"\nosuch is not a known command"),
        (r"\frac{1}", "lacks an argument"),
        (r"{a", "braces"),
        (r"x^", "missing super script or subscript"),
        (r"\left( a", "right"),
        (r"50% x", "per cent"),
        (r"\begin{tikzcd}a\end{tikzcd}", "{tikzcd} is not supported"),
        (r"\href{https://example.org}{x}", r"\href is not supported"),
        (r"\def\a{\a\a}\a", r"\def is not supported"),
        ("{" * 1500 + "}" * 1500, "nested too deeply"),
        ("x" * 4001, "4,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_is_shown_as_written_with_a_warning_at_its_line(read, tex, words):
    html, [(line, cause)] = read(f"# A\n\n- one\n  two ${tex}$")
    assert (line, html.code.text, html.math) == (4, f"${tex}$", None)
    assert words in cause


@pytest.mark.parametrize(
    ("text", "line"),
    [("a\n$$\nx\n\\nosuch\n$$", 4), ("```math\n\\nosuch\n```", 2), ("a\n\n$$\nx\n\ny", 3)],
)
def test_a_fault_in_a_displayed_formula(read, text, line):
    assert [number for number, _ in read(text)[1]] == [line]


def test_an_option_of_a_command_cannot_add_an_attribute(page):
    html = page(r'$\color{a"onclick="b}{x}$')
    assert html.math.text == "x"
    assert not html.select("[onclick]")
