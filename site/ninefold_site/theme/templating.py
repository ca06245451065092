"""The theme's Jinja templates, any of which a course may replace with its own."""

import traceback
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import jinja2

from ninefold_site.course.files import TEMPLATES
from ninefold_site.course.text import read_text
from ninefold_site.problems import Failure, Problem, Report, advice

THEME = jinja2.PackageLoader("ninefold_site.theme")


@lru_cache(maxsize=4)  # an environment keeps the templates that it has compiled
def _environment(*own: tuple[Path, str]) -> jinja2.Environment:
    sources = {file.name: (text, str(file), None) for file, text in own}
    loaders = [jinja2.FunctionLoader(sources.get), THEME, jinja2.PrefixLoader({"ninefold": THEME})]
    return jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


class Templates:
    def __init__(self, course: Path, encoding: str, report: Report) -> None:
        self.folder = course / TEMPLATES
        files = sorted(self.folder.glob("[!.]*.html"))
        own = {file: read_text(file, encoding, report) for file in files}
        known = [name for name in THEME.list_templates() if name.endswith(".html")]
        for file in files:
            if file.name not in known and not any(file.name in text for text in own.values()):
                report.warn(file, 1, f"nothing uses this template.{advice(file.name, known)}")
        self._environment = _environment(*own.items())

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
