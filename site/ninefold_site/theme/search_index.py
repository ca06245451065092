"""The search index, made by Pagefind from the words of the lessons."""

import json
import re
import subprocess
from collections.abc import Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from pagefind_bin import get_executable

from ninefold_site.lessons import Lesson
from ninefold_site.problems import Failure

SEARCH_FOLDER = "assets/search/"
# Chinese and Japanese are indexed a character at a time, and page/search-index.js then keeps the
# pages that have the characters in order. A dictionary would miss any word that it splits wrongly.
UNSPACED = re.compile("([\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff0f\uff1a-\uff20])")
TEXT_WITH_THEM = re.compile(rf">(?=[^<>]*?{UNSPACED.pattern})[^<>]*")
# Its ready-made interfaces and its worker, which the site does not use.
UNUSED = re.compile(r"pagefind-(?!entry)")


def search_index(lessons: Sequence[Lesson]) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        for number, lesson in enumerate(lessons):
            Path(scratch, f"{number}.html").write_text(_document(lesson), "utf-8")
        command = [str(get_executable()), "--site", ".", "--exclude-selectors", ".widget"]
        # In the scratch folder, since it would obey a pagefind.yml in the author's own.
        done = subprocess.run([*command, "--silent"], cwd=scratch, capture_output=True)
        if done.returncode:
            raise Failure(f"The search index failed: {done.stderr.decode(errors='replace')}")
        index = Path(scratch, "pagefind")
        files = {
            SEARCH_FOLDER + file.relative_to(index).as_posix(): file.read_bytes()
            for file in sorted(index.rglob("*"))
            if file.is_file() and not UNUSED.match(file.name)
        }
    entry = SEARCH_FOLDER + "pagefind-entry.json"  # its languages come in any order
    return files | {entry: json.dumps(json.loads(files[entry]), sort_keys=True).encode()}


def _document(lesson: Lesson) -> str:
    page = lesson.page
    body = lesson.html
    if UNSPACED.search(body):
        body = TEXT_WITH_THEM.sub(lambda text: UNSPACED.sub(r" \1 ", text[0]), body)
        body = re.sub(r"(?=</(?:h\d|p|li|t[dh])>)", " ¶", body)  # no space now shows a block's end
    facts = "".join(
        f'<meta data-pagefind-meta="{name}[content]" content="{escape(text)}">'
        for name, text in {"title": lesson.title, "route": f"./{page.route}"}.items()
    )
    return f'<html lang="{page.language}"><head>{facts}</head><body>{body}</body></html>'
