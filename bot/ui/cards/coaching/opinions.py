"""`expert`'s opinion of a turn, in words: what happens, what comes of it, and why it is better."""

from collections.abc import Iterator

from bot.model.match import Match
from bot.ui import emoji
from bot.ui.cards import words
from rules.coaching.differences import Difference
from rules.coaching.reasons import Effects, Reason
from rules.contract import Seat, named, who
from rules.text import Text, Wording, layout, listed, sentences, tr, trn


def steps(reason: Reason, match: Match, seat: Seat | None) -> list[str]:
    lines = [emoji.illustrated(event.read_by(seat)) for event in reason.events]
    if reason.last_steps:
        lines.append(f"{' › '.join(map(str, reason.last_steps))}.")
    names = words.names(match)
    return [f"> {named(line, names)}" for line in lines or [f"`{', '.join(reason.moves)}`"]]


def facts(reason: Reason, match: Match) -> str:
    told = sentences(*_effects(reason.effects))
    if reason.sure:
        told = told or tr("It scores and costs nothing yet.")
    elif told:
        told = sentences(tr("The rest depends on luck. This is the most likely result."), told)
    return named(told, words.names(match))


def _effects(effects: Effects) -> Iterator[Text]:
    if effects.points > 0:
        yield trn("It scores {count} point.", "It scores {count} points.", effects.points)
    if effects.points < 0:
        yield trn("It loses {count} point.", "It loses {count} points.", -effects.points)
    if effects.wins:
        yield tr("It gains {things}.", things=listed(effects.wins))
    if effects.costs:
        yield tr("It costs {things}.", things=listed(effects.costs))
    for rival, lost in effects.denies.items():
        yield tr("{player} loses {things}.", player=who(rival), things=listed(lost))


def what_came_of(effects: Effects, match: Match) -> str:
    """Of a turn that was really played."""
    told = [trn("It scored {count} point.", "It scored {count} points.", effects.points)]
    if effects.wins:
        told.append(tr("It gained {things}.", things=listed(effects.wins)))
    if effects.costs:
        told.append(tr("It cost {things}.", things=listed(effects.costs)))
    for rival, lost in effects.denies.items():
        told.append(tr("{player} lost {things}.", player=who(rival), things=listed(lost)))
    return named(sentences(*told), words.names(match))


def why(gap: Difference, match: Match, better: Wording, worse: Wording) -> Iterator[str]:
    """What the better turn gains, then what the worse gives to rivals, each under its lead-in."""
    for lead_in, own in ((better, True), (worse, False)):
        if gains := [gain for gain in gap.gains if gain.own is own]:
            yield str(lead_in)
        for gain in gains:
            line = layout("- {fact}", fact=gain.sentence)
            if gain.after_replies:
                when = tr("after the likely next moves")
                line = layout("- {fact} *({when})*", fact=gain.sentence, when=when)
            yield named(line, words.names(match))
