"""Finished matches, and a player's record."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from statistics import median

from bot.actions.club.records import Career, History, Past
from bot.matches import seats, standing
from bot.model.match import Match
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
from rules.text import Text, ordinal, sentences, series, tr, trn

_LEADERS_A_PAGE = 20
_RIVALS = 3
_FIRST_RATING = Record(0, "", 0).rating
_ABOUT_RATINGS = tr(
    "A rating starts at {rating}. It rises with good places and with more matches.",
    rating=_FIRST_RATING,
)


def history(found: History, user_id: int | None, game: str | None, number: int) -> Card:
    card = Card().text(words.heading(tr("Finished matches")))
    card.text("" if found.page else tr("There are none to show."))
    for past in found.page:
        card.text(_heading(past), " · ".join(_places(past.match)))
        card.buttons(buttons.LOOK_BACK(tr("Look back"), past.match.id))
    whose = str(user_id or ""), game or ""
    newer = buttons.HISTORY(tr("‹ Newer"), *whose, number - 1)
    older = buttons.HISTORY(tr("Older ›"), *whose, number + 1)
    return card.buttons(*back_and_on(newer, number > 0, older, found.more))


def look_back(past: Past, user_id: int, moderates: bool = False) -> Card:
    match = past.match
    card = Card(ARTISTS[match.game].accent).text(_heading(past), *_places(match))
    if match.result:
        card.text(results.remark(match, match.result))
    if not match.dealt:
        return card
    played = seats.played_in(match, user_id)
    return card.buttons(
        buttons.BOARD(tr("Board"), match.id, ""),
        buttons.REPLAY(tr("Replay"), match.id, 0, "open"),
        buttons.LOG(tr("Log"), match.id, -1),
        buttons.REVIEW(tr("Review"), match.id, 0) if played else None,
        buttons.EXPORT(tr("Export"), match.id) if played else None,
    ).buttons(
        TableLink(match.id) if user_id in match.people else None,
        buttons.SAVE_PAGE(tr("Save as a web page"), match.id),
        buttons.RESULT(tr("Change the result"), match.id, 0)
        if moderates and match.allows.results
        else None,
    )


def career(
    found: Career, user_id: int, name: str, asker_id: int, titles: Sequence[str] = ()
) -> Card:
    """With one game, a chart of its rating too."""
    card = Card().text(words.heading(tr("Results of {player}", player=words.literal(name))))
    games = list(dict.fromkeys([*found.records, *(tally.game for tally in found.tallies)]))
    for game in games:
        finishes = _finishes([tally for tally in found.tallies if tally.game == game])
        card.text(f"**{GAMES[game].title}:** {_record(found.records.get(game))}", finishes)
    card.text(*titles)
    if not games:
        return card.text(tr("No finished match yet."))
    card.text(_habits(found.tallies, found.lately.turn_times))
    rivals = sorted(found.rivalries, key=lambda rivalry: rivalry.rival_id != asker_id)
    card.text(*map(_rivalry, rivals[:_RIVALS]))
    if any(record.rated for record in found.records.values()):
        card.text(words.small(_ABOUT_RATINGS))
    ratings = list(found.lately.ratings)
    if len(games) == 1 and ratings:
        if len(ratings) == found.records[games[0]].rated:  # release 1.0.0 kept only the latest
            ratings.insert(0, _FIRST_RATING)
        title = tr("Rating in {game}", game=GAMES[games[0]].title)
        alt = tr("The rating after each match: {ratings}.", ratings=series(map(str, ratings)))
        if len(ratings) > 1:
            card.attach(Sketch(partial(rating_chart, ratings, title), alt))
    elif len(games) > 1:
        card.buttons(*(buttons.CAREER(GAMES[g].title, str(user_id), g) for g in games), across=4)
    return card.buttons(
        buttons.HISTORY(tr("See the matches"), str(user_id), games[0] if len(games) == 1 else "", 0)
    )


def add_leaders(card: Card, leaders: dict[str, list[Record]], most: int) -> Card:
    """Given one more than it shows, it knows whether the last place is shared."""
    ranked = {game: records for game, records in leaders.items() if records}
    for game, records in ranked.items():
        card.text(words.heading(GAMES[game].title)).listing(_ranking(records)[:most])
    return card.buttons(
        *(buttons.LEADERS(tr("All ratings: {game}", game=GAMES[g].title), g, 0) for g in ranked)
    )


def leaders(game: str, records: Sequence[Record], number: int) -> Card:
    page = page_of(_ranking(records), number, _LEADERS_A_PAGE, str)
    card = Card().text(words.heading(GAMES[game].title), *page.items)
    card.text(words.small(_ABOUT_RATINGS) if records else tr("Nobody is rated yet."))
    return card.buttons(*page.turns(lambda label, to: buttons.LEADERS(label, game, to)))


def _heading(past: Past) -> str:
    title, place = words.full_title(past.match), words.place(past.match)
    when = words.moment(past.ended_at, "D") if past.ended_at else ""
    return " · ".join(filter(None, [f"**{title}**", place, when]))


def _places(match: Match) -> list[str]:
    places = results.places(match)
    return places if match.result else [str(standing.no_result(match)), *places]


def _finishes(tallies: Sequence[Tally]) -> str:
    places = sorted((tally.place, tally.times) for tally in tallies if tally.place)
    facts = [
        trn("{place} once", "{place} {count} times", times, place=ordinal(place))
        for place, times in places
    ]
    if scores := [tally.best_score for tally in tallies if tally.best_score is not None]:
        facts.append(tr("best score {score}", score=max(scores)))
    return words.small(" · ".join(map(str, facts)))


def _habits(tallies: Sequence[Tally], turn_times: Sequence[float]) -> Text | None:
    if not tallies:
        return None
    left = sum(tally.times for tally in tallies if tally.left)
    finished = sum(tally.times for tally in tallies) - left
    pace = spoken(median(turn_times)) if turn_times else None
    return sentences(
        tr("Matches finished: {finished}. Left early: {left}.", finished=finished, left=left),
        pace and tr("A turn usually takes {length}.", length=pace),
    )


def _rivalry(rivalry: Rivalry) -> Text:
    return tr(
        "Against {player}: {ahead} ahead, {behind} behind, {tied} tied.",
        player=words.person(rivalry.rival_id, rivalry.name),
        ahead=rivalry.ahead,
        behind=rivalry.behind,
        tied=rivalry.level,
    )


def _ranking(records: Sequence[Record]) -> list[str]:
    """Equal ratings share a place. Its `=` also keeps Discord from renumbering them as a list."""
    lines: list[str] = []
    for _, equals in groupby(records, lambda record: record.rating):
        level = list(equals)
        place = f"{'=' if len(level) > 1 else ''}{len(lines) + 1}."
        lines += [f"{place} {words.person(r.user_id, r.name)} {_record(r)}" for r in level]
    return lines


def _record(record: Record | None) -> Text:
    unrated = tr("unrated")
    if record is None:
        return unrated
    rating = tr("rating **{rating}**", rating=record.rating) if record.rated else unrated
    return series([rating, tr("won {won} of {played}", won=record.won, played=record.played)])
