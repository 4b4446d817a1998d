"""Points for empires, cities and majorities, and who wins."""

from rules.after_the_flood.components import Place
from rules.after_the_flood.names import PLACES, plus_points
from rules.after_the_flood.state import Source, State
from rules.contract import Result, Seat, who
from rules.text import listed, tr, trn

REGION_POINTS = 2
WOOD_TO_IMPROVE = 2


def nippur_points(state: State, seat: Seat) -> int:
    if not state.has_city(seat, Place.NIPPUR):
        return 0
    return sum(region in state.box.sumer for region in state.regions_of(seat))


def empire_points(state: State, seat: Seat) -> int:
    return REGION_POINTS * len(state.regions_of(seat)) + nippur_points(state, seat)


def score_empires(state: State) -> None:
    for seat in state.order:
        if regions := len(state.regions_of(seat)):
            points, bonus = REGION_POINTS * regions, nippur_points(state, seat)
            state.award(seat, points, Source.EMPIRES.value)
            state.award(seat, bonus, Source.NIPPUR.value)
            state.tell(
                trn(
                    "{player} holds {count} region: {points}.",
                    "{player} holds {count} regions: {points}.",
                    regions,
                    player=who(seat),
                    points=plus_points(points),
                )
            )
            if bonus:
                state.tell(
                    tr(
                        "{player} owns Nippur: {points}.",
                        player=who(seat),
                        points=plus_points(bonus),
                    )
                )


def improvement_points(state: State, luxuries: int) -> int:
    return state.box.improvements[state.improvement_table][luxuries]


def unimproved(state: State, seat: Seat) -> list[Place]:
    return [place for place in state.cities_of(seat) if not state.cities[place].improved]


def majorities(state: State, seat: Seat) -> dict[Place, int]:
    """The points for each place where `seat` has the most workers. A tie scores for nobody."""
    places = state.box.map.places
    return {
        place: places[place].points
        for place, workers in state.players[seat].placed.items()
        if workers and places[place].points and workers > max(state.rival_workers(seat, place))
    }


def score_majorities(state: State) -> None:
    for seat in state.order:
        if won := majorities(state, seat):
            state.award(seat, sum(won.values()), Source.MAJORITIES.value)
            state.tell(
                tr(
                    "{player} has the most workers in {places}: {points}.",
                    player=who(seat),
                    places=listed(PLACES[place] for place in won),
                    points=plus_points(sum(won.values())),
                )
            )


def outcome(state: State) -> Result:
    scores = state.scores
    leaders = [seat for seat in state.order if scores[seat] == max(scores)]
    return Result(
        scores=scores,
        winners=(leaders[0],),
        sides=tuple((seat,) for seat in state.seats),
        remark=tr("The earlier player in the turn order wins the tie.") if leaders[1:] else "",
    )
