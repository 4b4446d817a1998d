"""The menus of every game, along random games, as the panel shows them."""

from functools import cache

import pytest

from bot.demo.standin.components import walk
from bot.matches.draft import Draft
from bot.matches.menu import WHY, Buttons, GridRow, Link, Step, menu_of
from bot.model.match import Match
from bot.model.seats import Person, Player
from bot.ui.cards.card import Card
from bot.ui.cards.choosing import controls
from render import ARTISTS
from rules import GAMES
from rules.labels import THEN
from tests.bot.matches.test_typed import random_turns, typed
from tests.presses import second_thoughts, ways
from tests.tables import Table

each_game = pytest.mark.parametrize("key", GAMES)


@cache
def drafts(key):
    """At every step of some turns, at the fullest table."""
    turns, found = random_turns(Table(key, GAMES[key].player_counts[-1])), []
    for _, draft in turns[:: 1 + len(turns) // 40]:
        while draft:
            found.append(draft)
            draft = draft.earlier
    return found


def menus(draft, place=""):
    yield (menu := menu_of(draft, ARTISTS[draft.game.key].narrow, place))
    for part in menu.parts:
        for link in (entry for entry in part.entries if isinstance(entry, Link)):
            yield from menus(draft, link.place)


@each_game
def test_no_choice_is_lost_and_none_is_more_than_an_area_and_a_cell_away(key):
    for draft in drafts(key):
        offered = list(ways(draft))
        first_moves = {step.choice.move.split(THEN)[0] for step, _ in offered}
        assert first_moves | {c.move for c in filter(None, [draft.closing])} == {
            choice.move for choice in draft.choices
        }
        deepest = 3 if len(draft.choices) <= 200 else 4
        assert all(len(presses) <= deepest for _, presses in offered)


@each_game
def test_a_shortcut_is_legal_and_its_last_step_can_be_chosen_otherwise(key):
    """By a second thought, or by another button in its place, since Undo takes it back whole."""
    shortcuts = 0
    for draft in drafts(key):
        leads = [(step, draft.after_run(step.choice.move)) for step, _ in ways(draft)]
        for step, after in leads:
            assert step.final <= (after.sealed is not None)
            if len(after.steps) > len(draft.steps) + 1 and not step.final:
                others = [*(other for _, other in second_thoughts(after)), *(d for _, d in leads)]
                for choice in after.earlier.choices:
                    wanted = (*after.earlier.steps, choice.move)
                    assert any(o.steps[: len(wanted)] == wanted[: len(o.steps)] for o in others)
                shortcuts += 1
    assert shortcuts or key == "amyitis"


@each_game
def test_the_words_on_a_button_can_be_typed(key):
    for draft in drafts(key):
        for step in menu_of(draft, ARTISTS[key].narrow).steps[:10]:
            words = step.choice.label.partition(":")[0]
            said = typed(draft.past(len(draft.assumed)), words).all_moves
            assert len(said) > len(draft.moves), words
            assert said == draft.after_run(step.choice.move).all_moves[: len(said)], words


@each_game
def test_a_final_step_is_never_the_first_button_nor_beside_an_ordinary_one(key):
    for draft in drafts(key):
        for menu in menus(draft):
            rows = [part.entries for part in menu.parts if isinstance(part, Buttons)]
            finals = [{isinstance(e, Step) and e.final for e in row} for row in rows]
            assert all(len(kinds) == 1 for kinds in finals)
            assert {True} not in finals[:-1]
            assert finals != [{True}] or len(menu.parts) > 1


@each_game
def test_controls_fit_a_phone_and_a_message_with_the_longest_names(key):
    players = [Player(holder=Person(seat + 1, "W" * 32)) for seat in range(5)]
    place = {"server_id": 1, "channel_id": 1, "host": None, "created_at": 0, "seed": ""}
    match = Match(id="f" * 16, game=key, players=players, stamp=2**31, **place)
    for draft in drafts(key):
        for menu in menus(draft):
            controls.add(card := Card(), match, draft, menu, in_words=False)
            parts = list(walk(card.build()[0].to_components()))
            ids = [part["custom_id"] for part in parts if "custom_id" in part]
            values = [option["value"] for part in parts for option in part.get("options", ())]
            assert len(set(ids)) == len(ids)
            assert len(set(values)) == len(values) or len(menu.parts) > 1
            assert max(map(len, ids + values)) <= 100
            assert all(len(part.get("label", "")) <= 38 for part in parts)
            assert all(len(part.get("options", ())) <= 25 for part in parts)
            # The heading, three pictures and the question; then the ways elsewhere.
            rest = 3 if menu.back else 5 + 6 + (6 if menu.second_thought else 0)
            assert len(parts) + rest <= 40


def test_a_grid_of_spots_lies_as_the_cells_do():
    game = GAMES["botanical"]
    draft = Draft.of(game, game.setup(1, 1), ["draw path", "lay grass"])
    areas = menu_of(draft, ARTISTS[game.key].narrow, "0")
    assert len(areas.areas) > 1
    cells = menu_of(draft, ARTISTS[game.key].narrow, f"0.{areas.areas[0].name}")
    assert all(isinstance(row, GridRow) for row in cells.parts)
    rows = [[step.choice.spot for step in row.entries if step] for row in cells.parts]
    assert [row[0][0] for row in rows] == sorted({row[0][0] for row in rows}, reverse=True)
    assert all(row == sorted(row) and len({spot[0] for spot in row}) == 1 for row in rows)
    assert cells.back.place == "0"


@each_game
@pytest.mark.parametrize("place", ["9", "0.9.9", "0..", "x.y", WHY])
def test_a_place_that_does_not_exist_still_gives_a_menu(key, place):
    for draft in drafts(key)[::7]:
        assert draft.completed() or menu_of(draft, ARTISTS[key].narrow, place).parts
