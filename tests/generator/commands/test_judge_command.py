import argparse
import io

import pytest

from ninefold.locales import Catalogue
from ninefold.phrases import Refusal
from ninefold_site.commands import judge


def run_a016(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    parser = argparse.ArgumentParser()
    judge.configure(parser)
    judge.run(parser.parse_args(["a016"]))


def test_it_prints_the_answers_and_nothing_else(monkeypatch, capsys):
    good = [" ".join(("123456789" * 2)[start : start + 9]) for start in (0, 3, 6, 1, 4, 7, 2, 5, 8)]
    run_a016(monkeypatch, "\r\n".join([*good, "", *sorted(good)]))
    assert capsys.readouterr() == ("yes\nno\n", "")


def test_bad_input_is_refused_with_its_place(monkeypatch):
    with pytest.raises(Refusal) as refusal:
        run_a016(monkeypatch, "\n1 2 3\n")
    assert Catalogue()(refusal.value.reason) == "standard input: Line 2 has 3 numbers, not 9."
