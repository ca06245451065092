"""A course's files, however an editor saved them."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ninefold_site.cli import main
from ninefold_site.course.encoding import Decoded, decode
from ninefold_site.course.text import read_text
from ninefold_site.problems import Report
from support.courses import soup, write

SIMPLIFIED = "# 井字棋\n\n两个人轮流在空格里画记号，先把三个记号连成一条线的人获胜。\n"


@pytest.fixture
def read(tmp_path):
    def read(data, encoding=""):
        (tmp_path / "a.md").write_bytes(data)
        report = Report()
        text = read_text(tmp_path / "a.md", encoding, report)
        return text, [(problem.line, problem.cause) for problem in report.problems]

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_marked_file_reads_like_a_clean_one(read, encoding):
    assert read("\ufeff# 棋\r\né\r\n\rz\n".encode(encoding)) == ("# 棋\né\n\nz\n", [])


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("/θɪn/")
@example("αβ and мы")
@example("<meta charset=gbk> é")
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == decode(text.encode(), "big5") == Decoded(text)


def test_a_file_that_only_one_encoding_fits_is_read_with_a_warning(read):
    text, [(line, cause)] = read(SIMPLIFIED.encode("gbk"))
    assert (text, line) == (SIMPLIFIED, 1)
    assert "was read as GBK" in cause


def test_a_wrong_guess_is_never_published_under_strict(tmp_path):
    course = write(tmp_path / "course", {"index.md": "# Kółko i krzyżyk\n".encode("cp1250")})
    with pytest.raises(SystemExit, match=r"index\.md:1: .*not UTF-8"):
        main(["build", str(course), "-o", str(tmp_path / "site"), "--strict"])
    assert not (tmp_path / "site").exists()


def test_a_file_that_several_fit_is_refused_until_the_encoding_is_given(read):
    data = "a\r遊戲".encode("big5")
    _, [(line, cause)] = read(data)
    assert line == 2
    assert all(part in cause for part in ("GBK", "Big5", "--encoding"))
    assert read(data, "big5") == ("a\n遊戲", [])


@pytest.mark.parametrize(
    ("data", "encoding", "words"),
    [
        (b"a\n\x81\x8d\xff", "", "not UTF-8 text"),
        (b"\xef\xbb\xbf# Lesson\nIt\x92s fine\n", "", "damaged here"),
        (b"a\n\x81", "gbk", "neither UTF-8 nor gbk"),
        (b"a longer line\n\0", "utf-8", "NUL"),
    ],
)
def test_a_damaged_file_is_refused_at_its_line(read, data, encoding, words):
    text, [(line, cause)] = read(data, encoding)
    assert (text, line) == ("", 2)
    assert words in cause


def test_the_encoding_flag_serves_every_file_that_is_not_utf_8(tmp_path):
    legacy = {"course.toml": 'title = "遊戲"', "facts.py": 'N = "井"', "a.md": "`{python} N`字"}
    files = {name: text.encode("big5") for name, text in legacy.items()} | {"b.md": "/θɪn/"}
    course, site = write(tmp_path / "course", files), tmp_path / "site"
    main(["build", str(course), "-o", str(site), "--strict", "--encoding", "Big5"])
    assert "遊戲" in soup(site / "index.html").title.text
    assert [soup(site / f"{name}/index.html").article.p.text for name in "ab"] == ["井字", "/θɪn/"]


def test_an_unknown_encoding_is_named(capsys):
    with pytest.raises(SystemExit):
        main(["build", "--encoding", "rot13"])
    assert "“rot13” is not an encoding" in capsys.readouterr().err
