"""What a turtle says of itself, held against CPython's turtle."""

import inspect
import math
import pkgutil
import random

import pytest

from ninefold.drawing import turtle
from ninefold.drawing.turtle import Screen, Turtle, TurtleGraphicsError, Vec2D

pytestmark = pytest.mark.usefixtures("pictures")


def random_call(rng):
    a, b = rng.uniform(-400, 400), rng.randint(-400, 400)
    single = ["fd", "back", "lt", "right", "setx", "sety", "seth", "circle"]
    others = [("goto", a, b), ("setpos", (b, a)), ("home",), ("radians",), ("degrees",)]
    others += [("degrees", 400), ("circle", a, b / 50), ("circle", b, a / 50, rng.randint(1, 9))]
    return rng.choice([(name, rng.choice([a, b])) for name in single] + others)


@pytest.mark.parametrize("mode", ["standard", "logo"])
@pytest.mark.parametrize("seed", range(5))
def test_it_goes_where_the_desktop_turtle_goes(desktop, mode, seed):
    rng = random.Random(seed)
    Screen().mode(mode)
    ours, theirs = Turtle(), desktop.TNavigator(mode)
    theirs.speed = lambda speed=None: 3
    for _ in range(200):
        name, *arguments = random_call(rng)
        for each in (ours, theirs):
            getattr(each, name)(*arguments)
        assert ours.pos() == pytest.approx(theirs.pos(), abs=1e-5), (name, arguments)
        assert ours.distance(3, 4) == pytest.approx(theirs.distance(3, 4), abs=1e-5)
        for apart in (ours.heading() - theirs.heading(), ours.towards(3, 4) - theirs.towards(3, 4)):
            assert math.remainder(apart, theirs._fullcircle) == pytest.approx(0, abs=1e-5)


def test_it_has_the_desktops_functions_and_keywords(desktop):
    assert set(desktop.__all__) - set(turtle.__all__) == {
        "ScrolledCanvas",
        "Shape",
        "write_docstringdict",
    }
    assert not {"start_drawing", "show_drawing"} & set(turtle.__all__)
    for ours, theirs, names in [
        (Turtle, desktop.Turtle, desktop._tg_turtle_functions),
        (turtle.TurtleScreen, desktop._Screen, desktop._tg_screen_functions),
    ]:
        for name in names:
            keywords = list(inspect.signature(getattr(ours, name)).parameters)
            if keywords != ["args", "kwargs"]:  # those only say that they do not work
                assert keywords == list(inspect.signature(getattr(theirs, name)).parameters), name


def test_no_function_hides_a_module():
    assert not {module.name for module in pkgutil.iter_modules(turtle.__path__)} & {*turtle.__all__}


def test_a_pen_starts_and_takes_speeds_as_on_the_desktop(desktop):
    ours, theirs = Turtle(), desktop.TPen()
    assert ours.pen() | {"shearfactor": 0} == theirs.pen()
    for speed in [-1, 0, 0.5, 0.6, 2.5, 7, 10.4, 11, 100, "fastest", "fast", "normal", "slowest"]:
        ours.speed(speed), theirs.speed(speed)
        assert ours.speed() == theirs.speed()


def test_vectors_work_as_on_the_desktop(desktop):
    def sums(vector):
        a, b = vector(3, -4), vector(1.5, 2)
        return repr([a + b, a - b, a * b, a * 2, 2 * a, -a, abs(a), a.rotate(30)])

    assert sums(Vec2D) == sums(desktop.Vec2D)


def test_colours_come_back_as_they_were_given():
    turtle.color("Light Blue", (1, 0, 0))
    assert turtle.color() == ("Light Blue", (1.0, 0.0, 0.0))
    turtle.colormode(255)
    turtle.pencolor("#32c18f")
    assert turtle.color() == ((50.0, 193.0, 143.0), (255.0, 0.0, 0.0))


def test_a_subclass_may_use_any_names_and_a_clone_goes_its_own_way():
    class Racer(Turtle):
        def __init__(self):
            super().__init__(shape="turtle")
            self.speed = self.position = self._speed = 5

    first = Racer()
    first.forward(10)
    second = first.clone()
    second.left(90), second.forward(10)
    assert (first.pos(), second.pos(), second.shape()) == ((10, 0), (10, 10), "turtle")
    assert first.screen.turtles() == [first, second]
    assert (type(second), first.distance(second), first.towards(second)) == (Racer, 10, 90)


def test_questions_are_asked_by_input(monkeypatch, capsys):
    answers, prompts = iter(["Ada", "six", "2", "13", "6", ""]), []
    monkeypatch.setattr("builtins.input", lambda prompt: prompts.append(prompt) or next(answers))
    assert turtle.textinput("Hello", "Name?") == "Ada"
    assert turtle.numinput("Shape", "Sides?", minval=3, maxval=12) == 6
    assert turtle.numinput("Shape", "Size?", 50) == 50
    assert prompts == ["Name? ", *["Sides? "] * 4, "Size? "]
    assert capsys.readouterr().out == "Type a number.\nThe least is 3.\nThe most is 12.\n"


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("color('bleu')", "no color called 'bleu'"),
        ("bgcolor('#12345')", "no color called"),
        ("pencolor('gray101')", "no color called"),
        ("color('red\" x=\"')", "no color called"),
        ("color(255, 0, 0)", r"colormode\(255\)"),
        ("fillcolor(1, 0)", "three numbers"),
        ("colormode(256)", "1.0 or 255"),
        ("shape('cat')", "no shape called 'cat'"),
        ("speed('quick')", "fastest"),
        ("pensize(-1)", "width"),
        ("forward(float('nan'))", "finite"),
        ("left(float('inf'))", "finite"),
        ("goto(1e300, 0)", "10,000,000 pixels"),
        ("circle(5, steps=10**9)", "100,000"),
        ("write('a', align='middle')", "center"),
        ("write('a', font=('Arial', 9, 'wavy'))", "wavy"),
        ("setworldcoordinates(0, 0, 0, 5)", "width"),
        ("addshape('cat.gif')", "image"),
        ("onkey(print, 'Up')", r"onkey\(\) does not work here: .* keys"),
        ("Screen().listen()", "keys"),
        ("Screen().ontimer(print, 10)", "timers"),
        ("Turtle().onclick(print)", "clicks"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(draw, program, cause):
    with pytest.raises(TurtleGraphicsError, match=cause):
        draw(program)


def test_text_for_a_number_is_a_type_error():
    with pytest.raises(TypeError, match="the distance must be a number, not '50'"):
        turtle.forward("50")
