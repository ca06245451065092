"""A course's own words for the controls, from `_phrases/<language>.toml`."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from ninefold.host import Pattern, PhraseTable, built_in_phrases
from ninefold_site.course.config import read_toml
from ninefold_site.course.files import PHRASES
from ninefold_site.course.text import line_of
from ninefold_site.problems import Report, advice


def read_phrases(
    course: Path, languages: list[str], encoding: str, report: Report, english_serves: str = ""
) -> dict[str, PhraseTable]:
    """A whole table for each language: ours, with the course's own phrases in their place.

    `english_serves` is a language that only mkdocs.yml or book.toml names. Such a course once
    counted as English, so its words may be in en.toml.
    """
    tables = {
        language: {name: dict(section) for name, section in built_in_phrases(language).items()}
        for language in languages
    }
    files = sorted((course / PHRASES).glob("*.toml"))
    for file in sorted(files, key=lambda file: file.stem != "en"):
        language = english_serves if english_serves and file.stem == "en" else file.stem
        if language in languages:
            for section, key, pattern in read_phrase_file(file, encoding, report):
                tables[language][section][key] = pattern
        else:
            report.warn(file, 1, f"no lesson is in “{file.stem}”.{advice(file.stem, languages)}")
    return dict(tables)


def read_phrase_file(
    file: Path, encoding: str, report: Report
) -> Iterator[tuple[str, str, Pattern]]:
    """Each usable phrase, after its section and its key."""
    table, text = read_toml(file, encoding, report)
    english = built_in_phrases("en")
    for name, entries in table.items():
        above, _, below = text.partition(f"[{name}]")
        if name not in english or not isinstance(entries, dict):
            cause = f"there is no section [{name}].{advice(name, english)}"
            report.warn(file, line_of(text, f"[{name}]", name), cause)
            continue
        for key, pattern in entries.items():
            line = above.count("\n") + line_of(below, f"\n{key} ", f"\n{key}=") + 1
            # Only warnings: a later Ninefold may reword a phrase, and the course must still build.
            if key not in english[name]:
                report.warn(file, line, f"there is no phrase “{key}”.{advice(key, english[name])}")
            elif cause := _objection(pattern, english[name][key]):
                report.warn(file, line, f"{key}: {cause}")
            else:
                yield name, key, pattern


def _objection(pattern: object, english: Pattern) -> str:
    """Why a phrase cannot stand in for the English one, or nothing if it can."""
    match pattern, english:
        case str(only), _:
            forms = [only]
        case [str(one), str(many)], list():
            forms = [one, many]
        case _, list():
            return "this must be text in quotes, or a pair of them"
        case _:
            return "this must be text in quotes"
    allowed = _blanks([english] if isinstance(english, str) else english)
    try:
        if _blanks(forms) <= allowed:
            return ""
    except ValueError:  # a brace left open
        pass
    return f"the blanks that it may have are: {', '.join(sorted(allowed)) or 'none'}."


def _blanks(forms: list[str]) -> set[str]:
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for form in forms
        for _, name, spec, conversion in Formatter().parse(form)
        if name is not None
    }
