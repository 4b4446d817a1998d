"""Proposals, as the person who makes or answers one sees them."""

from bot.matches import proposals
from bot.matches.views import MatchView
from bot.model.match import Match, Status
from bot.model.placeholders import person
from bot.model.votes import Motion, Proposal
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import Card
from rules.wording import listed

_LABELS = {
    Motion.TAKEBACK: "Take back my turn",
    Motion.PAUSE: "Pause for a week",
    Motion.RESUME: "End the pause",
    Motion.EXTEND: "A day more for this turn",
    Motion.REPLACE: "Replace a silent player",
    Motion.ABANDON: "Abandon the match",
}


def answers(match: Match, number: int) -> list[Button]:
    return [
        buttons.VOTE("Agree", match.id, number, 1, style=buttons.GOOD),
        buttons.VOTE("Refuse", match.id, number, 0),
    ]


def keep_seat(match: Match, proposal: Proposal, user_id: int) -> Button | None:
    if user_id == proposal.silent_id and proposals.may_refuse(match, proposal, user_id):
        return buttons.VOTE("Keep my seat", match.id, proposal.number, 0)
    return None


def standing(view: MatchView, user_id: int) -> Card:
    """The open proposal, or else those that could be made."""
    match, proposal = view.match, view.match.proposal
    if proposal is None:
        card = Card().text("**What do you propose?** It carries when all the others agree.")
        fitting = (motion for motion in _LABELS if _could_fit(match, motion))
        return card.buttons(*(buttons.PROPOSE(_LABELS[m], match.id, m) for m in fitting), across=2)
    text = f"🗳️ {person(proposal.by)} proposes {proposals.in_words(proposal)}."
    when = words.moment(view.now + proposal.alarm_at - view.uptime, "R")
    if proposal.silent_id:
        text += f"\nIt carries {when}, unless they move or someone refuses."
    else:
        text += f"\nIt waits for {listed(map(person, proposal.undecided))}, and lapses {when}."
    card = Card().text(words.filled(text, match))
    if user_id == proposal.by:
        return card.buttons(buttons.VOTE("Withdraw it", match.id, proposal.number, 0))
    if user_id in proposal.undecided:
        return card.buttons(*answers(match, proposal.number))
    return card.buttons(keep_seat(match, proposal, user_id))


def outcome(view: MatchView, user_id: int) -> Card:
    if view.match.proposal:
        return standing(view, user_id)
    card = Card().text(*words.happenings(view.match, view.entries[:1]))
    mine = view.match.awaited_id == user_id
    return card.buttons(
        buttons.PLAY("Play", view.match.id, style=buttons.PRIMARY) if mine else None
    )


def nudged(view: MatchView) -> Card:
    match, awaited = view.match, view.match.awaited_id or 0
    asleep = view.profile(awaited).resting(view.now)
    news = "will be nudged when their quiet hours end" if asleep else "is nudged"
    return Card().text(words.filled(f"{person(awaited)} {news}.", match))


def _could_fit(match: Match, motion: Motion) -> bool:
    match motion:
        case Motion.PAUSE:
            return match.status is Status.RUNNING and not match.practice
        case Motion.RESUME:
            return match.resumes_at is not None
        case Motion.EXTEND:
            return match.timed
        case Motion.REPLACE | Motion.ABANDON:  # alone at a table, the last would carry at one press
            return len(match.people) > 1
    return True
