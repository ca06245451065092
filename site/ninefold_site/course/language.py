"""The language of a course that has no folders of translations and names none in course.toml."""

import re
from collections.abc import Sequence
from random import Random

from ninefold_site.course.config import FILE_NAME, LANGUAGE_TAG
from ninefold_site.course.pages import Page
from ninefold_site.course.project import Project
from ninefold_site.problems import Report

SAMPLED_PAGES, SAMPLED_LENGTH = 50, 3_000
FEWEST_CHARACTERS = 10
# Code, formulas, addresses and tags are in Latin letters in any language.
NOT_PROSE = re.compile(
    r"```.*?(?:```|\Z)|`[^`\n]*`|\$\$[^$]*\$\$|\$[^$\n]*\$|\]\([^()\n]*\)|<[^<>]*>", re.DOTALL
)
HAN = re.compile("[\u4e00-\u9fff]")
KANA_OR_HANGUL = re.compile("[\u3041-\u30fa\uac00-\ud7a3]")
OTHER_WORD = re.compile(r"[^\W\d_\u4e00-\u9fff]+")


def stated_language(project: Project | None, report: Report) -> str:
    """The project's language as a tag that a browser knows, such as zh-CN for zh_CN."""
    if not (project and project.language):
        return ""
    stated = project.language
    language, *rest = re.split("[-_]", stated.text.lower())
    tag = "-".join([language, *(part.upper() if len(part) == 2 else part.title() for part in rest)])
    if LANGUAGE_TAG.fullmatch(tag):
        return tag
    cause = f"“{stated.text}” is not a language tag. Use one such as en or zh-Hans."
    report.note(stated.file, stated.line, cause)
    return ""


def note_if_chinese(pages: Sequence[Page], report: Report) -> None:
    # Every nth page could be only the English ones, where each page lies beside its translation.
    chosen = Random(0).sample(range(len(pages)), min(len(pages), SAMPLED_PAGES))
    sample = [pages[index] for index in sorted(chosen)]
    texts = [NOT_PROSE.sub(" ", page.text[:SAMPLED_LENGTH]) for page in sample]
    prose = " ".join(texts)
    han = "".join(HAN.findall(prose))
    if len(han) < FEWEST_CHARACTERS or len(KANA_OR_HANGUL.findall(prose)) * 10 > len(han):
        return
    if len(han) < 2 * len(OTHER_WORD.findall(prose)):  # a Chinese word is about two characters
        return
    # Each of these old encodings lacks the characters that only the other script has.
    traditional = len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore"))
    setting = f'languages = ["{"zh-Hant" if traditional else "zh-Hans"}"]'
    first = next(page for page, text in zip(sample, texts, strict=True) if HAN.search(text))
    cause = (
        "this course is in Chinese, but its pages are marked as English and get English controls."
    )
    report.note(first.file, 1, f"{cause} Put {setting} at the top of {FILE_NAME}.")
