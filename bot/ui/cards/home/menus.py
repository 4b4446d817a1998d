"""Menus of settings. Each shows its present answer, so every label must make sense alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.actions.components import GameSets
from bot.matches.waits.clocks import PRESETS
from bot.model.match import Match
from bot.times.clock import DAY
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import selects, words
from bot.ui.cards.card import Card
from rules import GAMES
from rules.game import AnyGame
from rules.levels import Level
from rules.sets.editions import STANDARD
from rules.text import Text, Wording, either, layout, percent, tr, trn

_MOST_MENUS = 15  # which leaves room in a message for its text and buttons


class Entry(NamedTuple):
    settings: str  # `key=value`, or several with spaces between
    label: Wording
    about: Wording = ""


class Menu(NamedTuple):
    title: Wording
    entries: Sequence[Entry]


def read(settings: str) -> dict[str, str]:
    return dict(pair.partition("=")[::2] for pair in settings.split())


def add(
    card: Card,
    menus: Iterable[Menu],
    chosen: Mapping[str, str],
    button: Callable[[Wording, str], Button],
) -> Card:
    """A menu is left out if it offers no choice, or sets something that is not in `chosen`."""
    shown = [
        menu
        for menu in menus
        if len(menu.entries) > 1 and read(menu.entries[0].settings).keys() <= chosen.keys()
    ]
    for number, (title, entries) in enumerate(shown[:_MOST_MENUS]):
        options = [
            selects.option(button(label, settings), about, read(settings).items() <= chosen.items())
            for settings, label, about in entries
        ]
        card.buttons(selects.menu(title, number, options))
    return card


def which_game(title: Wording, last: str, button: Callable[[Wording, str], Button]) -> Card:
    card = Card().text(words.heading(title), tr("**Which game?**"))
    games = [button(game.title, key) for key, game in GAMES.items()]
    for key, each in zip(GAMES, games, strict=True):
        each.style = buttons.PRIMARY if key == last else buttons.PLAIN
    card.text(*(words.small(_player_counts(game)) for game in GAMES.values()))
    return card.buttons(*games, across=2)


def variants(game: AnyGame) -> list[Menu]:
    return [
        Menu(
            option.about,
            [
                Entry(f"{option.key}={value}", _variant(game, option.key, value), option.about)
                for value in option.values
            ],
        )
        for option in game.options
    ]


def unusual_variants(match: Match) -> list[Wording]:
    game = GAMES[match.game]
    return [
        _variant(game, option.key, value)
        for option in game.options
        if (value := match.options.get(option.key, option.values[0])) != option.values[0]
    ]


def _variant(game: AnyGame, key: str, value: str) -> Wording:
    return game.terms.get(f"{key}={value}") or f"{key.replace('_', ' ')}: {value}"


def components(game_sets: GameSets) -> Menu:
    entries = [
        Entry(
            f"components={key}",
            set_name(game_sets, key),
            tr("This server's own components") if key in game_sets.names else "",
        )
        for key in (STANDARD, *game_sets.names)
    ]
    return Menu(tr("Which components?"), entries)


def set_name(game_sets: GameSets, key: str) -> Wording:
    return game_sets.names.get(key) or tr("Standard components")


def pace() -> Menu:
    names = {"fast": tr("Fast pace"), "steady": tr("Steady pace"), "slow": tr("Slow pace")}
    banks = [
        Entry(
            f"clock={key} limit=none",
            names[key],
            tr(
                "You start with {start} to think, and get {gain} more with each turn",
                start=in_full(bank.start),
                gain=in_full(bank.gain),
            ),
        )
        for key, bank in PRESETS.items()
    ]
    limits = [
        Entry(
            f"clock=none limit={days}d",
            tr("{length} for each turn", length=in_full(days * DAY)),
            tr("Time that you do not use is not saved"),
        )
        for days in (1, 3)
    ]
    untimed = Entry("clock=none limit=none", tr("No time limit"), tr("I only send reminders"))
    return Menu(tr("How fast?"), [*banks, *limits, untimed])


def overdue() -> Menu:
    skip = tr("A computer plays that turn. After three in a row, the player loses the seat")
    call = tr("The match waits, and I tell the moderators")
    entries = [
        Entry("overdue=skip", tr("Skip a turn that is late"), skip),
        Entry("overdue=call", tr("Wait for a turn that is late"), call),
    ]
    return Menu(tr("When time runs out"), entries)


def holiday() -> Menu:
    about = tr("A player's time stops while they are away, for this long in all")
    entries = [
        Entry(f"holiday={days}d", tr("{length} of holiday", length=in_full(days * DAY)), about)
        for days in (7, 14, 30)
    ]
    none = Entry("holiday=none", tr("No holiday"), tr("Time runs on while a player is away"))
    return Menu(tr("Holiday"), [*entries, none])


def level() -> Menu:
    about = {
        Level.EASY: tr("Good for a first game"),
        Level.COMPUTER: tr("They play sensibly, one turn at a time"),
        Level.EXPERT: tr("They think ahead"),
    }
    entries = [Entry(f"level={each}", level_name(each), why) for each, why in about.items()]
    return Menu(tr("How well the computers play"), entries)


def level_name(level: Level) -> Text:
    return {
        Level.EASY: tr("Easy computers"),
        Level.COMPUTER: tr("Normal computers"),
        Level.EXPERT: tr("Expert computers"),
    }[level]


def only_finishers(share: int) -> Text:
    return tr("For those who finish {share} of their matches", share=percent(share / 100))


def players(count: int) -> Text:
    return trn("{count} player", "{count} players", count)


def _player_counts(game: AnyGame) -> Text:
    counts = tr("{counts} players", counts=either(map(str, game.player_counts)))
    return layout("{game}: {counts}", game=game.title, counts=counts)
