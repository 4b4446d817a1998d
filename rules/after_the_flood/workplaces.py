"""What each place is good for, as a worker's destination is labelled."""

from functools import cache

from rules.after_the_flood.components import Place, components
from rules.after_the_flood.state import State
from rules.contract import Choice
from rules.labels import offer
from rules.wording import listed

# In a word, and in a sentence.
_CRAFTS = {
    Place.TOOLMAKERS: ("tools", "Each makes a tool from 1 metal, once an era"),
    Place.SCRIBES: ("errands", "Each moves a worker for free, once an era"),
}


def destination(state: State, place: Place) -> Choice:
    own, rival = state.player.placed[place], max(state.rival_workers(state.mover, place))
    use, about = _uses(state.edition, state.era, place)
    name, detail = place.title(), f"{about} You have {own}, top rival {rival}."
    return offer(f"to {place}", name, use, f"you {own}, rival {rival}", spot=name, detail=detail)


@cache
def _uses(edition: int, era: int, place: Place) -> tuple[str, str]:
    """What is still to be had from workers in a place: the chief thing, and all of it."""
    box = components(edition)
    site, uses = box.map.places[place], []
    if place in _CRAFTS:
        uses.append(_CRAFTS[place])
    if place in box.income.boxes and era < box.eras:
        good = box.income.boxes[place].good
        uses.append((good, f"Yields {good} each era"))
    if sells := site.sells:
        goods = "/".join(sells) if len(sells) <= 2 else f"{len(sells)} goods"
        uses.append((goods, f"Sells {listed(sells)}"))
    eras = range(era, box.eras + 1)
    if rises := [str(n) for n in eras if any(empire.home == place for empire in box.empires(n))]:
        uses.append((f"era {rises[0]} empire", f"Rises in era {listed(rises)}"))
    if site.points:
        uses.append((f"lead +{site.points}", f"A majority scores {site.points}"))
    uses = uses or [("no use left", "Its empire has had its day")]
    return uses[0][0], " ".join(f"{sentence}." for _, sentence in uses)
