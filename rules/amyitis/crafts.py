"""Hiring craftsmen, and the Peasants' fields."""

from functools import cache

from rules.amyitis.components import Card, Craft, Good, Row
from rules.amyitis.court import gardeners_left
from rules.amyitis.pieces import Step, sole_leader
from rules.amyitis.rounds import end_action
from rules.amyitis.state import State
from rules.amyitis.terraces import AREAS
from rules.contract import Choice, who
from rules.wording import counted, listed

_WORK = {Craft.PEASANT: Step.PEASANT, Craft.PRIEST: Step.PRIEST, Craft.ENGINEER: Step.ENGINEER}
_GAINS = {
    Craft.PEASANT: "a good",
    Craft.PRIEST: "a temple",
    Craft.ENGINEER: "irrigate",
    Craft.MERCHANT: "a camel",
}


def why_not_hire(state: State, craft: Craft, number: int) -> str | None:
    groups = state.round.groups
    if not 1 <= number <= len(groups):
        return f"The groups are numbered from 1 to {len(groups)}."
    if craft not in groups[number - 1].face_up:
        if not any(craft in group.face_up for group in groups):
            return f"No {craft.title()} is face up for the rest of this round."
        return f"Group {number} has no face-up {craft.title()}."
    return _why_not_afford(state, number, state.player.talents) or _why_no_work(state, craft)


def _why_not_afford(state: State, number: int, talents: int) -> str | None:
    if (price := state.round.groups[number - 1].price) <= talents:
        return None
    return (
        f"A card of group {number} costs {counted(price, 'talent')}, one for each that is face "
        f"down, and you have {talents}."
    )


def _why_no_work(state: State, craft: Craft) -> str | None:
    # The areas are all joined up, so while any is free the river reaches a free one.
    if craft is Craft.ENGINEER and len(state.garden.cubes) == len(AREAS):
        return "Every area is irrigated, so an Engineer cannot be hired."
    return None


def hire_choices(state: State) -> list[Choice]:
    """Cheapest first."""
    talents = state.player.talents
    offers = [
        (group.price, craft, number)
        for number, group in enumerate(state.round.groups, start=1)
        if not _why_not_afford(state, number, talents)
        for craft in group.face_up
        if not _why_no_work(state, craft)
    ]
    return [_hire_choice(*offer) for offer in sorted(offers)]


@cache
def _hire_choice(price: int, craft: Craft, group: int) -> Choice:
    cost = counted(price, "talent") if price else "free"
    label = f"Group {group} {craft.title()}: {_GAINS[craft]}, {cost}"
    return Choice(f"hire {craft} {group}", label)


def hire(state: State, craft: Craft, number: int) -> None:
    group = state.round.groups[number - 1]
    cost = counted(group.price, "talent") if group.price else "free"
    state.player.talents -= group.price
    group.hired.append(group.face_up[craft])
    hiring = f"{who(state.mover)} hires group {number}'s {craft.title()} for {cost}"
    if craft is Craft.MERCHANT:
        state.player.camels += 1
        state.tell(f"{hiring} and takes a camel.")
        end_action(state)
    else:
        state.tell(f"{hiring}.")
        state.step = _WORK[craft]


def next_good(state: State, row: Row) -> Good:
    """The good of a row's leftmost free field."""
    return state.box.fields.rows[row][len(state.fields[row])]


def why_not_work(state: State, row: Row, good: Good) -> str | None:
    if good is next_good(state, row):
        return None
    offers = listed((f"{next_good(state, each)} in the {each} row" for each in Row), "or")
    return f"A row is worked from the left, so you can have {offers}."


def field_choices(state: State, verb: str) -> list[Choice]:
    choices = []
    for row in sorted(Row, key=lambda row: next_good(state, row) is not Good.WINE):
        good, cubes = next_good(state, row), [*state.fields[row], state.mover]
        label = f"{row.title()} row: {good}"
        if len(cubes) == len(state.box.fields.rows[row]):
            leader = sole_leader(cubes) if gardeners_left(state) else None
            winner = "nobody" if leader is None else "you" if leader == state.mover else who(leader)
            label += f", Gardener to {winner}"
        choices.append(Choice(f"{verb} {row} {good}", label))
    return choices


def work_field(state: State, row: Row) -> None:
    good, cubes = next_good(state, row), state.fields[row]
    cubes.append(state.mover)
    state.player.gain(good)
    giver = "Tammouz gives" if state.step is Step.TAMMOUZ else "The Peasant brings"
    state.tell(f"{giver} {who(state.mover)} {good} from the {row} row.")
    if len(cubes) < len(state.box.fields.rows[row]):
        return
    if (leader := sole_leader(cubes)) is None:
        outcome = "a tie for most cubes wins no Gardener"
    elif not gardeners_left(state):
        outcome = f"no Gardener is left for {who(leader)}"
    else:
        state.players[leader].cards[Card.GARDENER] += 1
        outcome = f"{who(leader)} has most cubes and takes a Gardener"
    state.tell(f"The full row is cleared: {outcome}.")
    cubes.clear()
