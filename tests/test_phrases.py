"""Every phrase that the code can ask for is there in every language, and none is left over."""

import ast
import re
from typing import get_args

import pytest

from ninefold.analysis.tracing import METHODS
from ninefold.authored.exercises import KINDS
from ninefold.boards.stone import ARROWS
from ninefold.classroom.round_robin_view import COLUMNS
from ninefold.editor.state import PHASES
from ninefold.games import Value
from ninefold.locales import LANGUAGES, Catalogue, built_in_phrases
from ninefold.players import PLAYERS
from ninefold.players.choice import STRENGTHS
from ninefold.practice import step_recorder
from ninefold.practice.errors import HINTS
from ninefold.sudoku.backtracking import SearchEventKind
from ninefold.sudoku.checking import Verdict
from ninefold.sudoku.explaining import LEVELS
from ninefold.sudoku.grid import UnitKind
from ninefold.sudoku.techniques import TECHNIQUES
from ninefold.ui.openings import STARTERS
from ninefold.ui.results import COLOURS
from ninefold.widgets import code_cell
from ninefold.widgets.exercise.feedback import PASSES, ROLES, SIGNS
from ninefold.widgets.game_map.state import COLOURINGS
from ninefold.widgets.grundy.option_ranges import WORDS
from ninefold.widgets.play.setup import CHALLENGES
from ninefold.widgets.search import state as search_state
from ninefold.widgets.sudoku.state import HINT_STAGES
from ninefold_site.course.phrase_files import read_phrase_file
from ninefold_site.problems import Report
from support.courses import ROOT
from support.phrases import blanks

ENGINE, GENERATOR = ROOT / "pylib/ninefold", ROOT / "site/ninefold_site"
ENGLISH = built_in_phrases("en")
KEY = re.compile(rf"({'|'.join(ENGLISH)})\.(?!cs[sv]$)[\w*-]+")
VALUES = [value.word for value in Value]


def found(pattern, *files):
    return {name for file in files for name in re.findall(pattern, file.read_text("utf-8"))}


def words(text):
    return text.split()


# Each key that is built at run time, with all that its * can be: from the code, if that has a list.
BUILT = {
    "backtracking.*": get_args(SearchEventKind),
    "backtracking.*_in_unit": ["forced", "dead_end"],
    "boards.*": ["below", "above", *(key.removeprefix("Arrow").lower() for key in ARROWS)],
    "by_hand.*": words("exact at_least at_most"),
    "checking.*": [*get_args(UnitKind), *get_args(Verdict)],
    "checking.several_*": get_args(UnitKind),
    "class.mark_*": ["solved", "tried", "untouched"],
    "class.saw_*": ["hints", "solution"],
    "class.sign_*": ["hints", "solution"],
    "class.column_*": COLUMNS,
    "code.*": [*code_cell.LANGUAGES, *(phase or "idle" for phase in PHASES)],
    "colours.*": COLOURS,
    "exercise.*": ROLES,
    "exercise.bad_*": [
        *map(str.lower, KINDS),
        *map(str.lower, found(r'(?<!\.)get\("(\w+)"', ENGINE / "authored/exercises.py")),
    ],
    "exercise.task_*": [*map(str.lower, KINDS), "tests", "climber", "best_player"],
    "exercise.test_*": SIGNS,
    "exercise.*_line": ["place", "unplace"],
    "games.*": [*VALUES, *words("hint threat fork slip mirror")],
    "games.*_in": VALUES,
    "games.*_by": VALUES,
    "games.estimate_*": VALUES,
    "grundy.*": [*VALUES, *words("none proved seen")],
    "grundy.digit_*": range(1, 8),
    "grundy.guess_*": ["win", "loss"],
    "grundy.option_*": WORDS,
    "grundy.period_*": ["proved", "seen"],
    "grundy.why_*": ["proved", "seen"],
    "heaps.*": words("from_heap how_many_taken left_of_them"),
    "learner.*": words("gains loses keeps"),
    "learner.after_*": VALUES,
    "learner.total_*": VALUES,
    "list.*": words("first previous next last to_start back on to_end"),
    "map.colour_*": COLOURINGS,
    "map.key_*": COLOURINGS,
    "own.*": found(r'Breach\("(\w+)"', ENGINE / "authored/answers.py"),
    "play.*": ["hint", "review", *STARTERS],
    "play.a_*": VALUES,
    "play.goal_*": set(CHALLENGES) - {"none", "safe-moves"},
    "play.tried_*": VALUES,
    "players.*": words("win block fork stop_fork force centre opposite corner edge"),
    "players.likely_*": ["win", "loss"],
    "players.perfect_*_by": ["win", "loss"],
    "players.strength_*": STRENGTHS,
    "players.name_*": ["human", *PLAYERS],
    "players.perfect_*": VALUES,
    "players.perfect_*_in": ["win", "loss"],
    "prose.box_*": words(
        "note abstract info tip hint important success question warning caution failure danger "
        "bug example quote"
    ),
    "reasons.*": ["is", "is_not"],
    "search.*": [*METHODS, *words("first back on last exact at_least at_most earlier later")],
    "search.node_*": words("current open done waiting cut given random"),
    "search.phase_*": search_state.PHASES,
    "slips.*": [*HINTS, *found(r'"hint": "(\w+)"', *ENGINE.glob("practice/*.py"))],
    "stepping.*": words("first back on last"),
    "sudoku.*": [*get_args(Verdict), "boxes_only", "all_units"],
    "sudoku.after_*": ["none", *HINT_STAGES],
    "sudoku.flag_*": ["clash", "wrong"],
    "sudoku.key_*": words("pattern placed removed strong weak"),
    "techniques.*": [*TECHNIQUES, *LEVELS, *words("x-chain xy-chain alternating-chain")],
    "trace.*": ["over", "out"],
    "trace.at_*": set(step_recorder.KINDS) - {"end"},
    "trace.back_*": ["over", "out"],
    "trace.gave_*": words("return yield raise"),
    "tree.*": words("symmetry play ply nodes positions games_ending"),
    "tree.best_*": words("draw win win_in win_by"),
    "tree.edge_*": ["taken", "best"],
    "verdicts.*": [
        *PASSES,
        *words("wrong returned_none raised too_slow not_loaded no_function wrong_answer"),
        *words("presentation runtime_error compile_error time_limit memory_limit output_limit"),
        *words("unbeaten lost illegal player_raised bad_random_case"),
        *words("unbeaten_wins drew illegal_move fell bad_game"),
        *words("test_failed test_raised test_too_slow no_name name_after_input still_working"),
    ],
    "workshop.first_*": VALUES,
}
NOTICES = {f"site.{page}{part}" for page in ("not_found", "offline") for part in ("", "_text")}
# Nothing asks for these any more, but teachers' files hold them.
RETIRED = {"exercise.in_file", "exercise.raised", "judges.in_input", "sudoku.restart"}


def strings(node):
    """The strings in some Python, with a * for each blank of an f-string."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
        children = [part for part in node.values if not isinstance(part, ast.Constant)]
    else:
        children = ast.iter_child_nodes(node)
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in children:
        yield from strings(child)


@pytest.fixture(scope="module")
def in_python():
    files = [*ENGINE.rglob("*.py"), *GENERATOR.rglob("*.py")]
    texts = {text for file in files for text in strings(ast.parse(file.read_bytes()))}
    return set(filter(KEY.fullmatch, texts))


def in_templates():
    return found(r"""say\(['"]([\w.]+)""", *GENERATOR.glob("theme/templates/*.html")) | NOTICES


def in_scripts():
    """Scripts have three sections, and name a phrase without its section."""
    files = list(GENERATOR.glob("static/js/*/*.js"))
    lines = "\n".join(found(r"(?:\bsay\(|DownloadFault\(|\bphrase(?: =|:)|this\.end\().*", *files))
    names = re.findall(r'(?<!== )"([a-z_]+)"', lines)
    homes = {name: section for section in ("page", "class_page") for name in ENGLISH[section]}
    return {f"{homes.get(name, 'loading')}.{name}" for name in names}


def test_every_key_that_is_built_at_run_time_is_listed_here(in_python):
    assert {key for key in in_python if "*" in key} == BUILT.keys()


def test_the_code_asks_for_exactly_the_phrases_that_there_are(in_python):
    built = {key.replace("*", str(word)) for key, choices in BUILT.items() for word in choices}
    asked = (in_python - BUILT.keys()) | built | in_templates() | in_scripts()
    assert asked == {f"{name}.{key}" for name in ENGLISH for key in ENGLISH[name]} - RETIRED


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_our_files_has_every_phrase_and_reads_as_a_courses_own(language):
    report = Report()
    read = read_phrase_file(ENGINE / f"locales/{language}.toml", "", report)
    assert {(name, key): blanks(pattern) for name, key, pattern in read} == {
        (name, key): blanks(pattern) for name in ENGLISH for key, pattern in ENGLISH[name].items()
    }
    assert not report.problems


def test_chinese_sets_a_latin_name_apart_and_not_a_chinese_one():
    say = Catalogue("zh-Hans")
    assert say("search.wants_max", mark="X") == "X 取最大"
    assert say("search.wants_max", mark="红方") == "红方取最大"
    assert Catalogue("en")("search.wants_max", mark="红方") == "红方 wants high"
