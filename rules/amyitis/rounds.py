"""The course of a round: turns, passing, the limit on goods and the next deal."""

from rules.amyitis.components import Good
from rules.amyitis.court import goods_limit, pay_income
from rules.amyitis.pieces import Round, Step, Trade
from rules.amyitis.scoring import end_game, reason_to_end
from rules.amyitis.state import State, deal_crafts
from rules.contract import Choice, Seat, who
from rules.wording import listed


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
    state.tell(f"{who(state.mover)} passes.")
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
    if waiting:
        verb = "takes" if len(waiting) == 1 else "each take"
        state.tell(f"{listed(waiting)} {verb} 1 talent for having passed.")


def why_not_discard(state: State, good: Good) -> str | None:
    if lack := state.player.lacks(good):
        return lack
    if reason_to_end(state) and good is not state.player.goods[0]:
        return "The game is ending, so your goods are worth the same and go in a fixed order."
    return None


def discard_choices(state: State) -> list[Choice]:
    goods = [good for good in state.player.kinds if not why_not_discard(state, good)]
    return [Choice(f"discard {good}", f"Discard {good}") for good in goods]


def discard(state: State, good: Good) -> None:
    state.player.goods.remove(good)
    state.trade.given.append(good)
    if len(state.player.goods) <= goods_limit(state, state.mover):
        state.tell(f"{who(state.mover)} discards {listed(state.trade.given)}.")
        close_round(state)


def close_round(state: State) -> None:
    """Ask the next player who has too many goods; when there is none, the round is over."""
    state.trade = Trade()
    for seat in state.clockwise(state.round.first):
        if len(state.players[seat].goods) > goods_limit(state, seat):
            ask(state, seat, Step.DISCARD)
            return
    if reason_to_end(state):
        end_game(state)
    else:
        _begin_round(state)


def _begin_round(state: State) -> None:
    last, players = state.round, len(state.players)
    groups = deal_crafts(state.box, players, state.chance)
    state.round = Round(last.number + 1, (last.first + 1) % players, groups, last.idle + 1)
    state.tell(f"Round {state.round.number} begins, with {who(state.round.first)} first.")
    pay_income(state)
    _warn_of_stalemate(state)
    for player in state.players:
        player.passed = False
    state.step = Step.ACTION
    state.hand_over(state.round.first)


def _warn_of_stalemate(state: State) -> None:
    limits = state.box.stalemate
    if state.round.number >= limits.last_round - 1:
        state.tell(f"The game ends after round {limits.last_round} at the latest.")
    if state.round.idle >= limits.idle_rounds and state.round.number < limits.last_round:
        state.tell("If everyone only passes again, the game ends with this round.")
