import pytest

from ninefold_site.lessons import computing
from support.courses import fence, soup

FILES = {
    "facts.py": "def half(n):\n    return 1 // n\n"
    "class Mute(Exception):\n    def __str__(self): raise Mute\n"
    "from itertools import count, repeat\n",
    "shapes.py": "\nclass Disc:\n    @property\n    def area(self):\n        return 3\n",
}


@pytest.fixture
def article(built):
    def article(text, language="en"):
        site = built(FILES | {"index.md": text, "course.toml": f'languages = ["{language}"]'})
        return soup(site / "index.html").article

    return article


def test_figures_are_computed_and_formatted_for_the_language(article):
    text = "`{python} game('tictactoe').games`; `{python} game('tictactoe', moves=519).safe_moves`"
    assert article(text).p.text == "255,168; 3, 7"
    assert article(text, "zh-Hans").p.text == "255,168; 3、7"


def test_a_figure_can_be_a_widgets_option_but_code_is_left_alone(article):
    figure = "`{python} half(1)`"
    page = article(f"`` {figure} ``\n\n```md\n{figure}\n```\n" + fence("play", moves=figure))
    assert [code.text.strip() for code in page.select("code")] == [figure, figure]
    assert page.select_one("[data-position]").text == "X--------"


def test_a_computed_table(article):
    page = article(fence("computed-table", columns="Ply | Games", rows="game('tictactoe').endings"))
    assert [cell.text for cell in page.select("th, td")][:6] == [
        "Ply",
        "Games",
        "5",
        "1,440",
        "6",
        "5,328",
    ]


def test_stills_need_no_python_in_the_browser(built):
    text = fence("still-board", moves=159, caption="<b>") + fence("still-grid", grid="1..4" * 4)
    page = soup(built({"index.md": text}) / "index.html")
    assert [still["aria-label"] for still in page.select("[role=img]")] == ["X---O---X", "1..4" * 4]
    assert page.figcaption.text == "<b>"
    assert not page.select("script[src$='widgets/start.js'], [data-move]")


def test_code_is_quoted_by_name_from_the_course_or_the_engine(article):
    assert article(fence("quoted-code", of="shapes.Disc.area")).pre.text.strip() == (
        "@property\ndef area(self):\n    return 3"
    )
    assert article(fence("quoted-code", of="ninefold.jobs.finish")).pre.text.startswith(
        "def finish("
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("`{python} half(0)`", "ZeroDivisionError"),
        ("`{python} half(0)`", "facts.py:2: "),
        ("`{python} map(int, ['a'])`", "ValueError: invalid literal"),
        ("`{python} map(half, [0])`", "facts.py:2: ZeroDivisionError"),
        ("`{python} map(exit, [0])`", "SystemExit"),
        ("`{python} Mute()`", "facts.py:4: Mute"),
        ("`{python} 10 ** 5000`", "4300 digits"),
        ("`{python} {1, 'a'}`", "TypeError"),
        ("`{python} chr(0xD800)`", "surrogates not allowed"),
        ("`{python} (lambda a: a.append(a) or a)([])`", "RecursionError"),
        ("`{python} count()`", "limit of 2,000 items"),
        ("`{python} repeat(range(100), 100)`", "limit of 2,000 items"),
        ("`{python} repeat('a' * 10**6)`", "limit of 20,000,000 characters"),
        (fence("computed-table", columns="A", rows="([half(n)] for n in [0])"), "facts.py:2: "),
        (fence("computed-table", columns="A", rows="([n + ''] for n in [0])"), "TypeError"),
        (fence("computed-table", columns="A", rows="[[Mute()]]"), "facts.py:4: Mute"),
        (fence("computed-table", columns="A", rows="zip(count())"), "limit of 2,000 items"),
        (fence("computed-table", columns="A", rows="[count()]"), "limit of 2,000 items"),
        (fence("computed-table", columns="A", rows="[1]"), "a list of rows"),
        ("`{python} half`", "gives no value"),
        ("`{python} game('tictactoe', moves=11).games`", "Square 1 is already taken"),
        (fence("quoted-code", of="shapes.Disk"), "does not define “Disk”. Choose from: Disc."),
        (fence("quoted-code", of="nowhere.f"), "no module holds"),
        (fence("computed-table", columns="A", rows="[(1, 2)]"), "must have 1 cells"),
        ("```python run setup=nope\n```", "no python cell above has the id “nope”"),
        ("```sql run secnds=1\n```", "Did you mean “seconds”?"),
    ],
)
def test_a_mistake_is_reported_at_its_line(problems, text, words, monkeypatch):
    monkeypatch.setattr(computing, "MAX_ITEMS", 2_000)
    [problem] = problems(FILES | {"index.md": "\n\n" + text})
    assert problem.startswith("course/index.md:3: ")
    assert words in problem
