"""Times as members type them in German, French and Spanish."""

from datetime import UTC, datetime

import pytest

from bot.languages import INSTALLED
from bot.times import dates, hours, lengths, zones
from bot.times.clock import DAY, HOUR, WEEK
from bot.times.unreadable import Doubt, Unreadable
from rules.language import speaking

NOW = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()  # a Monday


def read(code, typed):
    with speaking(INSTALLED[code]):
        then = dates.future_time(typed, NOW, "UTC")
    return f"{datetime.fromtimestamp(then, UTC):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "Freitag", "01-08 00:00"),
        ("de", "bis Fr.", "01-08 00:00"),
        ("de", "morgen 18 Uhr", "01-05 18:00"),
        ("de", "morgen um 18:30", "01-05 18:30"),
        ("de", "übermorgen", "01-06 00:00"),
        ("de", "3 Tage", "01-07 12:00"),
        ("de", "in einer Woche", "01-11 12:00"),
        ("de", "8. März", "03-08 00:00"),
        ("de", "Freitag abend", "01-08 18:00"),
        ("fr", "vendredi 18h", "01-08 18:00"),
        ("fr", "demain à 18h30", "01-05 18:30"),
        ("fr", "le 1er février", "02-01 00:00"),
        ("fr", "dans 3 jours", "01-07 12:00"),
        ("fr", "3j", "01-07 12:00"),
        ("es", "mañana", "01-05 00:00"),
        ("es", "mañana por la mañana", "01-05 09:00"),
        ("es", "el 8 de marzo", "03-08 00:00"),
        ("es", "viernes a las 18:00", "01-08 18:00"),
        ("es", "dos semanas", "01-18 12:00"),
        ("en", "Freitag", "01-08 00:00"),
        ("en", "mar 9", "03-09 00:00"),
        ("de", "friday 6pm", "01-08 18:00"),
    ],
)
def test_a_time_is_read(code, typed, meant):
    assert read(code, typed) == meant


@pytest.mark.parametrize(
    ("code", "typed"), [("es", "mar 12"), ("fr", "vendredi prochain"), ("de", "Wochenende")]
)
def test_a_doubt_is_a_question_whose_answers_can_be_typed(code, typed):
    with speaking(INSTALLED[code]):
        with pytest.raises(Doubt) as caught:
            dates.future_time(typed, NOW, "UTC")
        answers = caught.value.answers
        assert len(answers) > 1
        assert {label: dates.future_time(label, NOW, "UTC") for label in answers} == answers


def test_half_eight_is_not_guessed_at():
    with pytest.raises(Unreadable):
        read("de", "morgen halb 8")


@pytest.mark.parametrize("code", INSTALLED)
@pytest.mark.parametrize("seconds", [HOUR, 36 * HOUR, 3 * DAY, 2 * WEEK, DAY + 90 * 60])
def test_an_echoed_length_reads_back(code, seconds):
    with speaking(INSTALLED[code]):
        assert lengths.duration(str(lengths.in_full(seconds))) == seconds


@pytest.mark.parametrize(
    ("code", "typed"),
    [("de", "von 22 bis 8 Uhr"), ("fr", "de 22h à 8h"), ("es", "de 22 a 8"), ("en", "22-8")],
)
def test_quiet_hours_are_read(code, typed):
    with speaking(INSTALLED[code]):
        assert hours.quiet_hours(typed) == (22 * 60, 8 * 60)


def test_a_country_can_be_named_in_each_of_our_languages():
    for name in ("Germany", "Deutschland", "Allemagne", "Alemania"):
        assert zones.zone_named(name, 1_800_000_000) == "Europe/Berlin"


@pytest.mark.parametrize("code", INSTALLED)
def test_each_answer_to_an_offset_can_be_typed(code):
    with speaking(INSTALLED[code]):
        with pytest.raises(Doubt) as caught:
            zones.zone_named("GMT-5", NOW)
        label = next(iter(caught.value.answers))
        assert zones.zone_named(label, NOW) == "Etc/GMT+5"
