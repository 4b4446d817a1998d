"""A league's names, terms and state in words."""

from collections import Counter

from bot.leagues import holdups, season
from bot.leagues.pairing import knockout
from bot.leagues.records import Format, League, Phase
from bot.model import placeholders
from bot.model.seats import Forgotten, Person
from bot.ui import buttons
from bot.ui.cards import words
from render.kit.lettering import drawable
from rules import GAMES
from rules.wording import counted

ACCENT = 0xE6BD5C
AS_THEY_LIKE = -1  # standings as a picture or as text, by the reader's settings

_FORMATS = {Format.LEAGUE: "League", Format.SWISS: "Swiss", Format.KNOCKOUT: "Knockout"}


def title(league: League) -> str:
    return words.literal(league.name)


def heading(league: League, part: str = "") -> str:
    return f"### {title(league)} · {part}" if part else f"### {title(league)}"


def plain_names(league: League) -> list[str]:
    """By entrant, for labels and alt text."""
    people = [entrant.person for entrant in league.entrants]
    times = Counter(who.name for who in people if who)

    def told_apart(who: Person) -> str:
        return f"{who.name} ({who.account})" if times[who.name] > 1 else who.name

    return [told_apart(who) if who else Forgotten.name for who in people]


def names(league: League) -> list[str]:
    return [words.literal(name) for name in plain_names(league)]


def drawn_names(league: League) -> list[str]:
    """An account stands in for a name that can't be drawn, or that someone else has too."""
    accounts = [
        drawable(entrant.person.account if entrant.person else Forgotten.name, f"Entrant {number}")
        for number, entrant in enumerate(league.entrants, 1)
    ]
    drawn = [
        drawable(entrant.person.name, account) if entrant.person else account
        for entrant, account in zip(league.entrants, accounts, strict=True)
    ]
    times = Counter(drawn)
    return [a if times[name] > 1 else name for name, a in zip(drawn, accounts, strict=True)]


def filled(text: str, league: League) -> str:
    """A stored text, with its placeholders filled in."""
    everyone = league.everyone

    def show(kind: str, number: int) -> str:
        if kind == "channel":
            return f"<#{number}>"
        return words.holder(everyone.get(number))

    return placeholders.fill(text, show)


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


def progress(league: League) -> str:
    if league.phase is Phase.ENTRY:
        return f"Open for entries, with {len(league.entrants)} so far"
    if league.phase is Phase.CALLED_OFF:
        return "Called off"
    if league.phase is Phase.FINISHED:
        return "Over" if league.champion is None else f"Won by {names(league)[league.champion]}"
    return stage(league)


def stage(league: League) -> str:
    """Of a league that is running."""
    if league.so_far[-1].stake == "title":
        return "The final"
    if league.terms.all_at_once:
        tables = [table for _, table in league.tables()]
        return f"{sum(t.decided for t in tables)} of {counted(len(tables), 'table')} played"
    return f"Round {league.begun} of {rounds_in_all(league)}"


def warnings(league: League) -> list[str]:
    return [f"⚠️ {filled(cause, league)}" for cause in holdups.causes(league)]


def standings_button(league: League, label: str = "Standings") -> buttons.Button:
    return buttons.STANDINGS(label, league.id, 0, AS_THEY_LIKE)
