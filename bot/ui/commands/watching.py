"""Looking at a match, for players and spectators alike: /board and /log."""

from discord import app_commands

from bot.matches import history
from bot.matches.table import Table
from bot.storage import log, profiles
from bot.ui import access, buttons, posts, status, words
from bot.ui.card import Card, Item
from bot.ui.replies import Interaction, command
from bot.ui.studio import Sitting
from render import ARTISTS

_PICTURE, _TEXT = "Picture", "Text"
_ENTRIES_A_PAGE = 12
_LOG_ROOM = 3500  # characters


@command(description="See the board")
@app_commands.describe(text="In words, not as a picture")
async def board(interaction: Interaction, text: bool | None = None) -> Card:
    which = "" if text is None else _TEXT if text else _PICTURE
    return await show_board(interaction, await access.match_here(interaction), which)


@buttons.BOARD.pressed
async def show_board(interaction: Interaction, match_id: str, which: str) -> Card:
    """`which` is a form or a closer view. Left empty, it follows the user's settings."""
    db, table = interaction.client.manager.reader, await access.started(interaction, match_id)
    match = table.match
    if not which:
        which = _TEXT if (await profiles.load(db, interaction.user.id)).text_boards else _PICTURE
    before = await history.view_at(db, match, match.position - 1)
    sitting = Sitting(match, table.game.view(table.state, None), before, as_text=which == _TEXT)
    card = sitting.card().text(words.seating(match))
    await sitting.add_board(card, sitting.artist.details.get(which))
    card.text(status.awaited(match), *status.remarks(table), *status.warnings(match))
    others = [name for name in (_PICTURE, *sitting.artist.details, _TEXT) if name != which]
    card.buttons(*(buttons.BOARD(name, match.id, name) for name in others))
    return card.buttons(back_to_play(interaction, table), buttons.LOG("Log", match.id, -1))


@command(name="log", description="Read what has happened")
async def log_(interaction: Interaction) -> Card:
    return await show_log(interaction, await access.match_here(interaction), -1)


@buttons.LOG.pressed
async def show_log(interaction: Interaction, match_id: str, last: int) -> Card:
    db, table = interaction.client.manager.reader, await access.started(interaction, match_id)
    match = table.match
    last = match.position if last < 0 else min(last, match.position)
    entries = await log.entries(db, match.id, last - _ENTRIES_A_PAGE + 1, last)
    texts = [
        f"`{entry.number}` "
        + "\n".join(words.happenings(match, [entry], match.seat_of(interaction.user.id)) or ["…"])
        if entry.number
        else f"`0` The match began {words.moment(entry.at)}."
        for entry in entries
    ]
    # A page ends between entries, so that paging back skips none.
    while len(texts) > 1 and sum(map(len, texts)) > _LOG_ROOM:
        del texts[0]
    card = Card(ARTISTS[match.game].accent).text(f"### {words.title(match)} · Log")
    return card.listing("\n".join(texts).splitlines()).buttons(
        buttons.LOG("‹ Earlier", match.id, last - len(texts)) if last >= len(texts) else None,
        buttons.LOG("Later ›", match.id, last + len(texts)) if last < match.position else None,
        back_to_play(interaction, table),
    )


def back_to_play(interaction: Interaction, table: Table) -> Item | None:
    playing = table.match.active is not None and interaction.user.id in table.match.people
    return posts.play_button(table.match) if playing else None
