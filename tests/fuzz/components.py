"""A set that is accepted plays a whole game, loses no piece, and draws a board."""

import re
from difflib import unified_diff
from itertools import islice

from render import board_png, trial
from rules import GAMES
from rules.sets import files
from rules.sets.syntax import BadSet
from rules.simulation import play_out
from tests.fuzz.run import mistyped
from tests.sets import CHANGEABLE
from tests.tables import NAMES, Table

TIME_LIMIT = 30

_ENCODINGS = ("utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252")
_NAMES = ("Köln", "Straße", "L'Haÿ", "Cádiz", "A Coruña", "St. Œuf", "Then", "Confirm", "2", "A")
_MOST_EDITS = 12  # that pile up in one file


async def fuzz(run):
    dice, accepted = run.dice, {}
    for language in run.rounds():
        game = dice.choice(list(CHANGEABLE.values()))
        standard = files.template(game)
        text, edits = accepted.get(game.key, (standard, 0))
        for _ in range(count := dice.randint(1, 3)):
            text = _edited(dice, text)
        encoding, seed = dice.choice(_ENCODINGS), dice.randrange(1000)
        changed = list(unified_diff(standard.split("\n"), text.split("\n"), n=0, lineterm=""))[2:]
        with run.trying(language.code, game.key, encoding, seed, changed):
            if is_accepted(text.encode(encoding, "replace"), seed):
                run.accepted += 1
                edits += count
                accepted[game.key] = (text, edits) if edits < _MOST_EDITS else (standard, 0)


def _edited(dice, text):
    lines = text.split("\n")
    place = dice.choice([n for n, line in enumerate(lines) if line.strip()[:1] not in ("", "#")])
    line, words = lines[place], re.findall(r'(?<=")\w+(?=")', text)

    def with_one(pattern, new):
        found = dice.choice(list(re.finditer(pattern, line)) or [None])
        return line[: found.start()] + new(found[0]) + line[found.end() :] if found else line

    match dice.randrange(8):
        case 0 | 1:
            lines[place] = with_one(r"\b[0-9]+\b", lambda old: str(int(old) + dice.choice([-1, 1])))
        case 2:
            lines[place] = with_one(r"\b[0-9]+\b", lambda _: str(dice.choice([0, 1, 9, 20, 99])))
        case 3:
            lines[place] = with_one(r'(?<=")\w+(?=")', lambda _: dice.choice(words))
        case 4:
            name = dice.choice([word for word in words if word.istitle()] or words)
            return re.sub(rf"(?i)\b{name}\b", dice.choice(_NAMES), text)
        case 5:
            lines[place : place + 1] = [line] * dice.choice([0, 2])
        case 6:
            lines[place] = with_one(r'("\w+"|\d+), ', lambda item: item * dice.choice([0, 2]))
        case 7:
            lines[place] = mistyped(dice, line)
    return "\n".join(lines)


def is_accepted(data, seed):
    """An upload's test games are slow, so they get one set in ten, and any that fails here."""
    try:
        found = files.read(data, GAMES)
        game = GAMES[found.game]
        if seed % 10 == 0:
            trial.trial(game, found.edition)
        try:
            _play(game, found.edition, seed)
        except Exception:
            trial.trial(game, found.edition)
            raise
    except BadSet as refusal:
        str(refusal)  # its words must render
        return False
    return True


def _play(game, edition, seed):
    files.verify(game, edition)
    players = game.player_counts[seed % len(game.player_counts)]
    table = Table(game.key, players, {"components": edition})
    state = table.setup(seed)
    for _ in islice(play_out(game, state, ["random"] * players), trial.MOST_STEPS):
        table.audit.check_pieces(state)
    assert game.result(state), "the game did not end"
    assert board_png(game.key, game.view(state, None), NAMES[:players]).startswith(b"\x89PNG")
