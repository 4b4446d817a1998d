import pytest

from render.league.bracket import Box, Bracket, Seat, Stage
from render.league.standings import Cell, Line, Mark, Standings
from tests.render.test_every_artist import assert_fit_to_be_inline

CELLS = [Cell(1), Cell(2, shared=True), Cell(mark=Mark.FREE), Cell(), Cell(mark=Mark.PLAYING)]


def name(entrant):
    return f"{entrant} {'W' * 28}" if entrant % 5 == 2 else f"Player {entrant}"


def standings(entrants, rounds):
    lines = [
        Line(
            e + 1 if e < entrants - 1 else None,
            name(e),
            118.5,
            10.33,
            [CELLS[(e + r) % 5] for r in range(rounds)],
            climbed=e % 3 - 1,
        )
        for e in range(entrants)
    ]
    return Standings("Winter " * 9, "Round 3 of 5", range(1, rounds + 1), lines)


def bracket(tables, size, current):
    """With this many tables in each round."""
    stages = []
    for number, count in enumerate(tables):
        each = tables[number - 1] // count if number else 0
        boxes = [
            Box(
                table + 1,
                [
                    Seat(name(table * size + s), "999", through=s == 0, out=s > 0)
                    if number <= current
                    else Seat()
                    for s in range(size)
                ],
                range(table * each, (table + 1) * each),
            )
            for table in range(count)
        ]
        stages.append(Stage(f"Round {number + 1}", boxes, final=count == 1))
    return Bracket("The Cup", "Taj Mahal", stages, current)


@pytest.mark.parametrize(("entrants", "rounds"), [(2, 0), (16, 5), (17, 20), (200, 1)])
def test_standings_are_legible_and_their_pages_hold_everyone(entrants, rounds):
    sheet = standings(entrants, rounds)
    for page in {0, sheet.pages - 1}:
        assert_fit_to_be_inline(sheet.draw(page))
    lines = [line for page in range(sheet.pages) for line in sheet.text(page).splitlines()]
    assert len(lines) == entrants
    assert all(name(entrant) in line for entrant, line in enumerate(lines))


def test_standings_in_words():
    assert standings(2, 5).text().splitlines() == [
        "1. Player 0: 118.5 points. Places: 1st, 2nd (tied), free round, no result, still playing",
        "Player 1 (left): 118.5 points. Places: 2nd (tied), free round, no result, still playing, "
        "1st",
    ]


@pytest.mark.parametrize(
    ("tables", "size", "current"),
    [([1], 3, 0), ([4, 1], 4, 0), ([8, 4, 2, 1], 2, 3), ([40, 8, 2, 1], 5, 0), ([9, 3, 1], 3, 2)],
)
def test_a_bracket_is_legible_and_its_pages_hold_every_table_so_far(tables, size, current):
    sheet = bracket(tables, size, current)
    for page in {0, sheet.pages - 1}:
        assert_fit_to_be_inline(sheet.draw(page))
    assert f"Round {current + 1}:" in sheet.text()
    words = "\n".join(sheet.text(page) for page in range(sheet.pages))
    assert words.count(" 999") == size * sum(tables[: current + 1])
