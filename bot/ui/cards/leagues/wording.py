"""A league's names, terms and state in words."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.leagues import problems, season
from bot.leagues.pairing import knockout
from bot.leagues.records import Format, League, Phase
from bot.leagues.standings import Reason, Standing, in_figures, reason
from bot.matches import trouble
from bot.model.match import Match
from bot.model.names import name_of
from bot.model.seats import Forgotten, Person
from bot.ui import buttons
from bot.ui.cards import words
from render.kit.lettering import drawable
from rules import GAMES
from rules.text import Text, Wording, sentences, tr

ACCENT = 0xE6BD5C
AS_THEY_LIKE = -1  # standings as a picture or as text, by the reader's settings

OUTCOMES = {
    "abandoned": tr("ended early"),
    "walkover": tr("the others left"),
    "settled": tr("ended by a moderator"),
    "corrected": tr("corrected"),
    "voided": tr("result cancelled"),
}
_FORMATS = {
    Format.LEAGUE: tr("Fixed schedule"),
    Format.SWISS: tr("Tables by standing"),
    Format.KNOCKOUT: tr("Knockout"),
}
_MOST_STUCK = 5  # tables that are named


def title(league: League) -> str:
    return words.literal(str(league.title))


def heading(league: League, part: Wording = "") -> str:
    return words.heading(f"{title(league)} · {part}" if part else title(league))


def plain_names(league: League) -> list[str]:
    """By entrant, for labels and alt text."""
    people = [entrant.person for entrant in league.entrants]
    times = Counter(who.name for who in people if who)

    def told_apart(who: Person) -> str:
        return f"{who.name} ({who.account})" if times[who.name] > 1 else who.name

    return [told_apart(who) if who else name_of(Forgotten()) for who in people]


def names(league: League) -> list[str]:
    return [words.literal(name) for name in plain_names(league)]


def drawn_names(league: League) -> list[str]:
    """An account stands in for a name that can't be drawn, or that someone else has too."""
    accounts = [
        drawable(entrant.person.account if entrant.person else name_of(Forgotten()), f"#{number}")
        for number, entrant in enumerate(league.entrants, 1)
    ]
    drawn = [
        drawable(entrant.person.name, account) if entrant.person else account
        for entrant, account in zip(league.entrants, accounts, strict=True)
    ]
    times = Counter(drawn)
    return [a if times[name] > 1 else name for name, a in zip(drawn, accounts, strict=True)]


def game(league: League) -> str:
    return GAMES[league.terms.game].title


def kind(league: League) -> str:
    return f"{game(league)} · {_FORMATS[league.terms.format]}"


def rounds_in_all(league: League) -> int:
    """For points, or in a knockout as far as can be told."""
    if league.terms.format is not Format.KNOCKOUT:
        return league.planned
    last = league.rounds[-1]
    if last.stake == "title":
        return league.begun
    return league.begun + len(knockout.outline(last.going_on[1], season.sizes_of(league)))


def progress(league: League) -> Text:
    if league.phase is Phase.ENTRY:
        return tr("Open to join. Players so far: {number}", number=len(league.entrants))
    if league.phase is Phase.CALLED_OFF:
        return tr("Cancelled")
    if league.phase is Phase.RUNNING:
        return stage(league)
    if league.champion is None:
        return tr("Over, with no champion")
    return tr("Champion: {player}", player=names(league)[league.champion])


def stage(league: League) -> Text:
    """Of a league that is running."""
    if league.so_far[-1].stake == "title":
        return tr("Final")
    if league.terms.all_at_once:
        played = [table.decided for _, table in league.tables()]
        return tr("Tables played: {played} of {total}", played=sum(played), total=len(played))
    return tr("Round {round} of {total}", round=league.begun, total=rounds_in_all(league))


def why_ahead(ahead: Standing, behind: Standing, names: Sequence[str]) -> Text:
    who = {"ahead": names[ahead.entrant], "behind": names[behind.entrant]}
    match reason(ahead, behind):
        case Reason.WITHDRAWAL:
            return tr("{ahead} is above {behind}, who has left the league.", **who)
        case Reason.PROGRESS if ahead.reached[0] > behind.reached[0]:
            return tr("{ahead} is above {behind}, after reaching a later round.", **who)
        case Reason.PROGRESS:
            return tr("{ahead} is above {behind}, with a better place in their last round.", **who)
        case Reason.POINTS:
            more, fewer = in_figures(ahead.points), in_figures(behind.points)
            return tr(
                "{ahead} is above {behind} on points, {more} to {fewer}.",
                more=more,
                fewer=fewer,
                **who,
            )
        case Reason.WINS:
            why = tr("{ahead} has more wins.", ahead=who["ahead"])
        case Reason.HEAD_TO_HEAD:
            why = tr(
                "{ahead} did better against the players with those points.", ahead=who["ahead"]
            )
        case Reason.RIVALS_POINTS:
            why = tr(
                "{ahead} met stronger opponents, who have more points on average.",
                ahead=who["ahead"],
            )
        case Reason.SCORE_SHARE:
            why = tr("{ahead} scored closer to the best at each table.", ahead=who["ahead"])
        case Reason.LOT:
            why = tr(
                "No tiebreak separates them, so a random order decides. It was fixed at the start."
            )
    return sentences(tr("{ahead} is above {behind}, with the same points.", **who), why)


def warnings(league: League, matches: Sequence[Match] = ()) -> list[str]:
    """`matches` are stuck ones, of any league."""
    causes = [words.naming(cause, league.everyone) for cause in problems.causes(league)]
    for match in [each for each in matches if each.league == league.id][:_MOST_STUCK]:
        if (spot := league.spot_of(match.id)) and not league.table(spot).decided:
            why = words.filled(sentences(*trouble.causes(match)), match)
            causes.append(f"{league.table_name(spot)}: {why}")
    return [f"⚠️ {cause}" for cause in causes]


def standings_button(league: League, label: Wording = "") -> buttons.Button:
    return buttons.STANDINGS(label or tr("Standings"), league.id, 0, AS_THEY_LIKE)


def tables_button(league: League) -> buttons.Button:
    return buttons.SCHEDULE(tr("All tables"), league.id, -1)


def own_button(league: League, style: ButtonStyle = buttons.PLAIN) -> buttons.Button:
    return buttons.OWN_TABLES(tr("My place"), league.id, style=style)


def manage_button(league: League) -> buttons.Button:
    return buttons.MANAGE_LEAGUE(tr("Manage"), league.id)
