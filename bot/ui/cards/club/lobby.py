"""A lobby's post, a match's terms, and the answers to those who take a seat."""

from bot.matches import seats
from bot.matches.table import Table
from bot.model.match import Match, Overdue, Status
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.coaching.offers import lesson_button
from bot.ui.cards.home import menus
from render import ARTISTS
from rules.box import own_set
from rules.levels import Level
from rules.text import Text, either, lines, listed, sentences, tr, trc, trn

BEGUN = tr("The match has begun.")


def post(table: Table) -> Card:
    match, game = table.match, table.game
    title = words.full_title(match)
    heading = tr("{game} · Rematch", game=title) if match.rematch else title
    card = Card(ARTISTS[match.game].accent).text(words.heading(heading), words.small(game.credit))
    if match.dealt:
        return card.text(tr("This match has begun."), words.seating(match))
    if match.status is not Status.LOBBY:
        return card.text(tr("This table has closed."))
    host, counts = words.holder(match.host), either(map(str, game.player_counts))
    card.text(
        tr(
            "{player} opened a table for {counts} players.",
            player=host,
            counts=match.size or counts,
        )
    )
    card.text(*(f"- {name}" for name in words.holders(match)))
    card.text(*(tr("- {player} is invited", player=words.holder(each)) for each in match.invited))
    if not match.players:
        card.text(tr("Nobody has joined yet."))
    if match.size and table.host_may_start:
        card.text(tr("It starts by itself once it is full."))
    if match.private:
        card.text(tr("Mention someone here to let them in."))
    card.text(terms(match))
    card.buttons(
        buttons.JOIN(tr("Join"), match.id, style=buttons.PRIMARY),
        buttons.LEAVE(tr("Leave"), match.id),
        buttons.START(tr("Start"), match.id, style=buttons.GOOD),
        buttons.RULES(tr("Rules"), match.game, match.id, 0),
        lesson_button(match.game),
    )
    computers = any(player.is_computer for player in match.players)
    return card.buttons(
        buttons.ADD_COMPUTER(tr("Add a computer"), match.id),
        buttons.REMOVE_COMPUTER(tr("Remove a computer"), match.id) if computers else None,
        buttons.CLOSE_LOBBY(trc("verb", "Close"), match.id),
        buttons.LOOK_BACK(tr("Last match"), match.previous_id) if match.previous_id else None,
    )


def terms(match: Match) -> str:
    """In small print. A variant is named only if it is not the usual one."""
    parts = menus.unusual_variants(match)
    if match.set_name:
        parts.append(own_set(match.set_name))
    if match.level is not Level.COMPUTER:
        parts.append(menus.level_name(match.level))
    if match.least_finished:
        parts.append(menus.only_finishers(match.least_finished))
    if not (match.rated if match.dealt else match.fit_for_rating):
        parts.append(tr("Private, not rated") if match.private else tr("Not rated"))
    elif match.private:
        parts.append(
            tr("Rated, so others on this server can see its players' ratings and wins change")
        )
    if match.hints:
        parts.append(tr("Hints are allowed"))
    rows = _time(match) if match.timed else "", " · ".join(map(str, parts))
    return "\n".join(words.small(row) for row in rows if row)


def place_and_players(match: Match) -> Text:
    game = f"**{words.full_title(match)}**"
    players = listed(words.holders(match))
    return lines(
        tr("{game} in {channel}", game=game, channel=words.place(match)),
        tr("Players: {players}.", players=players) if players else tr("Nobody has joined yet."),
    )


def described(match: Match) -> Text:
    """A lobby, or a match that needs a substitute, for someone who might join."""
    room = tr("**Needs a substitute.**") if match.dealt else tr("It is full.")
    if not match.dealt and (free := seats.free(match)) > 0:
        room = trn("{count} seat is free.", "{count} seats are free.", free)
    elif not match.dealt and match.invited:
        room = seats.KEPT
    return lines(sentences(place_and_players(match), room), terms(match))


def begun(match: Match) -> Text:
    game, channel = words.full_title(match), words.place(match)
    return tr("{game} has begun in {channel}.", game=game, channel=channel)


def opened(match: Match, user_id: int | None = None) -> Card:
    """With their id, a player is shown the way on."""
    if match.dealt:
        play = buttons.PLAY(tr("Play"), match.id, style=buttons.PRIMARY)
        return Card().text(begun(match)).buttons(play if user_id in match.people else None)
    game, channel = words.full_title(match), words.place(match)
    card = Card().text(tr("{game} has an open table in {channel}.", game=game, channel=channel))
    return _with_wait(card, match) if user_id in match.people else card


def joined(match: Match) -> Card:
    game, channel = words.full_title(match), words.place(match)
    card = Card().text(tr("You have a seat at {game} in {channel}.", game=game, channel=channel))
    if not match.dealt:
        return _with_wait(card, match)
    card.text(tr("The match is under way.") if match.formers else BEGUN)
    return card.buttons(
        buttons.PLAY(tr("Play"), match.id, style=buttons.PRIMARY), *_help_buttons(match)
    )


def _with_wait(card: Card, match: Match) -> Card:
    if match.size and (missing := seats.number_of(match) - len(match.players)):
        card.text(
            trn(
                "It needs {count} more player. I will mention you when it is your turn.",
                "It needs {count} more players. I will mention you when it is your turn.",
                missing,
            )
        )
    card.buttons(*_help_buttons(match))
    return card.buttons(buttons.LEAVE(tr("Leave"), match.id), buttons.home())


def _help_buttons(match: Match) -> list[Button | None]:
    return [buttons.RULES(tr("Rules"), match.game, match.id, 0), lesson_button(match.game)]


def _time(match: Match) -> Text:
    allowed = tr("Each turn can take {length}.", length=in_full(match.turn_limit or 0))
    if bank := match.bank:
        allowed = tr(
            "Each player has {start} to think, and gets {gain} more with each turn, up to {most}.",
            start=in_full(bank.start),
            gain=in_full(bank.gain),
            most=in_full(bank.cap),
        )
    late = tr("If time runs out, the match waits.")
    if match.overdue is Overdue.SKIP:
        late = tr("If time runs out, a computer plays that turn.")
    holiday = tr("There is no holiday.") if match.holiday == 0 else None
    if match.holiday:
        holiday = tr("Each player can take {length} of holiday.", length=in_full(match.holiday))
    return sentences(allowed, late, holiday)
