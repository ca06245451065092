"""The extensions that a course gets: those that the manual promises, and those in its mkdocs.yml.

Only modules of the two packages are imported, and options are plain data, so nothing else runs.
"""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.util import AtomicString
from pymdownx.emoji import to_alt, twemoji

from ninefold_site.course.dialect import Dialect, ListedExtension
from ninefold_site.problems import Report

Settings = Mapping[str, object]

ALWAYS: dict[str, Settings] = {
    **{name: {} for name in ("admonition", "attr_list", "md_in_html", "tables")},
    **{name: {} for name in ("pymdownx.details", "pymdownx.tabbed", "pymdownx.tasklist")},
    "footnotes": {"USE_DEFINITION_ORDER": False},
    "pymdownx.arithmatex": {"inline_syntax": [], "block_syntax": ["begin"]},
    "pymdownx.quotes": {"callouts": True},
    "pymdownx.tilde": {"subscript": False},
}
# Ninefold draws code and anchors itself, includes snippets beforehand, and mends addresses after.
ALREADY_DONE = {
    *("toc", "fenced_code", "codehilite", "pymdownx.highlight", "pymdownx.superfences"),
    *("pymdownx.snippets", "pymdownx.pathconverter", "pymdownx.b64"),
}
EXTRA = ("abbr", "def_list")  # what the two `extra` bundles add to the above


def _emoji(index: str, name: str, alias: str | None, code: str | None, *rest: object) -> Element:
    """A character, where the extension would fetch a picture from another site."""
    emoji = Element("span", {"class": "emoji", "title": alias or name})
    emoji.text = AtomicString(to_alt(index, name, alias, code, *rest))
    return emoji


# The theme, and the steps that follow, rely on these.
FIXED: dict[str, Settings] = {
    "footnotes": {"BACKLINK_TITLE": "{}", "BACKLINK_TEXT": "", "SEPARATOR": ":"}
    | {"UNIQUE_IDS": False, "SUPERSCRIPT_TEXT": "{}"},
    "pymdownx.arithmatex": {"generic": True, "block_tag": "div", "inline_tag": "span"}
    | {"tex_inline_wrap": ["", ""], "tex_block_wrap": ["", ""]},
    "pymdownx.betterem": {"punctuation": False},  # or **注意：**先手 would not be bold
    "pymdownx.emoji": {"emoji_index": twemoji, "emoji_generator": _emoji, "alt": "unicode"},
    "pymdownx.tabbed": {"alternate_style": False},
    "pymdownx.blocks.tab": {"alternate_style": False},
    "pymdownx.tasklist": {"custom_checkbox": False, "clickable_checkbox": False},
}
# Dollars are left to the rule that tells a formula from a price.
BRACKETS: Settings = {"inline_syntax": ["round"], "block_syntax": ["square", "begin"]}


def extensions_for(dialect: Dialect, report: Report) -> list[Extension]:
    made = {name: _make(name, settings) for name, settings in ALWAYS.items()}
    for listed in dialect.listed:
        name = listed.short_name
        if name in ("extra", "pymdownx.extra"):
            made |= {part: _make(part, {}) for part in EXTRA if part not in made}
        elif not name or not find_spec(_module(name)):
            cause = f"{listed.name} is not part of Python-Markdown or pymdown-extensions"
            report.note(listed.file, listed.line, f"{cause}, so it is not run.")
        elif name not in ALREADY_DONE and (extension := _as_listed(name, listed, report)):
            made[name] = extension
    return list(made.values())


def _as_listed(name: str, listed: ListedExtension, report: Report) -> Extension | None:
    for trial in listed.plain_options, {}:
        trial = {**trial, **(BRACKETS if name == "pymdownx.arithmatex" else {})}
        try:
            Markdown(extensions=[_make(name, trial)])
        except Exception as error:  # each extension refuses an option in its own way
            cause = (
                f"{listed.name} cannot be set up as it is here ({type(error).__name__}: {error})."
            )
            report.note(listed.file, listed.line, cause)
        else:
            return _make(name, trial)
    return None


def _make(name: str, settings: Settings) -> Extension:
    module = import_module(_module(name))
    extension: Extension = module.makeExtension(**{**settings, **FIXED.get(name, {})})
    return extension


def _module(name: str) -> str:
    return name if name.startswith("pymdownx.") else f"markdown.extensions.{name}"
