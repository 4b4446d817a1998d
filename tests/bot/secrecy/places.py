"""Channels that not everyone can view, and matches in them."""

import discord

BLIND = discord.PermissionOverwrite(view_channel=False)
SIGHTED = discord.PermissionOverwrite(view_channel=True)


async def channel_for(club, name, *members):
    """Only they, the moderator and the bot can view it."""
    let_in = [
        club.env.bot.get_guild(club.server.id).me,
        *(m.actor for m in (club.moderator, *members)),
    ]
    overwrites = {club.server.default_role: BLIND} | dict.fromkeys(let_in, SIGHTED)
    channel = club.server.create_text_channel(name, overwrites=overwrites)
    await club.env.settle()
    return channel


async def open_hall(club, **details):
    hall = club.server.create_text_channel("hall", **details)
    await club.env.settle()
    await club.moderator.use("match config", hall=hall)
    return hall


async def play_out(club, channel):
    """The first seat sells a pearl, and wins."""
    for _ in range(100):
        if not (table := await club.table(channel)).match.open:
            return await club.tick()
        mover, line = await club.awaited(channel), "dive confirm"
        if mover is None:
            await club.tick()
            continue
        if table.match.active == 0 and not table.state.scores[0]:
            hand = table.state.hands[0]
            line = f"sell {max(hand)}{', done' if len(hand) > 1 else ''}, confirm"
        await mover.use("play", channel, move=line)
    raise AssertionError("the match does not end")
