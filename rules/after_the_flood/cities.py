"""Building and moving cities."""

from rules.after_the_flood.components import POWERS, Place
from rules.after_the_flood.pieces import City, Stage
from rules.after_the_flood.prompt import Prompt, pick
from rules.after_the_flood.state import State
from rules.after_the_flood.workers import has_room
from rules.contract import Choice, who

# Building one of these cities puts a worker from the reserve into a box.
SCHOOLS = {Place.URUK: Place.SCRIBES, Place.ERIDU: Place.TOOLMAKERS}


def why_not_at(state: State, place: Place) -> str | None:
    if place not in state.box.sumer:
        return "Cities are built only in the nine regions of Sumer."
    if place in state.cities:
        return f"{place.title()} already has a city."
    if state.rival_garrison(state.mover, place):
        return f"A rival's army in {place.title()} stops you from building there."
    return None


def sites(state: State) -> list[Place]:
    return [place for place in state.box.sumer if not why_not_at(state, place)]


def why_not_build(state: State) -> str | None:
    if all(why_not_at(state, place) for place in state.box.sumer):
        return "Every region of Sumer has a city or a rival's army."
    return None


def all_built(state: State) -> bool:
    return len(state.cities_of(state.mover)) == state.box.pieces.cities


def _site_choices(state: State) -> list[Choice]:
    return [pick("at", place, f"{{}}: {_power(state, place)}") for place in sites(state)]


def _power(state: State, site: Place) -> str:
    """What a city would really do for the active player."""
    if site in SCHOOLS and not _gains_worker(state, site):
        return "no room for a scribe" if state.player.reserve else "no worker left to gain"
    last_era = state.era == state.box.eras
    if last_era and (site == Place.UR or (site == Place.BABYLON and state.player.empire)):
        return "too late for its power"
    return POWERS.get(site, "no power")


def _gains_worker(state: State, site: Place) -> bool:
    return bool(state.player.reserve) and has_room(state.player, SCHOOLS[site], 1)


def _choose_site(state: State, words: list[str]) -> None:
    state.action.place = Place(words[1])
    if all_built(state):
        state.action.stage = Stage.OLD_CITY
    else:
        _build(state, "builds a city at")


def _old_cities(state: State) -> list[Choice]:
    return [
        pick(
            "from", place, "Give up {}: improved" if state.cities[place].improved else "Give up {}"
        )
        for place in state.cities_of(state.mover)
    ]


def _why_not_abandon(state: State, words: list[str]) -> str | None:
    if Place(words[1]) in state.cities_of(state.mover):
        return None
    return "You can move only a city of your own."


def _abandon(state: State, words: list[str]) -> None:
    old = Place(words[1])
    del state.cities[old]
    _build(state, f"moves a city from {old.title()} to")


def _build(state: State, deed: str) -> None:
    player, site = state.player, state.picked
    state.cities[site] = City(state.mover)
    bonus = ""
    if (school := SCHOOLS.get(site)) and _gains_worker(state, site):
        player.reserve -= 1
        player.placed[school] += 1
        bonus = f" and gains a worker in {school.title()}"
    state.tell(f"{who(state.mover)} {deed} {site.title()}{bonus}.")
    state.end_action()


PROMPTS = {
    Stage.SITE: Prompt(
        ("at",),
        lambda state: "Where will you build?",
        _site_choices,
        lambda state, words: why_not_at(state, Place(words[1])),
        _choose_site,
    ),
    Stage.OLD_CITY: Prompt(
        ("from",),
        lambda state: f"All your cities are built. Which one moves to {state.picked.title()}?",
        _old_cities,
        _why_not_abandon,
        _abandon,
    ),
}
