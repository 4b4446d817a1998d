"""What the bot says in a match's channel."""

from functools import partial

from bot.jobs.contents import Ending, News
from bot.matches.table import Table
from bot.matches.views import view_of
from bot.matches.waits import live_post
from bot.model.match import Match, Status
from bot.model.names import drawn_names, plain_names
from bot.model.placeholders import person
from bot.notices.messages import BoardPost
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import results, status, words
from bot.ui.cards.card import Card, Sketch
from bot.ui.cards.club import lobby
from bot.ui.cards.pictures import PositionCard
from bot.ui.cards.sent.alert import Alert, which, your_turn
from render.chart import score_chart
from rules.chance import fingerprint
from rules.text import Text, Wording, listed, sentences, tr

_PLAY = tr("Play")


def board(table: Table, post: BoardPost, news: News, pinged: list[int]) -> Card | Alert:
    match, card = table.match, _board(table, post, news, pinged)
    if not pinged:
        return card
    mentions = " ".join(map(words.mention, pinged))
    if news.ending:
        over = tr("{match} is over.", match=which(match))
        return Alert(sentences(mentions, over, results.verdict(match)), [], card)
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
            card.text(
                f"-# {game.credit}", words.seating(match.as_of(0)), lobby.terms(match.as_of(0))
            )
        card.events(events).wide_pictures()
        if post.first == 0:
            proof = tr(
                "To check the cards and dice afterwards: `{code}`", code=fingerprint(match.seed)
            )
            card.text(words.small(proof))

    if news.ending:
        return _with_ending(card, match, news.ending, pinged)
    if wait := match.still_waiting(post.about):
        call = tr("{player}, it is your turn.", player=person(wait.user_id))
        card.text(words.filled(call, match, pinged=pinged), *status.remarks(view_of(table)))
    elif match.status is Status.PAUSED and post.last == match.position:
        card.text(tr("⏸️ Paused."), *status.remarks(view_of(table)))
    elif news.position and (active := news.position.view.active) is not None:
        remarks = status.remarks(view_of(table)) if live_post.is_current(match, post) else []
        card.text(tr("Next: {player}.", player=words.bold_names(match)[active]), *remarks)
    return card.buttons(
        play_button(match),
        buttons.BOARD(tr("Board"), match.id, ""),
        buttons.LOG(tr("Log"), match.id, -1),
        buttons.RULES(tr("Rules"), match.game, match.id, -1),
        # The receipt offers it too, but on a phone this post pushes that out of sight.
        buttons.NEXT_MATCH(tr("Next match")) if news.more_turns else None,
    ).buttons(*_about_seats(match, post))


def _about_seats(match: Match, post: BoardPost) -> list[Button | None]:
    offered = [
        seat_button(match, seat) for seat, player in enumerate(match.players) if player.offered
    ]
    unasked = post.first == 0 and any(player.unasked for player in match.players)
    previous_id = match.previous_id if post.first == 0 else None
    return [
        *offered,
        buttons.DECLINE(tr("Decline my seat"), match.id, 0) if unasked else None,
        buttons.LOOK_BACK(tr("Last match"), previous_id) if previous_id else None,
    ]


def seat_button(match: Match, seat: int) -> Button:
    """It names whoever left the seat, not the computer that holds it."""
    left_at = max(former.until for former in match.formers if former.seat == seat)
    player = plain_names(match.as_of(left_at - 1))[seat]
    return buttons.TAKE_SEAT(tr("Take {player}'s seat", player=player), match.id, seat)


def return_button(match_id: str, seat: int) -> Button:
    return buttons.TAKE_SEAT(tr("Take my seat back"), match_id, seat)


def play_button(match: Match, label: Wording = _PLAY) -> Button:
    return buttons.PLAY(label, match.id, style=buttons.PRIMARY)


def back_to_play(match: Match | None, user_id: int) -> Button | None:
    if match and match.active is not None and user_id in match.people:
        return play_button(match)
    return None


def _with_ending(card: Card, match: Match, ending: Ending, pinged: list[int]) -> Card:
    result = match.result
    if ending.state is not None and result:
        card.text(results.verdict(match), *results.scores(match, ending.state.ledger, result))
    else:
        card.text(results.verdict(match), *results.places(match))
    scores = [entry.scores for entry in ending.line]
    if result and any(map(any, scores)):
        names = drawn_names(match.as_played(match.standing))
        alt = tr("A chart of each player's score from the start to the end.")
        card.attach(Sketch(partial(score_chart, scores, names), alt))
    if pinged:
        thanks = tr("Thanks for playing, {players}.", players=listed(map(words.mention, pinged)))
        card.text(words.small(thanks))
    unplayed = ending.state is not None and ending.state.active is not None
    card.text(words.small(_proof_of_chance(match)))
    return card.buttons(
        buttons.REMATCH(tr("Rematch"), match.id, style=buttons.PRIMARY),
        buttons.REVIEW(tr("Review"), match.id, 0),
        buttons.REPLAY(tr("Replay"), match.id, 0, "open"),
        buttons.PLAY_ON(tr("Keep playing, unrated"), match.id) if result and unplayed else None,
    )


def _proof_of_chance(match: Match) -> Text:
    """What lets anyone check that the cards and dice were fair."""
    seed = tr("All cards and dice came from the seed `{seed}`.", seed=match.seed)
    rewinds = listed(f"{start} → {end}" for start, end in match.rewinds)
    went_back = tr("The match went back at these log entries: {entries}.", entries=rewinds)
    return sentences(seed, went_back if rewinds else None)
