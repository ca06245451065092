"""Numbered trees, held against a plain alpha-beta that shares nothing with the engine."""

import json
from math import inf
from random import Random

import pytest

from ninefold import host
from ninefold.games.leaves import read_tree
from ninefold.locales import Catalogue
from ninefold.options import BadOption
from ninefold.phrases import Refusal
from support.widgets import Driver

TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]"


def random_tree(chance, depth=4, top=True):
    if not top and (not depth or chance.random() < 0.2):
        return chance.randint(-2, 3)  # few values, so that many tie
    return [random_tree(chance, depth - 1, False) for _ in range(chance.randint(1, 3))]


def alpha_beta(tree, log, key="0", high=True, alpha=-inf, beta=inf):
    """Logs each node that it searches: its score, and α and β as it leaves."""
    score = tree
    if isinstance(tree, list):
        score = -inf if high else inf
        for number, child in enumerate(tree, 1):
            below = alpha_beta(child, log, f"{key}.{number}", not high, alpha, beta)
            score = max(score, below) if high else min(score, below)
            alpha, beta = (max(alpha, score), beta) if high else (alpha, min(beta, score))
            if alpha >= beta:
                break
    log[key] = score, alpha, beta
    return score


def worth(tree, seen, unseen, key="0", high=True):
    """Its minimax value, if all that was not searched were worth `unseen`."""
    if key not in seen or not isinstance(tree, list):
        return tree if key in seen else unseen
    values = [worth(c, seen, unseen, f"{key}.{n}", not high) for n, c in enumerate(tree, 1)]
    return max(values) if high else min(values)


def nodes(tree, key="0"):
    yield key, tree
    for number, child in enumerate(tree if isinstance(tree, list) else (), 1):
        yield from nodes(child, f"{key}.{number}")


def written(number):
    return {inf: "+∞", -inf: "−∞"}.get(number) or str(number).replace("-", "−")


def answers(tree):
    """By node: its sign, score, α and β. Then the branches that are cut."""
    log = {}
    alpha_beta(tree, log)
    found = {}
    for key, node in nodes(tree):
        if key in log and isinstance(node, list):
            high = key.count(".") % 2 == 0
            least, most = (worth(node, log, unseen, key, high) for unseen in (-inf, inf))
            sign = "" if least == most else "≥" if least == log[key][0] else "≤"
            found[key] = sign, *map(written, log[key])
    return found, [k for k, _ in nodes(tree) if k not in log and k.rpartition(".")[0] in log]


def fill_in(driver, found, cuts):
    for key, (sign, score, alpha, beta) in found.items():
        driver.press("select", key)
        driver.press("value", (sign or "=") + score)
        driver.press("alpha", alpha)
        driver.press("beta", beta)
    for key in cuts:
        driver.press("cut", key)
    return driver.press("check")


def challenge(leaves=TEXTBOOK, **options):
    return Driver("search", game="tree", leaves=leaves, challenge="by-hand", **options)


def test_the_textbook_figure():
    driver = Driver("search", game="tree", leaves=TEXTBOOK)
    assert len(driver.view.select(".node")) == 13
    view = driver.press("step", "last")
    assert view.texts(".worth") == ["3", "3", "≤ 2", "2"]
    assert view.texts(".window") == ["α 3 β +∞", "α −∞ β 3", "α 3 β 2", "α 3 β 2"]
    assert view.texts(".cut .leaf") == ["4", "6"]
    assert view.texts(".comparison .count") == ["9", "7"]


@pytest.mark.parametrize("seed", range(60))
def test_the_end_of_a_search_is_that_of_plain_alpha_beta(seed):
    tree = random_tree(Random(seed))
    found, cuts = answers(tree)
    view = Driver("search", game="tree", leaves=json.dumps(tree)).press("step", "last")
    shown = {
        node.attrs["data-value"]: (
            node.css_first(".worth").text(),
            node.css_first(".window").text(),
        )
        for node in view.select(".node:has(.window)")
    }
    assert shown == {
        key: (f"{sign} {score}".strip(), f"α {alpha} β {beta}")
        for key, (sign, score, alpha, beta) in found.items()
    }
    assert view.values(".node.cut:not(.below)") == cuts


@pytest.mark.parametrize("seed", range(15))
def test_a_challenge_takes_the_right_answers_and_no_single_change_to_them(seed):
    chance = Random(seed)
    tree = random_tree(chance, 3)
    found, cuts = answers(tree)
    assert fill_in(challenge(json.dumps(tree)), found, cuts).frame["done"]
    key = chance.choice(list(found))
    for part, wrong in enumerate(["≥" if found[key][0] != "≥" else "", "9", "9", "9"]):
        changed = found | {key: (*found[key][:part], wrong, *found[key][part + 1 :])}
        view = fill_in(challenge(json.dumps(tree)), changed, cuts)
        assert (view.frame["done"], view.values(".at-fault")) == (False, [key])
    branch = chance.choice([k for k, _ in nodes(tree) if k.rpartition(".")[0] in found])
    view = fill_in(challenge(json.dumps(tree)), found, {*cuts} ^ {branch})
    assert (view.frame["done"], view.values(".at-fault")) == (False, [branch])


@pytest.mark.parametrize(
    ("changes", "cuts", "words"),
    [
        ({"0.2": ("", "2", "3", "2")}, None, "C has the right number, but the wrong sign"),
        ({"0.2": ("≤", "2", "-inf", "2")}, None, "α at C is wrong. It is handed down from A"),
        ({"0.1": ("", "12", "-∞", "3"), "0": ("", "9", "3", "inf")}, None, "lowest of the scores"),
        ({"0": ("", "3", "3", "3")}, None, "β at A is wrong. The top starts"),
        ({}, ["0.2.2"], "Leaf 6 under C should be cut. By then C has α (3) ≥ β (2)"),
        ({}, ["0.2.2", "0.2.3", "0.3.3"], "D still has α (3) < β (5)"),
    ],
)
def test_the_first_wrong_answer_is_explained(changes, cuts, words):
    found, right_cuts = answers(json.loads(TEXTBOOK))
    assert words in fill_in(challenge(), found | changes, cuts or right_cuts).status


def test_a_minimax_challenge_asks_only_for_values():
    driver = challenge("[[1,5],[7,4]]", method="minimax")
    assert "B is the next to need a value" in driver.press("check").status
    for key, value in ("0.1", "1"), ("0.2", "４"), ("0", "+4"):
        driver.press("select", key)
        assert not driver.press("value", value).select(".window, [data-action=cut]")
    assert driver.press("check").frame["done"]


@pytest.mark.parametrize("typed", ["≥1", "abc", "1.5"])
def test_check_marks_what_was_typed_last_even_if_it_is_no_number(typed):
    driver = challenge("[1]", method="minimax")
    driver.press("select", "0")
    driver.press("value", "1")
    driver.press("value", typed)
    assert f"“{typed}” at A is not a whole number" in driver.press("check").status
    driver.press("value", "1.0")
    assert driver.press("check").frame["done"]


def test_a_node_that_is_untouched_is_next_and_not_wrong():
    view = fill_in(challenge(), {"0.1": ("", "3", "-math.inf", "3")}, [])
    assert view.status.startswith("C is the next to need a value.")
    assert not view.select(".at-fault")


def test_check_goes_to_a_blank_node_and_approves_of_nothing_after_it():
    view = fill_in(challenge(), {"0.2": ("", "5", "3", "2")}, [])
    assert view.status.endswith("the rest is not checked yet.")
    assert view.values(".to-do") == view.values(".selected") == ["0.1"]


def test_numbers_are_read_as_people_write_them():
    answer = {"0": ("", "-1,000,000", "-1000000", "+ inf")}
    assert fill_in(challenge("[-1000000]"), answer, []).frame["done"]
    assert not fill_in(challenge("[15]"), {"0": ("", "1,5", "15", "inf")}, []).frame["done"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"method": "mcts"}, "with the method minimax or alpha-beta"),
        ({"depth": 1}, "takes no depth"),
        ({"moves": "1,1"}, "end at a leaf"),
        ({"leaves": str([0] * 65)}, "up to 64 leaves, and the tree has 65"),
    ],
)
def test_an_unfit_challenge_is_told_why(options, words):
    with pytest.raises(BadOption) as refused:
        challenge(**options)
    assert words in Catalogue("en")(refused.value.reason)


def test_a_new_tree_keeps_its_result_back_and_an_edit_shows_it():
    driver = Driver("search", game="tree")
    driver.press("select", "0.1.1")
    assert "The search is over" in driver.press("leaf", "7").status
    for action in ("random", ""), ("leaves", "[[1,2],[3,4]]"):
        driver.press("step", "last")
        assert not any(driver.press(*action).texts(".worth"))


def test_the_move_that_is_chosen_is_not_one_whose_bound_only_ties():
    # D is cut at its 3, and is really worth 0.
    view = Driver("search", game="tree", leaves="[[1],[3],[3,0]]").press("step", "last")
    assert view.status.endswith("Max chooses C.")
    view = Driver("search", game="tree", leaves="[[-7,9],-2]").press("step", "last")
    assert view.status.endswith("Max chooses the leaf −2.")


def test_nodes_with_one_leaf_each_have_room_for_their_labels():
    places = challenge("[[1],[2],[3,4]]").view.values("[data-depth='1']", "style")
    assert [place.partition(";")[0] for place in places] == [f"--place:{x}.00" for x in (1, 3, 5)]


def test_a_link_cannot_make_a_challenge_easier():
    assert "same shape" in challenge().press("open", v="1", leaves="[1]").refusal


def test_reordering_and_editing_change_the_count():
    driver = Driver("search", game="tree")
    driver.press("select", "0.3.3")
    driver.press("shift", "earlier")
    assert driver.press("shift", "earlier").texts(".comparison .count") == ["9", "5"]
    assert driver.press("leaf", "−20").values(".long input", "value") == [
        "[[3,12,8],[2,4,6],[-20,14,5]]"
    ]
    assert "whole number" in driver.press("leaf", "2.5").refusal
    before = driver.state["now"]["leaves"]
    after = json.loads(driver.press("random", seed=1).frame["state"]["now"]["leaves"])
    assert list(map(len, after)) == [3, 3, 3]
    assert driver.press("undo").frame["state"]["now"]["leaves"] == before != json.dumps(after)


def test_undo_may_take_away_the_selected_node():
    driver = Driver("search", game="tree", leaves="[1,2]")
    driver.press("leaves", TEXTBOOK)
    driver.press("select", "0.3.3")
    assert not driver.press("undo").select(".node-panel")


@pytest.mark.parametrize(
    "text", ["[[1, -2], 3]", " [[+1,−2,],\n03]", "【［１，－２］、３】", "((1, -2), 3)"]
)
def test_a_tree_is_read_as_people_type_it(text):
    assert read_tree(text) == ((1, -2), 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "nested lists"),
        ("5", "nested lists"),
        ("[[1,2],[3", "a ] is missing"),
        ("[1,,2]", "from “,2]”, at character 4"),
        ("[1,[]]", "empty list"),
        ("[1.5]", "“1.5” is not a whole number"),
        ("[true]", "not a whole number"),
        ("[1000001]", "not a whole number"),
        ("[" * 13 + "1" + "]" * 13, "12 levels"),
        ("[" + "1," * 5000 + "1]", "10,000 characters"),
    ],
)
def test_a_bad_tree_is_refused_with_its_cause(text, words):
    with pytest.raises(Refusal) as refused:
        read_tree(text)
    assert words in Catalogue("en")(refused.value.reason)


@pytest.mark.parametrize(
    ("options", "blamed"),
    [
        ({"challenge": "by-hand"}, "challenge"),
        ({"game": "tree", "challenge": "by-hand", "depth": 1}, "challenge"),
        ({"game": "tree", "leaves": "[1,"}, "leaves"),
        ({"method": "mcts", "depth": 2}, "depth"),
        ({"effort": 2}, "effort"),
    ],
)
def test_options_that_do_not_go_together_are_named(options, blamed):
    with pytest.raises(BadOption) as refused:
        Driver("search", **options)
    assert refused.value.option == blamed


@pytest.mark.parametrize(("moves", "score"), [("", 3), ("2", -2), ("3,1", 14)])
def test_solve_gives_the_score_for_the_player_to_move(moves, score):
    options = {"game": "tree", "leaves": TEXTBOOK, "moves": moves}
    assert json.loads("".join(host.solution_report(options, as_json=True)))["score"] == score
