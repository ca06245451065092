"""The picture of a canvas, with CSS that replays what is new.

Each animation runs from an earlier state to the element's own, so the picture without animation
is the finished one.
"""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise

from ninefold.drawing.svg import document, element, pixels
from ninefold.drawing.turtle.canvas import MAX_POSES, Canvas
from ninefold.drawing.turtle.colours import paint
from ninefold.drawing.turtle.framing import choose_viewport
from ninefold.drawing.turtle.marks import Pose, Stroke, TurtleMark
from ninefold.drawing.turtle.painting import Painter

MAX_SECONDS = 8
MAX_ANIMATED = 300  # with more marks, each takes about a frame, so they appear in batches instead
BATCHES = 120
MAX_FOLLOWED = 24  # with more turtles on the move, they appear at the end
TRACK_SLOTS = 600  # shared among the turtles; each slot gives at most two keyframes

TEXT_CSS = "text{white-space:pre}"
REPLAY_CSS = (
    "@keyframes draw{from{visibility:hidden;stroke-dasharray:1 2;stroke-dashoffset:1}"
    "to{stroke-dasharray:1 2;stroke-dashoffset:0}}"
    "@keyframes wait{from,to{visibility:hidden}}"
    "@media (prefers-reduced-motion:reduce){*{animation:none!important}}"
)


def render(canvas: Canvas) -> str:
    view = choose_viewport(canvas)
    marks = [canvas.marks[number] for number in sorted(canvas.marks)]
    replay = DrawingReplay(canvas, Painter(view, marks))
    layer = replay.painter.layer("".join([*replay.marks(marks), *replay.turtles()]))
    css = TEXT_CSS + (REPLAY_CSS + "".join(replay.keyframes) if replay.seconds else "")
    markup = element("style", css) + layer
    return document(view.width, view.height, canvas.title, paint(canvas.background), markup)


class DrawingReplay:
    def __init__(self, canvas: Canvas, painter: Painter) -> None:
        self.canvas, self.painter = canvas, painter
        self.keyframes: list[str] = []
        # The replay skips the time that went on marks since cleared.
        starts = [mark.start for mark in canvas.marks.values() if mark.end > canvas.shown_until]
        starts += [time for track in canvas.tracks.values() for time in _first_move(track)]
        self.begin = min(starts, default=canvas.clock)
        self.seconds = min(MAX_SECONDS, canvas.clock - self.begin)

    def marks(self, marks: list[TurtleMark]) -> Iterator[str]:
        """A mark has its own animation, or appears together with others in a row."""
        are_few = sum(mark.end > self.begin for mark in marks) <= MAX_ANIMATED
        batches = [
            None if mark.end > self.begin and (are_few or self._is_slow(mark)) else batch
            for mark, batch in zip(marks, self._batches(marks), strict=True)
        ]
        for batch, pairs in groupby(zip(batches, marks, strict=True), lambda pair: pair[0]):
            run = [mark for _, mark in pairs]
            if batch is None:
                yield from map(self._animated, run)
            else:
                yield self._appearing(self.painter.marks(run), batch / BATCHES)

    def turtles(self) -> Iterator[str]:
        tracks = list(self.canvas.tracks.values())
        active = [self._is_active(track) for track in tracks]
        count, waiting = sum(active), []
        for track, is_active in zip(tracks, active, strict=True):
            if is_active and count <= MAX_FOLLOWED and len(track) < MAX_POSES:
                yield self._travelling(track, TRACK_SLOTS // max(2, count))
            elif track[-1].style.shown and is_active:
                waiting.append(self.painter.figure(track[-1]))
            elif track[-1].style.shown:
                yield self.painter.figure(track[-1])
        if waiting:
            yield self._appearing("".join(waiting), 1)

    def _share(self, time: float) -> float:
        """How far through the replay a time is, from 0 to 1."""
        return (time - self.begin) / (self.canvas.clock - self.begin) if time > self.begin else 0

    def _appearing(self, markup: str, share: float) -> str:
        if not share:
            return markup
        return element("g", markup, style=f"animation:wait {share * self.seconds:.3f}s")

    def _animated(self, mark: TurtleMark) -> str:
        start, end = self._share(mark.start), self._share(mark.end)
        if not isinstance(mark, Stroke) or len(set(mark.points)) == 1:
            return self._appearing(self.painter.marks([mark]), end)
        timing = f"{(end - start) * self.seconds:.3f}s linear {start * self.seconds:.3f}s"
        style = f"animation:draw {timing} backwards"
        return self.painter.strokes([mark], pathLength=1, style=style)

    def _is_slow(self, mark: TurtleMark) -> bool:
        return self._share(mark.end) - self._share(mark.start) > 2 / BATCHES

    def _batches(self, marks: list[TurtleMark]) -> list[int]:
        """The batch in which each mark ends. Batch 0 is there from the start."""
        batches = [math.ceil(self._share(mark.end) * BATCHES) for mark in marks]
        # A fill ends after the outline above it, which breaks up a row. If there are then too
        # many rows, each mark comes as early as any above it.
        if sum(1 for _ in groupby(batches)) > MAX_ANIMATED:
            for index in reversed(range(len(marks) - 1)):
                batches[index] = min(batches[index], batches[index + 1])
        return batches

    def _is_active(self, track: list[Pose]) -> bool:
        """Whether a turtle is seen to change during the replay."""
        poses = self._during(track)
        return any(pose.style.shown for pose in poses) and any(
            pose[1:] != poses[0][1:] for pose in poses
        )

    def _during(self, track: list[Pose]) -> list[Pose]:
        """The pose when the replay begins, and those that follow."""
        return track[max(0, sum(pose.time <= self.begin for pose in track) - 1) :]

    def _travelling(self, track: list[Pose], slots: int) -> str:
        poses = self._during(track)
        stops = [(0.0, poses[0])]
        for _, run in groupby(poses, lambda pose: int(self._share(pose.time) * slots)):
            first, *rest = run
            stops += [(99.9 * self._share(pose.time), pose) for pose in (first, *rest[-1:])]
        stops.append((100, poses[-1]))

        has_colours = len({(pose.style.pencolor, pose.style.fillcolor) for pose in poses}) > 1
        frames, percent = [], -1.0
        for wanted, pose in stops:
            percent = max(wanted, percent + 0.001)  # keyframes at one time would merge
            frames.append(f"{percent:.3f}%{{{self._pose_css(pose, has_colours)}}}")
        name = f"turtle{len(self.keyframes)}"
        self.keyframes.append(f"@keyframes {name}{{{''.join(frames)}}}")
        return self.painter.figure(
            track[-1],
            opacity=None if track[-1].style.shown else "0",
            style=f"animation:{name} {self.seconds:.3f}s linear",
        )

    def _pose_css(self, pose: Pose, with_colours: bool) -> str:
        view, style = self.painter.view, pose.style
        x, y = map(pixels, view.place(pose.point))
        css = f"transform:translate({x}px,{y}px)rotate({view.rotation(pose.angle):.0f}deg)"
        if with_colours:
            css += f";fill:{paint(style.fillcolor)};stroke:{paint(style.pencolor)}"
        return f"{css};opacity:{style.shown:d}"


def _first_move(track: list[Pose]) -> list[float]:
    """When the turtle first starts to move in view, if it does."""
    for before, after in pairwise(track):
        moves = (before.point, before.angle) != (after.point, after.angle)
        if moves and after.style.shown and after.time > before.time:
            return [before.time]
    return []
