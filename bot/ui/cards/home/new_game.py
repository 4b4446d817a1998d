"""New game: which game, against whom and how fast, with the other options a press away."""

from collections.abc import Sequence

from bot.actions.new_game import Against, NewGame
from bot.model.match import Match
from bot.model.seats import Person
from bot.ui import buttons
from bot.ui.buttons import PRIMARY
from bot.ui.cards import selects, words
from bot.ui.cards.card import Card, Item
from bot.ui.cards.club import lobby
from bot.ui.cards.home import menus
from bot.ui.cards.home.menus import Entry, Menu
from render import ARTISTS
from rules.text import Text, listed, tr, trn


def which_game(last: str) -> Card:
    card = menus.which_game(
        tr("New game"), last, lambda title, key: buttons.NEW_GAME(title, key, 0)
    )
    return card.buttons(buttons.home())


def form(new: NewGame, preview: Match, fitting: Match | None, user_id: int) -> Card:
    key, card = new.game.key, _headed(new, preview)
    speed = menus.level() if new.against is Against.COMPUTERS else menus.pace()
    _add_menus(card, new, [_against(new), _players(new), speed], more=False)
    if preview.server_id and Against.ANYONE not in new.possible:
        card.text(tr("To play against people here, ask a moderator to set up a games channel."))
    if new.against.names_people:
        card.buttons(_people(new, []))
    elif fitting:
        _offer(card, fitting, user_id).buttons(_open(new, tr("Create another table"), main=False))
    else:
        card.text(lobby.terms(preview))
        card.buttons(_open(new, tr("Start") if preview.practice else tr("Create a table")))
    return card.buttons(
        buttons.NEW_GAME(tr("‹ Back"), "", 0), buttons.NEW_GAME(tr("More options"), key, 1)
    )


def more_options(new: NewGame, preview: Match) -> Card:
    card = _headed(new, preview).text(words.small(tr("Open a menu to see what it means.")))
    offered = [menus.components(new.game_sets), *menus.variants(new.game), _kind(), _seating()]
    offered += [menus.overdue()] if preview.timed else []
    offered += [menus.holiday(), _finished(), _computers(new)]
    if new.against.names_people or new.chosen.get("computers", "0") != "0":
        offered.append(menus.level())
    return _add_menus(card, new, offered, more=True).buttons(
        buttons.NEW_GAME(tr("Done"), new.game.key, 0, style=PRIMARY),
        buttons.NAME_GAME(tr("Name the match"), new.game.key),
    )


def with_people(new: NewGame, preview: Match, people: Sequence[Person]) -> Card:
    """Asks before anyone is told. Where they are too few, it offers computers."""
    inviting, card = new.against is Against.PEOPLE, _headed(new, preview)
    count = len({*preview.people, *(person.id for person in people)})
    missing = new.size_for(count) - count
    card.buttons(_people(new, people)).text(lobby.terms(preview))
    names = listed(map(words.holder, people))
    card.text(
        tr("I will invite {players}. The match starts when all have joined.", players=names)
        if inviting
        else tr("I will seat {players} now. Each of them can still say no.", players=names)
    )
    if missing:
        card.text(
            trn(
                "This game needs {count} more player. A match with a computer is not rated.",
                "This game needs {count} more players. A match with a computer is not rated.",
                missing,
            )
        )
        add = trn("Add a computer", "Add {count} computers", missing)
        card.buttons(_open(new, add, computers=True), _open(new, tr("Let anyone join"), main=False))
    else:
        card.buttons(_open(new, tr("Invite them") if inviting else tr("Start")))
    return card.buttons(buttons.NEW_GAME(tr("‹ Back"), new.game.key, 0))


def _headed(new: NewGame, preview: Match) -> Card:
    title = tr("New game: {game}", game=words.full_title(preview))
    return Card(ARTISTS[new.game.key].accent).text(words.heading(title))


def _add_menus(card: Card, new: NewGame, offered: list[Menu], more: bool) -> Card:
    return menus.add(
        card,
        offered,
        new.chosen | {"against": new.against},
        lambda label, settings: buttons.GAME_CHOICE(label, new.game.key, int(more), settings),
    )


def _open(new: NewGame, label: Text, main: bool = True, computers: bool = False) -> Item:
    style = PRIMARY if main else buttons.PLAIN
    return buttons.OPEN_GAME(label, new.game.key, new.stamp, int(computers), style=style)


def _people(new: NewGame, chosen: Sequence[Person]) -> Item:
    most = new.sizes[-1] - (new.against is Against.PEOPLE)
    button = buttons.PICK_PLAYERS(tr("Choose the people"), new.game.key)
    return selects.members(button, most, [person.id for person in chosen])


def _offer(card: Card, table: Match, user_id: int) -> Card:
    if user_id in table.people:
        waiting = tr(
            "You are already waiting for players in {channel}.", channel=words.place(table)
        )
        return card.text(waiting)
    card.text(tr("**This table is looking for players:**"), lobby.described(table))
    return card.buttons(buttons.JOIN(tr("Join this table"), table.id, style=PRIMARY))


def _against(new: NewGame) -> Menu:
    worded = {
        Against.ANYONE: (tr("Against anyone"), tr("Any member of this server can join")),
        Against.PEOPLE: (tr("Against people I choose"), tr("I invite them, and keep their seats")),
        Against.COMPUTERS: (
            tr("Against computers"),
            tr("Starts now, with hints and no time limit"),
        ),
        Against.OTHERS: (tr("Seat other people"), tr("Starts now. You do not have to play")),
    }
    entries = [Entry(f"against={each}", *worded[each]) for each in new.possible]
    return Menu(tr("Against whom?"), entries)


def _players(new: NewGame) -> Menu:
    entries = [Entry(f"players={size}", menus.players(size)) for size in new.sizes]
    return Menu(tr("How many players?"), entries)


def _kind() -> Menu:
    hints, hidden = tr("Every player can ask for hints"), tr("Only its players can see it")
    entries = [
        Entry("rated=yes hints=no private=no", tr("Rated"), tr("The result changes your ratings")),
        Entry("rated=no hints=no private=no", tr("Not rated"), tr("No rating changes")),
        Entry("rated=no hints=yes private=no", tr("Not rated, with hints"), hints),
        Entry("rated=no hints=no private=yes", tr("Private, not rated"), hidden),
        Entry("rated=no hints=yes private=yes", tr("Private, with hints"), hints),
        Entry(
            "rated=yes hints=no private=yes",
            tr("Private and rated"),
            tr("Others cannot see the match, but they can see your ratings and wins change"),
        ),
    ]
    return Menu(tr("Rated or private?"), entries)


def _seating() -> Menu:
    entries = [
        Entry("seating=random", tr("Random order of play"), tr("Chance decides who begins")),
        Entry("seating=listed", tr("I take the first seat"), tr("The computers sit after you")),
    ]
    return Menu(tr("Order of play"), entries)


def _finished() -> Menu:
    about = tr("Keeps out members who often leave a match. New members can still join")
    entries = [
        Entry(f"finished={share}%", menus.only_finishers(share), about) for share in (75, 90)
    ]
    anyone = Entry(
        "finished=any", tr("Any member can join"), tr("Even those who have left matches")
    )
    return Menu(tr("Who can join?"), [anyone, *entries])


def _computers(new: NewGame) -> Menu:
    about = tr("A match with a computer is not rated")
    entries = [
        Entry(f"computers={n}", trn("{count} computer plays", "{count} computers play", n), about)
        for n in range(1, int(new.chosen.get("players", 0)) - 1)
    ]
    none = Entry("computers=0", tr("No computers"), tr("People take all the seats"))
    return Menu(tr("How many computers?"), [none, *entries])
