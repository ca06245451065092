"""Markdown in quizzes, hints and captions."""

import json

import pytest

from support.courses import fence, soup
from support.markdown import in_both_dialects

LOOP = """\
````quiz
question: What does [this](b.md) print, for $n^2$?

  ```python
  for n in (1, 2):
      print(n * n)  # squares
  ```
choices:
  - 1.
  - > 2*3*4
  - **[Neither](b.md)**
answer: 1.
why: |
  - It is `n * n`.
  - Twice.
````
"""


@in_both_dialects
def test_a_quiz_takes_markdown(built, dialect):
    files = {"a.md": LOOP, "b.md": "b", "course.toml": f'markdown = "{dialect}"'}
    quiz = soup(built(files, strict=True) / "a/index.html").select_one("[data-widget]")
    question = quiz.select_one(".question")
    assert question.pre.text == "for n in (1, 2):\n    print(n * n)  # squares\n"
    assert question.select_one("p msup").text == "n2"
    assert [choice.text for choice in quiz.select(".choice")] == ["1.", "> 2*3*4", "Neither"]
    assert [tag.name for tag in quiz.select(".choice .prose *")] == ["strong"]  # and no link
    assert question.a["href"] == "../b/"
    assert sum(str(kept).count("<li>") for kept in quiz("template")) == 2
    assert quiz.select_one(".why").text == ""


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("What does # do?", "What does # do?"),
        ("Is `x = 1  # one` a comment? # a comment", "Is x = 1  # one a comment?"),
        ("Name it  # a comment", "Name it"),
        ("Is <class 'int'> a `type`?", "Is <class 'int'> a type?"),
        ("先手\n  必胜吗？", "先手必胜吗？"),
    ],
)
def test_a_questions_words(built, written, shown):
    page = soup(built({"a.md": fence("quiz", question=written, answer="a")}) / "a/index.html")
    assert " ".join(page.select_one(".question").text.split()) == " ".join(shown.split())


def test_a_caption_takes_markdown_and_its_faults_are_notes(built, capsys):
    caption = "*X* to move, $x_1$ $\\nosuch$ [a](gone.md)"
    site = built({"a.md": fence("still-board", game="tictactoe", caption=caption)}, strict=True)
    drawn = soup(site / "a/index.html").figcaption
    assert (drawn.em.text, drawn.msub.text) == ("X", "x1")
    assert capsys.readouterr().err.count("a.md:3: note: ") == 2


@pytest.mark.parametrize(
    ("answer", "right"), [("x = 1 # one", "x = 1 # one"), ("x = 1 # a comment", "x = 1")]
)
def test_an_answer_that_repeats_a_choice_keeps_its_hash(built, answer, right):
    quiz = fence("quiz", question="Which?", answer=answer, choices="\n  - x = 1\n  - x = 1 # one")
    options = soup(built({"a.md": quiz}) / "a/index.html").select_one(".widget")["data-options"]
    assert json.loads(options)["answer"] == right


@in_both_dialects
def test_a_choice_may_be_a_block_of_code(built, dialect):
    text = (
        "````quiz\nquestion: Which?\nchoices:\n  - ```python\n    if x:\n        y()\n    ```\n"
        "  - `a  b`\nanswer: if x:\n````"
    )
    site = built({"a.md": text, "course.toml": f'markdown = "{dialect}"'}, strict=True)
    block, spaced = soup(site / "a/index.html").select(".choice")
    assert (block.pre.text, spaced.code.text) == ("if x:\n    y()\n", "a  b")
    assert block.select("[tabindex]") == []


@pytest.mark.parametrize(
    ("hint", "notes"), [(r'"$\frac12$"', 1), (r'"$a \times b$"', 1), (r'r"$\frac12 \times b$"', 0)]
)
def test_tex_that_python_has_spoiled_is_noted(built, capsys, hint, notes):
    task = f'FUNCTION = "f"\nSTARTER = ""\nSOLUTION = "f = abs"\nCASES = [(1, 1)]\nHINTS = [{hint}]'
    built({"a.md": fence("exercise", name="f"), "exercises/f.py": task}, strict=True)
    assert capsys.readouterr().err.count("a.md:1: note: Python took a backslash") == notes
