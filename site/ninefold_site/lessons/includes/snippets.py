"""MkDocs' snippets, by the extension's own preprocessor, reading only the project's files."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown import Markdown
from pymdownx.snippets import SnippetExtension, SnippetMissingError, SnippetPreprocessor

from ninefold_site.course.dialect import ListedExtension, Tagged
from ninefold_site.lessons.includes.files import Included, ProjectFiles

BLOCK_MARK = re.compile(r"[ \t]*-+8<-+")  # on a line of its own, around a list of files


def snippet_lines(text: str, listed: ListedExtension, files: ProjectFiles) -> Iterator[Included]:
    """Each include is run by itself, so that every line keeps its place."""
    snippets = _ProjectSnippets(listed, files)
    lines = text.split("\n")
    in_block = False
    for files.page_line, line in enumerate(lines, 1):
        if BLOCK_MARK.fullmatch(line):
            in_block = not in_block
        elif in_block:
            yield from files.take(snippets.expand(["--8<--", line, "--8<--"]))
        else:
            yield from files.take(snippets.expand([line]) if "8<-" in line else [line])
    for name in _as_list(listed.options.get("auto_append")):
        yield from files.take(["", *snippets.expand(["--8<--", str(name), "--8<--"])])


class _ProjectSnippets(SnippetPreprocessor):  # type: ignore[misc]
    def __init__(self, listed: ListedExtension, files: ProjectFiles) -> None:
        dedent = bool(listed.options.get("dedent_subsections"))
        settings = SnippetExtension(dedent_subsections=dedent).getConfigs()
        super().__init__(settings, Markdown())
        self.files = files
        bases = _as_list(listed.options.get("base_path")) or ["."]
        self.folders = [_folder(base, files) for base in bases]

    def expand(self, lines: list[str]) -> list[str]:
        expanded: list[str] = self.run(lines)
        return expanded

    def get_snippet_path(self, path: str) -> str | None:
        file = self.files.find(path, self.folders)
        return str(file) if file else None

    def read_lines(self, path: str) -> list[str]:
        text = self.files.read(Path(path))
        return text.split("\n") if text else []

    def extract_section(self, section: str, lines: list[str]) -> list[str]:
        self.check_paths = True  # or a missing section would be empty without a word
        try:
            found: list[str] = super().extract_section(section, lines)
        except SnippetMissingError:
            self.files.note(f"that file has no section “{section}” to include.")
            found = []
        self.check_paths = False
        return found


def _folder(base: object, files: ProjectFiles) -> Path:
    """`!relative` is the page's folder, or the one that it names."""
    project = files.dialect.project
    if not isinstance(base, Tagged):
        folder = project / str(base)
        return folder.parent if folder.is_file() else folder
    top, _, rest = str(base.value or "").partition("/")
    named = {"$config_dir": project, "$docs_dir": files.course}
    return named.get(top, files.page.parent / top) / rest


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value] if value else []
