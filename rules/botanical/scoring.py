"""What a card scores, and who wins."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.botanical import names
from rules.botanical.components import GRADES, LOWEST_GRADE, Card, Mode, components
from rules.botanical.garden import Garden
from rules.botanical.grid import Cell
from rules.botanical.state import State
from rules.contract import Result, highest_score_wins, who
from rules.text import Text, listed, sentences, series, tr


class Score(NamedTuple):
    printed: int
    colour: int
    species: int
    special: int


def score(garden: Garden, card: Card, at: Cell, month: int) -> Score:
    """What a card scores as it is placed. Cards already in the garden never score again."""
    neighbours = garden.neighbours(card.size, at)
    colour = species = special = 0
    if card.species:
        for other in neighbours:
            colour += other.colour is card.colour
            species += other.species is card.species
    if bonus := card.bonus:
        matches = sum(other.counts_as(bonus.beside) for other in neighbours)
        special = bonus.points * (matches if bonus.each else min(matches, 1))
    if month not in card.season:
        special -= card.penalty
    return Score(card.value, colour, species, special)


def grade_floors(state: State) -> dict[str, int]:
    """The least total for each grade, lowest first."""
    players = len(state.seats)
    floors = components(state.edition).grade_floors[players]
    return {grade: floor * players for grade, floor in zip(GRADES, floors, strict=True)}


def grade(state: State) -> str:
    reached = [grade for grade, floor in grade_floors(state).items() if sum(state.scores) >= floor]
    return reached[-1] if reached else LOWEST_GRADE


def ladder(floors: Iterable[tuple[str, int]]) -> Text:
    return series(f"{grade} {floor}" for grade, floor in floors)


def team_total(players: Iterable[str], total: int) -> Text:
    return tr("{players} have {points}.", players=listed(players), points=names.points(total))


def outcome(state: State) -> Result:
    if state.mode is Mode.COMPETITIVE:
        return highest_score_wins(state)
    totals = {side: sum(state.scores[seat] for seat in side) for side in state.sides}
    best = max(totals.values())
    if state.mode is Mode.TEAMS:
        remark = sentences(*(team_total(map(who, side), total) for side, total in totals.items()))
    else:
        remark = sentences(
            tr(
                "The garden gets grade {grade}, with {points}.",
                grade=grade(state),
                points=names.points(best),
            ),
            tr(
                "Points needed for each grade: {grades}.",
                grades=ladder(grade_floors(state).items()),
            ),
        )
    return Result(
        scores=state.scores,
        winners=tuple(seat for seat in state.seats if totals[state.side_of(seat)] == best),
        sides=state.sides,
        remark=remark,
    )
