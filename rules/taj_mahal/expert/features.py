"""What `expert` notices in a position. `weights.toml` says what each thing is worth."""

from collections import defaultdict

from rules.arithmetic import add_up
from rules.contract import Seat
from rules.expertise import Features
from rules.taj_mahal.components import PICKS, SPECIAL_FOR, SUITS, SYMBOLS, Card, Colour, Symbol
from rules.taj_mahal.court import influence
from rules.taj_mahal.expert.prizes import cities_of, goods_ahead, links_ahead, prizes
from rules.taj_mahal.scoring import hand_points
from rules.taj_mahal.state import State

HAND_SIZES = (2, 4, 6, 9)
# Progress at each of twelve visits. The last ones differ most, so they get the most stages.
PROGRESS = (0, 0.06, 0.12, 0.19, 0.25, 0.31, 0.37, 0.44, 0.5, 0.62, 0.75, 1)


def progress(state: State) -> float:
    share = (state.visit.number - 1) / (len(state.route) - 1)
    return PROGRESS[round(share * (len(PROGRESS) - 1))]


def features(state: State) -> list[Features]:
    found: list[Features] = [defaultdict(float) for _ in state.players]
    shown = {seat: influence(state.visit.displays[seat]) for seat in state.visit.still_in}
    for seat, own in enumerate(found):
        _hand(state, seat, own, seat in shown)
        _holdings(state, seat, own)
        if seat in shown:
            _contest(state, seat, own, shown)
    return found


def _hand(state: State, seat: Seat, own: Features, still_in: bool) -> None:
    visit, player = state.visit, state.players[seat]
    coming = 0
    if still_in:
        coming = min(PICKS, len(visit.supply))
    elif visit.withdrawal and seat == state.active:
        coming = min(PICKS - len(visit.withdrawal.taken), len(visit.supply))
    own["cards to take"] = coming
    if visit.number == len(state.route):
        own["points for the last hand"] = hand_points(player)
        if not still_in:
            return
    colours = [card.colour for card in player.hand]
    *_, second, longest = sorted(map(colours.count, SUITS))
    whites = colours.count(Colour.WHITE)
    for size in HAND_SIZES:
        own[f"cards to {size}"] = min(size, len(colours) + coming)
    own["cards"] = len(colours)
    own["longest suit"] = longest
    own["longest suit to 3"] = min(3, longest)
    own["second suit"] = second
    own["white cards"] = whites
    own["white cards to 2"] = min(2, whites)
    for card in player.hand:
        for symbol in card.symbols:
            own[f"{symbol}s in hand"] += 1
            if symbol in player.tiles:
                own["symbols that match a tile"] += 1


def _holdings(state: State, seat: Seat, own: Features) -> None:
    number, player = state.visit.number, state.players[seat]
    if number == len(state.route):
        return
    ahead, later = tuple(state.route[number:]), goods_ahead(state.edition, number)
    cities = cities_of(state, seat)
    links = links_ahead(state.edition, cities, ahead)
    own["links in the next province"] = links[0]
    own["links ahead"] = sum(links)
    own["longest link ahead"] = max(links)
    own["provinces ahead with a link"] = len(links) - links.count(0)
    own["goods, by those to come"] = sum([later[good] for good in player.goods]) / 4
    own["goods like the next province's"] = sum(
        map(player.goods.count, state.box.goods(number + 1))
    )
    bonuses = [bonus.good for bonus in state.bonuses.values() if bonus.good]
    own["goods like those on fortresses"] = sum(map(player.goods.count, bonuses)) / 4
    own[f"next visit: {min(3, (seat - number) % len(state.players))} before me"] = 1
    for courtier, special in SPECIAL_FOR.items():
        tiles = player.tiles.count(courtier)
        threat = max(
            [rival.tiles.count(courtier) for rival in state.players if rival is not player]
        )
        if tiles > 1 or (special in player.specials and threat < 2):
            own[str(special)] = 1
            if threat:
                own[f"{special}, coveted"] = 1
        if tiles == 1:
            own[f"{courtier} tile{', with its card' if special in player.specials else ''}"] = 1


def _contest(state: State, seat: Seat, own: Features, shown: dict[Seat, list[Symbol]]) -> None:
    """The rewards still at court, by how the seat stands in the contest for each."""
    visit, mine = state.visit, shown[seat]
    display, rewards = visit.displays[seat], prizes(state, seat).rewards
    rivals = [symbols for other, symbols in shown.items() if other != seat]
    hand, specials = state.players[seat].hand, state.specials_in_hand(seat)
    extras = [s for card in hand if card.colour is Colour.WHITE for s in card.symbols]
    extras += [symbol for special in specials for symbol in special.symbols]
    when = "alone" if not rivals else "to move" if seat == state.active else "waiting"
    open_rewards = [symbol for symbol in SYMBOLS if symbol not in visit.claimed]
    best = {s: max([theirs.count(s) for theirs in rivals], default=0) for s in open_rewards}

    def promise(cards: list[Card]) -> float:
        held = [symbol for card in cards for symbol in card.symbols] + extras
        return add_up([rewards[s] for s in open_rewards if held.count(s) > best[s]]) if cards else 0

    suits = [display.suit] if display.suit else SUITS
    cards = max(([card for card in hand if card.colour is suit] for suit in suits), key=promise)
    reserves = [symbol for card in cards for symbol in card.symbols] + extras if cards else []
    stage = "in" if display.cards else "yet to play"
    own[f"{stage}, {when}"] = 1
    own[f"{stage}: rivals"] = len(rivals)
    own[f"{stage}: cards to follow with"] = min(3, len(cards))
    for special in specials:
        own[f"{special} unplayed"] = min(1, len(cards))
    for symbol in open_rewards:
        lead, more = mine.count(symbol) - best[symbol], reserves.count(symbol)
        kind = "goods" if symbol is Symbol.ELEPHANT else "palace"
        if lead > 0:
            own[f"{when}: {kind} led by {min(2, lead)}"] += rewards[symbol]
            if when == "waiting":
                own[f"{kind} led, by rivals to come"] += rewards[symbol] * len(rivals) / 2
                own[f"{kind} led, with more in hand"] += rewards[symbol] * min(1, more)
        elif lead + more > 0:
            gap = "level" if lead == 0 else "behind"
            own[f"{when}: {kind} {gap}, {min(2, lead + more)} to spare"] += rewards[symbol]
        elif symbol in mine:
            own[f"{kind} if rivals leave"] += rewards[symbol]
    own["palaces led beyond the first"] = max(
        0, sum([mine.count(s) > best[s] for s in open_rewards if s is not Symbol.ELEPHANT]) - 1
    )
