import pytest

from support.sudoku import SHIFTED, SOLUTION, for_the_judge


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_it_prints_the_answers_and_nothing_else(command, encoding):
    text = for_the_judge(SOLUTION, SHIFTED).replace("\n", "\r\n")
    assert command("judge a016", text.encode(encoding)) == ("yes\nno\n", "")


def test_bad_input_is_refused_with_its_place(refusal):
    assert refusal("judge a016", "\n1 2 3\n") == "standard input: Line 2 has 3 numbers, not 9."


def test_input_past_the_limit_is_refused(refusal, monkeypatch):
    monkeypatch.setattr("ninefold_site.commands.judge.MAX_BYTES", 1000)
    assert "limit of 1,000 bytes" in refusal("judge a016", " " * 1001)
