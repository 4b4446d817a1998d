from bot.matches.draft import Draft
from bot.matches.typed import extend, suggestions
from rules.chance import Chance
from tests.tables import each_table


def random_turns(table):
    """Each draft of a random game, with the state that it began from."""
    game, state, dice = table.game, table.setup(1), Chance("turns")
    while state.active is not None:
        draft = Draft(game, state)
        while not draft.ready:
            draft.add(dice.draw(draft.choices.copy()))
        yield state, draft
        state = draft.commit().state


@each_table
def test_a_turn_typed_in_full_with_its_forced_steps_is_that_turn(table):
    for state, pressed in random_turns(table):
        typed = Draft(table.game, state)
        for move in pressed.commit().moves:
            extend(typed, move)
        assert typed.commit() == pressed.commit()


@each_table
def test_a_line_built_by_autocomplete_means_what_was_picked(table):
    for state, pressed in list(random_turns(table))[::5]:
        line = ""
        for step in pressed.steps:
            offers = suggestions(Draft(table.game, state), f"{line}, {step}")
            line = next(offer for offer, _ in offers if offer.split(", ")[-1] == step)
        typed = Draft(table.game, state)
        for move in line.split(", "):
            extend(typed, move)
        assert typed.commit() == pressed.commit()
