"""A course's own words for the controls, from `_phrases/<language>.toml`."""

from collections.abc import Iterator
from pathlib import Path
from pkgutil import iter_modules
from string import Formatter

from ninefold.locales import Pattern, en, section
from ninefold_site.course.config import read_toml
from ninefold_site.course.files import PHRASES
from ninefold_site.course.text import line_of
from ninefold_site.problems import Report, advice

Phrases = dict[str, dict[str, Pattern]]  # by language, then by a key such as common.undo


def section_names() -> list[str]:
    return [module.name for module in iter_modules(en.__path__)]


def read_phrases(course: Path, languages: list[str], report: Report) -> Phrases:
    phrases = {}
    for file in sorted((course / PHRASES).glob("*.toml")):
        if file.stem in languages:
            phrases[file.stem] = dict(_read(file, report))
        else:
            report.warn(file, 1, f"no lesson is in “{file.stem}”.{advice(file.stem, languages)}")
    return phrases


def _read(file: Path, report: Report) -> Iterator[tuple[str, Pattern]]:
    table, text = read_toml(file, report)
    for name, entries in table.items():
        above, _, below = text.partition(f"[{name}]")
        if name not in section_names() or not isinstance(entries, dict):
            cause = f"there is no section [{name}].{advice(name, section_names())}"
            report.warn(file, line_of(text, f"[{name}]", name), cause)
            continue
        english = section("en", name)
        for key, given in entries.items():
            line = above.count("\n") + line_of(below, f"\n{key} ", f"\n{key}=") + 1
            pattern = tuple(given) if isinstance(given, list) else given
            # Only warnings: a later Ninefold may reword a phrase, and the course must still build.
            if key not in english:
                report.warn(file, line, f"there is no phrase “{key}”.{advice(key, english)}")
            elif cause := _misfit(pattern, english[key]):
                report.warn(file, line, f"{key}: {cause}")
            else:
                yield f"{name}.{key}", pattern


def _misfit(pattern: object, english: Pattern) -> str:
    forms = pattern if isinstance(pattern, tuple) else (pattern,)
    counted = isinstance(pattern, tuple) and len(pattern) == 2 and isinstance(english, tuple)
    if not (counted or isinstance(pattern, str)) or not all(isinstance(f, str) for f in forms):
        return "this must be text in quotes" + ", or a pair of them" * isinstance(english, tuple)
    allowed = _blanks(english if isinstance(english, tuple) else (english,))
    try:
        if _blanks(forms) <= allowed:
            return ""
    except ValueError:  # a brace left open
        pass
    return f"the blanks that it may have are: {', '.join(sorted(allowed)) or 'none'}."


def _blanks(forms: tuple[str, ...]) -> set[str]:
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for form in forms
        for _, name, spec, conversion in Formatter().parse(form)
        if name is not None
    }
