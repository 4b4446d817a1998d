"""Playing Taj Mahal by its buttons, in the real process."""

from tests.loopback.soak import MOVES

HERE = 301
PLAYERS = {"game": "taj-mahal", "player1": 1, "player2": 2, "player3": 3}


async def take_turn(bot, channel=HERE):
    """Just one, though whoever ends a visit may lead the next. Returns the player's name."""
    wait = bot.match(channel).wait
    user_id = wait.user_id
    panel = await bot.stand_in.slash(user_id, channel, "play")
    while bot.match(channel).wait.turn == wait.turn:
        moves = [label for label, to in panel.buttons.items() if to.split(":")[1] in MOVES]
        panel = await bot.stand_in.press(user_id, panel, moves[0])
    return f"**user{user_id}**"


def boards(discord, channel_id):
    """Those that were ever posted, though older ones are tidied away."""
    return [post for post in discord.posts[channel_id] if post.message.attachments]
