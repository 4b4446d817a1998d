"""/stats: a player's record, and the server's tables."""

import discord
from discord import app_commands

from bot.matches.ratings import rating
from bot.matches.table import mention
from bot.storage import ratings
from bot.storage.ratings import Standing
from bot.ui import access
from bot.ui.card import Card
from bot.ui.replies import Interaction, command
from rules import GAMES


@command(description="Records and ratings on this server")
@app_commands.describe(player="By default, you", game="Show this game's full table")
@app_commands.autocomplete(game=access.suggest_games)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
async def stats(
    interaction: Interaction, player: discord.Member | None = None, game: str | None = None
) -> Card:
    db, server_id = interaction.client.manager.reader, interaction.guild_id or 0
    user_id = (player or interaction.user).id
    shown = [access.game_named(game)] if game else list(GAMES.values())
    own = {s.game: s for s in await ratings.of_user(db, user_id) if s.server_id == server_id}
    card = Card().text(f"### Record of {mention(user_id)}")
    card.text(*[f"**{g.title}:** {_record(own[g.key])}" for g in shown if g.key in own] or [_NONE])
    for each in shown:
        if leaders := await ratings.leaders(db, server_id, each.key, 25 if game else 5):
            card.text(f"### {each.title}").listing(
                f"{place}. {mention(standing.user_id)} {_record(standing)}"
                for place, standing in enumerate(leaders, 1)
            )
    return card


_NONE = "No finished match yet."


def _record(standing: Standing) -> str:
    rated = f"rating **{rating(standing)}**" if standing.rated else "unrated"
    return f"{rated}, won {standing.won} of {standing.played}"
