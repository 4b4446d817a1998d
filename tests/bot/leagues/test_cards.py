"""The largest league, with the longest names, fits Discord's limits and leaves nobody out."""

from random import Random

import pytest

from bot.leagues import season, watch
from bot.leagues.records import Entrant, Format, League, Phase, Terms
from bot.model.seats import Person
from bot.ui.cards.leagues import entry, standings, tables
from tests.bot.leagues.seasons import decide
from tests.render.test_every_artist import assert_fit_to_be_inline

ID = 10**18


def largest(form, rounds):
    people = [Person(ID + n, f"E{n:03}E" + "*" * 27, f"account{n}") for n in range(200)]
    league = League(
        id="abcdef123456",
        server_id=ID,
        channel_id=ID,
        parent_id=ID,
        name="_" * 50,
        terms=Terms(game="taj-mahal", format=form, table=5, table_sizes=(3, 4, 5)),
        organiser=None,
        created_at=0,
        seed="seed",
        entrants=[Entrant(person) for person in people],
        planned=3,
    )
    for _ in range(rounds):
        league.phase = Phase.RUNNING
        if league.begun == len(league.rounds):
            league.rounds += season.next_rounds(league)
        decide(round_ := league.rounds[league.begun], Random(1))
        league.begun += 1
        for table in round_.tables:
            table.channel_id = ID
    return league


def text_of(card):
    view, _ = card.build()
    text = "\n".join(getattr(part, "content", "") for part in view.walk_children())
    assert "does not fit" not in text
    assert not text.rstrip().endswith("…")
    usable = (part for part in view.walk_children() if not getattr(part, "disabled", False))
    return text, [getattr(part, "label", None) for part in usable]


def every_page(card_for):
    pages = [text_of(card_for(0))]
    while "More ›" in pages[-1][1]:
        pages.append(text_of(card_for(len(pages))))
    return "\n".join(text for text, _ in pages)


def test_the_sheet_names_the_latest_entrants_and_counts_the_rest():
    text, _ = text_of(entry.sheet(largest(Format.LEAGUE, 0)))
    assert "**200 have joined:** 146 others, E146E" in text
    assert "E199E" in text


@pytest.mark.parametrize("form", Format)
async def test_everyone_is_on_some_page(form):
    league = largest(form, 1)
    ranking = await watch.ranking(league)
    for text in (
        every_page(lambda page: tables.schedule(league, page)),
        every_page(lambda page: standings.standings(ranking, page, as_text=True)),
    ):
        assert all(f"E{n:03}E" in text for n in range(200))
    assert "There are 40 tables in all" in text_of(tables.opened(ranking, 1))[0]


@pytest.mark.parametrize("phase", [Phase.RUNNING, Phase.CALLED_OFF])
@pytest.mark.parametrize("rounds", [1, 2, 3, 4])
async def test_a_large_bracket_is_legible_at_every_stage(rounds, phase):
    league = largest(Format.KNOCKOUT, rounds)
    league.phase = phase
    [sketch] = standings.standings(await watch.ranking(league)).sketches()
    assert_fit_to_be_inline(sketch.draw())
