"""Proposals, as the person who makes or answers one sees them."""

from bot.actions.club.votes import Ballot
from bot.matches import proposals
from bot.matches.views import MatchView
from bot.model.match import Match
from bot.model.placeholders import person
from bot.model.votes import Motion, Proposal
from bot.notices import policy
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import posts, words
from bot.ui.cards.card import Card
from rules.text import layout, lines, listed, tr

_LABELS = {
    Motion.TAKEBACK: tr("Take back my turn"),
    Motion.PAUSE: tr("Pause for a week"),
    Motion.RESUME: tr("End the pause"),
    Motion.EXTEND: tr("Add a day to this turn"),
    Motion.REPLACE: tr("Find a substitute"),
    Motion.ABANDON: tr("End with no winner"),
}


def answers(match: Match, number: int) -> list[Button]:
    return [
        buttons.VOTE(tr("Agree"), match.id, number, 1, style=buttons.GOOD),
        buttons.VOTE(tr("Refuse"), match.id, number, 0),
    ]


def keep_seat(match: Match, proposal: Proposal, user_id: int) -> Button | None:
    if user_id == proposal.silent_id and proposals.may_refuse(match, proposal, user_id):
        return buttons.VOTE(tr("Keep my seat"), match.id, proposal.number, 0)
    return None


def ballot(shown: Ballot, user_id: int) -> Card:
    """The open proposal, or else those that could be made."""
    match = shown.view.match
    if match.proposal:
        return _open(shown.view, match.proposal, user_id)
    alone = len(match.people) == 1  # and so one stray tap would end the match
    offered = [each for each in shown.possible if not (alone and each is Motion.ABANDON)]
    if not offered:
        return Card().text(tr("There is nothing that you can propose now."))
    card = Card().text(
        tr("**What do you propose?**"),
        tr("You play alone, so it happens at once.") if alone else tr("I will ask the others."),
    )
    return card.buttons(*(buttons.PROPOSE(_LABELS[m], match.id, m) for m in offered), across=2)


def outcome(view: MatchView, user_id: int) -> Card:
    if view.match.proposal:
        return _open(view, view.match.proposal, user_id)
    card = Card().text(*words.happenings(view.match, view.entries[:1]))
    return card.buttons(posts.play_button(view.match) if view.match.awaited_id == user_id else None)


def nudged(view: MatchView) -> Card:
    awaited = view.match.awaited_id or 0
    news = tr("I have reminded {player}.", player=person(awaited))
    if not policy.may_disturb(view.profile(awaited), view.now):
        news = tr("I will remind {player} when their quiet hours end.", player=person(awaited))
    return Card().text(words.filled(news, view.match))


def _open(view: MatchView, proposal: Proposal, user_id: int) -> Card:
    match, when = view.match, words.moment(view.now + proposal.alarm_at - view.uptime, "R")
    if proposal.silent_id:
        next_step = tr(
            "That happens {when}, unless {player} moves or someone refuses.",
            when=when,
            player=person(proposal.silent_id),
        )
    else:
        next_step = tr(
            "Still to agree: {players}. If they do not, the proposal ends {when}.",
            players=listed(map(person, proposal.undecided)),
            when=when,
        )
    text = lines(layout("🗳️ {words}", words=proposals.describe(match, proposal)), next_step)
    card = Card().text(words.filled(text, match))
    if user_id == proposal.by:
        return card.buttons(buttons.VOTE(tr("Withdraw my proposal"), match.id, proposal.number, 0))
    if user_id in proposal.undecided:
        return card.buttons(*answers(match, proposal.number))
    return card.buttons(keep_seat(match, proposal, user_id))
