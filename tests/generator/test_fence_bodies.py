"""Properties of reading a fence's options."""

from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from ninefold_site.lessons.code_cells import with_cell_options
from ninefold_site.lessons.fences import Fence, read_options
from ninefold_site.problems import Report

FILE = Path("page.md")
keys = st.from_regex(r"[a-z][a-z-]{0,5}", fullmatch=True)
values = st.text("0123456789abc.,:#|'\" 井", max_size=10)
pieces = st.sampled_from(["a", "id", "setup", ":", "：", "=", " ", "\t", "#", "|", '"', "0", "-"])
lines = st.lists(pieces, max_size=6).map("".join) | st.text(max_size=4)


def read(body):
    report = Report()
    return read_options(Fence("play", "", 10, tuple(body), True), FILE, report), report.problems


@given(st.dictionaries(keys, values, max_size=4), st.sampled_from([": ", ":", " ： "]))
def test_quoted_values_come_back_exactly_with_their_lines(options, colon):
    options = {key: value.replace('"', "") for key, value in options.items()}
    written, _ = read(f'{key}{colon}"{value}"' for key, value in options.items())
    assert written == {key: (options[key], line) for line, key in enumerate(options, 11)}


@given(st.text("0123456789.", min_size=1, max_size=12))
def test_digits_stay_text(digits):
    assert read([f"grid: {digits}  # a comment"])[0] == {"grid": (digits, 11)}


@given(st.lists(lines, max_size=6))
def test_any_body_is_read_or_reported_at_one_of_its_lines(body):
    written, problems = read(body)
    assert (written is None) == bool(problems)
    assert all(11 <= problem.line <= 10 + len(body) for problem in problems)
    for key, (_, line) in (written or {}).items():
        assert body[line - 11].strip().startswith(key)


@given(lines)
def test_any_fence_line_of_a_cell_is_read_or_reported(rest):
    report = Report()
    [cell] = with_cell_options([Fence("python", f"run {rest}", 10, ("1",), True)], FILE, report)
    assert (cell.options is None) == bool(report.problems)
    assert cell.options is None or cell.options["code"] == ("1", 10)
