"""Reading a club's file. Amyitis stands for every game, where one is needed."""

import pickle
import re
import tomllib

import pytest

from rules import GAMES
from rules.box import pages, source_of
from rules.contract import BadState
from rules.sets import editions, files
from rules.simulation import play_out
from tests.sets import each_changeable_game, edited, mistakes, options

AMYITIS = GAMES["amyitis"]
OWN = edited("amyitis", '"Susa"', '"Córdoba"', "talents = 4", "talents = 6")


def read(data):
    return files.read(data if isinstance(data, bytes) else data.encode(), GAMES)


@each_changeable_game
def test_the_exported_file_has_the_house_data_first_and_plays_as_the_standard_set(game):
    origins = re.findall(r'^origin = "(\w+)"', source_of(game, "components.toml"), re.MULTILINE)
    assert origins == sorted(origins)
    found = read(files.template(game))
    assert (found.game, found.name, found.changed) == (game.key, "Our box", ())
    players = game.player_counts[0]
    ours, theirs = game.setup(players, 1), game.setup(players, 1, {"components": found.edition})
    for move in play_out(game, ours, ["random"] * players):
        game.apply(theirs, move)
    theirs.edition = ours.edition
    assert theirs == ours


@pytest.mark.parametrize(
    "saved",
    [
        OWN.encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.replace("\n", "\r\n").encode("cp1252"),
        OWN.replace("\n", "\r"),
        OWN.replace("ó", "o\u0301"),
        re.sub(r'"(.*?)"', r"“\1”", OWN),
        OWN.replace(" = ", "\u00a0=\t"),
        OWN.replace("points_a_good", "Points a good").replace("[ring]", "[ Ring ]"),
        OWN.replace('"salt"', '" SALT "').replace('"amyitis"', '"Amyitis"'),
        OWN.replace("talents = 6", 'talents = "6"').replace("camels = 1", "camels = 1.0"),
        OWN.replace('["palace"]', '"palace"').replace('"Córdoba"', '" Córdoba  "'),
        OWN.replace("[start]", '[start]\norigin = "my box"'),
    ],
    ids=range(12),
)
def test_case_spaces_and_the_editor_make_no_difference(saved):
    assert read(saved) == read(OWN)
    assert read(OWN).changed == ("ring", "start")


def test_a_table_that_is_left_out_is_the_standard_one():
    found = read('game = "amyitis"\nname = "Rich"\n[start]\ntalents = 9\ncamels = 1')
    state = AMYITIS.setup(2, 1, {"components": found.edition})
    assert (found.changed, state.player.talents, state.city.name) == (("start",), 9, "Babylon")


def test_every_mistake_is_named_at_once_with_its_likely_fix():
    text = edited(
        "amyitis",
        *("points = 3, camels = 1", "points = 3, camel = 1"),
        *('wants = "barley", cards', 'wants = "barly", cards'),
        *("fixed.khorsabad", "fixed.korsabad"),
        *("peasant = 3, priest = 3", "peasant = 0, priest = 1"),
        *("spaces = 4", "spaces = 40"),
        *("engineer_points = 2", ""),
        *("[stalemate]", "[stalemat]"),
    )
    assert set(mistakes(text)) == {
        "`[tiles] › others › #5 › camel`: I don't know this key. Did you mean `camels`?",
        "`[ring] › cities › Susa › wants`: I don't know `barly`. Did you mean `barley`?",
        "`[plants] › fixed › korsabad`: No city of this name sells plants. "
        "Did you mean `khorsabad`?",
        "`[crafts] › decks › 2`: The game needs 6, and here are 5. Add 1.",
        "`[temples] › spaces`: The game can't use `40` here. Write a whole number from 2 to 4.",
        "`[garden]`: The key `engineer_points` is missing. Add it.",
        "`[stalemat]`: I don't know this key. Did you mean `stalemate`?",
    }


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('wants = "salt"', "wants = salt", "A word needs double quotes"),
        ('"Babylon" },', '"Babylon" }', "A comma, a bracket or a quote may be missing"),
        ("camels = 1\n", "camels = 1\nCamels = 2\n", "written twice"),
        ("talents = 4", "talents = true", "can't use `True`"),
        ("talents = 4", "talents = nan", "can't use `nan`"),
        ("talents = 4", "talents = 2.5", "a whole number"),
        ("talents = 4", f"talents = {'9' * 5000}", "I can't read line"),
        ("talents = 4", f"talents = {'[' * 5000}", "I can't read line"),
        ("talents = 4", f"{'a.' * 20000}b = 1", "I can't read line"),
        ("marduk = [2, 1]", "marduk = [2]", "It needs exactly 2."),
        ("decks.3", "decks.5", "The key `3` is missing"),
        ("summit = { quality = 3, points = 10 }", "summit = 10", "needs keys and values"),
        ('"amyitis"', '"amytis"', "Did you mean `amyitis`?"),
        ('game = "amyitis"', "", "names its game"),
        ('"Our box"', '"Standard"', "Longtable's own set"),
        ('"Susa"', '"Nebuchadnezzaropolis"', "at most 14 letters"),
    ],
    ids=range(16),
)
def test_a_mistake_says_what_to_do(old, new, told):
    assert told in "\n".join(mistakes(edited("amyitis", old, new)))


@pytest.mark.parametrize("name", ["@everyone", "**Ur**", "<@1>", "{0}", "[a](b)", "`a`", "$x", "-"])
@pytest.mark.parametrize("old", ["Susa", "Our box"])
def test_a_name_cannot_hold_markup_and_nor_can_its_mistake(old, name):
    (told,) = mistakes(edited("amyitis", f'"{old}"', f'"{name}"'))
    assert "Latin letters" in told
    assert not re.search(r"[@*<{$\[]", re.sub("`[^`]+`", "", told))
    assert not re.search("[@<{]", told)


@pytest.mark.parametrize("data", [b"{\\rtf1\\ansi game", b"PK\x03\x04\x14", b"\x89PNG\r\n\x1a\n\0"])
def test_a_document_or_a_picture_is_no_text_file(data):
    assert mistakes(data) == ["This is not a text file. Save it as plain text, in UTF-8."]


def test_an_empty_file_and_a_large_one_are_told_apart():
    assert "names its game" in mistakes(b"")[0]
    assert mistakes(OWN + "#" * editions.LARGEST) == ["A set's file can be at most 64 KB."]


def test_a_state_needs_nothing_but_itself():
    state = AMYITIS.setup(2, 1, {"components": read(OWN).edition})
    for copy in (AMYITIS.load(AMYITIS.dump(state)), pickle.loads(pickle.dumps(state))):
        assert copy.box.ring.cities[2].name == "Córdoba"
    assert AMYITIS.setup(2, 1).box.ring.cities[2].name == "Susa"


def test_the_rules_pages_follow_a_set_and_claim_nothing_of_ours():
    def book(chosen):
        return "\n".join(page.text for page in pages(AMYITIS, chosen))

    theirs = book({"components": read(OWN).edition})
    for words in ("6 talents", "`caravan cordoba, pay barley", "“Our box”"):
        assert words in theirs
        assert words not in book({})
    assert "These parts are our own" in book({})
    assert "These parts are our own" not in theirs
    assert "<!--" not in theirs + book({})


def test_an_edition_that_was_tampered_with_is_refused():
    sound = options("amyitis")["components"]
    files.verify(AMYITIS, sound)
    tables = editions.tables_of(sound)
    loud = tomllib.loads(edited("amyitis", '"Susa"', '"@everyone"'))["ring"]
    for edition in (
        sound[:-40],
        sound.replace("Our box", "<@1>"),
        editions.pack("Our box", tables | {"ring": loud}),
        editions.pack("Our box", {"ring": tables["ring"]}),
        editions.pack("Our box", {"ring": "x" * 2**24}),
    ):
        with pytest.raises(BadState):
            files.verify(AMYITIS, edition)
