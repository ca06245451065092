"""Fences that the build replaces once and for all: tables, still pictures and quoted code."""

from collections.abc import Callable
from dataclasses import replace

from ninefold.games import read_opening
from ninefold.locales import Catalogue
from ninefold.options import BadOption, Options
from ninefold.phrases import Refusal
from ninefold.sudoku.reading import read_grids
from ninefold.widgets.boards import board_for
from ninefold.widgets.markup import Html, tag
from ninefold.widgets.pictures import picture
from ninefold.widgets.ui import Ui
from ninefold_site.lessons.computing import Computer, Miscalculation, quoted
from ninefold_site.lessons.fences import Fence, read_options
from ninefold_site.lessons.prose import to_html
from ninefold_site.problems import Report


def _board(options: Options, computer: Computer) -> str:
    line = read_opening(options)
    return _figure(board_for(line.game).still(line, Ui(Catalogue(computer.language), "")), options)


def _grid(options: Options, computer: Computer) -> str:
    with options.about("grid"):
        grid = read_grids(options.text("grid")).grids[0]
    return _figure(picture("grid", grid.text), options)


def _figure(drawn: Html | None, options: Options) -> str:
    caption = options.text("caption")
    return tag("figure.widget.still-figure", drawn, caption and tag("figcaption", caption))


def _table(options: Options, computer: Computer) -> str:
    columns = [name.strip() for name in options.text("columns").split("|")]
    return _prose("\n".join(computer.table(columns, options.text("rows"))), computer)


def _source(options: Options, computer: Computer) -> str:
    blocks = ["\n".join(quoted(name)) for name in options.text("of").replace(",", " ").split()]
    if not blocks:
        raise Miscalculation("name a function to quote, as in “of: shapes.area”.")
    return _prose("`````python\n" + "\n\n".join(blocks) + "\n`````", computer)


def _prose(text: str, computer: Computer) -> str:
    return to_html(text, computer.file, computer.language, computer.report)[0]


STILLS: dict[str, Callable[[Options, Computer], str]] = {
    "still-board": _board,
    "still-grid": _grid,
    "computed-table": _table,
    "quoted-code": _source,
}


def draw_still(fence: Fence, computer: Computer) -> str:
    file = computer.file
    written = read_options(fence, file, computer.report)
    if written is None:
        return ""
    options = Options({key: value for key, (value, _) in written.items()})
    own = Report()  # its lines are those of Markdown that the author never sees
    try:
        html = STILLS[fence.kind](options, replace(computer, report=own))
        computer.report.problems |= {replace(found, line=fence.line) for found in own.problems}
        options.refuse_unknown()
    except Miscalculation as error:
        computer.report.error(file, fence.line, str(error))
    except Refusal as refusal:
        option = refusal.option if isinstance(refusal, BadOption) else ""
        _, line = written.get(option, ("", fence.line))
        computer.report.error(file, line, Catalogue()(refusal.reason))
    else:
        return html
    return ""
