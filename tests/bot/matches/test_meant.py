"""No typed line saves a step that it does not name, and a label typed whole is its button."""

import re
from dataclasses import replace
from gettext import NullTranslations
from random import Random
from unicodedata import normalize

import pytest

from bot.matches.draft import Draft
from bot.matches.guessing import BadPart
from bot.matches.menu import menu_of
from bot.matches.typed import read_line
from bot.ui.cards.choosing.controls import in_list
from rules import GAMES
from rules.contract import LONGEST_LABEL, Choice, named
from rules.game import clone
from rules.labels import LONGEST_WITH_ICON, THEN, on_button
from rules.language import Language, speaking
from rules.notation import split_parts
from rules.phrases import unaccented
from rules.text import tr
from tests.bot.matches.test_typed import chosen, each_shipped_game, random_turns, some_turns
from tests.presses import ways
from tests.tables import EVERY_GAME, Table

NAMES = ["Asha", "Bruno, then Chen", "confirm"]
STRAY_WORDS = ("a", "the", "to", "for", "with", "in", "from", "and", "not", "free", "1", "2", "3")


def saved_by(draft, line):
    """The moves that a line would save."""
    try:
        reading = read_line(draft, split_parts(line))
    except BadPart:
        return []
    return reading.draft.commit().moves if reading.commits else []


def mutated(dice, steps, vocabulary):
    """A turn's steps with a slip or two: a word lost, cut, changed, added or moved."""
    parts = [step.split() for step in steps]
    for _ in range(dice.randint(1, 2)):
        words = dice.choice(parts)
        place, other = dice.randrange(len(words) or 1), dice.choice(vocabulary)
        match dice.randrange(7):
            case 0:
                del words[place : place + 1]
            case 1:
                words[place : place + 1] = [word[:2] for word in words[place : place + 1]]
            case 2:
                words[place : place + 1] = [other]
            case 3:
                words.insert(place + 1, other)
            case 4:
                words.insert(place + 1, dice.choice(STRAY_WORDS))
            case 5:
                dice.shuffle(words)
            case 6:
                words.clear()
    return dice.choice([", ", ", ", " "]).join(" ".join(words) for words in parts)


def words_in(text):
    return re.findall(r"[^\W\d_]+|\d+", unaccented(normalize("NFKC", text)))


def is_short_for(typed, word):
    """A word may be cut short, but a number may not."""
    return word == typed or (word.isalpha() and word.startswith(typed))


def could_mean(run, move):
    words = iter(words_in(move))
    return all(any(is_short_for(typed, word) for word in words) for typed in run)


def singles_out(run, step, choices):
    if run in (words_in(step.move), words_in(step.label.split(":")[0])):
        return True
    if re.sub(r"^draw an? (\w+)( plant)?$", r"draw \1", " ".join(run)) == step.move:
        return True  # as the manual writes it: `draw a small plant`
    if "".join(run) == step.move.replace(" ", "") and not re.search(r"\d \d", " ".join(run)):
        return True  # spaces count only between numbers
    own = words_in(f"{step.move} {step.label}")
    if not all(any(is_short_for(typed, word) for word in own) for typed in run):
        return False
    rivals = [other.move for other in choices if other != step and could_mean(run, other.move)]
    if is_short_for(run[0], own[0]):  # notation begins with its verb: `pa` is Pass, not Palmyra
        rivals = [rival for rival in rivals if is_short_for(run[0], words_in(rival)[0])]
    whole = set(run) & set(words_in(step.move))  # `ur` is Ur, though it begins Uruk
    return all(whole - set(words_in(rival)) for rival in rivals)


def is_named(game, state, moves, typed):
    """Whether the words fall into runs, one for each move, judged by the rules and labels alone.

    Only a step that is no decision may have none.
    """
    if not moves:
        return not typed

    def rest_is_named(steps, length):
        after = clone(state)
        for move in moves[:steps]:
            game.apply(after, move)
        return is_named(game, after, moves[steps:], typed[length:])

    choices = game.choices(state)
    (step,) = (choice for choice in choices if choice.move == moves[0])
    lengths = [n for n in range(len(typed), 0, -1) if singles_out(typed[:n], step, choices)]
    if len(choices) == 1 or step.closing or step.move in game.typing.openers.values():
        lengths.append(0)
    if any(rest_is_named(1, length) for length in lengths):
        return True
    for button in (
        choice for section in game.menus.sections(state, choices) for choice in section.choices
    ):
        steps, name = button.move.split(THEN), words_in(button.label.split(":")[0])
        pressed = moves[: len(steps)] == steps and typed[: len(name)] == name
        if pressed and rest_is_named(len(steps), len(name)):
            return True
    return False


@pytest.mark.slow
@each_shipped_game
def test_a_mutated_line_never_saves_a_step_that_it_does_not_name(key):
    game, dice, saved = GAMES[key], Random(key), 0
    vocabulary = sorted({word for move in Table(key, 3).moves for word in move.split()})
    for start, pressed in some_turns(key, 30):
        for _ in range(16):
            steps = [dice.choice([c.move, c.move, c.label.split(":")[0]]) for c in chosen(pressed)]
            line = mutated(dice, steps, vocabulary)
            if moves := saved_by(start, f"{line}, confirm"):
                assert is_named(game, start.state, moves, words_in(line)), (line, moves)
                saved += 1
    assert saved > 30


def drafts_of_a_game(key):
    for _, draft in random_turns(Table(key, 3)):
        while draft := draft.earlier:
            yield draft.seen()


def pressed_by(draft, label):
    reading = read_line(draft, split_parts(label), NAMES)
    assert not reading.guessed, label
    return reading.draft.all_moves


@pytest.mark.slow
@each_shipped_game
def test_every_label_of_a_whole_game_is_its_button(key):
    for number, draft in enumerate(drafts_of_a_game(key)):
        steps = [step for step, _ in ways(draft)] if number % 16 == 0 else []
        for step in steps or menu_of(draft, None).steps:
            choice, room = step.choice, LONGEST_WITH_ICON if step.final else LONGEST_LABEL
            shown = "🔒 " * step.final + on_button(choice, room, NAMES)
            for label in {shown, named(in_list(choice), NAMES)}:
                assert pressed_by(draft, label) == draft.after_run(choice.move).all_moves, label


def test_labels_are_read_in_the_language_in_which_they_are_shown():
    class Backwards(NullTranslations):
        def gettext(self, message):
            return message if "{" in message else message[::-1]

    def legal(state):
        return [Choice("dive", tr("Go under")), Choice("sell 3", tr("Sell"))]

    game = replace(EVERY_GAME["pearls"], legal=legal)
    draft = Draft(game, game.setup(2, 1))
    with speaking(Language("xx", Backwards())):
        assert saved_by(draft, "rednu oG, odnU, rednu oG, mrifnoC") == ["dive"]
        assert saved_by(draft, "dive, confirm") == ["dive"]


@pytest.mark.parametrize("key", ["after-the-flood", "botanical"])
def test_so_is_confirm_with_its_closing_step_and_another_answer_to_the_last_question(key):
    closings = thoughts = 0
    for draft in drafts_of_a_game(key):
        if draft.closing:
            line = f"Confirm: {draft.closing.label}"
            assert saved_by(draft, line) == draft.completed().commit().moves
            closings += 1
        thought = menu_of(draft, None).second_thought
        for choice, route in thought.instead.items() if thought else ():
            reading = read_line(draft, split_parts(choice.fitted(8)))
            assert reading.draft.steps == draft.along(route).steps
            thoughts += 1
    assert min(closings, thoughts) > 0


def test_the_name_of_a_shortcuts_first_step_pays_for_nothing():
    game = GAMES["after-the-flood"]
    state = game.setup(3, 1)
    state.player.placed["dilmun"] = 2
    assert pressed_by(Draft(game, state), "Buy wood in Dilmun") == ("trade", "buy dilmun wood")
    assert pressed_by(Draft(game, state), "send 1, Irrigation")[-1] == "to irrigation"
    assert pressed_by(Draft(game, state), "send 1, irrigation, textile")[2:4] == (
        "to irrigation",
        "with textile",
    )
