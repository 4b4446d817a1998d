"""The home screen, the hall's standing post, and the help page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.actions.home import Home
from bot.matches.seats import has_room_for
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import PRIMARY, Button
from bot.ui.cards import words
from bot.ui.cards.card import Card
from rules.text import Text, listed, tr, trn

_MOST_WAITING = 4


class _Waiting(NamedTuple):
    line: str
    button: Button
    other: Button | None = None


def screen(home: Home, user_id: int, on_server: bool, leagues: Sequence[str] = ()) -> Card:
    """`leagues` are the names of those that the member could join."""
    card, waiting = Card().text(words.heading("Longtable")), list(_waiting(home, user_id))
    for line, *answers in waiting[:_MOST_WAITING]:
        card.text(line).buttons(*answers)
    if more := len(waiting[_MOST_WAITING:]):
        card.text(trn("{count} more waits for you.", "{count} more wait for you.", more))
    if not (home.turns or home.votes or home.invitations):
        card.text(tr("No game is waiting for you."))
    card.text(*map(words.small, _news(home, leagues)))
    card.buttons(
        buttons.NEW_GAME(tr("New game"), "", 0, style=buttons.PLAIN if waiting else PRIMARY),
        buttons.GAMES(tr("My games"), 0),
    )
    if on_server:
        card.buttons(buttons.TABLES(tr("Open tables"), 0), buttons.LEAGUE_LIST(tr("Leagues"), 0))
    card.buttons(buttons.LESSONS(tr("Learn")), buttons.SETTINGS(tr("Settings"), ""))
    moderate = buttons.MODERATE(tr("Moderate")) if home.stuck is not None else None
    return card.buttons(buttons.HELP(tr("Help")), moderate)


def standing_post() -> Card:
    card = Card().text(
        words.heading(tr("Play board games here")),
        tr(
            "You take one turn at a time, whenever it suits you. I tell you when it is your turn. "
            "Only you see what these buttons open."
        ),
    )
    card.buttons(
        buttons.NEW_GAME(tr("New game"), "", 0, style=PRIMARY), buttons.LESSONS(tr("Learn"))
    )
    card.buttons(buttons.TABLES(tr("Open tables"), 0), buttons.LEAGUE_LIST(tr("Leagues"), 0))
    return card.buttons(buttons.GAMES(tr("My games"), 0), buttons.home())


def help_page() -> Card:
    card = Card().text(
        words.heading(tr("How Longtable works")),
        tr(
            "You play board games one turn at a time, over days or weeks. When it is your turn, I "
            "mention you. Press **Play** and choose your move. Nobody sees it until you press "
            "**Confirm**, or a button marked 🔒."
        ),
        tr("**Buttons do everything.** These five commands are shortcuts:"),
        tr("/home shows what waits for you, and leads to everything else."),
        tr("/play opens your turn."),
        tr("/learn teaches you a game."),
        tr("/away gives you time off, such as for a holiday."),
        tr("/settings has your reminders, quiet hours and language."),
    )
    return card.buttons(buttons.RULES(tr("Read the rules"), "", "", 0), buttons.home())


def _waiting(home: Home, user_id: int) -> Iterator[_Waiting]:
    for match in home.turns:
        line = tr("▶️ It is your turn in {game}, in {channel}.", **_named(match))
        label = tr("Play {game}", game=words.title(match))
        yield _Waiting(str(line), buttons.PLAY(label, match.id, style=PRIMARY))
    for match in home.votes:
        line = tr("🗳️ Please vote in {game}, in {channel}.", **_named(match))
        yield _Waiting(str(line), buttons.THIS_MATCH(tr("See the vote"), "propose", 0, match.id))
    for match in home.invitations:
        line = tr("✉️ You are invited to {game}, in {channel}.", **_named(match))
        join = buttons.JOIN(tr("Join"), match.id, style=PRIMARY)
        yield _Waiting(str(line), join, buttons.LEAVE(tr("No, thanks"), match.id))
    if (here := home.here) and here not in home.invitations and has_room_for(here, user_id):
        line = tr("🪑 There is a free seat at {game}, in {channel}.", **_named(here))
        yield _Waiting(str(line), buttons.JOIN(tr("Join"), here.id, style=PRIMARY))


def _named(match: Match) -> dict[str, str]:
    return {"game": f"**{words.full_title(match)}**", "channel": str(words.place(match))}


def _news(home: Home, leagues: Sequence[str]) -> Iterator[Text]:
    if home.away_until:
        yield tr("🧳 You are away until {time}.", time=words.moment(home.away_until))
    if free := home.free_tables:
        yield trn("{count} table has a free seat.", "{count} tables have a free seat.", free)
    if leagues:
        yield tr("Leagues that you can join: {names}.", names=listed(map(words.literal, leagues)))
    if home.stuck:
        yield trn(
            "⚠️ {count} match needs a moderator.", "⚠️ {count} matches need a moderator.", home.stuck
        )
