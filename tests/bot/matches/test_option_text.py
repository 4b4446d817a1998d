import re

import pytest

from bot.matches import option_text, options
from bot.matches.option_text import Checked, FreeText
from bot.model.refusals import Refusal
from bot.times import lengths
from bot.times.clock import HOUR
from bot.times.unreadable import Unreadable
from rules import GAMES
from rules.contract import Option

NAME = FreeText("name", (), "", 30)
OF_EACH_KIND = (
    NAME,
    Option("rated", ("yes", "no"), ""),
    Option("players", ("2", "3", "4"), ""),
    Checked("holiday", ("1w",), "", lengths.duration),
    Checked("limit", ("none",), "", option_text.turn_limit),
)


def read(text, key="botanical"):
    chosen = option_text.read(options.options_of(GAMES[key]), "It", text)
    if "limit" in chosen:
        chosen["limit"] = f"{(option_text.turn_limit(chosen['limit']) or 0) / HOUR:g}"
    return " ".join(f"{name}={value}" for name, value in chosen.items())


AS_PEOPLE_WRITE = [  # with the limit in hours
    ("", ""),
    ("limit 2d", "limit=48"),
    ("limit=one week", "limit=168"),
    ("turn_limit=3d", "limit=72"),
    ("Turn limit: 3 days", "limit=72"),
    ("--time-limit 36h", "limit=36"),
    ('limit="a day and a half"', "limit=36"),
    ("limit=1,5d", "limit=36"),
    ("limit=1 w and 1 d and 1 h and 30 m", "limit=193.5"),
    ("limit=1d, 12h, seating=listed", "limit=36 seating=listed"),
    ("3d", "limit=72"),
    ("48h limit", "limit=48"),
    ("3 days per turn", "limit=72"),
    ("no limit", "limit=0"),
    ("limit=off", "limit=0"),
    ("2 computers", "computers=2"),
    ("bots=two", "computers=2"),
    ("with a computer", "computers=1"),
    ("no bots", "computers=0"),
    ("vs 2 ai", "computers=2"),
    ("3 day turns", "limit=72"),
    ("computers=1limit=3d", "computers=1 limit=72"),
    ("limit 2d 2 computers", "limit=48 computers=2"),
    ("computers 2 3 days", "computers=2 limit=72"),
    ("teams, 3d and skip.", "mode=teams limit=72 overdue=skip"),
    ("co-op", "mode=cooperative"),
    ("mode=team", "mode=teams"),
    ("last card optional", "last_card=optional"),
    ("last-card=opt", "last_card=optional"),
    ("random order", "seating=random"),
    ("seating in order", "seating=listed"),
    ("overdue=skip turn", "overdue=skip"),
    ("seating=listed seating=listed", "seating=listed"),
]


@pytest.mark.parametrize(("text", "meant"), AS_PEOPLE_WRITE)
def test_options_as_people_write_them(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("limt=2d", "Did you mean `limit`?"),
        ("colour=red", "options are `mode`"),
        ("2", "name=value"),
        ("none", "name=value"),
        ("limit=", "such as `36h`"),
        ("limit=3 business days", "`business`"),
        ("limit=3 days ago", "I don't know that option"),
        ("limit=3d+1d", "such as `36h`"),
        ("91d", "90 days"),
        ("mode=co", "`mode` can be"),
        ("computers=many", "`computers` can be"),
        ("teams cooperative", "`mode` is given twice"),
        ("limit=3d " * 30, "up to 200 characters"),
    ],
)
def test_a_refusal_gives_its_reason(text, reason):
    with pytest.raises((Refusal, Unreadable), match=re.escape(reason)):
        read(text)


@pytest.mark.parametrize(
    ("key", "text", "meanings"),
    [
        ("botanical", "limit=3 mode=teams", ["limit=3", "limit=72", "limit=504"]),
        ("botanical", "2-3 days", ["limit=48", "limit=72"]),
        ("amyitis", "random", ["caravaneer_good=random", "seating=random"]),
    ],
)
def test_a_doubt_is_a_question_whose_answers_work(key, text, meanings):
    with pytest.raises(Refusal, match=r"mean\? Write") as caught:
        read(text, key)
    assert [read(each, key) for each in re.findall(r"`(.+?)`", str(caught.value))] == meanings


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("between", ["=", " ", ": "])
def test_every_value_of_every_option_means_itself(key, between):
    for option in options.options_of(GAMES[key]):
        for value in option.values:
            text = f"{option.key}{between}{value}"
            assert option_text.read(options.options_of(GAMES[key]), "It", text) == {
                option.key: value
            }


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("turn limit 2d, co-op", "limit=2d mode=cooperative"),
        ("teams limit 5", "mode=teams limit=5 hours"),
        ("2 bots sea", "computers=2 seating=random"),
        ("last card o", "last_card=optional"),
    ],
)
def test_suggestions_go_on_from_what_was_understood(text, first):
    assert options.suggestions(GAMES["botanical"], text)[0][0] == first


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("name=Friday night", {"name": "Friday night"}),
        ("Name: Zoë's 2nd co-op rated=no", {"name": "Zoë's 2nd co-op", "rated": "no"}),
        ("name=Round 2: Ann turn limit=3d", {"name": "Round 2: Ann", "limit": "3d"}),
        ("3d name Friday, three players", {"limit": "3d", "name": "Friday", "players": "3"}),
        ('name="Win, or limit=3d" rated', {"name": "Win, or limit=3d", "rated": "yes"}),
        ("rated 3 players", {"rated": "yes", "players": "3"}),
        ("rated=False", {"rated": "no"}),
        ("rated off", {"rated": "no"}),
        ("not rated", {"rated": "no"}),
        ("unrated", {"rated": "no"}),
        ("holiday=two weeks, limit=3d", {"holiday": "two weeks", "limit": "3d"}),
        ("14d holiday, 3d", {"holiday": "14d", "limit": "3d"}),
    ],
)
def test_text_switches_numbers_and_lengths(text, meant):
    assert option_text.read(OF_EACH_KIND, "It", text) == meant


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("name=", "1 to 30 characters"),
        ("name=" + "x" * 31, "1 to 30 characters"),
        ("name=A name=B", "given twice"),
        ("name=Friday limt=3d", "Did you mean `limit`?"),
        ("rated=maybe", "`yes` or `no`"),
        ("holiday=3", "`holiday=3 days`"),
    ],
)
def test_each_kind_of_option_refuses_with_its_reason(text, reason):
    with pytest.raises(Refusal, match=re.escape(reason)):
        option_text.read(OF_EACH_KIND, "It", text)


@pytest.mark.parametrize("name", ["Friday, late", 'The "big" one', "rated=no"])
def test_written_text_reads_back(name):
    text = f"{option_text.written(NAME, name)} 3d"
    assert option_text.read(OF_EACH_KIND, "It", text) == {"name": name, "limit": "3d"}
