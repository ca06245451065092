"""The theme's Jinja templates, any of which a course may replace with its own."""

import traceback
from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

import jinja2

from ninefold_site.course.files import TEMPLATES
from ninefold_site.course.text import read_text
from ninefold_site.problems import Failure, Problem, Report, advice
from ninefold_site.supervising.watchdog import CodeStopped, timed, watching

THEME = jinja2.PackageLoader("ninefold_site.theme")
MAX_PIECES = 5_000_000  # that are kept of a page which is not yet known to end


@lru_cache(maxsize=4)  # an environment keeps the templates that it has compiled
def _environment(*own: tuple[Path, str]) -> jinja2.Environment:
    sources = {file.name: (text, str(file), None) for file, text in own}
    loaders = [jinja2.FunctionLoader(sources.get), THEME, jinja2.PrefixLoader({"ninefold": THEME})]
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # Every page holds its settings as JSON, in which an escaped Chinese character takes six bytes.
    compact = {"sort_keys": True, "ensure_ascii": False, "separators": (",", ":")}
    environment.policies["json.dumps_kwargs"] = compact
    return environment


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
        self.own = {str(file) for file in files}
        self._stopped: CodeStopped | None = None

    def render(self, name: str, values: Mapping[str, object]) -> str:
        """If the course has templates, they have a time limit only on the main thread."""
        if not self.own:
            return self._render(name, values)
        if not self._stopped:  # or else each page that `serve` is asked for would wait again
            try:
                with watching(Path(), self.own):
                    return timed((self.folder, 1), partial(self._render, name, values))
            except CodeStopped as stopped:
                self._stopped = CodeStopped(self._in_the_source(stopped.problem))
        raise self._stopped

    def _in_the_source(self, problem: Problem) -> Problem:
        """The watchdog sees the lines of the Python that Jinja makes of a template."""
        if str(problem.file) not in self.own:
            return problem
        template = self._environment.get_template(problem.file.name)
        return replace(problem, line=template.get_corresponding_lineno(problem.line))

    def _render(self, name: str, values: Mapping[str, object]) -> str:
        try:
            template = self._environment.get_template(name)
            pieces = template.generate(values)
            page = "".join(islice(pieces, MAX_PIECES))
            # An endless loop meets the time limit here, without first filling the memory.
            return template.render(values) if deque(pieces, maxlen=1) else page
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
