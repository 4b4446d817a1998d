"""/games: all of a player's matches, on every server."""

from bot.storage import matches
from bot.storage.records import Match
from bot.ui import posts, status, words
from bot.ui.card import Card
from bot.ui.replies import Interaction, command

_MOST_BUTTONS = 10


@command(description="All your matches, those that wait for you first")
async def games(interaction: Interaction) -> Card:
    user_id = interaction.user.id
    theirs = await matches.played_by(interaction.client.manager.reader, user_id)
    if not theirs:
        return Card().text("You are in no match just now. Try /practice.")

    def wants_them(match: Match) -> bool:
        return match.awaited_id == user_id

    theirs.sort(key=lambda m: (not wants_them(m), m.wait.since if m.wait else m.created_at))
    card = Card().text("### Your matches")
    card.listing(
        f"{number}. {'▶️ ' * wants_them(match)}[{words.title(match)}]({words.link(match)}) in "
        f"{words.place(match)}. {status.awaited(match)}{' ⚠️ Held up.' * match.stuck}"
        for number, match in enumerate(theirs, 1)
    )
    card.buttons(
        *(
            posts.play_button(match, f"{number}. Play {words.title(match)}")
            for number, match in enumerate(theirs[:_MOST_BUTTONS], 1)
            if wants_them(match)
        )
    )
    return card
