"""The referee, with this process standing in for the sandboxes."""

import json
from itertools import permutations

import pytest

from ninefold import host
from ninefold.classroom.round_robin import HOSTS, _pairings
from ninefold.phrases import Refusal
from support.class_course import FIRST, ILLEGAL, LAST, LOOPING
from support.courses import soup
from support.pupils import progress_file, record


def enter(view, tasks, **players):
    for name, code in players.items():
        view.add(name, progress_file({"two#player": record(tasks["player"], code=code)}, name))
    return view.begin_round_robin(3)


def play(view, outcome=None):
    """Gives the code of each run."""
    runs, turn = [], view.next_turn()["turn"]
    while turn:
        events, task = [], turn["run"]["task"]
        runs.append(json.loads(task)["code"])
        if runs[-1] != LOOPING:
            host.run(task, host.Outside(lambda event, last, to=events: to.append(event)))
        ending = "timeout" if runs[-1] == LOOPING else "done"
        turn = view.next_turn(ending, outcome or f"[{','.join(events)}]")["turn"]
    return runs


def table(view):
    rows = soup(view.league()).select("tbody tr")
    return [[cell.text for cell in row.select("th, td")[:6]] for row in rows]


def test_a_loop_or_an_illegal_move_forfeits_and_spoils_nothing_else(view, tasks):
    assert enter(view, tasks, loop=LOOPING, first=FIRST, bad=ILLEGAL, last=LAST) == 12
    assert play(view).count(LOOPING) == 1
    # Of `first` and `last`, whoever starts fills a row.
    assert table(view) == [
        ["1 first", "10", "5", "0", "1", "0"],
        ["1 last", "10", "5", "0", "1", "0"],
        ["3 bad", "0", "0", "0", "6", "6"],
        ["3 loop", "0", "0", "0", "6", "6"],
    ]
    games = {shown["title"]: shown["html"] for shown in (view.watch(n, 0) for n in range(12))}
    assert 'aria-label="XXX----OO"' in games["first (X) against last (O)"]
    assert "loop forfeits. The player took more than 2 s" in games["first (X) against loop (O)"]
    assert "bad forfeits. The player gave no legal move." in games["bad (X) against last (O)"]


def test_a_forged_answer_can_neither_take_a_square_twice_nor_move_for_the_other_side(view, tasks):
    enter(view, tasks, a=FIRST, b=LAST)
    answers = {"---------": "1", "X--------": "1"}
    play(view, json.dumps([{"kind": "answers", "fields": answers}]))
    assert [game.line.text for game in view.robin.fixtures] == ["1", "1"]
    assert [row[5] for row in table(view)] == ["1", "1"]


def test_too_many_players_are_refused(view, tasks):
    with pytest.raises(Refusal, match="player_count"):
        enter(view, tasks, **{f"p{number}": FIRST for number in range(41)})


@pytest.mark.parametrize("count", [2, HOSTS, HOSTS + 1, 30])
def test_everyone_starts_once_against_everyone_with_few_running_at_once(count):
    games = list(_pairings(count))
    assert sorted((one, other) for one, other, _ in games) == list(permutations(range(count), 2))
    assert all({one, other} <= set(kept) and len(kept) <= HOSTS + 1 for one, other, kept in games)
