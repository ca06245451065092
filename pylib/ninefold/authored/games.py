"""The game that options name: a course's own, from its games/ folder, or else a built-in one.

The parameters of a course game's `__init__` are its options.
"""

import sys
from inspect import Parameter, signature
from types import ModuleType
from weakref import WeakKeyDictionary

from ninefold.authored import files
from ninefold.authored.faults import MISTAKES, fault_at, fault_from
from ninefold.authored.guarded_game import CourseGame
from ninefold.games import GAMES, AnyGame, Game, Line
from ninefold.options import Options, items, read_number
from ninefold.phrases import CodeFault, Phrase, Refusal, excerpt

FOLDER = "games"
MAX_NUMBER = 100_000

Limits = dict[str, tuple[int, int]]

# One object for one set of rules, so that every widget on a page shares what has been solved.
# They are kept by the module that holds the rules, and go when a course's code is replaced.
_made: WeakKeyDictionary[ModuleType, dict[tuple[str | None, ...], AnyGame]] = WeakKeyDictionary()


def read_opening(options: Options) -> Line:
    """The game that the options name, after their `moves`."""
    game = _read_game(options)
    with options.about("moves"):
        line = Line.read(game, options.text("moves"))
    game.vet(line.position)
    return line


def _read_game(options: Options) -> AnyGame:
    # A course's own name comes first, so that a new built-in game never changes a course.
    course_games = files.modules_in(FOLDER)
    name = options.choice("game", dict.fromkeys([*GAMES, *course_games]), "tictactoe")
    own = Options(options.given)
    game: AnyGame
    if name in course_games:
        module, game = load_game(name, own)
    else:
        module, game = sys.modules[GAMES[name].__module__], GAMES[name].from_options(own)
    options.asked |= own.asked
    key = name, *map(options.given.get, own.asked)
    return _made.setdefault(module, {}).setdefault(key, game)


def load_game(name: str, options: Options) -> tuple[ModuleType, CourseGame]:
    return game_in(files.modules_in(FOLDER)[name], options)


def game_in(file: str, options: Options) -> tuple[ModuleType, CourseGame]:
    try:
        module = files.load(file)
    except MISTAKES as error:
        raise fault_from(error, file) from None
    kind = _game_class(module, file)
    parameters = signature(kind).parameters.values()
    limits = _limits(kind, file)
    if limits.keys() - {parameter.name for parameter in parameters}:
        raise fault_at(file, "limits", Phrase("own.not_limits"))
    arguments = {p.name: _argument(p, options, limits, file) for p in parameters}
    try:
        rules = kind(**arguments)
    except MISTAKES as error:
        fault = fault_from(error, file, "__init__")
        if isinstance(error, ValueError) and options.given.keys() & arguments.keys():
            cause = excerpt(str(error), 300)
            raise Refusal("own.refused", file=file, line=fault.line, cause=cause) from None
        raise fault from None
    return module, CourseGame(file, rules)


def _game_class(module: ModuleType, file: str) -> type[AnyGame]:
    """The last one that the file defines, so that it may build on earlier or imported ones."""
    classes = [item for item in vars(module).values() if isinstance(item, type)]
    games = [c for c in classes if issubclass(c, Game) and c.__module__ == module.__name__]
    if not games:
        raise CodeFault(file, 1, Phrase("own.no_game"))
    kind = games[-1]
    if missing := sorted(kind.__abstractmethods__):
        cause = Phrase("own.missing", name=kind.__name__, methods=missing)
        raise fault_at(file, kind.__name__, cause)
    return kind


def _limits(kind: type[AnyGame], file: str) -> Limits:
    try:
        given = kind.limits if kind._protocol_version > 1 else {}
        return {name: (int(least), int(most)) for name, (least, most) in given.items()}
    except MISTAKES:
        raise fault_at(file, "limits", Phrase("own.not_limits")) from None


def _argument(parameter: Parameter, options: Options, limits: Limits, file: str) -> object:
    """The option of this name, read as the same type as its default."""
    name, default = parameter.name, parameter.default
    if name in files.reserved_options:
        raise fault_at(file, "__init__", Phrase("own.reserved", name=name))
    if not isinstance(default, int | str | tuple):
        raise fault_at(file, "__init__", Phrase("own.no_default", name=name))
    text, bounds = options.text(name), limits.get(name, (0, MAX_NUMBER))
    if name not in options.given:
        return default
    if isinstance(default, bool):
        return options.flag(name)
    if isinstance(default, int):
        return options.number(name, default, *bounds)
    if isinstance(default, tuple):
        with options.about(name):
            return tuple(read_number(word, *bounds) for word in items(text))
    return text
