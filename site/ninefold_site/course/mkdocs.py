"""mkdocs.yml. Its plugins, hooks and theme are never loaded."""

import os
from collections.abc import Iterator
from functools import partial
from html import unescape
from pathlib import Path

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course.dialect import Dialect, ListedExtension
from ninefold_site.course.project import Listed, Project, Stated
from ninefold_site.course.yaml_settings import YamlValue, read_yaml
from ninefold_site.problems import Report


def read_mkdocs(file: Path, encoding: str, report: Report, cache: BuildCache) -> Project:
    settings = _with_inherited([file], encoding, report, cache)
    for key in "exclude_docs", "draft_docs":
        if (value := settings.get(key)).text:
            cause = f"{key} is not followed: these files are published."
            report.note(value.file, value.line, f"{cause} Mark a page with “draft: true”.")
    theme = settings.get("theme")
    return Project(
        Dialect(file.parent, "mkdocs", tuple(_extensions(settings, report))),
        _stated(settings.get("docs_dir")) or Stated("docs", file, 1),
        unescape(settings.get("site_name").text),  # MkDocs puts titles in its pages as HTML
        _stated(theme.get("language")) or _stated(theme.get("locale")),
        list(_nav(settings.get("nav"), report)),
    )


def _stated(value: YamlValue) -> Stated | None:
    return Stated(value.text, value.file, value.line) if value.text else None


def _with_inherited(
    files: list[Path], encoding: str, report: Report, cache: BuildCache
) -> YamlValue:
    """The settings of the last of these files, each of which inherits from the next."""
    file = files[-1]
    read = partial(read_yaml, file, encoding)
    settings = cache.get_checked(("yaml", file), file.read_bytes(), read, report)
    inherit = settings.get("INHERIT")
    if not inherit.text:
        return settings
    parent = Path(os.path.normpath(file.parent / inherit.text))
    if not parent.is_file():
        cause = "there is no such file"
    elif not parent.resolve().is_relative_to(_repository(files[0].parent.resolve())):
        cause = "it is outside the project"
    elif any(map(parent.samefile, files)):
        cause = "it inherits from this file"
    else:
        return settings.over(_with_inherited([*files, parent], encoding, report, cache))
    report.note(file, inherit.line, f"nothing is inherited from “{inherit.text}”: {cause}.")
    return settings


def _repository(project: Path) -> Path:
    """A translation often has a folder of its own, and inherits from one beside or above it."""
    return next((top for top in [project, *project.parents] if (top / ".git").exists()), project)


def _extensions(settings: YamlValue, report: Report) -> Iterator[ListedExtension]:
    listed = settings.get("markdown_extensions")
    for entry in listed.items or ([listed] if listed.data else []):
        if not (entry.text or entry.fields):
            report.note(entry.file, entry.line, "this names no extension, and is left out.")
        named = {entry.text: YamlValue(entry.file, entry.line)} if entry.text else entry.fields
        for name, options in named.items():
            if options.data and not options.fields:
                cause = f"the options of {name} are left out. Write them as lines of “key: value”."
                report.note(options.file, options.line, cause)
            plain = {key: option.data for key, option in options.fields.items()}
            yield ListedExtension(name, plain, options.file, options.line)


def _nav(value: YamlValue, report: Report, title: str = "") -> Iterator[Listed]:
    if value.text:
        yield Listed(title, _stated(value))
    elif value.items or value.fields:
        children = [entry for item in value.items for entry in _nav(item, report)]
        for name, child in value.fields.items():
            children += _nav(child, report, unescape(name))
        yield from [Listed(title, None, children)] if title else children
    elif title or value.data:
        report.note(value.file, value.line, "this entry names no page, and is left out.")
