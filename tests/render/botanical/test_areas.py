import random

import pytest

from render.botanical.areas import narrow
from rules.botanical.grid import cell_named, spot_name


def names(grid):
    return [[area and area.name for area in row] for row in grid]


def block(columns, rows):
    return [spot_name((x, y)) for x in range(columns) for y in range(rows)]


def presses(spots):
    """The most that any spot needs, having checked every grid on the way."""
    grid = narrow(spots)
    areas = [area for row in grid for area in row if area]
    assert len(grid) <= 5
    assert all(len(row) <= 5 for row in grid)
    assert sorted(spot for area in areas for spot in area.spots) == sorted(spots)
    assert len({area.name for area in areas}) == len(areas)
    for row in grid:
        columns = [cell_named(area.spots[0])[0] for area in row if area]
        assert columns == sorted(columns)
    for column in zip(*grid, strict=True):
        rows = [cell_named(area.spots[0])[1] for area in column if area]
        assert rows == sorted(rows, reverse=True)
    if len(areas) == len(spots):
        assert all(area.spots == (area.name,) for area in areas)
        cells = [[area and cell_named(area.name) for area in row] for row in grid]
        assert all(len({cell[1] for cell in row if cell}) == 1 for row in cells)
        assert all(
            len({cell[0] for cell in line if cell}) == 1 for line in zip(*cells, strict=True)
        )
        return 1
    assert 1 < len(areas) <= 9
    return 1 + max(presses(area.spots) for area in areas)


def test_a_few_spots_lie_as_in_the_garden_without_its_empty_rows_and_columns():
    assert names(narrow(["B50", "B51", "E51", "C60"])) == [
        [None, "E51", None],
        [None, None, "C60"],
        ["B50", "B51", None],
    ]


def test_a_full_square_falls_into_nine_areas_numbered_as_they_are_read():
    grid = narrow(block(15, 15))
    assert names(grid) == [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "9"]]
    assert str(grid[2][0].extent) == "A50 to E54"
    assert names(narrow(grid[2][0].spots))[0] == ["E50", "E51", "E52", "E53", "E54"]


@pytest.mark.parametrize(
    ("columns", "rows", "most"),
    [(5, 5, 1), (25, 1, 2), (1, 25, 2), (26, 1, 3), (1, 60, 3), (130, 3, 4)],
)
def test_every_spot_of_a_block_is_a_few_presses_away(columns, rows, most):
    assert presses(block(columns, rows)) == most


@pytest.mark.parametrize("seed", range(30))
def test_every_scattered_spot_is_behind_one_button_and_in_its_order(seed):
    dice = random.Random(seed)
    garden = block(dice.randint(12, 60), dice.randint(3, 16))
    spots = dice.sample(garden, dice.randint(1, min(400, len(garden))))
    assert presses(spots) <= (1 if len(spots) <= 5 else 2 if len(spots) <= 25 else 3)
