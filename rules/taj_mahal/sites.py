"""Where a withdrawing player may build, and what each city would bring."""

from functools import lru_cache

from rules.contract import Choice
from rules.labels import offer
from rules.taj_mahal import names
from rules.taj_mahal.components import Bonus
from rules.taj_mahal.geography import City
from rules.taj_mahal.scoring import built_here, goods_points, links
from rules.taj_mahal.state import State, Withdrawal
from rules.taj_mahal.withdrawal import free_cities, goods_won
from rules.text import Text, tr, trn

_NO_CROWN = tr("You have no crown palace to build.")
_ONLY_THE_CROWN = tr("You have only the crown palace left to build.")


def cities(state: State) -> dict[str, City]:
    """The cities of this visit, by their codes."""
    return {code: city for city, code in state.codes.items()}


def why_not_build(state: State, withdrawal: Withdrawal, verb: str, code: str) -> Text | None:
    if (city := cities(state).get(code)) is None:
        return tr(
            "You can build only in {province}, the province of this visit.",
            province=names.province(state.province),
        )
    return _why_not_at(withdrawal, verb, city, code, free_cities(state))


def _why_not_at(
    withdrawal: Withdrawal, verb: str, city: City, code: str, free: list[City]
) -> Text | None:
    if verb == "crown":
        return None if withdrawal.crown else _NO_CROWN
    if not withdrawal.palaces:
        return _ONLY_THE_CROWN
    if city not in free:
        return tr(
            "{city} has a palace already. Only the crown palace can share a city.",
            city=names.city(city, code),
        )
    return None


def site_choices(state: State, withdrawal: Withdrawal) -> list[Choice]:
    """Palaces and then the crown palace, each with the cities that score most first.

    The points on a player's choices add up to all that their withdrawal scores. So those of the
    first palace include the province's goods, which score once everything is built.
    """
    seat, codes, free = state.mover, state.codes, free_cities(state)
    linked, built = links(state, seat), built_here(state, seat)
    already = {name for city in built for name in linked[city]}
    held, coming = state.players[seat].goods, goods_won(state)
    promised = 1 + goods_points(held, coming) if built else 0
    cards_left = len(state.deck) + len(state.discards) > withdrawal.blind_cards

    def site(verb: str, city: City) -> tuple[int, Choice]:
        bonus = state.bonuses.get(city) if verb == "palace" else None
        new_links = len(linked[city] - already)
        goods = (bonus.good, *coming) if bonus and bonus.good else coming
        points = 1 + new_links + goods_points(held, goods) + (bonus.points if bonus else 0)
        return points, site_choice(
            verb, codes[city], bonus, points - promised, new_links, cards_left
        )

    choices = []
    for verb in "palace", "crown":
        sites = [
            site(verb, city)
            for city, code in codes.items()
            if not _why_not_at(withdrawal, verb, city, code, free)
        ]
        choices += [choice for _, choice in sorted(sites, key=lambda site: -site[0])]
    return choices


@lru_cache(maxsize=1024)
def site_choice(
    verb: str,
    code: str,
    bonus: Bonus | None,
    points: int = 0,
    new_links: int = 0,
    cards_left: bool = True,
) -> Choice:
    facts = [names.plus(points)] if points else []
    if bonus and bonus.is_card and not cards_left:
        facts.append(tr("no card left"))
    elif bonus and not (points and bonus.points):
        facts.append(names.get(names.bonus(bonus)))
    if new_links:
        # Translators: a province that roads join to this palace, through the player's palaces.
        facts.append(trn("{count} link", "{count} links", new_links))
    if verb == "crown":
        # Translators: the crown palace.
        name, icon = tr("Build crown at {city}", city=code), names.CROWN_ICON
    else:
        name, icon = tr("Build at {city}", city=code), names.PALACE_ICON
    return offer(f"{verb} {code}", name, *facts, spot=code, icon=icon)
