"""What the bot says in a match's channel."""

from bot.jobs.contents import Ending, News
from bot.matches.table import Table
from bot.model.match import Match, Overdue, Status
from bot.model.messages import BoardPost
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import status, words
from bot.ui.cards.card import Card, Sketch
from bot.ui.cards.pictures import PositionCard
from bot.ui.cards.sent.alert import Alert, which, your_turn
from render import ARTISTS
from render.chart import score_chart
from rules.chance import fingerprint
from rules.contract import BaseState, named
from rules.levels import Level
from rules.wording import listed


def lobby(table: Table) -> Card:
    match, game = table.match, table.game
    title = f"{game.title} · Rematch" if match.rematch else game.title
    card = Card(ARTISTS[match.game].accent).text(f"### {title}", f"-# {game.credit}")
    if match.dealt:
        return card.text("This match has begun.", words.seating(match))
    if match.status is not Status.LOBBY:
        return card.text("This lobby has closed.")
    counts = listed(map(str, game.player_counts), "or")
    card.text(f"{words.holder(match.host)} opened a table for {counts} players.")
    card.text(*(f"- {name}" for name in words.holders(match)))
    if not match.players:
        card.text("Nobody has joined yet.")
    card.text(_terms(match))
    card.buttons(
        buttons.JOIN("Join", match.id, style=buttons.PRIMARY),
        buttons.LEAVE("Leave", match.id),
        buttons.START("Start", match.id, style=buttons.GOOD),
        buttons.RULES("Rules", match.game, match.id, 0),
    )
    computers = any(player.is_computer for player in match.players)
    return card.buttons(
        buttons.ADD_COMPUTER("Add a computer", match.id),
        buttons.REMOVE_COMPUTER("Remove a computer", match.id) if computers else None,
    )


def board(table: Table, post: BoardPost, news: News, pinged: list[int]) -> Card | Alert:
    match, card = table.match, _board(table, post, news, pinged)
    if not pinged:
        return card
    mentions = " ".join(map(words.mention, pinged))
    if news.ending:
        return Alert(f"{mentions} {which(match)} is over. {_verdict(table, news.ending)}", [], card)
    call = your_turn(match, news.position.view if news.position else None)
    return Alert(f"{mentions} {call}", [[play_button(match)]], card)


def _board(table: Table, post: BoardPost, news: News, pinged: list[int]) -> Card:
    match, game = table.match, table.game
    events = words.happenings(match, news.entries)
    if news.position is None:
        card = Card().text(f"### {game.title}").events(events)
    else:
        card = PositionCard(news.position)
        if post.first == 0:
            card.text(f"-# {game.credit}", words.seating(match.as_of(0)), _terms(match))
            card.text(f"-# Seed hash: `{fingerprint(match.seed)}`")
        card.events(events).wide_pictures()

    if news.ending:
        return _with_ending(card, table, news.ending, pinged)
    if wait := match.still_waiting(post.about):
        card.text(f"{words.mention(wait.user_id)}, it is your turn.", *status.remarks(table))
    elif match.status is Status.PAUSED and post.last == match.position:
        card.text("⏸️ Paused, until a moderator uses /match resume.")
    elif news.position and (active := news.position.view.active) is not None:
        card.text(f"Next: {words.bold_names(match)[active]}.")
    return card.buttons(
        play_button(match),
        buttons.BOARD("Board", match.id, ""),
        buttons.LOG("Log", match.id, -1),
        buttons.RULES("Rules", match.game, match.id, -1),
    )


def play_button(match: Match, label: str = "Play") -> Button:
    return buttons.PLAY(label, match.id, style=buttons.PRIMARY)


def back_to_play(match: Match | None, user_id: int) -> Button | None:
    if match and match.active is not None and user_id in match.people:
        return play_button(match)
    return None


def _terms(match: Match) -> str:
    terms = [f"`{key}={value}`" for key, value in match.options.items()]
    if match.level is not Level.COMPUTER:
        terms.append(f"`level={match.level}`")
    if match.turn_limit and not match.practice:
        then = "skipped" if match.overdue is Overdue.SKIP else "reported to the moderators"
        terms.append(f"A turn is {then} after {in_full(match.turn_limit)}")
    if match.practice or len(match.people) < len(match.players):
        terms.append("Not rated")
    return f"-# {' · '.join(terms)}" if terms else ""


def _with_ending(card: Card, table: Table, ending: Ending, pinged: list[int]) -> Card:
    match = table.match
    if ending.state is not None and match.status is Status.FINISHED:
        card.text(_verdict(table, ending), *_final_scores(table, ending.state))
        scores, names = [entry.scores for entry in ending.line], words.drawn_names(match)
        alt = "A chart of each player's score from the deal to the end."
        card.attach(Sketch(lambda: score_chart(scores, names), alt))
    if pinged:
        card.text(f"-# Thanks for playing, {listed(map(words.mention, pinged))}.")
    rewinds = [f"entry {start} to {end}" for start, end in match.rewinds]
    card.text(f"-# Seed: `{match.seed}`. Rewinds: {listed(rewinds) if rewinds else 'none'}.")
    return card.buttons(
        buttons.REMATCH("Rematch", match.id, style=buttons.PRIMARY),
        buttons.REPLAY("Replay", match.id, 0, "open"),
    )


def _verdict(table: Table, ending: Ending) -> str:
    if ending.state is None or table.match.status is not Status.FINISHED:
        return "It was ended early, with no winner."
    result, names = table.game.outcome(ending.state), words.bold_names(table.match)
    if len(result.sides) == 1:
        return named(result.remark, names)
    winners = listed(names[seat] for seat in result.winners)
    verdict = f"🏆 {winners} {'wins' if len(result.winners) == 1 else 'win'}!"
    return f"{verdict} {named(result.remark, names)}".strip()


def _final_scores(table: Table, state: BaseState) -> list[str]:
    result, names, lines = table.game.outcome(state), words.bold_names(table.match), []
    for seat in sorted(state.seats, key=lambda s: (s not in result.winners, -result.scores[s])):
        sources = (f"{source} {points}" for source, points in state.ledger[seat].items())
        lines += [f"{names[seat]}: **{result.scores[seat]}**", f"-# {' · '.join(sources)}"]
    return lines
