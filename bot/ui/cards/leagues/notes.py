"""A league's shorter messages: its news, its log, the list of leagues, and questions."""

from collections.abc import Sequence

from bot.actions.seats import Resignation
from bot.leagues import season
from bot.leagues.records import Finish, League, Phase, Spot
from bot.leagues.watch import Listing
from bot.model.league_posts import LeagueNews
from bot.ui import buttons
from bot.ui.cards import seat, words
from bot.ui.cards.card import WARNING, Card, Download
from bot.ui.cards.leagues import wording
from bot.ui.cards.paging import back_and_on, page_of
from bot.ui.cards.sent.alert import Alert
from rules.wording import ordinal

_LINES_A_PAGE = 15
_MOST_TITLES = 8


def news(league: League, post: LeagueNews, pinged: int | None) -> Alert:
    settling = [
        buttons.ASK_TO_SETTLE(f"Settle {league.table_name(spot).lower()}", league.id, *spot)
        for spot in map(Spot._make, post.slow)
    ]
    rows = [settling[start : start + 2] for start in range(0, len(settling), 2)]
    return Alert(_lead(league, pinged) + wording.filled(post.text, league), rows)


def alarm(league: League, pinged: int | None) -> Alert:
    return Alert("\n".join([f"{_lead(league, pinged)}It is held up.", *wording.warnings(league)]))


def bare(league: League) -> Alert:
    """For when the real message cannot be made or is refused: no names, no pictures."""
    joining = buttons.JOIN_LEAGUE("Join", league.id) if league.phase is Phase.ENTRY else None
    looking = wording.standings_button(league, "See how it stands")
    return Alert(f"There is news of the {wording.game(league)} league.", [[looking, joining]])


def log(league: League, number: int) -> Card:
    lines = [
        f"{words.moment(deed.at, 'd')} {wording.filled(deed.text, league)}"
        for deed in reversed(league.log)
    ]
    page = page_of(lines, number, _LINES_A_PAGE, str)
    card = Card(wording.ACCENT).text(wording.heading(league, "Log"))
    return card.text(*page.items or ["Nothing has happened yet."]).buttons(
        *page.turns(lambda label, to: buttons.LEAGUE_LOG(label, league.id, to)),
        wording.standings_button(league),
    )


def listing(found: Listing, page: int) -> Card:
    every = [*found.open, *found.ended]
    if not every:
        return Card().text("This server has no league yet. A moderator uses /league create.")
    card = Card(wording.ACCENT).text("### Leagues")
    card.listing(
        f"**{wording.title(league)}** in <#{league.channel_id}>{' ⚠️' if league.stuck else ''}\n"
        f"-# {wording.kind(league)} · {wording.progress(league)}"
        for league in every
    )
    card.listing(
        f"{wording.title(each)}: {why}" for each in every for why in wording.warnings(each)
    )
    card.buttons(*(wording.standings_button(league, league.name) for league in every), across=3)
    back, older = buttons.LEAGUE_LIST("‹ Back", page - 1), buttons.LEAGUE_LIST("Older ›", page + 1)
    return card.buttons(*back_and_on(back, page > 0, older, found.more))


def titles(won: Sequence[League]) -> list[str]:
    """For someone's record."""
    lines = [
        f"🏆 Champion of **{wording.title(league)}** ({wording.game(league)})"
        for league in won[:_MOST_TITLES]
    ]
    if len(won) > _MOST_TITLES:
        lines.append(f"-# And {len(won) - _MOST_TITLES} earlier.")
    return lines


def done(league: League) -> Card:
    return Card().text(f"Done. The news is going to <#{league.channel_id}>.")


def opened(league: League) -> Card:
    where = f"<#{league.channel_id}>"
    card = Card().text(f"**{wording.title(league)}** is open for entries in {where}.")
    if league.starts_at:
        card.text(f"It starts on {words.moment(league.starts_at)}.")
    return card.buttons(buttons.JOIN_LEAGUE("Join", league.id, style=buttons.PRIMARY))


def joined(league: League) -> Card:
    return Card().text(
        f"You have entered **{wording.title(league)}**. You are added to your table's thread when "
        "it opens, and /learn teaches the game while you wait."
    )


def left(league: League, name: str | None) -> Card:
    who = f"**{name}** has" if name else "You have"
    return Card().text(f"{who} left **{wording.title(league)}**.")


def sure_to_withdraw(
    league: League, entrant: int, themself: bool, resignations: Sequence[Resignation]
) -> Card:
    who = "" if themself else f"{wording.names(league)[entrant]} "
    card = Card(WARNING).text(
        f"**Withdraw {who}from {wording.title(league)}?**",
        "That resigns any table being played and gives up the rest. It cannot be undone.",
    )
    for each in resignations:
        effects = f"{seat.effect_on_match(each)} {seat.effect_on_rating(each, themself)}"
        card.text(f"- {words.place(each.match)}: {effects}".strip())
    sure = buttons.WITHDRAW("Withdraw", league.id, entrant, style=buttons.GRAVE)
    return card.buttons(buttons.NEVER_MIND("Stay in" if themself else "Keep them"), sure)


def sure_to_settle(league: League, spot: Spot, finishes: Sequence[Finish]) -> Card:
    names = wording.names(league)
    card = Card(WARNING).text(
        f"**Settle {wording.title(league)}, {league.table_name(spot).lower()}, as it stands?**",
        "Its match ends unrated, and the scores so far give the places:",
    )
    for finish in finishes:
        score = "" if finish.score is None else f", with {finish.score}"
        name = names[finish.entrant]
        card.text(f"- {name} left" if finish.left else f"- {ordinal(finish.place)} {name}{score}")
    sure = buttons.SETTLE("Settle it", league.id, *spot, style=buttons.GRAVE)
    return card.buttons(buttons.NEVER_MIND("Let them play"), sure)


def sure_to_end(league: League) -> Card:
    card = Card(WARNING).text(f"**End {wording.title(league)}?** It can never be reopened.")
    if league.begun:
        card.text("Tables being played carry on, but count for nothing in it.")
    leader = season.leader(league)
    if led := leader is not None:
        card.text(f"The leader is **{wording.names(league)[leader]}**.")
    return card.buttons(
        buttons.NEVER_MIND("Keep it"),
        buttons.END_LEAGUE("Crown the leader", league.id, 1, style=buttons.GRAVE) if led else None,
        buttons.END_LEAGUE("Call it off", league.id, 0, style=buttons.GRAVE),
    )


def export(league: League, data: bytes) -> Card:
    card = Card().text(f"The standings and every result of **{wording.title(league)}**.")
    return card.attach(Download(f"league-{league.id}.csv", data))


def _lead(league: League, pinged: int | None) -> str:
    lead = f"**{wording.title(league)}:** "
    return f"{lead}{words.mention(pinged)} " if pinged else lead
