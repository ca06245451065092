import pytest

from ninefold.phrases import Refusal
from ninefold.sudoku.grid import Grid, geometry, mask_of, members


@pytest.mark.parametrize(("size", "peers"), [(4, 7), (6, 12), (9, 20)])
def test_every_cell_has_three_units_and_the_usual_peers(size, peers):
    shape = geometry(size)
    assert [len(unit.cells) for unit in shape.units] == [size] * 3 * size
    for cell in shape.cells:
        assert [unit for unit in shape.units if cell in unit.cells] == list(shape.units_of[cell])
        assert len(shape.peers[cell]) == peers


def test_a_box_of_six_is_two_rows_by_three_columns():
    shape = geometry(6)
    assert shape.boxes[2].name == "box 3"
    assert shape.named(shape.boxes[2].cells) == ("r3c1", "r3c2", "r3c3", "r4c1", "r4c2", "r4c3")


def test_text_and_cells():
    grid = Grid.from_text("1..4.41.2..3.32.")
    assert (grid.size, grid.cells[:4]) == (4, (1, 0, 0, 4))
    assert grid.with_digit(1, 2).with_digit(0, 0).text == ".2.4.41.2..3.32."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("." * 80, "A grid has 16, 36 or 81 cells, not 80."),
        ("....5" + "." * 11, "r2c1 holds “5”, which is not a dot or a digit from 1 to 4."),
        ("0" * 81, "r1c1 holds “0”, which is not a dot or a digit from 1 to 9."),
    ],
)
def test_from_text_is_strict(text, message, say):
    with pytest.raises(Refusal) as refusal:
        Grid.from_text(text)
    assert say(refusal.value.reason) == message


def test_masks():
    assert mask_of([3, 0]) == 0b1001
    assert members(1 << 80 | 0b110) == (1, 2, 80)
