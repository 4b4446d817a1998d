"""The sandbox's panel. It is laid out as a turn's is, but no press on it makes a move."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.coaching.plans import Desk, Drafted, Only, Planning, Unread
from bot.coaching.sandbox import OwnTurn
from bot.matches.history import Position
from bot.model.log import MadeBy
from bot.model.match import Match
from bot.ui import buttons, emoji
from bot.ui.buttons import Button
from bot.ui.cards import panel, words
from bot.ui.cards.card import Card
from bot.ui.cards.choosing import controls, refused
from bot.ui.cards.pictures import PositionCard
from render.artist import OWN_HAND
from rules.coaching.plans import SureTurn
from rules.contract import BaseState, Event, Seat, named
from rules.text import Wording, listed, tr

SANDBOX, LUCK = "🧪", "🎲"

_LAST_LINES = 3  # of the plan, between the pictures and the question


def sandbox(planning: Planning) -> Card:
    desk, menu = planning.desk, planning.menu
    match, draft, mover = _stamped(desk), desk.sandbox.draft, desk.sandbox.start.active
    card = _headed(planning, desk.seat if mover is None else mover)
    told = list(_told(desk))
    if earlier := told[:-_LAST_LINES]:
        card.text(f"**{tr('Earlier in your plan')}**").events(earlier)
    if menu.back is None:  # a grid of spots takes all the buttons that a message may have
        card.buttons(*_ways_back(planning))

    if mover is None:
        card.board()
    elif draft.ready:
        card.outcome()
    else:
        card.question(() if menu.areas else menu.spots, menu.areas)
    card.events(told[-_LAST_LINES:]).text(_scores(desk), *_news(planning))

    if menu.second_thought:
        controls.add_second_thought(card, match, menu.second_thought, buttons.PLANNING)
    card.text(*_question(planning))
    controls.add(card, match, draft, menu, card.as_text, buttons.PLANNING)
    if menu.back is None:
        _add_ways_on(card, planning)
    return card


def board(planning: Planning) -> Card:
    desk = planning.desk
    card = _headed(planning, desk.seat)
    card.board()
    card.text(_scores(desk), f"{SANDBOX} {tr('This is your plan, and not the match.')}")
    return card.buttons(buttons.PLAN(tr("Back to the plan"), desk.match.id))


def unread(unread: Unread) -> Card:
    desk, match = unread.desk, _stamped(unread.desk)
    back = buttons.PLAN(tr("Show my plan"), match.id)
    draft = desk.sandbox.draft
    return refused.part(match, draft, unread.why, unread.line, buttons.PLAN_ROUTE, back)


def drafted(drafted: Drafted) -> Card:
    news = f"📝 {tr('Your plan is now your draft, in the real match.')}"
    if drafted.left_out:
        stop = tr(
            "It stops before `{move}`, which is not open to you yet.", move=drafted.left_out[0]
        )
        news += f" {stop}"
    return panel.panel(drafted.seat_view, news)


def _stamped(desk: Desk) -> Match:
    return replace(desk.match, stamp=desk.plan.stamp)


def _headed(planning: Planning, seat: Seat) -> PositionCard:
    """The picture marks the draft's own changes, or else all that the plan has made."""
    desk = planning.desk
    sandbox, match = desk.sandbox, desk.match
    first: BaseState = sandbox.runs[0].before if sandbox.runs else sandbox.start
    before = sandbox.game.view(sandbox.start if sandbox.draft.moves else first, seat)
    position = Position(match, sandbox.game.view(sandbox.draft.state, seat), before)
    title = OWN_HAND
    if seat != desk.seat:
        title = tr("Made-up hand") if planning.invented_hand else tr("Their hand")
    private = tr(
        "Your private sandbox. Nothing here is played, and hidden cards and dice are made up."
    )
    return PositionCard(position, desk.as_text, title).lead_with(f"-# {SANDBOX} {private}")


def _told(desk: Desk) -> Iterator[str]:
    match, sandbox = desk.match, desk.sandbox

    def line(event: Event, reader: Seat | None) -> str:
        text = event.read_by(reader)
        return f"> {words.filled(emoji.illustrated(match.game, text), match)}"

    for run in sandbox.runs:
        lines = [line(event, desk.seat) for event in run.commit.events]
        if run.forced and lines:
            lines[0] += str(words.DONE_FOR_THEM[MadeBy.FORCED])
        for place in run.lucky:
            lines[place] += f" *({LUCK} {tr('made up')})*"
        yield from lines
    yield from (line(event, sandbox.start.active) for event in sandbox.draft.told)


def _scores(desk: Desk) -> str:
    now, then = desk.sandbox.draft.state.scores, desk.sandbox.view.scores
    scores = []
    for seat, name in enumerate(words.names(desk.match)):
        gain = f" ({now[seat] - then[seat]:+})" if now[seat] != then[seat] else ""
        scores.append(f"{emoji.for_seat(seat)} {name}:\N{NO-BREAK SPACE}{now[seat]}{gain}")
    return f"-# {'  '.join(scores)}"


def _news(planning: Planning) -> Iterator[str]:
    desk = planning.desk
    if planning.guessed:
        yield panel.said_back(planning.desk.sandbox.draft)
    if planning.news:
        yield f"🔄 {planning.news}"
    if desk.moved_on:
        yield f"⚠️ **{tr('The match has moved on since this plan began.')}**"
    if desk.match.active == desk.seat:
        yield f"⏳ {tr('The real match waits for you.')}"


def _question(planning: Planning) -> Iterator[Wording]:
    desk, sandbox = planning.desk, planning.desk.sandbox
    match, mover, names = desk.match, sandbox.start.active, words.bold_names(desk.match)
    if mover is None:
        winners = listed(names[seat] for seat in sandbox.game.outcome(sandbox.start).winners)
        yield f"{SANDBOX} {tr('The game would end here.')}"
        yield tr("Winning: {players}.", players=winners) if winners else tr("Nobody would win.")
        return
    if mover == desk.seat:
        whose = tr("Planning your turn.")
    elif planning.invented_hand:
        whose = tr(
            "Planning as {player}, with a made-up hand. Type any card that they could hold.",
            player=names[mover],
        )
    else:
        whose = tr("Planning as {player}.", player=names[mover])
    yield f"{SANDBOX} {whose}"
    if not sandbox.draft.ready:
        asked = panel.emphasised(sandbox.game.ask(sandbox.draft.state))
        yield named(asked, words.names(match))


def _ways_back(planning: Planning) -> list[Button | None]:
    desk, sandbox = planning.desk, planning.desk.sandbox
    values = desk.match.id, desk.plan.stamp
    invented = planning.invented_hand or any(run.lucky for run in sandbox.runs)
    return [
        buttons.PLAN_BOARD(tr("Board"), values[0]),
        None if sandbox.untouched else buttons.PLAN_BACK(tr("Back a turn"), *values),
        None if sandbox.untouched else buttons.PLAN_RESET(tr("Reset"), *values),
        buttons.PLAN_LUCK(f"{LUCK} {tr('Other luck')}", *values) if invented else None,
        buttons.PLAY(tr("Real match"), values[0]),
    ]


def _add_ways_on(card: Card, planning: Planning) -> None:
    desk, own = planning.desk, planning.own_turn
    match, mover = desk.match, desk.sandbox.start.active
    values = match.id, desk.plan.stamp
    their_turn = match.active == desk.seat
    draft = buttons.PLAN_DRAFT(tr("Make it my draft"), *values, style=buttons.GOOD)
    card.buttons(
        draft if own and their_turn else None,
        buttons.PLAN_CATCH_UP(tr("Catch up"), *values) if desk.moved_on else None,
        None if mover in (None, desk.seat) else buttons.PLAN_SKIP(tr("Skip to my turn"), *values),
    )
    if own and planning.sure and not their_turn:
        _offer_orders(card, desk, own, planning.sure)


def _offer_orders(card: Card, desk: Desk, own: OwnTurn, sure: SureTurn) -> None:
    offer = tr("Leave `{moves}` as your order, to be played:", moves=", ".join(sure.moves))
    card.text(f"📜 {offer}")
    if sure.moves != own.moves:
        card.text(
            f"-# {tr('The rest of that turn depends on luck, so you would be called for it.')}"
        )
    labels = {Only.AS_PLANNED: tr("If all goes as planned")}
    if sure.points > 0:
        labels[Only.IF_IT_SCORES] = tr("If it scores {points}", points=sure.points)
    labels[Only.IF_LEGAL] = tr("If it is legal")
    values = desk.match.id, desk.plan.stamp
    card.buttons(*(buttons.PLAN_ORDER(label, *values, only) for only, label in labels.items()))
