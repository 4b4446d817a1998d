"""What the bot says in a match's channel."""

from bot.matches import history, waiting
from bot.matches.table import Table, mention
from bot.matches.when import spoken
from bot.storage import log
from bot.storage.database import Connection
from bot.storage.outbox import Call, Note, Post
from bot.storage.records import Match, Overdue, Status
from bot.ui import buttons, status, studio, words
from bot.ui.card import Card, Item
from bot.ui.studio import Sitting
from render import ARTISTS
from render.chart import score_chart
from rules.chance import fingerprint
from rules.contract import BaseState, named
from rules.wording import listed


def lobby(table: Table) -> Card:
    match, game = table.match, table.game
    card = Card(ARTISTS[match.game].accent)
    card.text(f"### {game.title}{' · Rematch' * match.rematch}", f"-# {game.credit}")
    if match.status is not Status.LOBBY:
        return card.text("This lobby has closed.")
    card.text(
        f"{mention(match.host_id)} opened a table for "
        f"{listed(map(str, game.player_counts), 'or')} players.",
        *(f"- {words.player_link(player)}" for player in match.players),
        "Nobody has joined yet." * (not match.players),
        _terms(table),
    )
    card.buttons(
        buttons.JOIN("Join", match.id, style=buttons.PRIMARY),
        buttons.LEAVE("Leave", match.id),
        buttons.START("Start", match.id, style=buttons.GOOD),
        buttons.RULES("Rules", match.game, match.id, 0),
    )
    computers = len(match.players) > len(match.people)
    return card.buttons(
        buttons.ADD_COMPUTER("Add a computer", match.id),
        buttons.REMOVE_COMPUTER("Remove a computer", match.id) if computers else None,
    )


async def turn(db: Connection, table: Table, post: Post) -> Card:
    """Drawn from the saved position, so that a delayed post still shows its own turn."""
    match, game = table.match, table.game
    events = words.happenings(match, await log.entries(db, match.id, post.first, post.last))
    state = await history.state_at(db, match, post.last)
    if state is None:
        card = Card().text(f"### {game.title}").events(events)
    else:
        before = await history.view_at(db, match, max(0, post.first - 1))
        sitting = Sitting(match, game.view(state, None), before, easel=studio.POSTS)
        card = sitting.card()
        if post.first == 0:
            card.text(f"-# {game.credit}", words.seating(match), _terms(table))
            card.text(f"-# Seed hash: `{fingerprint(match.seed)}`")
        await sitting.add_board(card.events(events))

    if not match.open and post.last == match.position:
        await _add_ending(card, db, table, state)
        return card
    if wait := waiting.current(match, Call(post.last)):
        card.text(f"{mention(wait.user_id)}, it is your turn.", *status.remarks(table))
    elif match.status is Status.PAUSED and post.last == match.position:
        card.text("⏸️ Paused, until a moderator uses /match resume.")
    elif state is not None and state.active is not None:
        card.text(f"Next: {words.bold_names(match)[state.active]}.")
    return card.buttons(
        play_button(match),
        buttons.BOARD("Board", match.id, ""),
        buttons.LOG("Log", match.id, -1),
        buttons.RULES("Rules", match.game, match.id, 0),
    )


def note(table: Table, letter: Note) -> Card:
    card = Card().text(letter.text)
    if letter.call and letter.for_moderators:
        card.buttons(buttons.SKIP("Skip this turn", table.match.id, letter.call.entry or 0))
    elif letter.call:
        card.buttons(play_button(table.match), *snooze_buttons())
    return card


def bare(table: Table, ping: int | None) -> Card:
    """For when the real message cannot be made or is refused: no names, no pictures."""
    called = f"{mention(ping)}, you are wanted here." if ping else ""
    card = Card().text(f"{table.game.title} has moved on. See /board and /log.", called)
    return card.buttons(play_button(table.match))


def play_button(match: Match, label: str = "Play") -> Item:
    return buttons.PLAY(label, match.id, style=buttons.PRIMARY)


def snooze_buttons() -> list[Item]:
    return [
        buttons.SNOOZE("Snooze 3 hours", 3),
        buttons.SNOOZE("Snooze 2 days", 48),
        buttons.STOP_REMINDERS("Stop reminders"),
    ]


def _terms(table: Table) -> str:
    match = table.match
    terms = [f"`{key}={value}`" for key, value in match.options.items()]
    if match.turn_limit and not match.practice:
        then = "skipped" if match.overdue is Overdue.SKIP else "reported to the moderators"
        terms.append(f"A turn is {then} after {spoken(match.turn_limit)}")
    if match.practice or len(match.people) < len(match.players):
        terms.append("Not rated")
    return f"-# {' · '.join(terms)}" if terms else ""


async def _add_ending(card: Card, db: Connection, table: Table, state: BaseState | None) -> None:
    match = table.match
    if state is not None and match.status is Status.FINISHED:
        card.text(*final_scores(table, state))
        scores = [entry.scores for entry in await history.played(db, match)]
        names = words.drawn_names(match)
        alt = "A chart of each player's score from the deal to the end."
        if chart := await studio.POSTS.picture(lambda: score_chart(scores, names), alt):
            card.attach(chart)
    rewinds = [f"entry {start} to {end}" for start, end in match.rewinds]
    card.text(f"-# Seed: `{match.seed}`. Rewinds: {listed(rewinds) if rewinds else 'none'}.")
    card.buttons(
        buttons.REMATCH("Rematch", match.id, style=buttons.PRIMARY),
        buttons.REPLAY("Replay", match.id, 0, "open"),
    )


def final_scores(table: Table, state: BaseState) -> list[str]:
    result, names = table.game.outcome(state), words.bold_names(table.match)
    winners = listed(names[seat] for seat in result.winners)
    verdict = f"🏆 {winners} {'wins' if len(result.winners) == 1 else 'win'}!"
    lines = [verdict if len(result.sides) > 1 else "", named(result.remark, names)]
    for seat in sorted(state.seats, key=lambda s: (s not in result.winners, -result.scores[s])):
        sources = (f"{source} {points}" for source, points in state.ledger[seat].items())
        lines += [f"{names[seat]}: **{result.scores[seat]}**", f"-# {' · '.join(sources)}"]
    return lines
