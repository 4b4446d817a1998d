"""Answers to a moderator."""

from bot.matches.views import MatchView
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import WARNING, Card, Download


def done(match: Match) -> Card:
    return Card().text(f"Done. The news is going to {words.place(match)}.")


def skipped(view: MatchView) -> Card:
    announcement = words.happenings(view.match, view.entries[:1])
    return Card().text(*announcement, "-# If that was the wrong player, use /match rewind.")


def signpost(match: Match) -> Card:
    return Card().text(f"{words.title(match)} has moved to {words.place(match)}.")


def sure_to_end(match: Match, league_result: str = "") -> Card:
    if not match.dealt:
        card = Card(WARNING).text(
            f"**Close the table of {words.title(match)} in {words.place(match)}?**"
        )
        sure = buttons.END("Close it", match.id, style=buttons.GRAVE)
        return card.buttons(buttons.NEVER_MIND("Keep it"), sure)
    card = Card(WARNING).text(
        f"**End {words.title(match)} in {words.place(match)}?**",
        "Nobody wins, and it can never be reopened. To stop for a while, use /match pause.",
    )
    if league_result:
        card.text(f"The league then counts this result: {words.filled(league_result, match)}.")
    sure = buttons.END("End the match", match.id, style=buttons.GRAVE)
    return card.buttons(buttons.NEVER_MIND("Keep it"), sure)


def export(match: Match, data: bytes) -> Card:
    about = "The public record. Hands and the seed stay secret until the end."
    card = Card().text(about if match.open else "The whole match, hands and seed included.")
    return card.attach(Download(f"{match.game}-{match.id}.json", data))
