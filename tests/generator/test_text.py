import pytest

from ninefold_site.course.text import read_text
from ninefold_site.problems import Report


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "a.md").write_bytes(data)
        report = Report()
        text = read_text(tmp_path / "a.md", report)
        return text, [(problem.line, problem.cause) for problem in report.problems]

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_marked_file_reads_like_a_clean_one(read, encoding, line_end):
    assert read(f"\ufeff# 棋{line_end}é".encode(encoding)) == ("# 棋\né", [])


@pytest.mark.parametrize(
    ("data", "line", "name"),
    [
        ("a\r\n井字棋".encode("gbk"), 2, "GBK"),
        ("a\r遊戲".encode("big5"), 2, "Big5"),
        ("café au lait".encode("cp1252"), 1, "Windows-1252"),
        ("plain".encode("utf-16-le"), 1, "UTF-16"),
        ("a\nb".encode("utf-16")[:-1], 2, "UTF-16"),
        ("a\n学习".encode("gbk"), 2, "GBK"),  # also valid UTF-8
    ],
)
def test_another_encoding_is_named(read, data, line, name):
    _, [(found, cause)] = read(data)
    assert found == line
    assert name in cause


@pytest.mark.parametrize("text", ["café", "αβ and мы", "2πr"])
def test_other_alphabets_are_not_taken_for_gbk(read, text):
    assert read(text.encode()) == (text, [])
