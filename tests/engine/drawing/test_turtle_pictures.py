"""The SVG that a turtle program gives."""

import math
import re
from xml.etree.ElementTree import fromstring

import pytest

from ninefold.drawing import turtle

SQUARE = "for _ in range(4): forward(40); left(90)\n"
STILL = "tracer(0); hideturtle()\n"


def elements(svg, name):
    return fromstring(svg).findall(f".//{{*}}{name}")


def points(path):
    numbers = [float(n) for n in re.findall(r"-?[\d.]+(?:e[+-]\d+)?", path.get("d"))]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def size(svg):
    return tuple(int(fromstring(svg).get(side)) for side in ("width", "height"))


def seconds(svg):
    animations = re.findall(r'animation:\w+ ([^"]*)"', svg)
    return max(sum(map(float, re.findall(r"([\d.]+)s", each))) for each in animations)


def test_a_picture_is_sent_only_when_something_has_changed(pictures):
    turtle.show_drawing(), turtle.done()
    assert pictures == []
    turtle.forward(10), turtle.done(), turtle.position(), turtle.show_drawing()
    assert len(pictures) == 1
    turtle.bgcolor("black"), turtle.Screen().exitonclick()
    assert [elements(svg, "rect")[0].get("fill") for svg in pictures] == ["#ffffff", "#000000"]


def test_the_same_program_gives_the_same_picture_from_a_new_start(draw, pictures):
    first = draw(SQUARE + "stamp(); colormode(255); write('a', font=('x', 9, 'bold italic'))")
    turtle.start_drawing(pictures.append)
    assert (turtle.turtles(), turtle.colormode()) == ([], 1)
    assert draw(SQUARE + "stamp(); write('a', font='x 9 bold italic')") == first


def test_setup_puts_home_in_the_middle_with_y_up(draw):
    (path,) = elements(draw(STILL + "setup(200, 200)\n" + SQUARE), "path")
    assert points(path) == [(100, 100), (140, 100), (140, 60), (100, 60), (100, 100)]


def test_a_small_square_is_enlarged_and_centred(draw):
    svg = draw(STILL + SQUARE)
    assert size(svg) == (400, 280)
    assert points(elements(svg, "path")[0])[:3] == [(160, 180), (240, 180), (240, 100)]


@pytest.mark.parametrize(
    "program", ["goto(-9000, 40)", "pensize(300); circle(-50)", "teleport(1e6, 1e6); dot(900)"]
)
def test_nothing_is_cut_off_or_too_thin_to_see(draw, program):
    svg = draw(STILL + program)
    edge = float(elements(svg, "g")[0].get("stroke-width")) / 2
    width, height = size(svg)
    assert edge >= 0.5
    assert max(width, height) <= 600
    for x, y in points(elements(svg, "path")[0]):
        assert edge < x < width - edge
        assert edge < y < height - edge


def test_world_coordinates_fill_the_window(draw):
    svg = draw("setup(420, 220); setworldcoordinates(0, 0, 1, 50)\n" + STILL + "goto(1, 50)")
    assert points(elements(svg, "path")[0]) == [(10, 210), (410, 10)]


def test_a_circle_is_round_and_has_its_centre_on_the_left(draw):
    (path,) = elements(draw(STILL + "setup(400, 400); circle(80)"), "path")
    assert len(points(path)) > 40
    assert all(math.dist(p, (200, 120)) == pytest.approx(80, abs=0.1) for p in points(path))


def test_a_fill_is_even_odd_under_its_outline_and_has_its_last_colour(draw):
    svg = draw(STILL + "dot('blue'); begin_fill()\n" + SQUARE + "fillcolor('red'); end_fill()")
    assert [(path.get("fill"), path.get("stroke")) for path in elements(svg, "path")] == [
        (None, "#0000ff"),
        ("#ff0000", None),
        (None, "#000000"),
    ]
    assert elements(svg, "g")[0].get("fill-rule") == "evenodd"


@pytest.mark.parametrize(
    ("colour", "expected"),  # as Tk 8.6 reports them
    [
        ("Light Goldenrod", "#eedd82"),
        ("green", "#008000"),
        ("green1", "#00ff00"),
        ("gray50", "#7f7f7f"),
        ("GREY90", "#e5e5e5"),
        ("red3", "#cd0000"),
        ("HotPink3", "#cd6090"),
        ("#AbC", "#aabbcc"),
        ("#123456789", "#124578"),
        ((0.2, 0.8, 0.55), "#33cc8c"),
    ],
)
def test_colours_are_tks(draw, colour, expected):
    assert elements(draw(f"bgcolor({colour!r})"), "rect")[0].get("fill") == expected


def test_text_stays_text(draw):
    text = "</text><b a='1'> & \"世界\""
    svg = draw(f"title({text!r}); write({text!r} + '\\0\\ud800', font=({text!r}, 12))").encode()
    assert [each.text for each in elements(svg, "text")] == [text + "\ufffd\ufffd"]
    assert elements(svg, "title")[0].text == text
    assert not elements(svg, "b")


def test_clearing_takes_away_only_what_was_asked(draw):
    def colours(program):
        return [path.get("stroke") for path in elements(draw(program), "path")]

    stamps = "for c in '#111', '#222', '#333', '#444': color(c); last = stamp()\n"
    other = "other = Turtle(visible=False); other.color('red'); other.fd(9)\n"
    assert len(colours(STILL + stamps + other)) == 5
    assert colours("clearstamp(last); clearstamps(1)") == ["#222222", "#333333", "#ff0000"]
    assert colours("clearstamps(-1)") == ["#222222", "#ff0000"]
    assert colours("fd(5); clear()") == ["#ff0000"]
    assert colours("clearscreen()") == []


def test_undo_goes_back_to_the_same_picture(draw):
    before = draw(STILL + "begin_fill(); forward(50); left(90)")
    assert draw("circle(20); color('red'); end_fill(); stamp(); write('a')") != before
    assert draw("for _ in range(5): undo()") == before
    assert (turtle.filling(), turtle.pos(), turtle.heading()) == (True, (50, 0), 90)


def test_each_new_stroke_is_replayed_in_turn_and_old_ones_are_not(draw):
    svg = draw(SQUARE)
    timings = re.findall(r"animation:draw ([\d.]+)s linear ([\d.]+)s", svg)
    times = [float(start) + float(length) * end for length, start in timings for end in (0, 1)]
    assert len(timings) == 4
    assert times == sorted(set(times))
    assert "@media (prefers-reduced-motion:reduce){*{animation:none!important}}" in svg
    assert draw("forward(9)").count("animation:draw") == 1
    assert "animation" not in draw("bgcolor('gold')")
    assert "animation" not in draw("tracer(0); forward(9); update()")


def test_the_turtle_travels_from_the_start_of_a_line_to_its_end(draw):
    svg = draw("setup(200, 200); left(90); forward(50)")
    poses = re.findall(r"translate\((\d+)px,(\d+)px\)rotate\((-?\d+)deg\)", svg)
    assert list(dict.fromkeys(tuple(map(int, pose)) for pose in poses)) == [
        (100, 100, 0),
        (100, 100, -90),
        (100, 50, -90),
    ]
    assert elements(svg, "path")[-1].get("transform") == "translate(100 50) rotate(270)"


def test_speed_sets_the_pace_up_to_eight_seconds(draw):
    lengths = [seconds(draw(f"speed({speed})\n{SQUARE}")) for speed in (1, 3, 10, 0)]
    assert lengths == sorted(set(lengths), reverse=True)
    assert seconds(draw("speed(1); forward(5000)")) == pytest.approx(8, abs=0.01)


def test_among_many_strokes_a_long_one_is_still_drawn_gradually(draw):
    assert draw("forward(500)\nfor _ in range(400): forward(1)").count("animation:draw") == 1


@pytest.mark.parametrize(
    "loop",
    [
        "for i in range(20_000): pencolor(i % 7 / 7, 0, 0); forward(i / 50); left(59)",
        "for i in range(2000): begin_fill(); forward(9); left(99); forward(9); end_fill()",
        "for i in range(1000): Turtle().goto(i, i % 9)",
    ],
)
def test_a_large_drawing_is_compact_and_has_few_animations(draw, loop):
    svg = draw(loop)
    assert len(svg) < 1_100_000
    assert 50 < svg.count("animation:") < 450


@pytest.mark.parametrize(
    ("step", "limit"),
    [
        ("forward(1)", "100,000 strokes"),
        ("penup(); filling() or begin_fill(); forward(1)", "100,000 strokes"),
        ("pensize(i % 9 + 1.5); goto(-9e6 + i, (-1) ** i * 8765432.1)", "3 MB"),
        ("write('\"' * 50, align='center', font=('x', 9, 'bold italic underline'))", "3 MB"),
        ("shape('turtle'); stamp()", "3 MB"),
        ("Turtle('circle')", "3 MB"),
    ],
)
def test_an_endless_loop_meets_a_limit_and_its_picture_can_be_shown(draw, step, limit):
    with pytest.raises(turtle.TurtleGraphicsError, match=limit):
        draw(f"setup(600, 600)\nfor i in range(200_000): {step}")
    svg = draw("").encode()
    assert len(svg) < 3_000_000
    assert elements(svg, "path")


def test_what_is_cleared_does_not_count(draw):
    svg = draw(STILL + "for _ in range(30): clear(); write('x' * 100_000)")
    assert len(elements(svg, "text")) == 1
