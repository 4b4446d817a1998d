"""Building and moving cities."""

from functools import cache

from rules.after_the_flood.components import Place
from rules.after_the_flood.names import CITY_ICON, PLACES, city, scribes, toolmakers
from rules.after_the_flood.pieces import City, Stage
from rules.after_the_flood.powers import NO_POWER, POWERS, Power
from rules.after_the_flood.prompt import Prompt, pick
from rules.after_the_flood.state import State
from rules.after_the_flood.workers import has_room
from rules.contract import Choice, who
from rules.text import Text, sentences, tr

# Building one of these cities puts a worker from the reserve into a box.
SCHOOLS = {Place.URUK: Place.SCRIBES, Place.ERIDU: Place.TOOLMAKERS}

_NO_ROOM = Power(tr("no free scribe"), tr("You get no scribe, because you cannot have more."))
_NO_RESERVE = Power(tr("no free worker"), tr("You get no worker, because your reserve is empty."))
_TOO_LATE = Power(tr("too late for its power"), tr("It is too late to use the power of this city."))


def why_not_at(state: State, place: Place) -> Text | None:
    if place not in state.box.sumer:
        return tr("You can build cities only in Sumer.")
    if place in state.cities:
        return tr("There is already a city in {place}.", place=PLACES[place])
    if state.rival_garrison(state.mover, place):
        return tr(
            "You cannot build in {place}, because a rival's army is there.", place=PLACES[place]
        )
    return None


def sites(state: State) -> list[Place]:
    return [place for place in state.box.sumer if not why_not_at(state, place)]


def why_not_build(state: State) -> Text | None:
    if all(why_not_at(state, place) for place in state.box.sumer):
        return tr("Every region of Sumer has a city or a rival's army.")
    return None


def all_built(state: State) -> bool:
    return len(state.cities_of(state.mover)) == state.box.pieces.cities


def _site_choices(state: State) -> list[Choice]:
    return [_site(place, _power(state, place)) for place in sites(state)]


@cache
def _site(place: Place, power: Power) -> Choice:
    name = tr("Build in {place}", place=PLACES[place])
    return pick("at", place, name, power.brief, detail=power.about, icon=CITY_ICON)


def _power(state: State, site: Place) -> Power:
    """What a city would really do for the active player."""
    if site in SCHOOLS and not _gains_worker(state, site):
        return _NO_ROOM if state.player.reserve else _NO_RESERVE
    last_era = state.era == state.box.eras
    if last_era and (site == Place.UR or (site == Place.BABYLON and state.player.empire)):
        return _TOO_LATE
    return POWERS.get(site, NO_POWER)


def _gains_worker(state: State, site: Place) -> bool:
    return bool(state.player.reserve) and has_room(state.player, SCHOOLS[site], 1)


def _choose_site(state: State, words: list[str]) -> None:
    state.action.place = Place(words[1])
    if all_built(state):
        state.action.stage = Stage.OLD_CITY
    else:
        state.tell(
            tr(
                "{player} builds a city in {place}.",
                player=who(state.mover),
                place=city(state.picked),
            )
        )
        _build(state)


def _old_city_question(state: State) -> Text:
    return sentences(
        tr("All your cities are built, so one must move."),
        tr("Which city will you give up for {place}?", place=PLACES[state.picked]),
    )


def _old_cities(state: State) -> list[Choice]:
    def old(place: Place) -> Choice:
        improved = state.cities[place].improved
        fact = tr("already improved") if improved else tr("not yet improved")
        return pick("from", place, tr("Give up {place}", place=PLACES[place]), fact, icon=CITY_ICON)

    return [old(place) for place in state.cities_of(state.mover)]


def _why_not_abandon(state: State, words: list[str]) -> Text | None:
    if Place(words[1]) in state.cities_of(state.mover):
        return None
    return tr("You can move only a city of your own.")


def _abandon(state: State, words: list[str]) -> None:
    old = Place(words[1])
    del state.cities[old]
    state.tell(
        tr(
            "{player} moves a city from {source} to {place}.",
            player=who(state.mover),
            source=city(old),
            place=PLACES[state.picked],
        )
    )
    _build(state)


def _build(state: State) -> None:
    player, site = state.player, state.picked
    state.cities[site] = City(state.mover)
    if (school := SCHOOLS.get(site)) and _gains_worker(state, site):
        player.reserve -= 1
        player.placed[school] += 1
        worker = scribes(1) if school == Place.SCRIBES else toolmakers(1)
        state.tell(tr("{player} gets {things}.", player=who(state.mover), things=worker))
    state.end_action()


PROMPTS = {
    Stage.SITE: Prompt(
        ("at",),
        lambda state: tr("Where will you build?"),
        _site_choices,
        lambda state, words: why_not_at(state, Place(words[1])),
        _choose_site,
    ),
    Stage.OLD_CITY: Prompt(("from",), _old_city_question, _old_cities, _why_not_abandon, _abandon),
}
