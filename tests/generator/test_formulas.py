import re

import pytest
from bs4 import BeautifulSoup
from latex2mathml.symbols_parser import SYMBOLS

from ninefold_site.lessons.formulas import BadFormula, Formulas
from support.markdown import in_both_dialects, read_page


def draw(*formulas, display=False):
    """The last of a page's formulas."""
    page = Formulas()
    htmls = [page.html(tex, display=display) for tex in formulas]
    return BeautifulSoup(htmls[-1], "html.parser")


def text(element):
    return re.sub("[\u2061\u2063]", "", element.text).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("tex", "selector", "drawn"),
    [
        ("a_1*b<c", "math", ["a1∗b<c"]),
        (r"\alpha*\beta", "math", ["α∗β"]),
        (r"\frac12", "mfrac > *", ["1", "2"]),
        (r"\mathbb{RN}\mathbf{ab}\mathfrak{HI}", "math", ["ℝℕ𝐚𝐛ℌℑ"]),
        (r"a \not= b", "mo", ["≠"]),
        (r"\arg\max_x f", "mi", ["arg", "max", "x", "f"]),
        (r"\big\lfloor x \big\rfloor", "mo[minsize]", ["⌊", "⌋"]),
        (r"a \mod 10^9", "math", ["amod109"]),
        (r"\left< a \mod b \right>", "math", ["⟨amodb⟩"]),
        (r"\vec v", "mover > mo", ["→"]),
        (r"\binom{n}{2}^3", "msup > :first-child", ["(n2)"]),
        (r"\begin{bmatrix}1\end{bmatrix}^T", "msup > :first-child", ["[1]"]),
        (r"\sum_{\substack{a \\ b}} \arg c", "mtr", ["a", "b"]),
        (r"1 \text{if $n^2$ is odd}", "msup", ["n2"]),
        (r"\text{a \dots 先手}", "mtext", ["a …先手"]),
        ("a\\\n\\arg b % why", "math", ["a argb"]),
        (r"\begin{equation}x\label{a}\end{equation}", "math", ["x"]),
    ],
)
def test_what_is_drawn(tex, selector, drawn):
    assert [text(found) for found in draw(tex).select(selector)] == drawn


@pytest.mark.parametrize(
    ("tex", "rows"),
    [
        (r"a \\ b", ["a", "b"]),
        (r"a \newline b", ["a", "b"]),
        (r"a \\[2pt] b \\", ["a", "b"]),
        (r"\begin{aligned} a &= 1 \newline b &= 2 \end{aligned}", ["a=1", "b=2"]),
        (r"\begin{alignedat}{2} a &= 1 & b &= 2 \\ c \end{alignedat}", ["a=1b=2", "c"]),
        (r"\begin{split} a \cr \arg b \end{split}", ["a", "argb"]),
        (r"\begin{cases} 1 & x \\ 0 & y \end{cases}", ["1x", "0y"]),
        (r"\begin{gather} a \\ b \end{gather}", ["a", "b"]),
        (r"\begin{align} a \\ b \end{align}", ["a(1)", "b(2)"]),
        (r"\begin{align*} a \\ b \tag{7} \end{align*}", ["a", "b(7)"]),
        (r"\tag{3} \arg a", ["arga(3)"]),
    ],
)
def test_rows_and_their_numbers(tex, rows):
    assert [text(row) for row in draw(tex, tex, display=True).select("mtr")] == rows


@pytest.mark.parametrize("tex", [r"O(n \log n)", r"\small{O(n \log n)}"])
def test_a_function_has_a_thin_space_on_each_side(tex):
    name = draw(tex, display=True).find("mi", string="log")
    assert name.find_previous("mspace", width=True)["width"] == "0.1667em"  # TeX's 3 mu of 18
    assert name.find_next("mo")["lspace"] == "0.1667em"


def test_only_a_formula_that_may_be_too_wide_can_scroll():
    assert draw("x", display=True).select("span.formula.display[tabindex] > math[display=block]")
    assert draw("a+" * 10 + "a").select("span.formula[tabindex]:not(.display) > math")
    assert not draw(r"O(n \log n)").span


@pytest.mark.parametrize(
    ("formulas", "drawn"),
    [
        ([r"\newcommand{\R}{\mathbb{R}} x \in \R"], "x∈ℝ"),
        ([r"\newcommand\f[2]{#2-#1}", r"\f a{\f bc}"], "c−b−a"),
        ([r"\newcommand{\f}[2][n]{#1+#2}", r"\f{a} \f[m]{b}"], "n+am+b"),
        ([r"\newcommand{\f}{a}", r"\renewcommand{\f}{b}", r"\providecommand{\f}{c}\f"], "b"),
        ([r"\renewcommand{\pi}{p}", r"\pi\pitchfork"], "p⋔"),
        ([r"\def\f#1{\alpha#1}", r"\f x"], "αx"),
        ([r"\def\f#1{\def\g##1{#1##1}}", r"\f a \g b"], "ab"),
        ([r"\DeclareMathOperator*{\argmax}{argmax}", r"\argmax_x"], "argmaxx"),
        (["\\newcommand{\\f}[1]{#1% \\def\n}", r"\f\Jupiter"], "♃"),
    ],
)
def test_a_definition_holds_for_the_rest_of_the_page(formulas, drawn):
    assert text(draw(*formulas)) == drawn


def test_a_definition_draws_nothing_and_stays_on_its_page():
    assert Formulas().html("\\newcommand{\\mine}{x}\n\\def\\b{y}", display=True) == ""
    with pytest.raises(BadFormula, match="mine"):
        draw(r"\mine")


@pytest.mark.parametrize(
    ("tex", "words"),
    [
        (r"\nosuch x", r"\nosuch is not a known command"),
        (r"\frac{1}", "lacks an argument"),
        (r"x^", "lacks an argument"),
        (r"{a", "braces"),
        (r"\left( a", r"\right"),
        (r"先手 a^b^c", "at ^, duplicate"),
        (r"50% x", "per cent"),
        (r"\begin{tikzcd}a\end{tikzcd}", "{tikzcd} is not supported"),
        (r"\href{https://example.org}{x}", r"\href is not supported"),
        (r"\eqref{a}", r"\eqref is not supported"),
        (r"\let\a\def", r"\def lacks an argument"),
        (r"\let\a\alpha", r"\let is not supported"),
        (r"\newcommand{f}{x}", r"\newcommand needs the name of a command"),
        (r"\newcommand{\f}[x]{x}", "number of arguments"),
        (r"\newcommand{\f}[1]{#1} {\f}", r"\f lacks an argument"),
        (r"\def\f#1,#2{x}", r"\def takes only #1"),
        (r"\def\a{\a}\a", r"\a expands without end"),
        (r"\def\a{\a\a}\a", r"\a expands without end"),
        (r"\def\a#1{\a{#1#1}}\a x", r"\a expands without end"),
        (r"\def\a{" + "x" * 2001 + r"}\a\a", "4,000 characters"),
        ("{" * 1500 + "}" * 1500, "nested too deeply"),
        ("x" * 4001, "4,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_is_refused_with_its_cause(tex, words):
    with pytest.raises(BadFormula, match=re.escape(words)):
        draw(tex)


@pytest.mark.parametrize("words", ["a <b>c</b>", "<img/src=x>&lt;", "<script>a_b</script>"])
def test_text_stays_text(words):
    html = draw(rf"\text{{{words}}}")
    assert (text(html), html.mtext.find()) == (words, None)


@pytest.mark.parametrize("tex", [r'\color{a"onclick="b}{x}', r"\begin{align}x\label{a}\end{align}"])
def test_a_formula_adds_no_attribute(tex):
    html = draw(tex)
    assert (html.mi.text, html.select("[onclick], [id], [href]")) == ("x", [])


@pytest.mark.parametrize(
    ("tex", "drawn"),
    [
        (r"\operatorname{\mathbf{div}}", "𝐝𝐢𝐯"),
        (r"\Huge x", "x"),
        (r"\text{a_b \% c}", "a_b % c"),
        (r"\Bbbone \mathbb{R}", "𝟙ℝ"),
        (r"\color{#f00}x", "x"),
    ],
)
def test_what_only_latex2mathml_reads_is_still_drawn(tex, drawn):
    assert drawn in text(draw(tex))


@pytest.mark.full
def test_every_symbol_that_latex2mathml_names_is_drawn():
    names = [name for name in SYMBOLS if re.fullmatch(r"\\[a-zA-Z]+", name)]
    assert len(names) > 2900
    for name in names:
        delimiter = "(" if re.fullmatch(r"\\[bB]igg?", name) else "{x}{y}"
        assert "<math" in Formulas().html(f"a {name}{delimiter}", display=False), name


@pytest.mark.parametrize(
    ("tex", "title"),
    [
        ("O(n^2)", "O(n^2)"),
        (r"O(n \log n)", "O(n log n)"),
        (r"O(\log^2 n)", "O(log^2 n)"),
        (r"a_{n+1} < 2^{10}", "a_(n+1)<2^10"),
        (r"\frac{a+b}{2} \sqrt{n}", "(a+b)/2√n"),
        (r"(a+b)^2", "(a+b)^2"),
    ],
)
def test_a_formula_keeps_its_meaning_in_a_title(tex, title):
    _, [heading], _, _ = read_page(f"# ${tex}$ steps")
    assert heading.text == f"{title} steps"


@in_both_dialects
def test_a_heading_with_a_formula_has_githubs_anchor_too(dialect):
    html, *_ = read_page(
        "## $\\Theta(n)$ 建树\n\n## $n$ steps\n\n## $\\log n$\n\n## log n", dialect
    )
    assert re.findall(' id="(.*?)"', html) == ["θn-建树", "thetan-建树", "n-steps", "logn", "log-n"]
    assert "data-written" not in html
