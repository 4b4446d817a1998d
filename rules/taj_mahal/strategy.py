"""How the computer weighs a position."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations
from math import exp, prod

from rules.arithmetic import add_up
from rules.chance import Chance
from rules.contract import Seat
from rules.game import Strategy, clone
from rules.taj_mahal.components import (
    PICKS,
    SPECIAL_FOR,
    SUITS,
    SYMBOLS,
    Colour,
    Good,
    Special,
    Symbol,
)
from rules.taj_mahal.court import influence, rewards_led
from rules.taj_mahal.geography import City
from rules.taj_mahal.scoring import built_here, goods_points, hand_points, links, palace_points
from rules.taj_mahal.state import Display, Player, Source, State, Visit
from rules.taj_mahal.view import View
from rules.taj_mahal.withdrawal import free_cities

# Worths, in points.
CARD = 0.3
SCARCE_CARD = 1.0  # more for the first card of a hand, and less and less for each after it
CARDS_A_VISIT = 1.5  # how many it takes, for each visit ahead, before they stop being scarce
WHITE_CARD = 0.4  # more than a coloured one
LONG_SUIT = 0.3  # more for each card of the longest suit, which lets a player stay in a contest
SPECIAL_A_VISIT = {
    Special.POINTS: 1.4,
    Special.ELEPHANT: 0.6,
    Special.MOGUL: 0.5,
    Special.COLOUR_CHANGE: 0.25,
}
HORIZON = 5  # visits: no card or special is counted on for longer
HALF_A_PAIR = 0.3  # of the special that the pair would buy
LATER_GOOD = 0.45  # the chance of winning a good that is still to come
LATER_LINK = 0.7  # for each road from a palace to a province still to be visited
LAST_OUT = 0.4  # the chance that staying in leaves only one card to take

# Odds in a contest, measured in symbols.
REPLY = 0.35  # what a rival who is still in will add
ELEPHANT_REPLY = 0.8
RESERVE = 0.4  # what each of the next two playable cards with the symbol is as good as
DOUBT = 0.65  # how far off those guesses tend to be


def imagine(view: View, chance: Chance) -> State:
    played = [card for player in view.players for card in player.cards_played]
    seen = Counter([*view.hand, *view.supply, *view.discards, *played])
    unseen = list((Counter(view.box.deck) - seen).elements())
    players = [
        Player(
            list(view.hand)
            if seat == view.seat
            else [chance.draw(unseen) for _ in range(player.hand_size)],
            list(player.specials),
            list(player.tiles),
            list(Counter(player.goods).elements()),
        )
        for seat, player in enumerate(view.players)
    ]
    displays = [
        Display(list(p.cards_played), list(p.specials_played), p.suit, p.withdrawn)
        for p in view.players
    ]
    withdrawal = clone(view.withdrawal) if view.withdrawal else None
    return State(
        chance=chance,
        edition=view.edition,
        ledger=[{Source.GOODS: score} for score in view.scores],
        active=view.active,
        route=[view.box.map.provinces.index(province) for province in view.route],
        bonuses=dict(view.bonuses),
        palaces=list(view.palaces),
        players=players,
        deck=unseen,
        discards=list(view.discards),
        visit=Visit(
            view.visit, displays, list(view.supply), dict(view.claimed), view.laid, withdrawal
        ),
    )


def standing(state: State, seat: Seat) -> float:
    """The score, with the hand and with whatever withdrawing now would still bring."""
    if state.active is None:
        return state.scores[seat]
    held, linked = state.players[seat].goods, links(state, seat)
    tile, palaces, crown = _owed(state, seat, rewards_led(state.visit, seat))
    built = built_here(state, seat) if palaces or crown else []
    crowns = [[city] for city in linked] if crown else [[]]

    def points(cities: tuple[City, ...], crowned: list[City]) -> int:
        bonuses = [state.bonuses[city] for city in cities if city in state.bonuses]
        return (
            goods_points(held, [*tile, *(bonus.good for bonus in bonuses if bonus.good)])
            + sum(bonus.points for bonus in bonuses)
            + palace_points(linked, [*built, *cities, *crowned])
        )

    sites = combinations(free_cities(state), palaces)
    best = max(points(cities, crowned) for cities in sites for crowned in crowns)
    return state.scores[seat] + hand_points(state.players[seat]) + best


def _owed(state: State, seat: Seat, led: Collection[Symbol]) -> tuple[tuple[Good, ...], int, bool]:
    """The goods, palaces and crown that `seat` has won or leads in, and has yet to score."""
    visit = state.visit
    goods = state.box.goods(visit.number)
    if seat == state.active and visit.withdrawal and visit.withdrawal.building:
        elephant = visit.claimed.get(Symbol.ELEPHANT) == seat
        return goods if elephant else (), visit.withdrawal.palaces, visit.withdrawal.crown
    palaces = sum(reward in SPECIAL_FOR for reward in led)
    return goods if Symbol.ELEPHANT in led else (), palaces, Symbol.MOGUL in led


def judge(state: State, seat: Seat) -> float:
    """The score, what the seat's holdings will bring later, and its hopes in this visit."""
    if state.active is None:
        return state.scores[seat]
    outlook = _Outlook(state, seat)
    return state.scores[seat] + outlook.holdings() + outlook.rewards() + outlook.cards()


class _Outlook:
    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        display = state.visit.displays[seat]
        self.contending = bool(display.cards) and not display.withdrawn
        self.withdrawal = state.visit.withdrawal if seat == state.active else None
        # A visit that has just opened still lies ahead, so that ending one is worth nothing.
        done = state.visit.number - (not display.cards and not display.withdrawn)
        box = state.box
        self.visits_left = len(state.route) - done
        self.cities_ahead = {c for p in state.route[done:] for c in box.map.provinces[p].cities}
        self.goods_ahead = [good for tile in box.province_tiles.goods[done:] for good in tile]

    def holdings(self) -> float:
        player = self.player
        cities = {palace.city for palace in self.state.palaces if palace.seat == self.seat}
        return (
            add_up(map(self._good_later, player.goods))
            + add_up(map(self._roads_ahead, sorted(cities)))  # a set's order would sway the sum
            + add_up(map(self._special, player.specials))
            + add_up(self._tiles(tile, count) for tile, count in Counter(player.tiles).items())
        )

    def cards(self) -> float:
        """The hand, and the cards that this visit will still add to it."""
        state, colours = self.state, [card.colour for card in self.player.hand]
        if self.withdrawal:
            picks = PICKS - len(self.withdrawal.taken)
            coming: float = min(picks, len(state.visit.supply)) + self.withdrawal.blind_cards
        elif self.contending:
            coming = max(1, min(PICKS - LAST_OUT, len(state.visit.supply)))
        else:
            coming = 0
        if not self.visits_left:
            return hand_points(self.player) + coming / 2
        whites, longest = colours.count(Colour.WHITE), max(map(colours.count, SUITS))
        held, needed = len(colours) + coming, CARDS_A_VISIT * min(self.visits_left, HORIZON)
        scarcity = SCARCE_CARD * needed * (1 - exp(-held / needed))
        return CARD * held + scarcity + WHITE_CARD * whites + LONG_SUIT * longest

    def rewards(self) -> float:
        """What the seat has won and not yet scored, or is likely to win."""
        state, seat = self.state, self.seat
        if self.contending:
            odds = self._odds()
            elephant, crown = odds.pop(Symbol.ELEPHANT, 0), odds.pop(Symbol.MOGUL, 0)
            palaces = sorted(odds.values(), reverse=True)
            worth = add_up(chance * self._next_tile(tile) for tile, chance in odds.items())
        elif self.withdrawal and self.withdrawal.building:
            elephant = state.visit.claimed.get(Symbol.ELEPHANT) == seat
            crown, palaces, worth = self.withdrawal.crown, [1.0] * self.withdrawal.palaces, 0
        else:
            return 0
        linked, built = links(state, seat), built_here(state, seat)
        reached = {name for city in built for name in linked[city]}
        sites = {city: len(linked[city] - reached) + self._roads_ahead(city) for city in linked}
        free = sorted(free_cities(state), key=lambda city: -sites[city] - self._bonus(city))
        for chance, city in zip(palaces, free, strict=False):
            worth += chance * (sites[city] + self._bonus(city))
            sites[city] *= 1 - chance
        worth += crown * max(sites.values())
        worth += palace_points(linked, built) or max([crown, *palaces])
        return worth + elephant * add_up(map(self._good, state.box.goods(state.visit.number)))

    def _odds(self) -> dict[Symbol, float]:
        """The chance of each unclaimed reward that the seat has a symbol for."""
        visit = self.state.visit
        display = visit.displays[self.seat]
        mine, suit = influence(display), display.suit or display.cards[-1].colour
        reserves = [s for card in self.player.hand if card.colour is suit for s in card.symbols]
        rivals = [influence(visit.displays[seat]) for seat in visit.still_in if seat != self.seat]
        odds = {}
        for symbol in SYMBOLS:
            if symbol in mine and symbol not in visit.claimed:
                strength = mine.count(symbol) + RESERVE * min(2, reserves.count(symbol))
                reply = ELEPHANT_REPLY if symbol is Symbol.ELEPHANT else REPLY
                leads = [strength - theirs.count(symbol) - reply for theirs in rivals]
                odds[symbol] = prod(1 / (1 + exp(-lead / DOUBT)) for lead in leads)
        return odds

    def _bonus(self, city: City) -> float:
        if bonus := self.state.bonuses.get(city):
            return self._good(bonus.good) if bonus.good else bonus.points or CARD + SCARCE_CARD / 2
        return 0

    def _good(self, good: Good) -> float:
        return goods_points(self.player.goods, [good]) + self._good_later(good)

    def _good_later(self, good: Good) -> float:
        return LATER_GOOD * self.goods_ahead.count(good)

    def _roads_ahead(self, city: City) -> float:
        beyond = self.state.box.map.neighbours[city] & self.cities_ahead
        return LATER_LINK * len(beyond)

    def _special(self, special: Special) -> float:
        return bool(self.visits_left) + SPECIAL_A_VISIT[special] * min(self.visits_left, HORIZON)

    def _tiles(self, tile: Symbol, count: int) -> float:
        special = SPECIAL_FOR[tile]
        if not count or special in self.player.specials:
            return 0
        return self._special(special) * (HALF_A_PAIR if count == 1 else 1)

    def _next_tile(self, tile: Symbol) -> float:
        held = self.player.tiles.count(tile)
        return self._tiles(tile, held + 1) - self._tiles(tile, held)


STRATEGY = Strategy(imagine=imagine, judge=judge, standing=standing, width=4, effort=120, samples=2)
