"""Taking a turn, and what else belongs to a seat: /play, /hand, /notes and /resign."""

from collections.abc import Callable
from contextlib import suppress

from discord import app_commands

from bot.matches import play, seats, typed
from bot.matches.refusal import Refusal, Stale
from bot.matches.table import Table
from bot.storage import profiles
from bot.storage.profiles import Dms
from bot.storage.records import Status
from bot.storage.upkeep import StorageFault
from bot.ui import access, buttons, posts, words
from bot.ui.card import WARNING, Card
from bot.ui.panel import panel, receipt
from bot.ui.replies import Interaction, command
from bot.ui.studio import Sitting
from rules.contract import BadState, named


async def suggest_moves(interaction: Interaction, line: str) -> list[app_commands.Choice[str]]:
    try:
        table = await access.table_here(interaction)
        draft = play.draft_of(table, interaction.user.id)
    except (Refusal, BadState):
        return []
    names = words.plain_names(table.match)
    offers = typed.suggestions(draft, access.unlabelled(line))
    return access.labelled((move, named(label, names)) for move, label in offers)


@command(name="play", description="Take your turn, by buttons or by typing")
@app_commands.describe(move="Steps with commas between them, ending in confirm. Or undo")
@app_commands.autocomplete(move=suggest_moves)
async def play_(interaction: Interaction, move: str | None = None) -> Card:
    match_id, user_id = await access.match_here(interaction), interaction.user.id
    if move is None:
        return await open_panel(interaction, match_id)
    line = access.unlabelled(move)
    return await _act(interaction, match_id, None, lambda t: play.type_line(t, user_id, line))


@buttons.PLAY.pressed
async def open_panel(interaction: Interaction, match_id: str) -> Card:
    def check(table: Table) -> None:
        # Touching the state here has a damaged one reported to the moderators.
        if table.match.status is Status.RUNNING:
            table.game.active(table.state)

    return await _act(interaction, match_id, None, check)


@buttons.STEP.pressed
async def step(interaction: Interaction, match_id: str, revision: int, move: str) -> Card:
    user_id = interaction.user.id
    return await _act(
        interaction, match_id, revision, lambda t: play.press(t, user_id, move, False)
    )


@buttons.FINAL_STEP.pressed
async def final_step(interaction: Interaction, match_id: str, revision: int, move: str) -> Card:
    user_id = interaction.user.id
    return await _act(interaction, match_id, revision, lambda t: play.press(t, user_id, move, True))


@buttons.UNDO.pressed
async def undo(interaction: Interaction, match_id: str, revision: int) -> Card:
    return await _act(interaction, match_id, revision, lambda t: play.undo(t, interaction.user.id))


@buttons.CONFIRM.pressed
async def confirm(interaction: Interaction, match_id: str, revision: int) -> Card:
    user_id = interaction.user.id
    return await _act(interaction, match_id, revision, lambda table: play.confirm(table, user_id))


@buttons.MORE_CHOICES.pressed
async def more_choices(interaction: Interaction, match_id: str, revision: int, page: int) -> Card:
    manager = interaction.client.manager
    table = await manager.look(match_id)
    page = page if revision == table.match.revision else 0
    return await panel(manager.reader, table, interaction.user.id, page)


async def _act(
    interaction: Interaction, match_id: str, revision: int | None, deed: Callable[[Table], None]
) -> Card:
    """Do something at the table and save it. Only then is the answer drawn, outside the lock."""
    manager, user_id = interaction.client.manager, interaction.user.id
    try:
        async with manager.at(match_id) as table:
            if revision is not None:
                play.check_fresh(table, user_id, revision)
            deed(table)
    except Stale as stale:
        return await panel(manager.reader, table, user_id, notice=f"🔄 {stale}")
    except Refusal as refusal:
        names = words.bold_names((await manager.look(match_id)).match)
        raise Refusal(named(str(refusal), names), refusal.typed) from None
    if not table.entries:
        return await panel(manager.reader, table, user_id)
    if table.match.awaited_id == user_id:
        return await panel(
            manager.reader, table, user_id, notice="✅ Saved. It is your move again."
        )
    card = receipt(table, user_id)
    if interaction.guild_id and interaction.channel_id == table.match.channel_id:
        try:
            access.require_permissions(interaction.app_permissions, interaction.channel, False)
        except Refusal as missing:  # its mover may be the only one whom the bot can still tell
            card.text(f"⚠️ The table may not hear of it, so please tell a moderator. {missing}")
    await _stop_offering_dms(interaction, table)
    return card


async def _stop_offering_dms(interaction: Interaction, table: Table) -> None:
    if table.profile(interaction.user.id).dms is Dms.UNASKED and not table.match.practice:
        with suppress(StorageFault):  # the turn is saved, and the player must not hear otherwise
            database = interaction.client.manager.database
            async with profiles.editing(database, interaction.user.id) as profile:
                if profile.dms is Dms.UNASKED:
                    profile.dms = Dms.OFF


@command(description="See what you hold")
async def hand(interaction: Interaction) -> Card:
    table, user_id = await access.table_here(interaction), interaction.user.id
    seat = table.seat_of(user_id)
    table.require(Status.RUNNING, Status.PAUSED)
    state = (
        play.draft_of(table, user_id).state if table.match.awaited_id == user_id else table.state
    )
    as_text = table.profile(user_id).text_boards
    sitting = Sitting(table.match, table.game.view(state, seat), as_text=as_text)
    await sitting.add_hand(card := sitting.card())
    return card.buttons(posts.play_button(table.match))


@command(description="Keep private notes on this match, shown on your panel")
@app_commands.describe(text="A line to add")
async def notes(interaction: Interaction, text: str = "") -> Card:
    async with interaction.client.manager.at(await access.match_here(interaction)) as table:
        play.add_note(table, interaction.user.id, text)
    lines = table.player(interaction.user.id).notes.splitlines()
    card = Card().text("### Your notes").listing(map(words.literal, lines))
    card.text("-# Only you see these. Add a line with /notes text:")
    return card.buttons(buttons.CLEAR_NOTES("Clear", table.match.id) if lines else None)


@buttons.CLEAR_NOTES.pressed
async def clear_notes(interaction: Interaction, match_id: str) -> Card:
    async with interaction.client.manager.at(match_id) as table:
        table.player(interaction.user.id).notes = ""
    return Card().text("Your notes are cleared.")


@command(description="Give up your seat, so that the others can play on")
async def resign(interaction: Interaction) -> Card:
    table = await access.table_here(interaction)
    table.seat_of(interaction.user.id)
    table.require(Status.RUNNING, Status.PAUSED)
    match = table.match
    card = Card(WARNING).text(
        f"**Resign from {words.title(match)} in {words.place(match)}?**",
        "A computer takes your seat." if len(match.people) > 1 else "That ends the match.",
        "It counts as last place in the ratings." * match.rated,
    )
    sure = buttons.RESIGN("Resign", match.id, style=buttons.GRAVE)
    return card.buttons(sure, buttons.NEVER_MIND("Play on"))


@buttons.RESIGN.pressed
async def really_resign(interaction: Interaction, match_id: str) -> Card:
    async with interaction.client.manager.at(match_id) as table:
        seats.resign(table, interaction.user.id)
    return Card().text("You have resigned.")
