"""MkDocs' snippets and mdBook's includes, and the notes on syntax that is not drawn."""

import pytest

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course import load_course
from ninefold_site.lessons import render_lessons
from ninefold_site.problems import Report
from ninefold_site.runtime.offer import make_offer
from support.courses import soup, write

MKDOCS = {"mkdocs.yml": "markdown_extensions: [pymdownx.snippets]"}
BOOK = {"book.toml": '[book]\nsrc = "docs"', "docs/SUMMARY.md": "[A](a.md)"}
RUST = "one\n// ANCHOR: part\ntwo\n// ANCHOR: inner\n# hidden\nthree\n// ANCHOR_END: part\nfour\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Writes files into project/, and gives docs/a.md as a lesson, with all that is said."""
    monkeypatch.chdir(tmp_path)
    cache = BuildCache()

    def project(files):
        report = Report()
        folder = write(tmp_path / "project", files).relative_to(tmp_path)
        course = load_course(folder / "docs", report, cache)
        lessons = render_lessons(course, make_offer(course, report), report, cache)
        said = [str(p).replace("\\", "/").removeprefix("project/") for p in sorted(report.problems)]
        return next(lesson for lesson in lessons if lesson.page.name == "a"), said

    return project


@pytest.mark.parametrize(
    ("include", "code"),
    [
        ('--8<-- "code/b.py"', "a\nb\nc"),
        ('--8<-- "code/b.py:1:1"', "a"),
        ('--8<-- "code/b.py:part"', "b"),
        ("--8<--\ncode/b.py:part\ncode/b.py:1:1\n--8<--", "b\na"),
        (';--8<-- "code/b.py"', '--8<-- "code/b.py"'),
    ],
)
@pytest.mark.parametrize("saved", ["utf-8", "utf-16"])
def test_snippets(project, include, code, saved):
    program = "a\r\n# --8<-- [start:part]\r\nb\r\n# --8<-- [end:part]\r\nc\r\n".encode(saved)
    lesson, said = project(MKDOCS | {"code/b.py": program, "docs/a.md": f"```\n{include}\n```"})
    assert (soup(lesson.html).pre.text, said) == (code + "\n", [])


def test_the_options_of_snippets(project):
    settings = """\
        markdown_extensions:
          - abbr
          - pymdownx.snippets:
              base_path: [parts, !relative ]
              auto_append: [words.md]
        """
    files = {"parts/words.md": "*[DFS]: Depth", "docs/b.txt": "DFS", "docs/a.md": '--8<-- "b.txt"'}
    lesson, said = project({"mkdocs.yml": settings} | files)
    assert (soup(lesson.html).abbr["title"], said) == ("Depth", [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../secret.txt", "it is outside the project"),
        ("link.txt", "it is outside the project"),
        (".git/config", "it is outside the project"),
        ("http://127.0.0.1:9/a.md", "nothing is fetched"),
        ("docs", "there is no such file"),
        ("x" * 300, "there is no such file"),
    ],
    ids=lambda value: value[:12],
)
def test_only_the_projects_files_are_included(project, tmp_path, name, cause):
    write(tmp_path, {"secret.txt": "SECRET", "project/.git/config": "SECRET"})
    (tmp_path / "project/link.txt").symlink_to(tmp_path / "secret.txt")
    settings = "markdown_extensions:\n- pymdownx.snippets: "
    settings += "{url_download: true, restrict_base_path: false, check_paths: true}"
    lesson, said = project({"mkdocs.yml": settings, "docs/a.md": f'a\n\n--8<-- "{name}"'})
    assert said == [f"docs/a.md:3: note: “{name}” is not included: {cause}."]
    assert "SECRET" not in lesson.html


def test_problems_keep_their_file_and_line(project):
    part = "one\n\n$\\nosuch$\n\n[a](gone.md)\n\n```quiz\nquestion: Q\nanswer: A\nwhat: x\n```\n"
    page = '--8<-- "part.md"\n\n$\\other$\n\n[b](lost.md)'
    _, said = project(MKDOCS | {"part.md": part, "docs/a.md": page})
    assert [" ".join(line.split()[:2]) for line in said] == [
        *("docs/a.md:3: warning:", "docs/a.md:5: warning:"),
        *("part.md:3: note:", "part.md:5: note:", "part.md:10: what:"),
    ]


def test_a_page_is_drawn_again_when_an_included_file_changes(project):
    assert project(MKDOCS | {"docs/a.md": '--8<-- "part.md"'})[1]
    for words in "First", "Second":
        lesson, said = project({"part.md": words})
        assert (soup(lesson.html).p.text, said) == (words, [])


def test_files_that_multiply_are_refused(project):
    files = {f"{n}.md": f'--8<-- "{n + 1}.md"\n' * 2 for n in range(30)} | {"30.md": ""}
    _, [said] = project(MKDOCS | files | {"docs/a.md": 'a\n--8<-- "0.md"'})
    assert said.startswith("docs/a.md:2: the page passes its limit of 2,000 includes")


def test_the_meta_extension_gives_a_title(project):
    settings = {"mkdocs.yml": "markdown_extensions: [meta]"}
    lesson, _ = project(settings | {"docs/a.md": "Title: Own\nauthor: B\n\nWords"})
    assert (lesson.title, soup(lesson.html).p.text) == ("Own", "Words")


@pytest.mark.parametrize(
    ("include", "code"),
    [
        ("{{#include ../b.rs:1}}", "one"),
        ("{{ #include ../b.rs:8: }}", "four"),
        ("{{#include ../b.rs::1}} // too", "one // too"),
        ("{{#rustdoc_include ../b.rs:part}}", "two\nthree"),
        ("{{#include ../inner/c.txt}}", "one"),
        ("\\{{#include ../b.rs}}", "{{#include ../b.rs}}"),
    ],
)
def test_mdbook_includes(project, include, code):
    files = {"b.rs": RUST, "inner/c.txt": "{{#include ../b.rs:1}}"}
    lesson, said = project(BOOK | files | {"docs/a.md": f"```rust,ignore\n{include}\n```"})
    assert (soup(lesson.html).pre.text, said) == (code + "\n", [])


def test_an_mdbook_include_that_fails_is_a_note(project):
    page = "{{#include ../b.rs:nosuch}}\n{{#include gone.md}}\n{{#include self.txt}}"
    files = {"b.rs": RUST, "docs/self.txt": "{{#include self.txt}}", "docs/a.md": page}
    assert project(BOOK | files)[1] == [
        "docs/a.md:1: note: “../b.rs” has no anchor “nosuch” to include.",
        "docs/a.md:2: note: “gone.md” is not included: there is no such file.",
        "docs/a.md:3: note: “self.txt” is not included: includes go only 10 deep.",
    ]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("```{note}\nA\n```", "MyST directives"),
        ("See {ref}`a`.", "MyST roles"),
        ("{% include a %}", "Jinja tags"),
        ("See [[Other page]].", "wiki links"),
        (":::tip\nA\n:::", "::: blocks"),
        ('```py\n--8<-- "a.py"\n```', "--8<-- snippets"),
        ("{{#include a.rs}}", "mdBook includes"),
        ("\\[\nx\n\\]", "/[ … /] or /( … /) formulas"),
        ("So \\(x^2\\).", "/[ … /] or /( … /) formulas"),
        ("So \\\\(x^2\\\\).", "//( … //) formulas"),
        (":material-check:", "Material icons"),
    ],
)
def test_syntax_that_is_not_drawn_is_named_once_with_a_count(project, text, kind):
    _, [said] = project({"docs/a.md": f"# A\n\n{text}\n\n{text}\n", "docs/b.md": text})
    line = 4 if "8<" in text else 3
    assert said.startswith(f"docs/a.md:{line}: note: 3 {kind} are not drawn")


@pytest.mark.parametrize("dialect", ["github", "mkdocs"])
def test_code_formulas_and_escapes_get_no_note(project, dialect):
    text = (
        "`{% a %}` `[[b]]` [[1, 2]] \\[1\\] O\\(n\\) $x^{{a}}$ <!-- {{ c }} -->\n\n"
        "$$a \\\\[2pt] b^2 \\\\ c$$\n\n````\n{{ d }}\n:::e\n```{note}\n```\n````\n"
    )
    assert project({"docs/a.md": text, "docs/course.toml": f'markdown = "{dialect}"'})[1] == []


def test_notes_do_not_stop_a_strict_build(built, capsys):
    assert (built({"a.md": "{% raw %} \\(x^2\\)"}, strict=True) / "a/index.html").exists()
    assert capsys.readouterr().err.count(": note: 1 ") == 2


def test_an_indented_include_is_indented_throughout(project):
    text = "- Run:\n\n  ```\n  {{#include b.py}}\n  ```"
    lesson, said = project(BOOK | {"docs/a.md": text, "docs/b.py": "if a:\n    b\nelse:\n"})
    assert (soup(lesson.html).li.pre.text, said) == ("if a:\n    b\nelse:\n", [])
