"""Changing a result, barring a member, and the moderators' record."""

from collections.abc import Sequence

from bot.actions.moderation import RecordPage
from bot.actions.rulings import Disputed
from bot.matches import standing
from bot.members.bars import AtStake
from bot.model.moderation import Act, Bar
from bot.model.names import tidy, told_apart
from bot.model.seats import Person
from bot.ui import buttons
from bot.ui.cards import places, results, seat, selects, words
from bot.ui.cards.card import WARNING, Card
from bot.ui.cards.leagues import wording
from bot.ui.cards.paging import back_and_on, page_of
from rules.text import Wording, layout, measured, tr

_LENGTHS = 1, 7, 30, 90  # days
_BARS_A_PAGE = 10


def result(disputed: Disputed, done: Wording = "") -> Card:
    match = disputed.match
    placed = results.places(match)
    card = _about(disputed).text(done, *placed)
    card.text(None if match.result else standing.no_result(match))
    return card.buttons(
        buttons.CORRECT(tr("Choose the places"), match.id, "") if disputed.players else None,
        buttons.CORRECT(tr("Cancel the result"), match.id, places.VOID) if placed else None,
    )


def correcting(disputed: Disputed, packed: str) -> Card:
    match = disputed.match
    card = _about(disputed).text(
        tr("The match will count in no record or rating.")
        if packed == places.VOID
        else tr("Records and ratings follow the new places."),
        words.small(tr("Ratings from later matches are worked out again. The players are told.")),
    )
    names = told_apart([standing.holder_of(match, each) for each in disputed.players])
    return places.ask(
        card,
        [tidy(name) for name in names],
        packed,
        lambda label, to: buttons.CORRECT(label, match.id, to),
        lambda label, to: buttons.SAVE_RESULT(label, match.id, to),
    )


def record(page: RecordPage, user_id: int) -> Card:
    card = Card().text(words.heading(tr("What moderators have done")))
    card.text(None if page.acts else tr("Nothing has happened yet."))
    for act_id, act in page.acts.items():
        card.listing(_entry(act))
        unexplained = act.moderator_id == user_id and not act.reason
        card.buttons(
            buttons.ADD_REASON(tr("Add a reason"), act_id) if unexplained else None,
            buttons.RESULT(tr("Show the result"), act.match_id, act_id) if act.match_id else None,
        )
    newer = buttons.RECORD(tr("‹ Newer"), page.number - 1)
    older = buttons.RECORD(tr("Older ›"), page.number + 1)
    return card.buttons(*back_and_on(newer, page.number > 0, older, page.more), _back())


def explained(act: Act) -> Card:
    card = Card().text(tr("Your reason is in the moderators' record."), *_entry(act))
    return card.buttons(buttons.RECORD(tr("Show the record"), 0))


def bars(found: Sequence[Bar], number: int = 0, done: Wording = "") -> Card:
    card = Card().text(words.heading(tr("Barred members")), done)
    card.text(
        words.small(
            tr("A barred member can't play at tables or in leagues. They can still practise.")
        )
    )
    page, lifts = page_of(found, number, _BARS_A_PAGE, lambda bar: ""), []
    for bar in page.items:
        name = bar.name or str(tr("Someone"))
        card.text(
            tr(
                "- **{player}**, until {time}",
                player=words.literal(name),
                time=words.moment(bar.until),
            )
        )
        lifts.append(buttons.LIFT_BAR(tr("Let {player} play", player=name), bar.mark))
    card.text(None if found else tr("Nobody is barred."))
    card.buttons(selects.members(buttons.PICK_TO_BAR(tr("Bar a member"))))
    return card.buttons(*lifts, across=2).buttons(*page.turns(buttons.BARS), _back())


def how_long(who: Person) -> Card:
    card = Card(WARNING).text(
        tr("**For how long do you want to bar {player}?**", player=words.literal(who.name))
    )
    lengths = (buttons.ASK_TO_BAR(measured(days, "day"), str(who.id), days) for days in _LENGTHS)
    return card.buttons(*lengths).buttons(buttons.BARS(tr("‹ Back"), 0))


def sure_to_bar(who: Person, days: int, stake: AtStake) -> Card:
    name, length = words.literal(who.name), measured(days, "day")
    card = Card(WARNING).text(tr("**Bar {player} for {length}?**", player=name, length=length))
    if stake.seats or stake.leagues:
        card.text(
            tr("They leave these at once, and everyone there is told. That cannot be undone.")
        )
    card.listing(f"- {wording.title(league)}" for league in stake.leagues)
    card.listing(
        f"- {words.place(each.match)}: {seat.effect_on_match(each)} "
        f"{seat.effect_on_rating(each, False)}"
        if each.match.dealt
        else f"- {words.place(each.match)}"
        for each in stake.seats
    )
    sure = buttons.BAR(tr("Bar them"), str(who.id), days, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(tr("Change nothing")), sure)


def _back() -> buttons.Button:
    return buttons.MODERATE(tr("‹ Moderate"))


def _about(disputed: Disputed) -> Card:
    match = disputed.match
    return Card(WARNING).text(f"**{words.full_title(match)}** · {words.place(match)}")


def _entry(act: Act) -> list[Wording]:
    where = [words.literal(str(act.subject)), f"<#{act.channel_id}>" if act.channel_id else ""]
    return [
        words.small(" · ".join(filter(None, [words.moment(act.at), *where]))),
        words.naming(act.text, {each.id: each for each in act.people}),
        *([layout("> {reason}", reason=words.literal(act.reason))] if act.reason else []),
    ]
