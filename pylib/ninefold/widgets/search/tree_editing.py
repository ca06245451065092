"""Changing a numbered tree: a leaf, the order of some children, or all of its numbers."""

from dataclasses import replace
from random import Random

from ninefold.analysis.chance import pick
from ninefold.games.leaves import (
    Tree,
    branches_of,
    read_leaf,
    read_tree,
    subtree,
    tree_text,
    with_leaves,
    with_subtree,
)
from ninefold.options import read_choice
from ninefold.ui.controls import row
from ninefold.ui.markup import Content, Html, tag
from ninefold.ui.widget import Action, require
from ninefold.widgets.search.nodes import NumberedNodes, node_key, route_of
from ninefold.widgets.search.state import State

RANDOM_LEAVES = range(20)
SHIFTS = {"earlier": -1, "later": 1}


def edited(state: State, action: Action) -> State:
    tree, route = read_tree(state.leaves), route_of(state.selected)
    if action.name == "leaves":
        return _with_tree(state, read_tree(action.value), "")
    if action.name == "random":
        chance = Random(action.seed)
        return _with_tree(state, with_leaves(tree, lambda: pick(RANDOM_LEAVES, chance)), "")
    require(route)
    if action.name == "leaf":
        require(isinstance(subtree(tree, route), int))
        return _with_tree(state, with_subtree(tree, route, read_leaf(action.value)), state.selected)
    place = route[-1] + SHIFTS[read_choice(action.value, SHIFTS)]
    require(0 <= place < len(branches_of(subtree(tree, route[:-1]))))
    other = (*route[:-1], place)
    swapped = with_subtree(tree, route, subtree(tree, other))
    return _with_tree(state, with_subtree(swapped, other, subtree(tree, route)), node_key(other))


def editing_panel(nodes: NumberedNodes) -> Html:
    ui, route = nodes.ui, route_of(nodes.selected)
    if len(route) <= len(nodes.top):
        return tag("p.key", ui.say("search.edit_hint"))
    leaf, siblings = nodes.game.at(route), branches_of(nodes.game.at(route[:-1]))
    box = isinstance(leaf, int) and number_box(nodes, ui.say("search.value"), "leaf", str(leaf))
    shifts = (
        ui.button(
            ui.say(f"search.{name}"),
            "shift",
            name,
            enabled=0 <= route[-1] + shift < len(siblings),
            data_repeats=True,
        )
        for name, shift in SHIFTS.items()
    )
    return node_panel(nodes, box, shifts)


def node_panel(nodes: NumberedNodes, *controls: Content) -> Html:
    title = tag("strong", nodes.title(route_of(nodes.selected)))
    return tag("div.note.node-panel", title, row(*controls), id=nodes.ui.id("node"))


def number_box(nodes: NumberedNodes, label: str, action: str, text: str) -> Html:
    """It sends its text when the reader leaves it. Each node's box is another, by its id."""
    box_id = nodes.ui.id(f"{action}-{nodes.selected}")
    return nodes.ui.box(
        label,
        action,
        "value",
        text,
        id=box_id,
        data_action=action,
        data_take_focus=action == "value",
    )


def _with_tree(state: State, tree: Tree, selected: str) -> State:
    unanswered = replace(state, answers={}, cuts=(), checked=False, playing=False)
    return replace(unanswered, leaves=tree_text(tree), selected=selected)
