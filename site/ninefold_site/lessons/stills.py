"""Fences that the build replaces once and for all: tables, still pictures and quoted code."""

from collections.abc import Callable
from dataclasses import replace

from ninefold.host import Options, Refusal, quote, still_board, still_grid
from ninefold_site.lessons.computing import Calculator, Miscalculation
from ninefold_site.lessons.fences import Fence, read_options, report_refusal
from ninefold_site.lessons.prose import to_html
from ninefold_site.problems import Report
from ninefold_site.runtime.engine_files import engine_sources


def _table(options: Options, calculator: Calculator) -> str:
    columns = [name.strip() for name in options.text("columns").split("|")]
    return _prose("\n".join(calculator.table(columns, options.text("rows"))), calculator)


def _source(options: Options, calculator: Calculator) -> str:
    engine = {path: source.decode() for path, source in engine_sources().items()}
    blocks = [quote(name, engine) for name in options.text("of").replace(",", " ").split()]
    if not blocks:
        raise Miscalculation("name a function to quote, as in “of: shapes.area”.")
    return _prose("`````python\n" + "\n\n".join(blocks) + "\n`````", calculator)


def _prose(text: str, calculator: Calculator) -> str:
    return to_html(text, calculator.page.file, calculator.page.language, calculator.report)[0]


STILLS: dict[str, Callable[[Options, Calculator], str]] = {
    "still-board": lambda options, calculator: still_board(options, calculator.page.language),
    "still-grid": lambda options, _: still_grid(options),
    "computed-table": _table,
    "quoted-code": _source,
}


def draw_still(fence: Fence, calculator: Calculator) -> str:
    file = calculator.page.file
    written = read_options(fence, file, calculator.report)
    if written is None:
        return ""
    options = Options({key: value for key, (value, _) in written.items()})
    own = Report()  # its lines are those of Markdown that the author never sees
    try:
        html = STILLS[fence.kind](options, replace(calculator, report=own))
        calculator.report.problems |= {replace(found, line=fence.line) for found in own.problems}
        options.refuse_unknown()
    except Miscalculation as error:
        calculator.report.error(file, fence.line, str(error))
    except Refusal as refusal:
        report_refusal(refusal, fence, written, calculator.page, calculator.report)
    else:
        return html
    return ""
