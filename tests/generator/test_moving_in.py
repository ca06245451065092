"""What is taken from an MkDocs or mdBook project. Orders and titles are those the tools give."""

import json
import posixpath
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course import load_course, project_folder
from ninefold_site.course.dialect import Dialect, ListedExtension, Tagged
from ninefold_site.output import read
from ninefold_site.pipeline import make_site
from ninefold_site.problems import Report
from support.courses import soup, write

SIMPLIFIED = "# 第一课\n\n这门课讲的是计算机怎样学会下棋，请先运行 `print(board)`。"
TRADITIONAL = "# 第一課\n\n這門課講的是電腦怎樣學會下棋，請先執行 `print(board)`。"


@pytest.fixture(autouse=True)
def _in_the_project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")


def load(files, folder="docs", cache=None):
    """The course and its notes. Nothing may be worse than a note."""
    write(Path(), files)
    report = Report()
    course = load_course(Path(folder), report, cache or BuildCache())
    report.conclude(strict=True)
    return course, [str(note).replace("\\", "/") for note in sorted(report.problems)]


def mkdocs(settings):
    return load({"mkdocs.yml": settings, "docs/index.md": ""})


def pages(folder, names):
    return {f"{folder}/{name}.md": f"# Heading {name}" for name in names.split()}


class Site:
    def __init__(self, files, folder="docs"):
        write(Path(), files)
        self.files = make_site(Path(folder), BuildCache(), strict=True).files

    def page(self, name):
        return soup(read(self.files[f"{name}/index.html".removeprefix("./")]))

    def walk(self, name, rel="next"):
        link = self.page(name).select_one(f"a[rel={rel}]")
        after = link and posixpath.normpath(f"{name}/{unquote(link['href'])}")
        return [name, *(self.walk(after, rel) if after else [])]

    def outline(self, name):
        """With a dash for each list that an entry is within, past the first."""
        entries = self.page(name).select(".wide :is(.chapter, .section, li > a)")
        return ["-" * (len(entry.find_parents("ol")) - 1) + entry.text for entry in entries]

    def map(self):
        entries = self.page(".").select(".map :is(h2, h3, h4, h5, h6, strong)")
        return [("#" * int(e.name[1]) if e.name != "strong" else "") + e.text for e in entries]


@pytest.mark.parametrize(
    ("file", "settings", "folder", "project", "name"),
    [
        ("mkdocs.yml", "site_name: A", "docs", ".", "mkdocs"),
        ("mkdocs.yaml", "docs_dir: ./notes/", "notes", ".", "mkdocs"),
        ("mkdocs.yml", "docs_dir: docs\\en", "docs/en", ".", "mkdocs"),
        ("notes/mkdocs.yml", "docs_dir: .", "notes", "notes", "mkdocs"),
        ("mkdocs.yml", "docs_dir: build/docs", "docs", ".", "mkdocs"),
        ("mkdocs.yml", "docs_dir: other", "docs", "docs", "github"),
        ("mkdocs.yml", "site_name: A", "notes", "notes", "github"),
        ("book.toml", "", "src", ".", "github"),
        ("book.toml", '[book]\nsrc = "text"', "text", ".", "github"),
        ("book.toml", '[book]\nsrc = "text"', "src", "src", "github"),
    ],
)
def test_a_project_counts_only_for_the_folder_that_it_names(file, settings, folder, project, name):
    course, _ = load({file: settings, f"{folder}/a.md": ""}, folder)
    mdbook = file == "book.toml" and project == "."
    extensions = () if name == "mkdocs" else None
    assert course.dialect == Dialect(Path(project), name, extensions, mdbook)
    assert project_folder(Path(folder)) == Path(project)


def test_the_project_is_found_from_within_the_course(monkeypatch):
    mkdocs("site_name: Above")
    monkeypatch.chdir("docs")
    assert load({}, ".")[0].config.title.into("en") == "Above"


@pytest.mark.parametrize(("file", "folder"), [("mkdocs.yml", "docs"), ("book.toml", "src")])
def test_a_projects_root_is_built_as_it_is_with_a_note(file, folder):
    course, [note] = load({file: "", f"{folder}/a.md": ""}, ".")
    assert note.startswith(f"{file}:1: note: this project's pages are in {folder}.")
    assert ([page.route for page in course.pages], course.dialect) == (
        [f"{folder}/a/"],
        Dialect(Path()),
    )


def test_course_toml_comes_before_the_project():
    own = """
        title = "Ours"
        languages = ["fr"]
        markdown = "github"
        [[chapters]]
        title = "First"
        lessons = ["b"]
        """
    theirs = "site_name: Theirs\ntheme: {language: zh}\nnav: [c.md, index.md, B: b.md, a.md]"
    files = {"mkdocs.yml": theirs, "docs/course.toml": own} | pages("docs", "index a b c")
    site = Site(files)
    assert site.walk(".") == [".", "b", "c", "a"]
    assert (site.page("b").title.text, site.page("b").html["lang"]) == ("B · Ours", "fr")
    assert load({})[0].dialect.name == "github"


@pytest.mark.parametrize("value", ['"myst"', "[]", '""'])
def test_an_unknown_dialect_is_an_error(problems, value):
    [problem] = problems({"a.md": "", "course.toml": f"\nmarkdown = {value}"})
    assert problem == 'course/course.toml:2: markdown: this must be "github" or "mkdocs".'


def test_extensions_are_data_with_their_lines(monkeypatch):
    monkeypatch.setenv("SECRET", "hunter2")
    monkeypatch.delitem(sys.modules, "this", raising=False)
    course, notes = mkdocs("""\
        site_name: !ENV [SECRET, Default]
        shared: &shared {depth: 2, on: true}
        markdown_extensions:
          - abbr
          - toc:
              <<: *shared
              depth: 3
              title: !ENV SECRET
              slugify: !!python/object/apply:os.mkdir [made]
          - pymdownx.emoji:
              index: !!python/name:this.s
              base: !relative $docs_dir
        hooks: [hook.py]
        """)
    toc = {"depth": 3, "on": True, "title": None}
    toc["slugify"] = Tagged("!!python/object/apply:os.mkdir", ["made"])
    emoji = {"index": Tagged("!!python/name:this.s", ""), "base": Tagged("!relative", "$docs_dir")}
    assert course.dialect.extensions == (
        ListedExtension("abbr", {}, Path("mkdocs.yml"), 4),
        ListedExtension("toc", toc, Path("mkdocs.yml"), 5),
        ListedExtension("pymdownx.emoji", emoji, Path("mkdocs.yml"), 10),
    )
    assert (course.config.title.into("en"), notes) == ("Default", [])
    assert not Path("made").exists()
    assert "this" not in sys.modules


def test_inherited_mappings_are_merged_and_a_rebuild_sees_their_edits():
    base = "site_name: Base\nmarkdown_extensions:\n  abbr:\n  toc: {a: 1, b: [1]}"
    own = "INHERIT: shared/base.yml\nmarkdown_extensions:\n  toc: {b: [2]}"
    cache = BuildCache()
    course, _ = load({"mkdocs.yml": own, "shared/base.yml": base, "docs/a.md": ""}, cache=cache)
    assert course.dialect.extensions == (
        ListedExtension("abbr", {}, Path("shared/base.yml"), 3),
        ListedExtension("toc", {"a": 1, "b": [2]}, Path("mkdocs.yml"), 3),
    )
    course, _ = load({"shared/base.yml": "site_name: New"}, cache=cache)
    assert course.config.title.into("en") == "New"


def test_a_file_above_the_project_is_inherited_only_within_a_repository():
    write(Path(), {"../base.yml": "site_name: Above"})
    course, [note] = mkdocs("INHERIT: ../base.yml")
    assert note.endswith("it is outside the project.")
    assert course.config.title.into("en") == ""
    assert load({"../.git/HEAD": ""})[0].config.title.into("en") == "Above"


LAUGHS = "a0: &a0 ha\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30))
FAULTS = [
    ("site_name: A\nnav: a: b", 2, "mapping values are not allowed"),
    ("site_name: A\nx: 'open\n\n", 2, "end of stream"),
    ("a: 1\nb: \x07", 2, "control character"),
    ('a: "\\UFFFFFFFF"', 1, "nothing is taken"),
    (b"a: 1\nb: caf\xe9", 2, "not UTF-8"),
    ("- a", 1, "key: value"),
    ("#" * 500_001, 1, "500,000 characters"),
    (LAUGHS, 1, "aliases"),
    ("nav: &a [*a]", 1, "100 levels"),
    ("nav: " + "[" * 101 + "]" * 101, 1, "100 levels"),
    ("\nINHERIT: mkdocs.yml", 2, "inherits from this file"),
    ("\nINHERIT: gone.yml", 2, "no such file"),
    ("nav:\n- index.md\n- indx.md", 3, "Did you mean “index.md”?"),
    ("nav:\n- index.md\n- Again: index.md", 3, "listed twice"),
    ("nav:\n- index.md\n- Web: https://example.org", 3, "only whole pages"),
    ("nav:\n- index.md\n- Empty:", 3, "names no page"),
    ("theme:\n  language: 中文", 2, "not a language tag"),
    ("markdown_extensions:\n- toc: yes", 2, "options of toc"),
    ("markdown_extensions:\n- [toc]", 2, "names no extension"),
    ("\ndraft_docs: a.md", 2, "these files are published"),
]


@pytest.mark.parametrize(("settings", "line", "cause"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_in_mkdocs_yml_is_a_note(settings, line, cause):
    course, [note] = mkdocs(settings)
    assert note.startswith(f"mkdocs.yml:{line}: note: ")
    assert cause in note
    assert course.dialect.name == "mkdocs"


@pytest.mark.parametrize(
    ("files", "start"),
    [
        ({"book.toml": "[book]\ntitle = A"}, "book.toml:2: note: Invalid value"),
        ({"book.toml": "[book]\ntitle = 3"}, "book.toml:2: note: title is left out"),
        ({"src/SUMMARY.md": "*" * 3000 + "a" + "*" * 3000}, "src/SUMMARY.md:1: note: no order"),
        ({"src/SUMMARY.md": "[A](a.md)\n[B](b.md)"}, "src/SUMMARY.md:2: note: “b.md” is not"),
        ({"src/SUMMARY.md": "- [A](a.md)\n- [B](b c.md)"}, "src/SUMMARY.md:2: note: this entry"),
    ],
)
def test_a_fault_in_a_book_is_a_note(files, start):
    _, [note] = load(
        {"book.toml": "", "src/SUMMARY.md": "[A](a.md)", "src/a.md": ""} | files, "src"
    )
    assert note.startswith(start)


def test_the_nav_gives_order_titles_and_sections(capsys):
    nav = """\
        site_name: Notes
        nav:
          - 1.10: z.md
          - Start: index.md
          - Part <b>:
            - b/y.md
            - Deep:
              - Deeper:
                - No: b/x.md
              - draft.md
          - a.md
        """
    files = {"mkdocs.yml": nav} | pages("docs", "index b/y left")
    files |= dict.fromkeys(["docs/b/x.md", "docs/a.md"], "---\ntitle: Front\n---\n# Heading")
    site = Site(files | {"docs/z.md": "", "docs/draft.md": "---\ndraft: true\n---"})
    assert site.walk("z") == ["z", ".", "b/y", "b/x", "a"] == site.walk("a", "prev")[::-1]
    outline = ["1.10", "Start", "Part <b>", "Heading b/y", "Deep", "-Deeper", "--No", "Front"]
    assert site.outline("a") == outline
    assert site.outline("left") == [*outline, "Other pages", "Heading left"]
    assert site.walk("left") == site.walk("left", "prev") == ["left"]
    assert site.map() == [
        *("##Lessons", "1.10", "##Part <b>", "Heading b/y", "###Deep", "####Deeper", "No", "Front"),
        *("##Other pages", "Heading left"),
    ]
    assert (site.page("z").title.text, site.page("z").h1.text) == ("1.10 · Notes", "1.10")
    assert "left.md:1: note: the nav leaves out 1 page" in capsys.readouterr().err


SUMMARY = """\
<!-- [Not yet](gone.md) -->
# Summary

[Preface](README.md)
[Why](./why.md)

# Part *one*

- [`Vec` and Box<T>](z.md)
    - [Spaces](a%20b.md)

        1. [<b>课</b>](<第 1 课.md>)
- [Draft]()
    - [Written](c/README.md)
- [Another draft]()

---

[Thanks](thanks.md)
"""


@pytest.mark.parametrize(
    "saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_a_summary_gives_order_titles_and_sections(saved, capsys):
    book = {
        "book.toml": saved('[book]\ntitle = "Book"\nlanguage = "de"'),
        "src/SUMMARY.md": saved(SUMMARY),
    }
    spaced = {"src/a b.md": "", "src/第 1 课.md": ""}
    site = Site(book | spaced | pages("src", "README why z c/README thanks"), "src")
    assert site.walk(".") == [".", "why", "z", "a b", "第 1 课", "c", "thanks"]
    assert (
        site.outline("z")
        == site.outline("SUMMARY")
        == [
            *("Preface", "Why", "Part one", "Vec and Box<T>", "-Spaces", "--课"),
            *("Draft", "-Written", "Thanks"),
        ]
    )
    assert "Summary" not in site.map()
    assert (site.page("why").title.text, site.page("why").html["lang"]) == ("Why · Book", "de")
    assert "note" not in capsys.readouterr().err


def test_translations_follow_the_nav_with_their_own_titles():
    files = pages("docs", "en/a en/b zh-Hans/a zh-Hans/b")
    site = Site(files | {"mkdocs.yml": "theme: {language: fr}\nnav: [Bee: b.md, en/a.md]"})
    assert site.outline("en/a") == ["Bee", "Heading en/a"]
    assert site.outline("zh-Hans/a") == ["Heading zh-Hans/b", "Heading zh-Hans/a"]


def test_folders_within_folders_are_sections():
    site = Site(pages("docs", "a/b/README a/b/c a/d/e a/f z"))
    assert site.outline("z") == [
        *("Heading z", "a", "Heading a/b/README", "-Heading a/b/c"),
        *("d", "-Heading a/d/e", "Heading a/f"),
    ]


def test_a_long_course_folds_its_sections_and_outlines_only_what_is_near():
    nav = [{f"S{n}": [{f"T{n}": [f"{n}-{k}.md" for k in range(10)]}]} for n in range(5)]
    names = " ".join(f"{n}-{k}" for n in range(5) for k in range(10))
    site = Site({"mkdocs.yml": json.dumps({"nav": nav})} | pages("docs", names))
    assert site.outline("2-5")[:3] == ["S0", "T0", "-Heading 0-5"]
    assert len(site.page("2-5").select(".wide li > a")) == 40
    assert len(site.page(".").select(".map > details:not([open]) > details a")) == 50


@pytest.mark.parametrize(
    ("theme", "tag"),
    [
        ("{language: zh}", "zh"),
        ("{language: zh-TW}", "zh-TW"),
        ("{locale: zh_CN}", "zh-CN"),
        ("{language: zh-hant}", "zh-Hant"),
        ("{language: pt-BR}", "pt-BR"),
        ("{language: no}", "no"),
        ("readthedocs", "en"),
    ],
)
def test_the_projects_language_moves_no_page(theme, tag):
    folder = "zh" if tag in ("en", "zh-Hant") else tag  # en/ and zh-Hant/ are always translations
    course, _ = load({"mkdocs.yml": f"theme: {theme}", f"docs/{folder}/a.md": ""})
    assert [(p.language, p.name) for p in course.pages] == [(tag, f"{folder}/a")]
    assert course.homes == {tag: ""}


def test_phrases_written_when_the_course_counted_as_english_are_kept():
    write(Path(), {"docs/_phrases/en.toml": '[site]\nnext = "往下"'})
    words = mkdocs("theme: {language: zh}")[0].phrases["zh"]["site"]
    assert (words["next"], words["search"]) == ("往下", "搜索")


@pytest.mark.parametrize(
    ("files", "tag"),
    [
        ({"docs/a.md": SIMPLIFIED + "\n```\n" + "some code " * 99 + "\n```"}, "zh-Hans"),
        ({"docs/a.md": SIMPLIFIED + " $a + b$\n\n$$\nx + y\n$$\n" * 99}, "zh-Hans"),
        ({"docs/a.md": TRADITIONAL}, "zh-Hant"),
        ({"docs/a.md": "日本語の文章で、計算機が将棋を学習する方法を説明します。"}, None),
        ({"docs/a.md": SIMPLIFIED + " That is how the lesson begins in Chinese." * 3}, None),
        ({"docs/a.md": SIMPLIFIED, "docs/course.toml": 'languages = ["en"]'}, None),
        ({"docs/a.md": SIMPLIFIED, "mkdocs.yml": "theme: {language: zh}"}, None),
        ({"docs/zh-Hans/a.md": SIMPLIFIED}, None),
        ({f"docs/{n}.md": SIMPLIFIED if n % 2 else "Soon." for n in range(60)}, "zh-Hans"),
    ],
)
def test_a_chinese_course_that_names_no_language_is_told_how(files, tag):
    _, notes = load(files)
    assert [f'languages = ["{tag}"]' in note for note in notes] == ([True] if tag else [])


@pytest.mark.parametrize(
    ("page", "file", "route"),
    [
        ("index.md", "index.html", "."),
        ("README.md", "index.html", "."),
        ("a.md", "a/index.html", "a"),
        ("LICENSE.md", "LICENSE", "LICENSE"),
    ],
)
def test_a_page_takes_its_address_from_another_file(page, file, route, capsys):
    site = Site({f"docs/{page}": "# Page", f"docs/{file}": "File", "docs/b.md": f"[x]({file})"})
    assert site.page(route).h1.text == "Page"
    assert posixpath.normpath("b/" + site.page("b").article.p.a["href"]) == route
    assert f"note: this is not published, as {page} has" in capsys.readouterr().err


def test_titles_in_mkdocs_yml_may_have_entities():
    settings = "site_name: A &amp; B & C\nnav:\n  - 1 &lt; 2:\n    - 1.1&nbsp;Box<T>: a.md"
    site = Site({"mkdocs.yml": settings} | pages("docs", "a"))
    assert site.outline("a") == ["1 < 2", "1.1\xa0Box<T>"]
    assert site.page("a").title.text.endswith("A & B & C")


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ('<!-- a > b -->\n<a id="old"></a>\n\n## `A`\n\n### B', ["h1 A", "h3 B"]),
        ("## Other", ["h1 A", "h2 Other"]),
        ("Words.\n\n## A", ["h1 A", "h2 A"]),
    ],
)
def test_a_page_that_opens_with_its_title_shows_it_once(text, headings):
    site = Site({"book.toml": "", "src/SUMMARY.md": "[A](a.md)", "src/a.md": text}, "src")
    assert [f"{h.name} {h.text}" for h in site.page("a").article(["h1", "h2", "h3"])] == headings
