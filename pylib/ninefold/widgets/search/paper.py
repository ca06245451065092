"""A numbered tree with nothing written in it yet."""

from ninefold.games.leaves import Route
from ninefold.ui.markup import Content
from ninefold.widgets.search.by_hand import ByHandView
from ninefold.widgets.search.nodes import window, worth

BLANK = "＿＿"


class BlankTree(ByHandView):
    def node(self, node: Route) -> Content:
        under = self.prunes and bool(self.children(node)) and window(BLANK, BLANK)
        return self.nodes.draw(node, "given", worth(""), under)
