import pytest

from ninefold_site.pipeline import build
from ninefold_site.problems import Failure
from support.courses import contents, fence, ninefold, write

HEAD = "---\ntitle: A\n---\n\n"  # four lines, which the line numbers below must count


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HEAD + fence("play", game="tictactoe", oponent="human"), 7, "Did you mean “opponent”?"),
        (HEAD + fence("play", opponent="perfet"), 6, "Did you mean “perfect”?"),
        (HEAD + fence("game-tree", game="tic-tac-toe"), 6, "Did you mean “tictactoe”?"),
        (HEAD + fence("play", k=3, moves=151), 7, "moves: Move 3: Square 1 is already taken."),
        (HEAD + fence("game-tree", rows=4, cols=4), 5, "the limit is 200,000 positions"),
        (HEAD + fence("sudoku", grid="12345"), 6, "grid: "),
        (HEAD + fence("play", id="a b"), 6, "letters, digits and hyphens"),
        (fence("play", id="a") + fence("play", id="a"), 5, "already used"),
        ("```play\nopponent human\n```", 2, "“key: value”"),
        ("```play\nk: 3\nk: 2\n```", 3, "given twice"),
        ("\n```play\nk: 3\n", 2, "never closed"),
        ("---\nauthor: me\ntitle: a: b\n---\n", 3, "Put quotes around"),
        ("---\ntitle: [a, b]\n---\n", 2, "must be text"),
        ("---\ntitle: a\n", 1, "never closed"),
        ("one\n井字棋".encode("gbk"), 2, "Save the file as UTF-8"),
        (HEAD + "[x](indx.md)", 5, "warning: there is no “indx.md” to link to. Did you mean"),
        ("## Part\n\n[x](#prat)", 3, "no anchor “prat”. Did you mean “part”?"),
    ],
)
def test_a_wrong_lesson(problems, text, line, words):
    [problem] = problems({"index.md": text})
    assert problem.startswith(f"course/index.md:{line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('url = ""\ntitle = My course', 2, 'title = "My course"'),
        ('url = ""\ntitle = "open', 2, 'title = "My course"'),
        ('\ntitel = "A"', 2, "Did you mean “title”?"),
        ("title = 3", 1, "text in quotes"),
        ('languages = "en"', 1, "a list of names"),
        ('languages = ["../x"]', 1, "not a language tag"),
        ('url = "example.org"', 1, "a whole address"),
        ("format = 2", 1, "Upgrade Ninefold"),
        ('[[chapters]]\nlessons = [\n"frist"]', 3, "Did you mean “first”?"),
        ('[[chapters]]\nlessons = ["first"]\n[[chapters]]\nlessons = 7', 4, "a list of names"),
    ],
)
def test_a_wrong_config(problems, text, line, words):
    [problem] = problems({"course.toml": text, "first.md": ""})
    assert problem.startswith(f"course/course.toml:{line}: ")
    assert words in problem


def test_two_sources_for_one_page(problems):
    [problem] = problems({"a.md": "", "a/index.md": ""})
    assert "would be the same page" in problem


def test_all_problems_come_together_and_the_last_site_stays(built, problems):
    site = built({"a.md": "# Good", "b.md": ""})
    good = contents(site)
    found = problems({"a.md": fence("play", k=0) * 2, "b.md": "---\ntitle: a: b\n---"})
    assert [line.split(" ")[0] for line in found] == [
        "course/a.md:2:",
        "course/a.md:5:",
        "course/b.md:2:",
    ]
    assert contents(site) == good


def test_a_warning_fails_only_a_strict_build(tmp_path):
    write(tmp_path, {"content/index.md": "[x](gone.md)"})
    lax, strict = ninefold("build", cwd=tmp_path), ninefold("build", "--strict", cwd=tmp_path)
    assert (lax.returncode, strict.returncode) == (0, 1)
    assert "index.md:1: warning" in lax.stderr
    assert "Traceback" not in strict.stderr
    assert (tmp_path / "_site/index.html").exists()


@pytest.mark.parametrize("output", ["mine", "mine/essay.txt", "course", ".", "site"])
def test_the_users_own_files_are_never_replaced(built, tmp_path, output):
    built({"index.md": ""})
    write(tmp_path, {"mine/essay.txt": "mine", "site/added-later.txt": "mine"})
    before = contents(tmp_path)
    with pytest.raises(Failure, match="Choose a new or empty folder"):
        build(tmp_path / "course", tmp_path / output)
    assert contents(tmp_path) == before


def test_a_site_inside_its_course_is_not_published_again(tmp_path):
    write(tmp_path, {"index.md": ""})
    build(tmp_path, tmp_path / "out")
    first = contents(tmp_path)
    build(tmp_path, tmp_path / "out")
    assert contents(tmp_path) == first


def test_a_failed_write_leaves_the_last_site(built, tmp_path, monkeypatch):
    site = built({"index.md": "", "pic.png": ""})
    good = contents(site)

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("shutil.copyfile", full_disk)
    with pytest.raises(OSError, match="No space"):
        built({"index.md": "changed"})
    assert contents(site) == good
    assert sorted(path.name for path in tmp_path.iterdir()) == ["course", "site"]
