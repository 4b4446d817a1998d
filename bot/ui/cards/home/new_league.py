"""New league: the same kind of menus as New game, for a moderator."""

from collections.abc import Callable, Iterator

from bot.leagues.new_league import Menus
from bot.times.lengths import duration, in_full
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.home import menus
from bot.ui.cards.home.menus import Entry, Menu
from render import ARTISTS
from rules.text import Text, Wording, tr, trn


def which_game(last: str) -> Card:
    card = menus.which_game(
        tr("New league"), last, lambda title, key: buttons.NEW_LEAGUE(title, key, 0)
    )
    return card.buttons(buttons.MODERATE(tr("‹ Back")))


def form(new: Menus, channel_id: int) -> Card:
    key = new.game.key
    card = _with_menus(new, [_format(), _table(new), menus.pace(), _start(new)], more=False)
    card.text(*(words.small(label) for label in _unusual(new)))
    card.text(tr("Members will join it in {channel}.", channel=f"<#{channel_id}>"))
    card.buttons(
        buttons.OPEN_LEAGUE(tr("Name it and open it"), key, new.stamp, style=buttons.PRIMARY)
    )
    return card.buttons(
        buttons.NEW_LEAGUE(tr("‹ Back"), "", 0), buttons.NEW_LEAGUE(tr("More options"), key, 1)
    )


def more_options(new: Menus) -> Card:
    done = buttons.NEW_LEAGUE(tr("Done"), new.game.key, 0, style=buttons.PRIMARY)
    return _with_menus(new, _further(new), more=True).buttons(done)


def _unusual(new: Menus) -> Iterator[Wording]:
    """What More options has changed, which may be left over from the last league."""
    changed = {key: value for key, value in new.chosen.items() if value != new.values[key][0]}
    for menu in _further(new):
        yield from (
            e.label for e in menu.entries if menus.read(e.settings).items() <= changed.items()
        )


def _further(new: Menus) -> list[Menu]:
    variants = [
        Menu(title, [each for each in entries if _is_offered(new, each)])
        for title, entries in menus.variants(new.game)
    ]
    return [
        _rounds(new),
        _divisions(new),
        _promote(new),
        _seasons(new),
        _final(),
        _all_at_once(),
        menus.components(new.game_sets),
        *variants,
        _rated(),
        menus.overdue(),
        menus.holiday(),
        _slow(new),
    ]


def _with_menus(new: Menus, offered: list[Menu], more: bool) -> Card:
    title = tr("New league: {game}", game=new.game.title)
    card = Card(ARTISTS[new.game.key].accent).text(words.heading(title))
    return menus.add(
        card.text(words.small(tr("Open a menu to see what it means."))),
        offered,
        new.chosen,
        lambda label, settings: buttons.LEAGUE_CHOICE(label, new.game.key, int(more), settings),
    )


def _is_offered(new: Menus, entry: Entry) -> bool:
    return all(value in new.values[key] for key, value in menus.read(entry.settings).items())


def _numbered(new: Menus, key: str, label: Callable[[int], Text], about: Text) -> list[Entry]:
    numbers = sorted({int(value) for value in new.values.get(key, ()) if value.isdecimal()})
    return [Entry(f"{key}={number}", label(number), about) for number in numbers]


def _format() -> Menu:
    entries = [
        Entry(
            "format=league", tr("Fixed schedule"), tr("Everyone meets as many others as possible")
        ),
        Entry(
            "format=swiss",
            tr("Tables by standing"),
            tr("In each round, you meet players with similar points"),
        ),
        Entry(
            "format=knockout", tr("Knockout"), tr("Only the best of each table play the next round")
        ),
    ]
    return Menu(tr("What kind of league?"), entries)


def _table(new: Menus) -> Menu:
    entries = _numbered(
        new,
        "table",
        lambda count: trn("{count} player at each table", "{count} players at each table", count),
        tr("Some tables may differ, to fit the number of players"),
    )
    return Menu(tr("How many at a table?"), entries)


def _start(new: Menus) -> Menu:
    by_hand = tr("Members can join until then")
    sooner = tr("A moderator can also start it sooner")
    entries = [Entry("entrants=any starts=never", tr("Starts when I say"), by_hand)]
    for days in new.values["starts"][1:]:
        label = tr("Starts in {length}", length=in_full(duration(days)))
        entries.append(Entry(f"entrants=any starts={days}", label, sooner))
    for count in map(int, new.values["entrants"][1:]):
        label = trn("Starts when {count} has joined", "Starts when {count} have joined", count)
        entries.append(Entry(f"entrants={count} starts=never", label, sooner))
    return Menu(tr("When does it start?"), entries)


def _rounds(new: Menus) -> Menu:
    usual = Entry(
        "rounds=any", tr("The usual number of rounds"), tr("I choose it when I know how many play")
    )
    entries = _numbered(
        new,
        "rounds",
        lambda count: trn("{count} round", "{count} rounds", count),
        tr("Everyone plays one match in each round"),
    )
    return Menu(tr("How many rounds?"), [usual, *entries])


def _divisions(new: Menus) -> Menu:
    entries = _numbered(
        new,
        "divisions",
        lambda count: trn("{count} division", "{count} divisions", count),
        tr("Players meet only others in their division. The strongest are in the first"),
    )
    return Menu(tr("How many divisions?"), entries)


def _promote(new: Menus) -> Menu:
    entries = _numbered(
        new,
        "promote",
        lambda count: trn(
            "{count} player goes up and down", "{count} players go up and down", count
        ),
        tr("Between each two divisions, when the season ends"),
    )
    return Menu(tr("How many change division?"), entries)


def _seasons(new: Menus) -> Menu:
    about = tr("I invite the players again, and start it after this break")
    entries = [Entry("season_break=never", tr("Next season when I say"), tr("It takes one press"))]
    for days in new.values["season_break"][1:]:
        label = tr("Next season after {length}", length=in_full(duration(days)))
        entries.append(Entry(f"season_break={days}", label, about))
    return Menu(tr("When is the next season?"), entries)


def _final() -> Menu:
    entries = [
        Entry("final=no", tr("No final"), tr("Whoever has the most points is champion")),
        Entry(
            "final=yes", tr("Ends with a final"), tr("The best play one last match for the title")
        ),
    ]
    return Menu(tr("A final?"), entries)


def _all_at_once() -> Menu:
    entries = [
        Entry(
            "all_at_once=no", tr("One round at a time"), tr("A round begins when the last one ends")
        ),
        Entry(
            "all_at_once=yes",
            tr("All rounds at once"),
            tr("Quicker, but everyone has several matches"),
        ),
    ]
    return Menu(tr("When do rounds begin?"), entries)


def _rated() -> Menu:
    entries = [
        Entry("rated=yes", tr("Rated"), tr("The results change the players' ratings")),
        Entry("rated=no", tr("Not rated"), tr("No rating changes")),
    ]
    return Menu(tr("Rated?"), entries)


def _slow(new: Menus) -> Menu:
    about = tr("I then tell you, and you can end that match so that the league goes on")
    entries = [
        Entry(
            f"slow={days}",
            tr("A table is slow after {length}", length=in_full(duration(days))),
            about,
        )
        for days in sorted(new.values["slow"], key=duration)
    ]
    return Menu(tr("Slow tables"), entries)
