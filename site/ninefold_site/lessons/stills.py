"""Fences that the build replaces once and for all: tables, still pictures and quoted code."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from ninefold.host import Options, Refusal, quote, still_board, still_grid
from ninefold_site.lessons.computing import Calculator, Miscalculation
from ninefold_site.lessons.fences import Fence, check_id, read_options, report_refusal
from ninefold_site.lessons.prose import Prose, with_slots_filled
from ninefold_site.runtime.engine_files import engine_sources


def _table(options: Options, calculator: Calculator) -> str:
    columns = [name.strip() for name in options.text("columns").split("|")]
    return "\n".join(calculator.table(columns, options.text("rows")))


def _source(options: Options, calculator: Calculator) -> str:
    engine = {path: source.decode() for path, source in engine_sources().items()}
    blocks = [quote(name, engine) for name in options.text("of").replace(",", " ").split()]
    if not blocks:
        raise Miscalculation("name a function to quote, as in “of: shapes.area”.")
    return "`````python\n" + "\n\n".join(blocks) + "\n`````"


STILLS: dict[str, Callable[[Options, Calculator], str]] = {
    "still-board": lambda options, calculator: still_board(options, calculator.page.language),
    "still-grid": lambda options, _: still_grid(options),
    "computed-table": _table,
    "quoted-code": _source,
}
GIVE_MARKDOWN = ("computed-table", "quoted-code")  # the others give HTML


class DrawnStill(NamedTuple):
    html: str = ""
    id: str = ""
    options: Mapping[str, str] = {}


def draw_still(
    fence: Fence, taken: Collection[str], calculator: Calculator, prose: Prose
) -> DrawnStill:
    """`taken` holds the ids already on the page."""
    file, report = calculator.page.file, calculator.report
    written = read_options(fence, file, report)
    if written is None:
        return DrawnStill()
    options = Options({key: value for key, (value, _) in written.items()})
    try:
        drawn = STILLS[fence.kind](options, calculator)
        options.refuse_unknown()
    except Miscalculation as error:
        report.error(file, fence.line, str(error))
    except Refusal as refusal:
        report_refusal(refusal, fence, written, calculator.page, report)
    else:
        if fence.kind in GIVE_MARKDOWN:
            return DrawnStill(prose.generated(drawn, fence.line))
        name, line = written.get("id", ("", fence.line))
        if name:
            check_id(name, taken, file, line, report)
        caption, line = written.get("caption", ("", fence.line))
        html = with_slots_filled(drawn, prose.for_slots({caption: line}))
        return DrawnStill(html, name, options.given)
    return DrawnStill()
