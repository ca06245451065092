from ninefold.sudoku.checking import boxes_only_verdict, conflicts, fools_boxes_only, verdict
from ninefold.sudoku.grid import Grid

DIGITS = "123456789"


def shifted_rows(shifts):
    return Grid.from_text("".join(DIGITS[shift:] + DIGITS[:shift] for shift in shifts))


SOLVED = shifted_rows([0, 3, 6, 1, 4, 7, 2, 5, 8])


def test_solved_and_unfinished():
    assert (verdict(SOLVED), conflicts(SOLVED)) == ("solved", ())
    assert verdict(SOLVED.with_digit(40, 0)) == verdict(Grid.empty(6)) == "unfinished"


def test_every_clash_is_listed_by_unit_digit_and_cells(say):
    found = conflicts(Grid.from_text("11.1" + "1..." + "...2" + "...2"))
    assert [say(clash.reason) for clash in found] == [
        "1 is repeated in row 1: r1c1, r1c2, r1c4.",
        "1 is repeated in column 1: r1c1, r2c1.",
        "2 is repeated in column 4: r3c4, r4c4.",
        "1 is repeated in box 1: r1c1, r1c2, r2c1.",
        "2 is repeated in box 4: r3c4, r4c4.",
    ]
    assert found[0].cells == (0, 1, 3)


def test_good_rows_and_columns_are_not_enough():
    grid = shifted_rows(range(9))
    assert verdict(grid) == boxes_only_verdict(grid) == "conflict"
    assert {clash.unit.kind for clash in conflicts(grid)} == {"box"}


def test_nine_copies_of_one_box_fool_the_boxes_only_checker():
    grid = Grid.from_text(("123" * 3 + "456" * 3 + "789" * 3) * 3)
    assert (boxes_only_verdict(grid), verdict(grid)) == ("solved", "conflict")
    assert fools_boxes_only(grid)
    assert not fools_boxes_only(SOLVED)
    assert not fools_boxes_only(grid.with_digit(0, 0))
