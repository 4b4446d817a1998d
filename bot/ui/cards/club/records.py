"""Finished matches, and a player's record."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from statistics import median

from bot.actions.club.records import Career, History, Past
from bot.matches import seats
from bot.model.results import Rivalry, Tally
from bot.model.servers import Record
from bot.times.lengths import spoken
from bot.ui import buttons
from bot.ui.cards import results, words
from bot.ui.cards.card import Card, Sketch, TableLink
from bot.ui.cards.paging import back_and_on, page_of
from render import ARTISTS
from render.chart import rating_chart
from rules import GAMES
from rules.text import tr
from rules.wording import ordinal

_LEADERS_A_PAGE = 20
_RIVALS = 3


def history(found: History, user_id: int | None, game: str | None, number: int) -> Card:
    card = Card().text("### Finished matches", "" if found.page else "There are none to show.")
    for past in found.page:
        card.text(_heading(past), " · ".join(_places(past)))
        card.buttons(buttons.LOOK_BACK("Look back", past.match.id))
    whose = str(user_id or ""), game or ""
    newer = buttons.HISTORY("‹ Newer", *whose, number - 1)
    older = buttons.HISTORY("Older ›", *whose, number + 1)
    return card.buttons(*back_and_on(newer, number > 0, older, found.more))


def look_back(past: Past, user_id: int) -> Card:
    match = past.match
    card = Card(ARTISTS[match.game].accent).text(_heading(past), *_places(past))
    if past.result:
        card.text(results.remark(match, past.result))
    if not match.dealt:
        return card
    played = user_id in match.people or seats.last_seat_left(match, user_id) is not None
    return card.buttons(
        buttons.BOARD("Board", match.id, ""),
        buttons.REPLAY("Replay", match.id, 0, "open"),
        buttons.LOG("Log", match.id, -1),
        buttons.REVIEW("Review", match.id, 0) if played else None,
        buttons.EXPORT("Export", match.id) if played else None,
    ).buttons(
        TableLink(match.id) if user_id in match.people else None,
        buttons.SAVE_PAGE(tr("Save as a web page"), match.id),
    )


def career(
    found: Career, user_id: int, name: str, asker_id: int, titles: Sequence[str] = ()
) -> Card:
    """With one game, the course of its rating too."""
    card = Card().text(f"### Record of {words.literal(name)}")
    games = list(dict.fromkeys([*found.records, *(tally.game for tally in found.tallies)]))
    for game in games:
        finishes = _finishes([tally for tally in found.tallies if tally.game == game])
        card.text(f"**{GAMES[game].title}:** {_record(found.records.get(game))}", finishes)
    card.text(*titles)
    if not games:
        return card.text("No finished match yet.")
    card.text(_habits(found.tallies, found.lately.turn_times))
    rivals = sorted(found.rivalries, key=lambda rivalry: rivalry.rival_id != asker_id)
    card.text(*map(_rivalry, rivals[:_RIVALS]))
    course = list(found.lately.ratings)
    if len(games) == 1 and course:
        if len(course) == found.records[games[0]].rated:  # release 1.0.0 kept no course
            course.insert(0, Record(0, "", 0).rating)
        title, alt = (
            f"Rating at {GAMES[games[0]].title}",
            f"The rating after each match: {course}.",
        )
        if len(course) > 1:
            card.attach(Sketch(partial(rating_chart, course, title), alt))
    elif len(games) > 1:
        card.buttons(*(buttons.CAREER(GAMES[g].title, str(user_id), g) for g in games), across=4)
    return card.buttons(
        buttons.HISTORY("Matches", str(user_id), games[0] if len(games) == 1 else "", 0)
    )


def add_leaders(card: Card, leaders: dict[str, list[Record]]) -> Card:
    ranked = {game: records for game, records in leaders.items() if records}
    for game, records in ranked.items():
        card.text(f"### {GAMES[game].title}").listing(_ranking(records))
    return card.buttons(*(buttons.LEADERS(f"All at {GAMES[g].title}", g, 0) for g in ranked))


def leaders(game: str, records: Sequence[Record], number: int) -> Card:
    page = page_of(_ranking(records), number, _LEADERS_A_PAGE, str)
    card = Card().text(f"### {GAMES[game].title}", *page.items or ["Nobody is rated yet."])
    return card.buttons(*page.turns(lambda label, to: buttons.LEADERS(label, game, to)))


def _heading(past: Past) -> str:
    when = f", {words.moment(past.ended_at, 'D')}" if past.ended_at else ""
    return f"**{words.full_title(past.match)}** in {words.place(past.match)}{when}"


def _places(past: Past) -> list[str]:
    places = results.places(past.match, past.result)
    return places if past.result else ["Ended early, with no winner.", *places]


def _finishes(tallies: Sequence[Tally]) -> str:
    places = sorted((tally.place, tally.times) for tally in tallies if tally.place)
    facts = [f"{ordinal(place)} ×{times}" for place, times in places]
    if scores := [tally.best_score for tally in tallies if tally.best_score is not None]:
        facts.append(f"best score {max(scores)}")
    return f"-# {' · '.join(facts)}" if facts else ""


def _habits(tallies: Sequence[Tally], turn_times: Sequence[float]) -> str:
    if not tallies:
        return ""
    left = sum(tally.times for tally in tallies if tally.left)
    habits = f"Finished {sum(tally.times for tally in tallies) - left}, left {left}."
    if turn_times:
        habits += f" A turn usually takes {spoken(median(turn_times))}."
    return habits


def _rivalry(rivalry: Rivalry) -> str:
    level = f", level {rivalry.level}" if rivalry.level else ""
    rival = words.person(rivalry.rival_id, rivalry.name)
    return f"Against {rival}: ahead {rivalry.ahead}, behind {rivalry.behind}{level}"


def _ranking(records: Sequence[Record]) -> list[str]:
    """Equal ratings share a place. Its `=` also keeps Discord from renumbering them as a list."""
    lines: list[str] = []
    for _, equals in groupby(records, lambda record: record.rating):
        level = list(equals)
        place = f"{'=' if len(level) > 1 else ''}{len(lines) + 1}."
        lines += [f"{place} {words.person(r.user_id, r.name)} {_record(r)}" for r in level]
    return lines


def _record(record: Record | None) -> str:
    if record is None:
        return "unrated"
    rated = f"rating **{record.rating}**" if record.rated else "unrated"
    return f"{rated}, won {record.won} of {record.played}"
