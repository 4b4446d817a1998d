"""The suite that every game passes, at each player count and with each option."""

import re

import msgspec
import pytest

from rules import IllegalMove
from rules.box import pages
from rules.chance import Chance
from rules.computer import computer_player, greedy_player
from rules.contract import BadSetup, BadState, UnreadableMove, named
from rules.game import clone
from rules.notation import split_parts
from rules.phrases import SMALL_WORDS, stem, words_of
from rules.simulation import play_out
from tests.reading import read
from tests.tables import NAMES, each_game, each_shipped_table, each_table


def secretly_different(table, state, seat):
    other = clone(state)
    table.audit.change_secrets(other, seat, Chance(f"secrets {state.turn}"))
    return other


@each_table
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_random_game_ends_with_no_dead_end_and_no_piece_lost(table, seed):
    game = table.game
    *running, last = table.positions(seed)
    for state in running:
        assert game.active(state) in state.seats
        assert game.choices(state)
        assert game.result(state) is None
        assert game.outcome(state).scores == state.scores  # for a win by resignation
        table.audit.check_pieces(state)
    table.audit.check_pieces(last)
    result = game.result(last)
    assert game.active(last) is None
    assert game.choices(last) == []
    assert result.scores == last.scores
    assert result.winners
    assert sorted(seat for side in result.sides for seat in side) == list(last.seats)


@each_table
def test_every_offered_move_applies_and_leaves_a_way_on(table):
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


@each_table
def test_choices_can_be_typed_and_fit_on_buttons(table):
    game = table.game
    for state in table.positions()[:-1]:
        choices = game.choices(state)
        assert 0 < len(game.question(state)) <= 400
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


@each_shipped_table
def test_labels_fit_a_button_on_a_phone(table):
    for state in table.positions()[:-1]:
        for choice in table.game.choices(state):
            assert len(named(choice.label, [""] * table.players)) <= 38
            assert len(str(choice.detail)) <= 100


@each_table
def test_a_label_up_to_its_colon_can_be_typed(table):
    game = table.game
    for state in table.positions(most=25)[:-1]:
        choices = game.choices(state)
        for choice in Chance(str(state.turn)).shuffled(choices)[:8]:
            (part,) = split_parts(choice.label.partition(":")[0])
            assert read(game, state, part) == choice


@each_shipped_table
def test_a_rule_forbids_exactly_the_steps_that_are_not_offered(table):
    game = table.game
    for state in table.positions(most=40)[:-1]:
        legal = {choice.move for choice in game.choices(state)}
        typed = [word for move in (*legal, *game.verbs.values(), "0 99") for word in move.split()]
        book = game.phrasebook(state, typed)
        assert {move for move in book if not game.why_not(state, move.split())} == legal


def illegal_moves(table, state):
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


def refusal(refuse, state, move):
    with pytest.raises(IllegalMove) as refused:
        refuse(state, move)
    return refused.value


@each_table
def test_a_refusal_changes_nothing_and_its_advice_can_be_followed(table):
    game = table.game
    for state in table.positions(most=20)[:-1]:
        before = game.dump(state)
        legal = {choice.move for choice in game.choices(state)}
        for move in illegal_moves(table, state):
            refused = refusal(game.apply, state, move)
            advice = re.findall("`(.+?)`", str(refused))
            assert advice
            assert {*advice, *(choice.move for choice in refused.nearest)} <= legal
        assert game.dump(state) == before


@each_table
def test_a_refusal_gives_a_rule_of_the_game_and_not_one_excuse_for_all(table):
    game = table.game
    about = " ".join(page.text for page in pages(game, dict(table.options)))
    terms = {stem(word) for word in words_of(about) if word not in SMALL_WORDS}
    wrong_time, wrong_choice = set(), set()
    for state in table.positions(most=40)[:-1]:
        verbs = {choice.move.split()[0] for choice in game.choices(state)}
        for move in illegal_moves(table, state):
            refused, verb = refusal(game.apply, state, move), move.split()[0]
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


@each_table
def test_no_question_label_or_refusal_shows_another_seats_secret(table):
    game = table.game

    def refusals(state):
        said = [game.at_hand(state, state.active)]
        for move in (moves := illegal_moves(table, state)):
            said.append(str(refusal(game.apply, state, move)))
        for words in moves[::8]:
            try:
                said.append(read(game, state, f"please {words}"))
            except IllegalMove as refused:
                said.append((str(refused), refused.nearest))
        return said

    for number, state in enumerate(table.positions(most=40)[:-1]):
        other = secretly_different(table, state, state.active)
        assert game.question(other) == game.question(state)
        assert game.choices(other) == game.choices(state)
        if other != state and number % 2:
            assert refusals(other) == refusals(state)


@each_game
def test_nonsense_is_unreadable_rather_than_illegal(game):
    with pytest.raises(UnreadableMove, match="can't read that as a move"):
        game.apply(game.setup(game.player_counts[0], 1), "xyzzy")


@each_table
def test_a_game_saved_and_loaded_at_every_step_is_the_game_that_its_seed_gives(table):
    game = table.game
    state, reloaded = table.setup(1), table.setup(1)
    for move in play_out(game, state, ["random"] * table.players):
        game.apply(reloaded, move)
        reloaded = game.load(game.dump(reloaded))
        assert reloaded == state
    assert state == table.positions(1)[-1]
    assert state.ledger != table.positions(2)[-1].ledger


@each_table
def test_secrets_change_no_view_or_event(table):
    game = table.game
    for state in table.positions(most=40)[:-1]:
        for seat in (None, *state.seats):
            other = secretly_different(table, state, seat)
            assert game.view(other, seat) == game.view(state, seat)
            for choice in [c for c in game.choices(state)[:8] if c in game.choices(other)]:
                here, there = clone(state), clone(other)
                told = [[e.words(NAMES, seat) for e in game.take(s, choice)] for s in (here, there)]
                revealed = here.chance != state.chance or here.active is None
                assert revealed or told[0] == told[1]


@each_table
def test_a_view_keeps_no_hold_on_the_state(table):
    game, state = table.game, table.setup(1)
    held = []
    for _ in play_out(game, state, ["random"] * table.players):
        assert all(msgspec.json.encode(view) == saved for view, saved in held[-8:])
        view = game.view(state, 0)
        held.append((view, msgspec.json.encode(view)))


@each_table
def test_an_imagined_state_agrees_with_the_view_that_it_came_from(table):
    game = table.game
    for state in table.positions(most=40)[:-1]:
        view = game.view(state, state.active)
        imagined = game.strategy.imagine(view, Chance("imagination"))
        assert game.view(imagined, state.active) == view
        assert game.choices(imagined) == game.choices(state)
        table.audit.check_pieces(imagined)


@each_table
@pytest.mark.parametrize("player", [computer_player, greedy_player])
def test_a_computer_moves_the_same_whatever_the_hidden_cards_and_coming_dice(table, player):
    game = table.game
    for state in table.positions(most=4)[:-1]:
        seat = state.active
        other = secretly_different(table, state, seat)
        other.chance = Chance("other dice")
        moves = player(game, game.view(state, seat))
        assert moves == player(game, game.view(other, seat))
        for move in moves:
            assert state.active == seat
            game.apply(state, move)


@each_table
def test_orders_are_well_formed(table):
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


@each_game
def test_a_bad_setup_names_what_is_allowed(game):
    with pytest.raises(BadSetup, match=f"{game.player_counts[-1]} players, not 9"):
        game.setup(9, 1)
    with pytest.raises(BadSetup, match="no option colour"):
        game.setup(game.player_counts[0], 1, {"colour": "red"})


@each_game
def test_damaged_and_future_saves_are_refused(game):
    saved = game.dump(game.setup(game.player_counts[0], 1))
    with pytest.raises(BadState, match="damaged"):
        game.load(saved[:-20])
    with pytest.raises(BadState, match="newer release"):
        game.load(re.sub(rb'"format":\d+', b'"format":99', saved, count=1))


@each_table
def test_rules_pages_fit_a_message(table):
    book = pages(table.game, dict(table.options))
    assert 2 <= len(book) <= 10
    for page in book:
        assert len(page.title) <= 30
        assert 0 < len(page.text) <= 2500
        assert "|--" not in page.text.replace(" ", ""), "Discord shows no tables"
