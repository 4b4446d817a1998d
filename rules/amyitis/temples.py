"""Priests, the procession, and what the three temples give at the end of a round."""

from collections.abc import Sequence
from functools import lru_cache

from rules.amyitis import names, regions
from rules.amyitis.components import TEMPLE_PRIZES, Good, Temple
from rules.amyitis.pieces import NEUTRAL, Cube, Step
from rules.amyitis.rounds import ask, close_round, held_choice
from rules.amyitis.state import Source, State
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.text import Text, either, tr

CAMEL, TALENT = "camel", "talent"
GIFTS = {CAMEL: names.camels(1), TALENT: names.talents(1)}
GIFT_CHOICES = [
    offer(f"gift {gift}", names.take(name), icon=name.icon, targets=(regions.supply(gift),))
    for gift, name in GIFTS.items()
]

PLACES = tr("first place"), tr("second place")


@lru_cache(maxsize=64)
def prize(temple: Temple, place: int, marduk: tuple[int, ...]) -> Text:
    """Places count from 0."""
    match temple, place:
        case Temple.ISHTAR, 0:
            return tr("win {prize}", prize=either(GIFTS.values()))
        case Temple.ISHTAR, _:
            return tr("win the other prize")
        case Temple.MARDUK, _:
            return tr("win {prize}", prize=names.points(marduk[place]))
        case Temple.TAMMOUZ, 0:
            return tr("win {prize}", prize=names.any_goods(1))
    return tr("win a swap")


def prizewinners(state: State, cubes: Sequence[Cube]) -> list[Seat]:
    """First and second in a temple: by most cubes, then by the cube furthest right."""
    rightmost_first = dict.fromkeys(cube for cube in reversed(cubes) if cube != NEUTRAL)
    ranked = sorted(rightmost_first, key=cubes.count, reverse=True)
    return ranked[: TEMPLE_PRIZES[len(state.players)]]


def entered(state: State, cubes: Sequence[Cube], cube: Cube) -> list[Cube]:
    """A temple's cubes after one more has pushed in from the left."""
    return [cube, *cubes][: state.box.temples.spaces]


def temple_choices(state: State, verb: str) -> list[Choice]:
    choices = []
    for temple, cubes in state.temples.items():
        winners = prizewinners(state, entered(state, cubes, state.mover))
        place = winners.index(state.mover) if state.mover in winners else None
        choices.append(_temple_choice(verb, temple, place, state.box.temples.marduk))
    return choices


@lru_cache(maxsize=64)
def _temple_choice(verb: str, temple: Temple, place: int | None, marduk: tuple[int, ...]) -> Choice:
    # Translators: enter the temple of this god.
    name = tr("Enter {god}", god=names.TEMPLES[temple])
    facts = [tr("no prize yet")] if place is None else [prize(temple, place, marduk), PLACES[place]]
    icon, targets = names.icon(temple), (regions.temple(temple),)
    return offer(f"{verb} {temple}", name, *facts, icon=icon, targets=targets)


def send_priest(state: State, temple: Temple) -> None:
    leaving = state.temples[temple][state.box.temples.spaces - 1 :]
    state.temples[temple] = entered(state, state.temples[temple], state.mover)
    player, name = who(state.mover), names.temple(temple)
    state.tell(tr("{player} enters the temple of {god}.", player=player, god=name))
    for cube in leaving:
        if cube != NEUTRAL:
            state.tell(tr("That pushes out a cube of {player}.", player=who(cube)))


def lead_procession(state: State, chosen: Temple) -> None:
    for temple, cubes in state.temples.items():
        state.temples[temple] = entered(state, cubes, state.mover if temple is chosen else NEUTRAL)
    state.tell(
        tr(
            "{player} leads the procession to {god}. The other temples get neutral cubes.",
            player=who(state.mover),
            god=names.temple(chosen),
        )
    )
    if winners := _winners(state, Temple.ISHTAR):
        ask(state, winners[0], Step.ISHTAR)
    else:
        _marduk_then_tammouz(state)


def take_gift(state: State, gift: str) -> None:
    gifts = (CAMEL, TALENT) if gift == CAMEL else (TALENT, CAMEL)
    for seat, share in zip(_winners(state, Temple.ISHTAR), gifts, strict=False):
        if share == CAMEL:
            state.players[seat].camels += 1
            state.tell(tr("Ishtar gives {player} 1 camel.", player=who(seat)))
        else:
            state.players[seat].talents += 1
            state.tell(tr("Ishtar gives {player} 1 talent.", player=who(seat)))
    _marduk_then_tammouz(state)


def _marduk_then_tammouz(state: State) -> None:
    for seat, points in zip(_winners(state, Temple.MARDUK), state.box.temples.marduk, strict=False):
        state.award(seat, points, Source.MARDUK)
        won = names.points(points)
        state.tell(tr("Marduk gives {player} {points}.", player=who(seat), points=won))
    if winners := _winners(state, Temple.TAMMOUZ):
        ask(state, winners[0], Step.TAMMOUZ)
    else:
        close_round(state)


def offer_swap(state: State) -> None:
    """Tammouz's second prize, if anyone has won it."""
    if runners_up := _winners(state, Temple.TAMMOUZ)[1:]:
        ask(state, runners_up[0], Step.SWAP)
    else:
        close_round(state)


def swap_choices(state: State) -> list[Choice]:
    swaps = [
        held_choice(state, "swap", good, tr("Swap {good}", good=names.good(good)))
        for good in state.player.kinds
    ]
    return [Choice("swap nothing", tr("Swap nothing")), *swaps]


def give_up(state: State, good: Good) -> None:
    state.player.goods.remove(good)
    state.trade.given.append(good)
    state.step = Step.SWAP_FOR


def why_not_swap_for(state: State, good: Good) -> Text | None:
    if good is Good.WINE:
        return tr("You cannot get wine in a swap.")
    if good in state.trade.given:
        return tr("You must take a different good from the one that you gave.")
    return None


def swap_for_choices(state: State) -> list[Choice]:
    return [
        offer(
            f"take {good}",
            names.take(names.good(good)),
            icon=names.icon(good),
            targets=(regions.supply(good),),
        )
        for good in Good
        if not why_not_swap_for(state, good)
    ]


def swap_for(state: State, good: Good) -> None:
    state.player.gain(good)
    state.tell(
        tr(
            "Tammouz lets {player} swap {given} for {taken}.",
            player=who(state.mover),
            given=names.goods(*state.trade.given),
            taken=names.good(good),
        )
    )
    close_round(state)


def decline_swap(state: State) -> None:
    state.tell(tr("{player} makes no swap with Tammouz.", player=who(state.mover)))
    close_round(state)


def _winners(state: State, temple: Temple) -> list[Seat]:
    return prizewinners(state, state.temples[temple])
