"""What anyone may know, which in this game is everything but the coming dice."""

from rules.after_the_flood.combat import equipment_ranking
from rules.after_the_flood.components import Components, Good, Place, components
from rules.after_the_flood.pieces import Action, City, Garrison, Player, Stage
from rules.after_the_flood.scoring import empire_points, majorities, outcome
from rules.after_the_flood.state import State
from rules.contract import BaseView, Seat
from rules.game import clone


class View(BaseView, kw_only=True):
    improvement_table: str
    era: int
    order: tuple[Seat, ...]
    players: tuple[Player, ...]
    bank: dict[Good, int]
    cities: dict[Place, City]
    garrisons: dict[Place, Garrison]
    founders: tuple[Seat, ...]
    action: Action

    # These follow from the rest.
    best_equipped: tuple[Seat, ...]  # the founders, best first
    incomes: tuple[dict[Good, int], ...]  # if the era ended now
    empire_points: tuple[int, ...]  # likewise
    leaders: dict[Place, Seat]  # who would score each majority
    winner: Seat | None

    @property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def improving(self) -> bool:
        return self.action.stage in (Stage.IMPROVE, Stage.LUXURIES)

    @property
    def improvement_points(self) -> tuple[int, ...]:
        return self.box.improvements[self.improvement_table]


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        edition=state.edition,
        active=state.active,
        scores=state.scores,
        improvement_table=state.improvement_table,
        era=state.era,
        order=tuple(state.order),
        players=tuple(map(clone, state.players)),
        bank=dict(state.bank),
        cities=dict(state.cities),
        garrisons=dict(state.garrisons),
        founders=tuple(state.founders),
        action=clone(state.action),
        best_equipped=tuple(equipment_ranking(state)),
        incomes=tuple(map(state.income, state.seats)),
        empire_points=tuple(empire_points(state, each) for each in state.seats),
        leaders={place: each for each in state.seats for place in majorities(state, each)},
        winner=outcome(state).winners[0] if state.active is None else None,
    )
