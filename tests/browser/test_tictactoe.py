import pytest
from playwright.sync_api import expect

from support.courses import fence
from support.reader import PHONE
from support.textbook import Textbook

PAGE = "\n".join(
    [
        fence("play", id="game"),
        fence("play", id="two", opponent="human"),
        fence("play", id="big", rows=4, cols=4, k=4, misere=True),
        fence("play", id="small"),
        fence("play", id="four-by-four", rows=4, cols=4, k=4),
        fence("game-tree", id="tree"),
        fence("game-list", id="list"),
        fence("search", id="search", moves=159287),
    ]
)


def test_a_whole_game_against_the_perfect_opponent_with_review(shared_page):
    game = shared_page.widget("#game").play("129")
    assert game.position == "XXO-O-O-X"
    expect(game.status).to_contain_text("O wins")
    expect(game.find(".strikes")).to_be_visible()
    expect(game.press("review").status).to_contain_text("Move 5, X’s 9, turned a draw into a loss")
    game.press("rewind").play("76")
    game.find("[data-move]").first.click()
    expect(game.status).to_contain_text("It is a draw.")
    expect(game.find(".tally dd")).to_have_text(["0", "1", "1"])
    assert game.press("new").position == "---------"
    assert game.choose("starts", "opponent").position.count("X") == 1


def test_two_people_by_keyboard_alone(shared_page):
    game = shared_page.widget("#two")
    game.find('[data-move="1"]').focus()
    assert game.keys("ArrowDown", "ArrowRight", "Enter", "1", "9").position == "O---X---X"
    expect(game.control("move", 5)).to_be_focused()
    expect(game.keys("5").status).to_contain_text("Square 5 is already taken.")
    expect(game.keys("Tab").control("new")).to_be_focused()
    assert game.keys("Tab", "Enter", "Enter").position == "----X----"
    assert game.keys("Tab", "Enter").position == "O---X----"


def test_by_touch_on_a_phone_with_nothing_shifting(lesson):
    reader = lesson(fence("play") + "\nAfter.", **PHONE)
    reader.server.faults["engine.zip"] = "held"
    game = reader.open(until="loading").widget()
    box = game.root.bounding_box()
    reader.server.release.set()
    reader.wait_for_python("ready")
    assert game.root.bounding_box() == box
    game.find('[data-move="1"]').tap()
    assert game.settle().position == "X---O----"
    assert game.root.bounding_box() == box


@pytest.mark.full
def test_a_link_opens_the_position_and_a_bad_one_says_why(lesson):
    reader = lesson(fence("play", id="g"))
    game = reader.open().widget().choose("opponent", "weighted").play("19").press("link")
    expect(game.find(".loader")).to_contain_text("Link copied.")
    link = reader.page.evaluate("navigator.clipboard.readText()")
    assert link == game.find("[data-link]").input_value()
    assert link.endswith("/#widget=g&v=1&moves=1593&opponent=weighted&starts=reader&first=X")
    other = reader.fresh().open(link.removeprefix(reader.server.url))
    assert other.widget().settle().position == "X-O-O---X"
    other.page.goto(link.replace("1593", "1591"))
    expect(other.widget().status).to_contain_text("Move 4: Square 1 is already taken.")
    assert other.widget().position == "X-O-O---X"


def test_a_long_move_shows_progress_and_stops_while_other_boards_stay_live(shared_page):
    slow, quick = shared_page.widget("#big"), shared_page.widget("#small")
    slow.find('[data-move="2"]').click()
    expect(slow.find(".working")).to_contain_text("steps so far")
    assert quick.play("1").position == "X---O----"
    expect(slow.press("stop").find(".job")).to_contain_text("Stopped.")
    assert slow.position == "-X" + "-" * 14
    assert slow.press("undo").position == "-" * 16


@pytest.mark.full
def test_four_by_four_is_played_to_the_end_without_loss(shared_page):
    game = shared_page.widget("#four-by-four")
    while game.find("[data-move]").count():
        game.play([game.find("[data-move]").last.get_attribute("data-move")])
    assert Textbook(4, 4, 4).winner(game.position) in ("O", "D")


def test_walking_the_tree(shared_page):
    tree = shared_page.widget("#tree")
    expect(tree.status).to_contain_text("255,168 games")
    expect(tree.play("5").status).to_contain_text("X wins 15,648, O wins 5,616, drawn 4,608")
    tree.control("node", "52").click()
    expect(tree.settle().status).to_contain_text("X wins in 5 moves")
    assert tree.keys("ArrowRight", "ArrowUp", "ArrowLeft").position == "---X-----"
    expect(tree.find(".node[aria-current]")).to_be_focused()
    expect(tree.keys(*["ArrowDown"] * 8).status).to_contain_text("It is a draw.")
    assert tree.enter("jump", "3 1 7 5 9 6 8").position == "O-X-OOXXX"
    expect(tree.enter("jump", "33").status).to_contain_text("already taken")
    expect(tree.control("jump").locator("input")).to_have_value("33")
    assert tree.press("crumb", "31").position == "O-X------"
    expect(tree.control("jump").locator("input")).to_have_value("31")
    assert tree.press("play").play("2").position.count("O") == 2
    tree.press("crumb", "").press("by-ply")
    expect(tree.find("tfoot .count")).to_have_text(["549,946", "5,478", "255,168"])


@pytest.mark.full
def test_browsing_and_downloading_every_game(shared_page):
    games = shared_page.widget("#list")
    expect(games.enter("jump", "255168").find(".chosen")).to_contain_text("9876543")
    expect(games.press("rewind", 7).find(".still")).to_have_attribute("aria-label", "-" * 9)
    with shared_page.page.expect_download() as download:
        games.press("download")
    expected = "".join(",".join(record) + "\n" for record in Textbook().records())
    assert download.value.path().read_text() == "MOVES,BOARD,WINNER\n" + expected
    games.enter("opening", "5").choose("winner", "D")
    expect(games.status).to_contain_text("4,608 games.")


def test_stepping_through_a_search(shared_page):
    search = shared_page.widget("#search")
    search.press("step", "over").keys("ArrowRight", "ArrowDown")
    expect(search.find(".node.cut:not(.below)")).to_have_count(1)
    expect(search.keys("ArrowLeft").find(".node.cut")).to_have_count(0)
    search.press("step", "last").press("step", "back").press("step", "back").press("auto")
    expect(search.status).to_contain_text("The search is over")
    search.enter("position", "")
    expect(search.find(".comparison .count").nth(1)).to_have_text("18,297")
    search.find("input[type=range]").fill("36592")
    expect(search.status).to_contain_text("found by visiting 18,297 nodes")
