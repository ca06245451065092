"""Finding the game in a course's file. The parameters of its `__init__` are its options."""

from inspect import Parameter, signature
from types import ModuleType

from ninefold import course_code
from ninefold.games.course_game import CourseGame, line_of
from ninefold.games.faults import MISTAKES, GameFault, raised
from ninefold.games.game import AnyGame, Game
from ninefold.options import Options, items, read_number
from ninefold.phrases import Phrase, Refusal, excerpt

FOLDER = "games"
MAX_NUMBER = 100_000
# What the fences that take a game read for themselves.
RESERVED = (
    *("game", "moves", "id", "opponent", "starts", "controls", "show", "challenge", "symmetry"),
    *("covered", "method", "compare", "winner", "length"),
)


def file_of(name: str) -> str:
    return f"{FOLDER}/{name}.py"


def load_game(name: str, options: Options) -> tuple[ModuleType, CourseGame]:
    file = file_of(name)
    try:
        module = course_code.load(file)
    except MISTAKES as error:
        raise raised(error, file, 1) from None
    kind = _game_class(module, file)
    parameters = signature(kind).parameters.values()
    arguments = {parameter.name: _argument(parameter, options, file) for parameter in parameters}
    try:
        return module, CourseGame(file, kind(**arguments))
    except MISTAKES as error:
        fault = raised(error, file, line_of(file, "__init__"))
        if isinstance(error, ValueError) and options.given.keys() & arguments.keys():
            cause = excerpt(str(error), 300)
            raise Refusal("own.refused", file=file, line=fault.line, cause=cause) from None
        raise fault from None


def _game_class(module: ModuleType, file: str) -> type[AnyGame]:
    """The last one that the file defines, so that it may build on earlier or imported ones."""
    classes = [item for item in vars(module).values() if isinstance(item, type)]
    games = [c for c in classes if issubclass(c, Game) and c.__module__ == module.__name__]
    if not games:
        raise GameFault(file, 1, Phrase("own.no_game"))
    kind = games[-1]
    if missing := sorted(kind.__abstractmethods__):
        cause = Phrase("own.missing", name=kind.__name__, methods=missing)
        raise GameFault(file, line_of(file, kind.__name__), cause)
    return kind


def _argument(parameter: Parameter, options: Options, file: str) -> object:
    """The option of this name, read as the same type as its default."""
    name, default = parameter.name, parameter.default
    if name in RESERVED or not isinstance(default, int | str | tuple):
        cause = Phrase("own.reserved" if name in RESERVED else "own.no_default", name=name)
        raise GameFault(file, line_of(file, "__init__"), cause)
    text = options.text(name)
    if name not in options.given:
        return default
    if isinstance(default, bool):
        return options.flag(name)
    if isinstance(default, int):
        return options.number(name, default, 0, MAX_NUMBER)
    if isinstance(default, tuple):
        with options.about(name):
            return tuple(read_number(word, 0, MAX_NUMBER) for word in items(text))
    return text
