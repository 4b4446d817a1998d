"""Options that are accepted read the same when written out, and start a match."""

from bot.matches import lobby, option_text, options, seats
from bot.model.match import Status
from bot.model.refusals import Refusal
from bot.times.unreadable import Unreadable
from rules import GAMES
from tests.bot.matches.test_meant import mutated
from tests.bot.matches.test_option_text import AS_PEOPLE_WRITE
from tests.fuzz.run import sometimes_mistyped
from tests.fuzz.tables import PEOPLE, new_table
from tests.fuzz.times import some_spelling

TIME_LIMIT = 3


async def fuzz(run):
    dice = run.dice
    for language in run.rounds():
        game = dice.choice(list(GAMES.values()))
        parts = [_some_option(dice, game, language) for _ in range(dice.randint(1, 4))]
        text = dice.choice([" ", ", "]).join(parts)
        if dice.random() < 0.3:
            text = mutated(dice, parts, _some_option(dice, game, language).split() or [""])
        text = sometimes_mistyped(dice, text)
        with run.trying(language.code, game.key, text):
            run.accepted += is_accepted(game, text)


def _some_option(dice, game, language):
    if dice.random() < 0.2:
        return dice.choice(AS_PEOPLE_WRITE)[0]
    option = dice.choice(options.options_of(game))
    value = dice.choice(option.values or ["Friday night", '"Zoë, 2nd"', "“the limit”"])
    if option.key in ("limit", "holiday", "clock") and dice.random() < 0.6:
        count = 2 if option.key == "clock" else 1
        value = "+".join(some_spelling(dice, "lengths", language) for _ in range(count))
    return f"{option.key}{dice.choice(['=', '=', ' ', ': '])}{value}"


def is_accepted(game, text):
    table, offered = new_table(game.key, 1), {each.key: each for each in options.options_of(game)}
    match = table.match
    options.suggestions(game, text)
    try:
        options.configure(match, text)
        if match.size:
            lobby.deal(match, match.size)
    except (Refusal, Unreadable) as refusal:
        str(refusal)  # its words must render
        return False

    chosen = option_text.read(list(offered.values()), game.title, text)
    written = " ".join(option_text.written(offered[key], value) for key, value in chosen.items())
    again = new_table(game.key, 1).match
    try:
        options.configure(again, written)
    except (Refusal, Unreadable) as refusal:
        raise AssertionError(f"{written}: {refusal}") from None
    assert again == match, written

    size = match.size or options.sizes_for(game, match.options)[-1]
    for person in PEOPLE[1 : 1 + size - len(match.players)]:
        seats.add(match, person)
    lobby.start(table)
    assert match.status is Status.RUNNING
    assert game.choices(table.state)
    return True
