"""Marks as SVG elements."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ninefold.drawing.svg import FONTS, element, escape, pixels
from ninefold.drawing.turtle.colours import paint
from ninefold.drawing.turtle.framing import Viewport
from ninefold.drawing.turtle.marks import Pose, Stamp, Stroke, TurtleMark, Writing
from ninefold.drawing.turtle.vector import Point

STROKES_PER_PATH = 250  # one long path that crosses itself is slow to paint
DESCENT = 0.22  # Tk stands text on the bottom of its line, this far below the baseline
ANCHORS = {0: None, 0.5: "middle", 1: "end"}
DECORATIONS = {"underline": "underline", "overstrike": "line-through"}


class Painter:
    def __init__(self, view: Viewport, marks: Iterable[TurtleMark]) -> None:
        self.view = view
        widths = Counter(mark.width for mark in marks if isinstance(mark, Stroke))
        self.usual_width = view.line_width(widths.most_common(1)[0][0] if widths else 1)

    def layer(self, markup: str) -> str:
        """The group that holds every mark, with the attributes that most of them share."""
        return element(
            "g",
            markup,
            fill="none",
            fill_rule="evenodd",
            stroke_width=self.usual_width,
            stroke_linecap="round",
            stroke_linejoin="round",
        )

    def marks(self, marks: Iterable[TurtleMark]) -> str:
        """Strokes in a row with the same pen share a path."""
        parts: list[str | list[Stroke]] = []
        for mark in marks:
            run = parts[-1] if parts else ""
            if not isinstance(mark, Stroke):
                parts.append(self._other(mark))
            elif isinstance(run, list) and mark.same_pen(run[0]) and len(run) < STROKES_PER_PATH:
                run.append(mark)
            else:
                parts.append([mark])
        return "".join(part if isinstance(part, str) else self.strokes(part) for part in parts)

    def strokes(self, strokes: Sequence[Stroke], **attributes: str | float) -> str:
        path, end = [], None
        for stroke in strokes:
            if stroke.points[0] == end:
                path.append(" " + self._points(stroke.points[1:]))
            else:
                path.append("M" + self._points(stroke.points))
            end = stroke.points[-1]
        width = self.view.line_width(strokes[0].width)
        return element(
            "path",
            d="".join(path),
            stroke=paint(strokes[0].colour),
            stroke_width=None if width == self.usual_width else width,
            **attributes,
        )

    def figure(self, pose: Pose, **attributes: str | None) -> str:
        """A turtle, or its stamp."""
        view, style = self.view, pose.style
        corners, outline = style.figure()
        if not corners:
            return ""
        x, y = map(pixels, view.place(pose.point))
        path = " ".join(f"{pixels(x * view.zoom)} {pixels(-y * view.zoom)}" for x, y in corners)
        return element(
            "path",
            d=f"M{path}z",
            transform=f"translate({x} {y}) rotate({pixels(view.rotation(pose.angle) % 360)})",
            fill=paint(style.fillcolor),
            stroke=paint(style.pencolor),
            stroke_width=view.line_width(outline),
            **attributes,
        )

    def _points(self, points: Iterable[Point]) -> str:
        return " ".join(f"{pixels(x)} {pixels(y)}" for x, y in map(self.view.place, points))

    def _other(self, mark: TurtleMark) -> str:
        if isinstance(mark, Stamp):
            return self.figure(mark.pose)
        if isinstance(mark, Writing):
            return self._writing(mark)
        return element("path", d=f"M{self._points(mark.points)}z", fill=paint(mark.colour))

    def _writing(self, mark: Writing) -> str:
        font, zoom, anchor = mark.font, self.view.zoom, ANCHORS[mark.share_left]
        x, y = self.view.place(mark.points[0])
        if len(mark.lines) > 1:  # Tk aligns the block, and starts each line at its left
            x, anchor = x - font.width(mark.lines) * mark.share_left * zoom, None
        family = re.sub(r"[^\w -]", "", font.family)
        fallback = "monospace" if font.is_monospace else "serif" if "Times" in family else FONTS
        decorations = [line for style, line in DECORATIONS.items() if style in font.styles]
        return "".join(
            element(
                "text",
                escape(line),
                x=x,
                y=y - (lines_below * font.line_height + DESCENT * font.size) * zoom,
                fill=paint(mark.colour),
                font_family=f"'{family}',{fallback}",
                font_size=font.size * zoom,
                font_weight="bold" if "bold" in font.styles else None,
                font_style="italic" if "italic" in font.styles else None,
                text_anchor=anchor,
                text_decoration=" ".join(decorations) or None,
            )
            for lines_below, line in zip(range(len(mark.lines))[::-1], mark.lines, strict=True)
        )
