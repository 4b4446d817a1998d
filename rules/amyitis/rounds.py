"""The course of a round: turns, passing, the limit on goods and the next deal."""

from rules.amyitis import names, regions
from rules.amyitis.components import Good
from rules.amyitis.court import goods_limit, pay_income
from rules.amyitis.pieces import Round, Step, Trade
from rules.amyitis.scoring import end_game, reason_to_end
from rules.amyitis.state import State, deal_crafts
from rules.contract import Choice, Seat, who
from rules.text import Text, listed, sentences, tr


def procession_leader(state: State) -> Seat:
    """The last player in turn order."""
    return (state.round.first - 1) % len(state.players)


def ask(state: State, seat: Seat, step: Step) -> None:
    """Put one of the round's closing questions. A player's run of them is a single turn."""
    state.step = step
    if seat != state.active:
        state.hand_over(seat)


def pass_round(state: State) -> None:
    state.player.passed = True
    state.tell(tr("{player} passes for the round.", player=who(state.mover)))
    if all(player.passed for player in state.players):
        state.step = Step.PROCESSION
        state.hand_over(procession_leader(state))
    else:
        _next_turn(state)


def end_action(state: State) -> None:
    state.round.idle = 0
    state.step, state.trade = Step.ACTION, Trade()
    _next_turn(state)


def _next_turn(state: State) -> None:
    """Move on to the next player still in, paying a talent to each who is passed over."""
    waiting = []
    for seat in state.clockwise(state.mover + 1):
        if not state.players[seat].passed:
            state.hand_over(seat)
            break
        state.players[seat].talents += 1
        waiting.append(who(seat))
    if len(waiting) == 1:
        state.tell(tr("{player} has passed and gets 1 talent.", player=waiting[0]))
    elif waiting:
        state.tell(tr("{players} have passed and get 1 talent each.", players=listed(waiting)))


def discard_question(state: State) -> Text:
    limit = names.any_goods(goods_limit(state, state.mover))
    return sentences(
        tr("You can keep only {goods} when the round ends.", goods=limit),
        tr("Which good do you discard?"),
    )


def why_not_discard(state: State, good: Good) -> Text | None:
    if lack := state.player.lacks(good):
        return lack
    if reason_to_end(state) and good is not (first := state.player.goods[0]):
        return tr(
            "The match is ending, so all goods are worth the same. Discard {good}.",
            good=names.good(first),
        )
    return None


def discard_choices(state: State) -> list[Choice]:
    return [
        held_choice(state, "discard", good, tr("Discard {good}", good=names.good(good)))
        for good in state.player.kinds
        if not why_not_discard(state, good)
    ]


def held_choice(state: State, verb: str, good: Good, name: Text) -> Choice:
    """One that gives up a good of the active seat's."""
    targets = (regions.held(state.mover, good),)
    return Choice(f"{verb} {good}", name, icon=names.icon(good), targets=targets)


def discard(state: State, good: Good) -> None:
    state.player.goods.remove(good)
    state.trade.given.append(good)
    if len(state.player.goods) <= goods_limit(state, state.mover):
        goods = names.goods(*state.trade.given)
        state.tell(tr("{player} discards {goods}.", player=who(state.mover), goods=goods))
        close_round(state)


def close_round(state: State) -> None:
    """Ask the next player who has too many goods; when there is none, the round is over."""
    state.trade = Trade()
    for seat in state.clockwise(state.round.first):
        if len(state.players[seat].goods) > goods_limit(state, seat):
            ask(state, seat, Step.DISCARD)
            return
    if reason := reason_to_end(state):
        end_game(state, reason)
    else:
        _begin_round(state)


def _begin_round(state: State) -> None:
    last, players = state.round, len(state.players)
    groups = deal_crafts(state.box, players, state.chance)
    state.round = Round(last.number + 1, (last.first + 1) % players, groups, last.idle + 1)
    number, first = state.round.number, who(state.round.first)
    state.tell(tr("Round {number} begins, and {player} plays first.", number=number, player=first))
    pay_income(state)
    _warn_of_stalemate(state)
    for player in state.players:
        player.passed = False
    state.step = Step.ACTION
    state.hand_over(state.round.first)


def _warn_of_stalemate(state: State) -> None:
    limits = state.box.stalemate
    if state.round.number >= limits.last_round - 1:
        state.tell(tr("The match cannot go on after round {number}.", number=limits.last_round))
    if state.round.idle >= limits.idle_rounds and state.round.number < limits.last_round:
        state.tell(tr("If everyone only passes again, the match ends after this round."))
