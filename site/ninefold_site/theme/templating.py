"""The theme's Jinja templates, any of which a course may replace with its own."""

import traceback
from collections.abc import Mapping
from pathlib import Path

import jinja2

from ninefold_site.course.files import TEMPLATES
from ninefold_site.course.text import read_text
from ninefold_site.problems import Failure, Problem, Report, advice

THEME = jinja2.PackageLoader("ninefold_site.theme")


def read_templates(course: Path, encoding: str, report: Report) -> dict[str, str]:
    files = sorted((course / TEMPLATES).glob("[!.]*.html"))
    own = {file.name: read_text(file, encoding, report) for file in files}
    known = [name for name in THEME.list_templates() if name.endswith(".html")]
    for file in files:
        if file.name not in known and not any(file.name in text for text in own.values()):
            report.warn(file, 1, f"nothing uses this template.{advice(file.name, known)}")
    return own


class Templates:
    def __init__(self, course: Path, own: Mapping[str, str]) -> None:
        self.folder = course / TEMPLATES

        def load(name: str) -> tuple[str, str, None] | None:
            return (own[name], str(self.folder / name), None) if name in own else None

        loaders = [jinja2.FunctionLoader(load), THEME, jinja2.PrefixLoader({"ninefold": THEME})]
        self._environment = jinja2.Environment(
            loader=jinja2.ChoiceLoader(loaders),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )

    def render(self, name: str, values: Mapping[str, object]) -> str:
        try:
            return self._environment.get_template(name).render(values)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            theirs = [frame for frame in frames if Path(frame.filename).parent == self.folder]
            if not theirs:
                raise
            cause = getattr(error, "message", None) or f"{type(error).__name__}: {error}"
            if isinstance(error, RecursionError):
                cause = f'it uses itself. To extend the original, write "ninefold/{name}".'
            place = Path(theirs[-1].filename), theirs[-1].lineno or 1
            raise Failure(str(Problem(*place, cause))) from None
