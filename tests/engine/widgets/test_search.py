from support.widgets import Driver


def test_scores_rise_and_a_step_back_undoes_a_step():
    # X has 3, 4 and 6 left. After 3, O loses by 4 and draws by 6.
    driver = Driver("search", moves="159287", method="minimax")
    views = [driver.press("step", "on") for _ in range(10)]
    assert views[2].status == "The game is over here. It scores +1."
    assert views[8].status == "Move 6 comes back with 0. This position is worth 0."
    assert driver.press("step", "back").frame["html"] == views[8].frame["html"]
    driver.press("step", "first")
    assert driver.press("step", "over").frame["html"] == views[9].frame["html"]


def test_cut_branches_are_shown_with_alpha_and_beta():
    # With a draw in hand from 3, X tries 4, and O's first reply wins.
    driver = Driver("search", moves="159287")
    driver.press("step", "over")
    driver.press("step", "on")
    view = driver.press("step", "over")
    assert "Now α (0) ≥ β (−1), so move 6 is cut." in view.status
    assert view.values(".node.cut:not(.below)", "aria-label") == ["Move 6, XO-XOOOXX, cut"]
    assert view.texts(".window") == ["α 0 β +∞", "α 0 β −1"]


def test_the_whole_tree_can_be_searched_to_its_end():
    view = Driver("search", method="minimax").press("step", "last")
    assert view.status.endswith("worth 0, found by visiting 549,946 nodes. X chooses 1.")
    assert view.texts(".comparison .count")[:2] == ["549,946", "18,297"]


def test_playing_stops_by_itself_at_the_end():
    driver = Driver("search", moves="15928736")
    assert driver.press("auto").select("[data-after]")
    driver.press("tick")
    assert not driver.press("tick").select("[data-after]")
    assert "The search is over" in driver.view.status
