"""Priests, the procession, and what the three temples give at the end of a round."""

from collections.abc import Sequence

from rules.amyitis.components import Good, Temple
from rules.amyitis.pieces import NEUTRAL, Cube, Step
from rules.amyitis.rounds import ask, close_round
from rules.amyitis.state import Source, State
from rules.contract import Choice, Seat, who
from rules.wording import listed

CAMEL, TALENT = "camel", "talent"
GIFT_CHOICES = [Choice(f"gift {gift}", f"Take a {gift}") for gift in (CAMEL, TALENT)]

_PRIZES = {
    Temple.ISHTAR: ("a camel or talent", "the other gift"),
    Temple.MARDUK: ("+{0}", "+{1}"),
    Temple.TAMMOUZ: ("a good", "a swap"),
}


def prizewinners(state: State, cubes: Sequence[Cube]) -> list[Seat]:
    """First and second in a temple: by most cubes, then by the cube furthest right."""
    rightmost_first = dict.fromkeys(cube for cube in reversed(cubes) if cube != NEUTRAL)
    ranked = sorted(rightmost_first, key=cubes.count, reverse=True)
    return ranked[: state.box.temples.prizes[len(state.players)]]


def entered(state: State, cubes: Sequence[Cube], cube: Cube) -> list[Cube]:
    """A temple's cubes after one more has pushed in from the left."""
    return [cube, *cubes][: state.box.temples.spaces]


def temple_choices(state: State, verb: str) -> list[Choice]:
    choices = []
    for temple, cubes in state.temples.items():
        winners = prizewinners(state, entered(state, cubes, state.mover))
        standing = "no prize yet"
        if state.mover in winners:
            rank = winners.index(state.mover)
            prize = _PRIZES[temple][rank].format(*state.box.temples.marduk)
            standing = f"{('first', 'second')[rank]}, for {prize}"
        choices.append(Choice(f"{verb} {temple}", f"{temple.title()}: {standing}"))
    return choices


def send_priest(state: State, temple: Temple) -> None:
    leaving = state.temples[temple][state.box.temples.spaces - 1 :]
    pushed = "".join(f", pushing out {who(cube)}'s cube" for cube in leaving if cube != NEUTRAL)
    state.temples[temple] = entered(state, state.temples[temple], state.mover)
    state.tell(f"{who(state.mover)} enters the temple of {temple.title()}{pushed}.")


def lead_procession(state: State, chosen: Temple) -> None:
    for temple, cubes in state.temples.items():
        state.temples[temple] = entered(state, cubes, state.mover if temple is chosen else NEUTRAL)
    others = listed(temple.title() for temple in Temple if temple is not chosen)
    state.tell(
        f"{who(state.mover)} leads the procession to {chosen.title()}; "
        f"neutral cubes enter {others}."
    )
    if winners := _winners(state, Temple.ISHTAR):
        ask(state, winners[0], Step.ISHTAR)
    else:
        _marduk_then_tammouz(state)


def take_gift(state: State, gift: str) -> None:
    gifts = (CAMEL, TALENT) if gift == CAMEL else (TALENT, CAMEL)
    shares = list(zip(_winners(state, Temple.ISHTAR), gifts, strict=False))
    for seat, share in shares:
        if share == CAMEL:
            state.players[seat].camels += 1
        else:
            state.players[seat].talents += 1
    state.tell(f"Ishtar gives {listed(f'{who(seat)} a {share}' for seat, share in shares)}.")
    _marduk_then_tammouz(state)


def _marduk_then_tammouz(state: State) -> None:
    shares = list(zip(_winners(state, Temple.MARDUK), state.box.temples.marduk, strict=False))
    for seat, points in shares:
        state.award(seat, points, Source.MARDUK)
    if shares:
        state.tell(f"Marduk gives {listed(f'{who(seat)} +{points}' for seat, points in shares)}.")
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
    swaps = [Choice(f"swap {good}", f"Swap {good} away") for good in state.player.kinds]
    return [Choice("swap nothing", "Swap nothing"), *swaps]


def give_up(state: State, good: Good) -> None:
    state.player.goods.remove(good)
    state.trade.given.append(good)
    state.step = Step.SWAP_FOR


def why_not_swap_for(state: State, good: Good) -> str | None:
    if good is Good.WINE:
        return "A swap brings you a plain good, and never wine."
    if good in state.trade.given:
        return f"You have given up {good}, and a swap must bring a different good."
    return None


def swap_for_choices(state: State) -> list[Choice]:
    goods = [good for good in Good if not why_not_swap_for(state, good)]
    return [Choice(f"take {good}", f"Take {good}") for good in goods]


def swap_for(state: State, good: Good) -> None:
    state.player.gain(good)
    state.tell(f"Tammouz lets {who(state.mover)} swap {state.trade.given[0]} for {good}.")
    close_round(state)


def decline_swap(state: State) -> None:
    state.tell(f"{who(state.mover)} makes no swap with Tammouz.")
    close_round(state)


def _winners(state: State, temple: Temple) -> list[Seat]:
    return prizewinners(state, state.temples[temple])
