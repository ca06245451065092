"""The mkdocs dialect: Python-Markdown with pymdown-extensions."""

from dataclasses import dataclass

from markdown import Markdown

from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.markdown.limits import TooLarge
from ninefold_site.lessons.markdown.mkdocs.extensions import extensions_for
from ninefold_site.lessons.markdown.mkdocs.fences import Fences
from ninefold_site.lessons.markdown.mkdocs.shared_rules import SharedRules
from ninefold_site.lessons.markdown.mkdocs.unused_rules import leave_out, unused_rules
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.problems import Report


@dataclass(frozen=True)
class _Converter:
    markdown: Markdown
    fences: Fences
    shared: SharedRules
    problems: Report  # of mkdocs.yml


_converters: dict[object, _Converter] = {}  # making one can take longer than reading a page


def to_html(text: str, source: Source) -> str:
    unused = unused_rules(text)
    key = repr(source.dialect), unused
    # Taken out while it is in use, so that one left half-way by an exception is never used again.
    converter = _converters.pop(key, None) or _converter(source.dialect, unused)
    source.report.problems |= converter.problems.problems
    converter.shared.source = source
    try:
        html = converter.markdown.reset().convert(converter.fences.numbered(text, source))
    except RecursionError:
        raise TooLarge(1, "something on this page is nested too deeply. Flatten it.") from None
    except Exception as error:  # an extension may fail in any way on an option that it was given
        cause = f"Python-Markdown failed on this page ({type(error).__name__}: {error})."
        source.report.error(source.file, 1, f"{cause} Check markdown_extensions in mkdocs.yml.")
        return ""
    meta: dict[str, list[str]] = getattr(converter.markdown, "Meta", {})
    source.meta |= {name: " ".join(lines) for name, lines in meta.items()}
    _converters[key] = converter
    return converter.fences.restored(html)


def _converter(dialect: Dialect, unused: frozenset[str]) -> _Converter:
    fences, shared, problems = Fences(), SharedRules(), Report()
    extensions = [*extensions_for(dialect, problems), fences.extension(), shared]
    markdown = Markdown(extensions=extensions, output_format="html")
    leave_out(unused, markdown)
    return _Converter(markdown, fences, shared, problems)
