"""The checks that every game must pass: no dead end, leaked secret or untrue refusal.

Call each of `CHECKS` with each of `tables(game, audit)`. It raises AssertionError at a fault.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any, Protocol

import msgspec

from rules.box import pages
from rules.chance import Chance
from rules.computer import computer_player, greedy_player
from rules.contract import BadSetup, BaseState, Choice, IllegalMove, Seat, UnreadableMove
from rules.game import AnyGame, clone
from rules.labels import forms
from rules.notation import exact_fits, split_parts
from rules.phrases import SMALL_WORDS, stem, telling_words, words_of
from rules.reading import Reader
from rules.simulation import play_out

NAMES = ("Asha", "Bruno", "Chen", "Dalia", "Emeka")


class Audit(Protocol):
    """What only a game's author can say. A module with these two functions will do."""

    def check_pieces(self, state: Any) -> None:
        """Assert that no piece has been lost or made."""

    def change_secrets(self, state: Any, seat: Seat | None, chance: Chance) -> None:
        """Deal again everything that a seat, or a spectator, cannot see."""


@dataclass(frozen=True, eq=False)
class Table:
    """One way to set a game up."""

    game: AnyGame
    audit: Audit
    players: int
    options: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return "-".join([self.game.key, str(self.players), *map("=".join, self.options.items())])

    @property
    def moves(self) -> list[str]:
        """Some of the moves that were on offer at any time in one random game."""
        return _moves(self)

    def setup(self, seed: int) -> Any:
        return self.game.setup(self.players, seed, self.options)

    def positions(self, seed: int = 1, most: int | None = None) -> list[Any]:
        """Copies of the states of one random game, first to last, thinned to about `most`."""
        states = _random_game(self, seed)
        stride = max(1, len(states) // most) if most else 1
        return [clone(state) for state in (*states[:-1:stride], states[-1])]


def tables(game: AnyGame, audit: Audit) -> list[Table]:
    """Each player count, with the defaults and with each other value of each option."""
    variants = [{option.key: value} for option in game.options for value in option.values[1:]]
    found = []
    for players, options in product(game.player_counts, [{}, *variants]):
        with suppress(BadSetup):
            game.setup(players, 0, options)
            found.append(Table(game, audit, players, options))
    return found


Check = Callable[[Table], None]
CHECKS: list[Check] = []


def check(function: Check) -> Check:
    CHECKS.append(function)
    return function


def _secretly_different(table: Table, state: BaseState, seat: Seat | None) -> Any:
    other = clone(state)
    table.audit.change_secrets(other, seat, Chance(f"secrets {state.turn}"))
    return other


@check
def a_random_game_ends_with_no_dead_end_and_no_piece_lost(table: Table) -> None:
    game = table.game
    for seed in (1, 2, 3):
        *running, last = table.positions(seed)
        for state in running:
            assert game.active(state) in state.seats
            assert game.choices(state)
            assert game.result(state) is None
            assert game.outcome(state).scores == state.scores  # for a win by resignation
            table.audit.check_pieces(state)
        table.audit.check_pieces(last)
        result = game.result(last)
        assert result is not None
        assert game.active(last) is None
        assert game.choices(last) == []
        assert result.scores == last.scores
        assert result.winners
        assert sorted(seat for side in result.sides for seat in side) == list(last.seats)


@check
def every_offered_move_applies_and_leaves_a_way_on(table: Table) -> None:
    game = table.game
    for state in table.positions(most=40):
        choices = game.choices(state)
        for choice in choices[:: 1 + len(choices) // 25]:
            after = clone(state)
            events = game.apply(after, choice.move)
            assert after != state
            assert after.active is None or game.choices(after)
            assert after.active == state.active or after.turn > state.turn
            assert all("{" not in event.words(NAMES) for event in events)
            table.audit.check_pieces(after)


@check
def choices_can_be_typed_and_fit_on_buttons(table: Table) -> None:
    game = table.game
    for state in table.positions()[:-1]:
        choices = game.choices(state)
        assert 0 < len(str(game.ask(state))) <= 400
        assert len({choice.move for choice in choices}) == len(choices)
        assert len({choice.label for choice in choices}) == len(choices)
        for choice in choices:
            verb, *rest = choice.move.split()
            assert re.fullmatch(r"[a-z0-9-]+( [a-z0-9-]+)*", choice.move)
            assert verb in game.verbs
            assert not {*game.verbs, "confirm", "undo", "then"} & set(rest)
            assert len(choice.move) <= 60
            assert 0 < len(choice.label) <= 80
            assert choice.spot.lower() in choice.label.lower()


@check
def a_label_up_to_its_colon_can_be_typed(table: Table) -> None:
    game = table.game
    for state in table.positions(most=25)[:-1]:
        choices = game.choices(state)
        for choice in Chance(str(state.turn)).shuffled(choices)[:8]:
            (part,) = split_parts(choice.label.partition(":")[0])
            assert read(game, state, part) == choice


@check
def a_rule_forbids_exactly_the_steps_that_are_not_offered(table: Table) -> None:
    if (game := table.game).objection:
        return
    for state in table.positions(most=40)[:-1]:
        legal = {choice.move for choice in game.choices(state)}
        typed = [word for move in (*legal, *game.verbs.values(), "0 99") for word in move.split()]
        book = game.phrasebook(state, typed)
        assert {move for move in book if not game.why_not(state, move.split())} == legal


def _illegal_moves(table: Table, state: BaseState) -> list[str]:
    """Some that are legal at other times, and some that never are."""
    game = table.game
    tails = ["", " zz", " 0", " 99 zz 99", " ²"]
    shuffled = Chance(str(state.turn)).shuffled
    garbled = shuffled([verb + tail for verb in game.verbs for tail in tails])[:10]
    legal = {choice.move for choice in game.choices(state)}
    verbs = {move.split()[0] for move in legal}
    known = shuffled([move for move in table.moves if move not in legal])
    near = [move for move in known if move.split()[0] in verbs]
    return [move for move in (*near[:8], *known[:8], *garbled) if move not in legal]


def _refusal(game: AnyGame, state: BaseState, move: str) -> IllegalMove:
    try:
        game.apply(state, move)
    except IllegalMove as refusal:
        return refusal
    raise AssertionError(f"`{move}` was not refused")


@check
def a_refusal_changes_nothing_and_its_advice_can_be_followed(table: Table) -> None:
    game = table.game
    for state in table.positions(most=20)[:-1]:
        before = game.dump(state)
        legal = {choice.move for choice in game.choices(state)}
        for move in _illegal_moves(table, state):
            refused = _refusal(game, state, move)
            advice = re.findall("`(.+?)`", str(refused))
            assert advice
            assert {*advice, *(choice.move for choice in refused.nearest)} <= legal
        assert game.dump(state) == before


@check
def a_refusal_gives_a_rule_of_the_game_and_not_one_excuse_for_all(table: Table) -> None:
    game = table.game
    about = " ".join(page.text for page in pages(game, table.options))
    terms = {stem(word) for word in words_of(about) if word not in SMALL_WORDS}
    wrong_time, wrong_choice = set[str](), set[str]()
    for state in table.positions(most=40)[:-1]:
        verbs = {choice.move.split()[0] for choice in game.choices(state)}
        for move in _illegal_moves(table, state):
            refused, verb = _refusal(game, state, move), move.split()[0]
            if not isinstance(refused, UnreadableMove):
                reason = str(refused.reason)
                assert re.fullmatch(r".{12,300}[.?]", reason)
                assert terms & {stem(word) for word in words_of(reason)}
                rule = reason.replace(move, "")  # to repeat a move is not to explain
                (wrong_choice if verb in verbs else wrong_time).add(rule)
    assert len(wrong_time | wrong_choice) > 1
    if not game.objection:
        assert len(wrong_choice - wrong_time) >= 3
        assert len(wrong_time - wrong_choice) >= 3


@check
def no_question_label_or_refusal_shows_another_seats_secret(table: Table) -> None:
    game = table.game

    def refusals(state: BaseState) -> list[object]:
        said: list[object] = [game.typing.at_hand(state, state.mover)]
        for move in (moves := _illegal_moves(table, state)):
            said.append(str(_refusal(game, state, move)))
        for words in moves[::8]:
            try:
                said.append(read(game, state, f"please {words}"))
            except IllegalMove as refused:
                said.append((str(refused), refused.nearest))
        return said

    for number, state in enumerate(table.positions(most=40)[:-1]):
        other = _secretly_different(table, state, state.active)
        assert game.question(other) == game.question(state)
        assert game.choices(other) == game.choices(state)
        if other != state and number % 2:
            assert refusals(other) == refusals(state)


@check
def a_game_saved_and_loaded_at_every_step_is_the_game_that_its_seed_gives(table: Table) -> None:
    game = table.game
    state, reloaded = table.setup(1), table.setup(1)
    for move in play_out(game, state, ["random"] * table.players):
        game.apply(reloaded, move)
        reloaded = game.load(game.dump(reloaded))
        assert reloaded == state
    assert state == table.positions(1)[-1]
    assert state.ledger != table.positions(2)[-1].ledger


@check
def secrets_change_no_view_or_event(table: Table) -> None:
    game = table.game
    for state in table.positions(most=40)[:-1]:
        for seat in (None, *state.seats):
            other = _secretly_different(table, state, seat)
            assert game.view(other, seat) == game.view(state, seat)
            for choice in [c for c in game.choices(state)[:8] if c in game.choices(other)]:
                here, there = clone(state), clone(other)
                told = [[e.words(NAMES, seat) for e in game.take(s, choice)] for s in (here, there)]
                revealed = here.chance != state.chance or here.active is None
                assert revealed or told[0] == told[1]


@check
def a_view_keeps_no_hold_on_the_state(table: Table) -> None:
    game, state = table.game, table.setup(1)
    held: list[tuple[object, bytes]] = []
    for _ in play_out(game, state, ["random"] * table.players):
        assert all(msgspec.json.encode(view) == saved for view, saved in held[-8:])
        view = game.view(state, 0)
        held.append((view, msgspec.json.encode(view)))


@check
def an_imagined_state_agrees_with_the_view_that_it_came_from(table: Table) -> None:
    game = table.game
    for state in table.positions(most=40)[:-1]:
        view = game.view(state, state.active)
        imagined = game.strategy.imagine(view, Chance("imagination"))
        assert game.view(imagined, state.active) == view
        assert game.choices(imagined) == game.choices(state)
        table.audit.check_pieces(imagined)


@check
def a_computer_moves_the_same_whatever_the_hidden_cards_and_coming_dice(table: Table) -> None:
    game = table.game
    players = computer_player, greedy_player
    for player, position in product(players, table.positions(most=4)[:-1]):
        state = clone(position)
        seat = state.active
        other = _secretly_different(table, state, seat)
        other.chance = Chance("other dice")
        moves = player(game, game.view(state, seat))
        assert moves == player(game, game.view(other, seat))
        for move in moves:
            assert state.active == seat
            game.apply(state, move)


@check
def orders_are_well_formed(table: Table) -> None:
    game = table.game
    for state in table.positions(most=20)[:-1]:
        for seat in state.seats:
            orders = game.orders(game.view(state, seat))
            assert len({order.key for order in orders}) == len(orders) <= 10
            for order in orders:
                assert re.fullmatch(r"[a-z-]{1,30}", order.key)
                assert len(str(order.label)) <= 80
                assert len(order.follow_ups) <= 25
                moves = [*order.moves, *(choice.move for choice in order.follow_ups)]
                assert {move.split()[0] for move in moves} <= set(game.verbs)


@check
def rules_pages_fit_a_message(table: Table) -> None:
    book = pages(table.game, table.options)
    assert 2 <= len(book) <= 10
    for page in book:
        assert len(page.title) <= 30
        assert 0 < len(page.text) <= 2500
        assert "|--" not in page.text.replace(" ", ""), "Discord shows no tables"


def read(game: AnyGame, state: BaseState, step: str) -> Choice:
    """The one legal choice that `step` means, exactly or in English."""
    if not (choices := game.choices(state)):
        raise game.refusal(state, [])
    named = [c for c in choices if step.casefold() in map(str.casefold, forms(c))]
    if len(fits := named or exact_fits(game, state, step, choices)) == 1:
        return fits[0]
    reader = Reader(game, state, choices, words := telling_words(step, game.verbs))
    if len(reader.legal) != 1:
        raise reader.refusal()
    if reader.rank.length < len(words) or reader.times > 1:
        raise reader.unreadable()
    return reader.legal[0]


@cache
def _random_game(table: Table, seed: int) -> list[Any]:
    state = table.setup(seed)
    states = [clone(state)]
    moves = play_out(table.game, state, ["random"] * table.players)
    while state.active is not None:
        assert table.game.choices(state), f"a dead end at: {table.game.ask(state)}"
        assert len(states) < 20_000, "the game does not end"
        next(moves)
        states.append(clone(state))
    return states


@cache
def _moves(table: Table) -> list[str]:
    states = table.positions(most=60)
    moves = sorted({choice.move for state in states for choice in table.game.choices(state)})
    return moves[:: 1 + len(moves) // 200]
