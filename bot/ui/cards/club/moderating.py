"""Answers to a moderator."""

from bot.matches.views import MatchView
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import WARNING, Card, Download
from rules.text import Wording, tr


def done(view: MatchView) -> Card:
    """What was done, as the match's log has it."""
    return Card().text(tr("✅ Done."), *words.happenings(view.match, view.entries[:1]))


def skipped(view: MatchView) -> Card:
    return done(view).buttons(buttons.CHOOSE_ENTRY(tr("Take back moves"), view.match.id))


def moved(match: Match) -> Card:
    return Card().text(
        tr("{game} has moved to {channel}.", game=words.title(match), channel=words.place(match))
    )


def sure_to_end(match: Match, league_result: Wording = "") -> Card:
    if not match.dealt:
        card = Card(WARNING).text(
            tr(
                "**Close the table of {game} in {channel}?**",
                game=words.title(match),
                channel=words.place(match),
            )
        )
        sure = buttons.END(tr("Close the table"), match.id, style=buttons.DANGER)
        return card.buttons(buttons.NEVER_MIND(tr("Keep it")), sure)
    card = Card(WARNING).text(
        tr("**End {game} in {channel}?**", game=words.title(match), channel=words.place(match)),
        tr("Nobody wins, and it can never be reopened. To stop for a while, pause it instead."),
    )
    if league_result:
        result = words.filled(league_result, match)
        card.text(tr("The league then counts this result: {result}.", result=result))
    sure = buttons.END(tr("End the match"), match.id, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(tr("Keep it")), sure)


def export(match: Match, data: bytes) -> Card:
    about = tr("The public record. Hands and the seed stay secret until the end.")
    card = Card().text(about if match.open else tr("The whole match, with hands and the seed."))
    return card.attach(Download(f"{match.game}-{match.id}.json", data))
