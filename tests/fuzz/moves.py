"""A typed line never saves a step that it does not name, and a refused one changes nothing."""

from bot.matches import lobby, turn, typed
from bot.matches.draft import Draft
from bot.matches.menu import CONFIRM_LABEL, UNDO_LABEL
from bot.model.refusals import Refusal
from rules import GAMES
from rules.game import clone
from tests.bot.matches.test_meant import is_named, mutated, words_in
from tests.bot.matches.test_typed import random_turns
from tests.fuzz.run import sometimes_mistyped
from tests.fuzz.tables import new_table
from tests.tables import TABLES

TIME_LIMIT = 5


async def fuzz(run):
    dice, setups = run.dice, [each for each in TABLES if each.key in GAMES]
    for language in run.rounds():
        setup = dice.choice(setups)
        start, whole = dice.choice(random_turns(setup))
        drafted = whole
        while drafted.earlier and (drafted is whole or dice.random() < 0.8):
            drafted = drafted.earlier
        wanted = whole.chosen[len(drafted.steps) :]
        offered = [*drafted.choices, *wanted]
        vocabulary = [word for each in offered for word in f"{each.move} {each.name}".split()]
        for _ in range(10):
            steps = [dice.choice([each.move, each.label.split(":")[0]]) for each in wanted]
            words = mutated(dice, steps, vocabulary) if dice.random() < 0.7 else ", ".join(steps)
            words = sometimes_mistyped(dice, words)
            line = f"{words}, {dice.choice(['confirm', CONFIRM_LABEL])}"
            if drafted.steps and dice.random() < 0.2:
                line = f"{dice.choice(['undo', UNDO_LABEL])}, {line}"
            with run.trying(language.code, str(setup), start.state.turn, drafted.presses, line):
                run.accepted += is_taken(start.state, drafted, line, words)


def is_taken(state, drafted, line, words):
    game = drafted.game
    table = new_table(game.key, len(state.seats))
    lobby.start(table, clone(state))
    if table.state != state:  # its first steps were forced, and are taken already
        state, drafted = clone(table.state), Draft(game, clone(table.state))
    if state.active is None:  # they were the last of the game
        return False
    player = table.match.players[state.active]
    player.draft = drafted.presses
    before, logged = clone(table.match), len(table.entries)
    typed.suggestions(drafted, words)
    try:
        turn.type_line(table, player.user_id, line)
    except Refusal as refusal:
        str(refusal)  # its words must render
        assert (table.match, table.state, len(table.entries)) == (before, state, logged)
        return False
    if len(table.entries) == logged:
        assert table.state == state, "a draft changed the game"
    else:
        moves = table.entries[logged][0].moves
        assert are_named(game, clone(state), moves, drafted.all_moves, words_in(words)), moves
    return True


def are_named(game, state, moves, drafted, words):
    """Whether the words name all that follows some first part of the draft."""
    if is_named(game, state, moves, words):
        return True
    if not moves or moves[0] not in drafted[:1]:
        return False
    game.apply(state, moves[0])
    return are_named(game, state, moves[1:], drafted[1:], words)
