"""Where a withdrawing player may build, and what each city would bring."""

from rules.contract import Choice
from rules.labels import offer
from rules.taj_mahal.components import Bonus, City
from rules.taj_mahal.scoring import built_here, goods_points, links
from rules.taj_mahal.state import State, Withdrawal
from rules.taj_mahal.withdrawal import free_cities


def cities(state: State) -> dict[str, City]:
    """The cities of this visit, by their codes."""
    return {code: city for city, code in state.codes.items()}


def why_not_build(state: State, withdrawal: Withdrawal, verb: str, code: str) -> str | None:
    if (city := cities(state).get(code)) is None:
        return f"You can build only in {state.province.name}, the province of this visit."
    return _why_not_at(withdrawal, verb, city, free_cities(state))


def _why_not_at(withdrawal: Withdrawal, verb: str, city: City, free: list[City]) -> str | None:
    if verb == "crown":
        return None if withdrawal.crown else "You have no crown palace to build."
    if not withdrawal.palaces:
        return "You have only the crown palace left to build."
    if city not in free:
        return f"{city} has a palace already, and only the crown palace can share a city."
    return None


def site_choices(state: State, withdrawal: Withdrawal) -> list[Choice]:
    """Palaces and then the crown palace, each with the cities that score most first."""
    seat, codes, free = state.mover, state.codes, free_cities(state)
    linked = links(state, seat)
    already = {name for city in built_here(state, seat) for name in linked[city]}

    def site(verb: str, city: City) -> tuple[int, Choice]:
        points, code = len(linked[city] - already), codes[city]
        gains = [f"links +{points}"] if points else []
        if verb == "palace" and (bonus := state.bonuses.get(city)):
            worth = goods_points(state.players[seat].goods, [bonus.good]) if bonus.good else 0
            gains.insert(0, _bonus(state, withdrawal, bonus, worth))
            points += worth + bonus.points
        return points, offer(f"{verb} {code}", f"{verb.title()} {code} {city}", *gains, spot=code)

    choices = []
    for verb in "palace", "crown":
        sites = [
            site(verb, city) for city in codes if not _why_not_at(withdrawal, verb, city, free)
        ]
        choices += [choice for _, choice in sorted(sites, key=lambda site: -site[0])]
    return choices


def _bonus(state: State, withdrawal: Withdrawal, bonus: Bonus, worth: int) -> str:
    if bonus.good:
        return f"{bonus} +{worth}"
    if bonus.points or len(state.deck) + len(state.discards) > withdrawal.blind_cards:
        return str(bonus)
    return "no card left"
