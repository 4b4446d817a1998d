"""Where everything lies on a map: ours as we drew it, and a club's as it is worked out."""

from functools import lru_cache

from render.taj_mahal.atlas import borders, roads, scenery, spacing, standard
from render.taj_mahal.atlas.sheet import Atlas
from rules.contract import Edition
from rules.sets.editions import KEPT
from rules.taj_mahal.components import EDITION, components
from rules.taj_mahal.geography import Map


@lru_cache(maxsize=KEPT)
def atlas_of(edition: Edition) -> Atlas:
    box = components(edition)
    land = box.map
    if _shape(land) == _shape(components(EDITION).map):
        places, country = standard.places(land), standard.country(land)
        courses = roads.courses(land, places)
    else:
        places = spacing.spread_out(land)
        courses = roads.courses(land, places)
        grid = borders.divided(land, places, courses)
        country = scenery.country(land, places, courses, grid, box.capital_city)
    return Atlas(land, box.fortresses, places, courses, country)


def _shape(land: Map) -> object:
    """All that our own drawing depends on. So it stays when only names or fortresses change."""
    at = {city.name: city.at for city in land.cities}
    provinces = [sorted(at[city] for city in province.cities) for province in land.provinces]
    return provinces, {frozenset([at[start], at[end]]) for start, end in land.roads}, set(land.sea)
