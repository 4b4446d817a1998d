"""A league's shorter messages: its news, its log, the list of leagues, and answers to members."""

from collections.abc import Sequence

from bot.actions.seats import Resignation
from bot.leagues import access, season
from bot.leagues.records import League, Phase, Spot
from bot.leagues.watch import Listing
from bot.notices.league_posts import LeagueNews
from bot.notices.messages import Notice, Place
from bot.times.unreadable import Doubt
from bot.ui import buttons
from bot.ui.cards import seat, words
from bot.ui.cards.card import WARNING, Card
from bot.ui.cards.leagues import wording
from bot.ui.cards.paging import back_and_on, page_of
from bot.ui.cards.sent import dms
from bot.ui.cards.sent.alert import Alert
from rules.text import Text, Wording, layout, lines, sentences, tr, trn

_LINES_A_PAGE = 15
_MOST_TITLES = 8


def news(league: League, post: LeagueNews, pinged: Sequence[int]) -> Alert:
    text = sentences(_lead(league, pinged), words.naming(post.text, league.everyone))
    if post.slow:
        settling = [
            buttons.ASK_TO_SETTLE(league.table_name(spot), league.id, *spot)
            for spot in map(Spot._make, post.slow)
        ]
        return Alert(text, [settling[start : start + 2] for start in range(0, len(settling), 2)])
    return Alert(text, [[wording.manage_button(league) if post.for_organiser else None]])


def notice(league: League, notice: Notice) -> Alert:
    """For some of its members, in its channel or by DM."""
    private = notice.place is Place.PRIVATE
    lead = _lead(league, [] if private else notice.mentioned)
    answers = [wording.own_button(league) if league.begun else wording.standings_button(league)]
    if any(map(league.invitee, notice.mentioned)):
        answers = [
            buttons.JOIN_LEAGUE(tr("Join"), league.id, style=buttons.PRIMARY),
            buttons.DECLINE_LEAGUE(tr("No, thanks"), league.id),
            buttons.SCORING(tr("How it works"), league.id),
        ]
    text = sentences(lead, words.naming(notice.text, league.everyone))
    return Alert(text, [answers, [dms.stop_button() if private else None]])


def alarm(league: League, pinged: Sequence[int]) -> Alert:
    what = sentences(_lead(league, pinged), tr("The league cannot go on."))
    return Alert(lines(what, *wording.warnings(league)), [[wording.manage_button(league)]])


def bare(league: League) -> Alert:
    """For when the real message cannot be made or is refused: no names, no pictures."""
    joining = buttons.JOIN_LEAGUE(tr("Join"), league.id) if league.phase is Phase.ENTRY else None
    text = tr("There is news of the league of {game}.", game=wording.game(league))
    return Alert(text, [[wording.standings_button(league), joining]])


def log(league: League, number: int) -> Card:
    entries = [
        f"{words.moment(line.at, 'd')} {words.naming(line.text, league.everyone)}"
        for line in reversed(league.log)
    ]
    page = page_of(entries, number, _LINES_A_PAGE, str)
    card = Card(wording.ACCENT).text(wording.heading(league, tr("Log")))
    return card.text(*page.items, None if entries else tr("Nothing has happened yet.")).buttons(
        *page.turns(lambda label, to: buttons.LEAGUE_LOG(label, league.id, to)),
        wording.standings_button(league),
    )


def listing(found: Listing, page: int) -> Card:
    every = [*found.open, *found.ended]
    new = buttons.NEW_LEAGUE(tr("New league"), "", 0) if found.may_create else None
    if not every:
        none = tr("This server has no league yet.") if new else access.NO_LEAGUE
        return Card().text(none).buttons(new, buttons.home())
    troubles = {league.id: wording.warnings(league, found.stuck) for league in every}
    card = Card(wording.ACCENT).text(words.heading(tr("Leagues")))
    card.listing(
        f"**{wording.title(league)}** · <#{league.channel_id}>"
        f"{' ⚠️' if troubles[league.id] else ''}\n"
        f"-# {wording.kind(league)} · {wording.progress(league)}"
        for league in every
    )
    card.listing(f"{wording.title(each)}: {why}" for each in every for why in troubles[each.id])
    card.buttons(*(wording.standings_button(league, league.title) for league in every), across=3)
    back = buttons.LEAGUE_LIST(tr("‹ Back"), page - 1)
    older = buttons.LEAGUE_LIST(tr("Older ›"), page + 1)
    return card.buttons(*back_and_on(back, page > 0, older, found.more), new, buttons.home())


def titles(won: Sequence[League]) -> list[str]:
    """For someone's record."""
    shown: list[Wording] = [
        tr(
            "🏆 Champion of **{league}** ({game})",
            league=wording.title(each),
            game=wording.game(each),
        )
        for each in won[:_MOST_TITLES]
    ]
    if (rest := len(won) - _MOST_TITLES) > 0:
        shown.append(
            words.small(trn("And {count} earlier title.", "And {count} earlier titles.", rest))
        )
    return list(map(str, shown))


def opened(league: League) -> Card:
    where, title = f"<#{league.channel_id}>", wording.title(league)
    card = Card().text(
        tr("Members can now join **{league}** in {channel}.", league=title, channel=where)
    )
    if league.starts_at:
        card.text(tr("It starts on {time}.", time=words.moment(league.starts_at)))
    join = buttons.JOIN_LEAGUE(tr("Join"), league.id, style=buttons.PRIMARY)
    return card.buttons(join, wording.manage_button(league))


def which_start(doubt: Doubt[float], ticket: int) -> Card:
    readings = (buttons.STARTS_AT(label, ticket, int(at)) for label, at in doubt.answers.items())
    card = Card(WARNING).text(doubt.question, words.small(tr("The league opens when you choose.")))
    return card.buttons(*readings, across=2)


def joined(league: League) -> Card:
    text = tr(
        "You have joined **{league}**. I will tell you when it is your turn.",
        league=wording.title(league),
    )
    return (
        Card()
        .text(text)
        .buttons(
            wording.standings_button(league, tr("Show the league")),
            buttons.LEARN(tr("Learn the game"), league.terms.game),
        )
    )


def declined(league: League) -> Card:
    card = Card().text(tr("You will not play in **{league}**.", league=wording.title(league)))
    open_ = season.takes_entries(league) and not league.begun
    return card.buttons(buttons.JOIN_LEAGUE(tr("Join after all"), league.id) if open_ else None)


def left(league: League, name: str | None) -> Card:
    title = wording.title(league)
    if name is None:
        return Card().text(tr("You have left **{league}**.", league=title))
    text = tr("You have removed **{player}** from **{league}**.", player=name, league=title)
    return Card().text(text).buttons(wording.manage_button(league))


def sure_to_withdraw(
    league: League, entrant: int, themself: bool, resignations: Sequence[Resignation]
) -> Card:
    title, name = wording.title(league), wording.names(league)[entrant]
    card = Card(WARNING).text(
        tr("**Leave {league}?**", league=title)
        if themself
        else tr("**Remove {player} from {league}?**", player=name, league=title),
        tr("That gives up any table being played, and all later ones. It cannot be undone."),
    )
    for each in resignations:
        effects = sentences(seat.effect_on_match(each), seat.effect_on_rating(each, themself))
        card.text(f"- {words.place(each.match)}: {effects}")
    keep, go = (tr("Stay"), tr("Leave")) if themself else (tr("Keep them"), tr("Remove them"))
    sure = buttons.WITHDRAW(go, league.id, entrant, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(keep), sure)


def _lead(league: League, pinged: Sequence[int]) -> Text:
    title = layout("**{league}:**", league=wording.title(league))
    return sentences(title, *map(words.mention, pinged))
