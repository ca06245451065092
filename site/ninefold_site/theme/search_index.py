"""The search index, made by Pagefind from the words of the lessons."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from pagefind_bin import get_executable

from ninefold_site.lessons import Lesson
from ninefold_site.problems import Failure
from ninefold_site.supervising.programs import result_of, run_program, threads

SEARCH_FOLDER = "assets/search/"
# Chinese and Japanese are indexed a character at a time, and page/search-index.js then keeps the
# pages that have the characters in order. A dictionary would miss any word that it splits wrongly.
UNSPACED = re.compile("([\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff0f\uff1a-\uff20])")
TEXT_WITH_THEM = re.compile(rf">(?=[^<>]*?{UNSPACED.pattern})[^<>]*")
# Its ready-made interfaces and its worker, which the site does not use.
UNUSED = re.compile(r"pagefind-(?!entry)")
# Pagefind takes a part of the index that failed to load for one without the word, and would be
# given a sign-in page again from the browser's cache. It has no option for either.
REPAIRS = {
    b'"load_index_chunk")).catch(()=>{})': b'"load_index_chunk"))',
    b"fetch(queued.input)": b'fetch(queued.input,{cache:"no-cache"})',
}

WITH_CLASS = r'[^<>]*\sclass="(?:[^"]* )?(?:{})[ "]'
WIDGET = re.compile(rf"<(\w+)(?={WITH_CLASS.format('widget')})")
# A widget is indexed as it first appears, when these hold no answer and no solution.
WORDS = re.compile(rf"<(figcaption|\w+(?={WITH_CLASS.format('question|choice|goal|editor')}))")
HEADING_ID = re.compile(r'(<h\d[^<>]* id=")([^"]*)')
CODE = re.compile(r"<(pre)\b")
WITHIN_A_LINE = re.compile(r"</?(?:a|code|em|span|strong)(?: [^<>]*)?>")  # they only slow Pagefind
LABEL = re.compile(r"^<div [^<>]*><strong\b.*?</strong>")  # such as Challenge, before a goal


def search_index(
    lessons: Sequence[Lesson], meanwhile: Callable[[], object] = lambda: None
) -> dict[str, bytes]:
    """`meanwhile` is work to do while Pagefind runs."""
    with TemporaryDirectory() as scratch, threads() as pool:
        for number, document in enumerate(_documents(lessons)):
            Path(scratch, f"{number}.html").write_text(document, "utf-8")
        command = [str(get_executable()), "--site", ".", "--exclude-selectors", ".widget"]
        # In the scratch folder, since it would obey a pagefind.yml in the author's own.
        running = pool.submit(run_program, [*command, "--silent"], scratch)
        meanwhile()
        done = result_of(running)
        if done.returncode:
            raise Failure(f"The search index failed: {done.stderr.decode(errors='replace')}")
        index = Path(scratch, "pagefind")
        files = {
            SEARCH_FOLDER + file.relative_to(index).as_posix(): file.read_bytes()
            for file in sorted(index.rglob("*"))
            if file.is_file() and not UNUSED.match(file.name)
        }
    entry = SEARCH_FOLDER + "pagefind-entry.json"  # its languages come in any order
    files[entry] = json.dumps(json.loads(files[entry]), sort_keys=True).encode()
    script = SEARCH_FOLDER + "pagefind.js"
    for fault, repair in REPAIRS.items():
        files[script] = files[script].replace(fault, repair)
    return files


def language_of_index(path: str) -> str | None:
    """In lower case, if this is a file of the index."""
    found = re.fullmatch(rf"{SEARCH_FOLDER}.*[/.]([a-z0-9-]+)_\w+\.pf_\w+", path)
    return found[1] if found else None


def _documents(lessons: Sequence[Lesson]) -> Iterator[str]:
    """A lesson is also found by its words in another script of its language.

    Its translation serves for that, as converting characters would not turn 递归 into 遞迴.
    """
    scripts = defaultdict(list)
    for lesson in lessons:
        scripts[lesson.page.name, lesson.page.language.partition("-")[0]].append(lesson)
    for versions in scripts.values():
        for lesson in versions:
            yield _document(lesson, lesson.html)
            for other in versions:
                if other is not lesson and not other.page.borrowed_from:
                    html = _with_headings_of(lesson, other)
                    yield _document(lesson, html, summary=lesson.description or lesson.title)


def _with_headings_of(lesson: Lesson, translation: Lesson) -> str:
    """The translation, with ids that lead to the same sections of the lesson, if that is sure."""
    pairs = zip(translation.headings, lesson.headings, strict=False)
    is_alike = len(translation.headings) == len(lesson.headings)
    ids = {escape(theirs.id): escape(ours.id) for theirs, ours in pairs if is_alike}
    return HEADING_ID.sub(lambda found: found[1] + ids.get(found[2], ""), translation.html)


def _document(lesson: Lesson, html: str, **more: str) -> str:
    page = lesson.page
    body = WITHIN_A_LINE.sub("", _with_widgets_as_words(html))
    if UNSPACED.search(body):
        body = TEXT_WITH_THEM.sub(lambda text: UNSPACED.sub(r" \1 ", text[0]), body)
        body = re.sub(r"(?=</(?:h\d|p|li|t[dh])>)", " ¶", body)  # no space now shows a block's end
    facts = "".join(
        f'<meta data-pagefind-meta="{name}[content]" content="{escape(text)}">'
        for name, text in {"title": lesson.title, "route": f"./{page.route}", **more}.items()
    )
    return f'<html lang="{page.language}"><head>{facts}</head><body>{body}</body></html>'


def _with_widgets_as_words(html: str) -> str:
    parts, done = [], 0
    for start, end in _elements(WIDGET, html):
        parts += [html[done:start], *_words_of(html[start:end])]
        done = end
    return "".join([*parts, html[done:]])


def _words_of(widget: str) -> Iterator[str]:
    """A paragraph for each thing that it asks or shows, without its controls."""
    for start, end in _elements(WORDS, widget):
        element = widget[start:end]
        # An editor holds its code twice, the second time in a box.
        if "<textarea" in element:
            element = element[slice(*next(_elements(CODE, element)))]
        yield f"<p>{re.sub('<[^<>]*>', '', LABEL.sub('', element))}</p>"


def _elements(opening: re.Pattern[str], html: str) -> Iterator[tuple[int, int]]:
    """Where each outermost element that opens so starts and ends. A parser would be far slower."""
    end = 0
    while found := opening.search(html, end):
        depth, end = 0, len(html)
        for tag in re.compile(rf"<(/?){found[1]}\b[^<>]*>").finditer(html, found.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                end = tag.end()
                break
        yield found.start(), end
