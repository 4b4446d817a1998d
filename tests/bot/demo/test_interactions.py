"""Commands and presses, and the ways of answering them."""

import asyncio

import discord
import pytest
from discord import app_commands, ui

from bot.demo.standin import components, limits
from bot.demo.standin.chat.channels import dm_with, open_thread
from bot.demo.standin.errors import Declined
from bot.demo.standin.records import Flag
from tests.bot.demo.helpers import AMBER, BASIL, refused


@pytest.fixture
def general(world, channels):
    return world.channels[channels["general"].id]


@pytest.fixture
async def tree(client):
    tree = app_commands.CommandTree(client)
    group = app_commands.Group(
        name="table",
        description="Tables",
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )

    @group.command(description="Seat someone")
    @app_commands.describe(player="Who", place="Where", seats="How many", rated="Whether")
    async def seat(
        interaction,
        player: discord.Member,
        place: discord.ForumChannel = None,
        seats: app_commands.Range[int, 2, 5] = 2,
        rated: bool = False,
    ):
        sees = player.resolved_permissions.view_channel
        await interaction.response.send_message(
            f"{player.display_name} {sees} {place} {seats} {rated}"
        )

    @tree.command(description="For moderators")
    @app_commands.default_permissions(manage_guild=True)
    async def secret(interaction):
        await interaction.response.defer()
        await interaction.followup.send("A hand", ephemeral=True)

    tree.add_command(group)
    await tree.sync()
    return tree


async def test_options_are_resolved_and_an_answer_can_be_public(stand_in, world, tree, channels):
    typed = {"player": "@basil", "place": "#tables", "seats": "4", "rated": "true"}
    staff = world.channels[channels["moderators"].id]
    reply = (await stand_in.interactions.run(AMBER, staff, "table seat", typed)).reply
    assert reply.content == "Basil False tables 4 True"
    assert (reply.shows_to(BASIL), reply.command) == (True, "table seat")
    assert [c.id for c in await tree.sync()] == [c.id for c in await tree.fetch_commands()]


@pytest.mark.parametrize(
    ("name", "typed", "reason"),
    [
        ("table seat", {}, "needs player"),
        ("table seat", {"player": "Nobody"}, "Nobody is no member"),
        ("table seat", {"player": "Basil", "place": "general"}, "no channel of the right kind"),
        ("table seat", {"player": "Basil", "seats": "6"}, "from 2 to 5"),
        ("table seat", {"player": "Basil", "rated": "maybe"}, "True, False"),
        ("table seat", {"colour": "red"}, "no option colour"),
        ("table", {}, "no command /table here"),
        ("secret", {}, "no command /secret here"),
    ],
)
async def test_a_client_sends_no_command_that_is_wrong(
    stand_in, tree, general, name, typed, reason
):
    with pytest.raises(Declined, match=reason):
        await stand_in.interactions.run(BASIL, general, name, typed)


async def test_a_servers_command_is_not_offered_in_a_dm(stand_in, world, tree):
    with pytest.raises(Declined, match="no command"):
        await stand_in.interactions.run(AMBER, dm_with(world, AMBER), "table seat", {})


async def test_answering_in_a_private_thread_does_not_let_the_bot_post_there(
    stand_in, world, client, tree, general
):
    thread = open_thread(world, BASIL, general, {"name": "Ours"})
    asked = await stand_in.interactions.run(BASIL, thread, "table seat", {"player": "Basil"})
    assert asked.reply.channel_id == thread.id
    with refused(50001):
        await client.get_partial_messageable(thread.id).send("Hello")


async def test_a_private_follow_up_to_a_public_defer_is_public(stand_in, tree, general, complaints):
    reply = (await stand_in.interactions.run(AMBER, general, "secret", {})).reply
    assert (reply.content, reply.shows_to(BASIL)) == ("A hand", True)
    assert complaints == ["a private follow-up took the place of a public answer"]


@pytest.fixture
def choose(stand_in, world, client, channels):
    """Make a choice on a select. Returns the bot's end of it, and the member's wait."""

    async def choose():
        select = ui.Select(custom_id="s", options=[discord.SelectOption(label="One")])
        sent = await channels["general"].send("Pick", view=ui.View().add_item(select))
        message = world.messages[sent.id]
        (control,) = components.of_kind(message.components, components.Kind.STRING_SELECT)
        waiting = asyncio.create_task(stand_in.interactions.press(BASIL, message, control, ["One"]))
        return await client.wait_for("interaction", timeout=30), waiting

    return choose


async def test_a_press_can_edit_its_message_and_be_followed_up_in_private(world, choose):
    interaction, waiting = await choose()
    assert interaction.data["values"] == ["One"]
    await interaction.response.edit_message(content="Picked")
    assert (await waiting).reply.id == interaction.message.id
    with refused(40060):
        await discord.InteractionResponse(interaction).defer()

    hand = await interaction.followup.send("A hand", ephemeral=True)
    await hand.edit(content="A better hand")
    stored = world.messages[hand.id]
    assert (stored.content, stored.flags) == ("A better hand", Flag.EPHEMERAL)
    assert (stored.shows_to(BASIL), stored.shows_to(AMBER)) == (True, False)
    with refused(10008):
        await interaction.channel.get_partial_message(hand.id).edit(content="By the channel")


async def test_a_late_first_response_is_refused(choose, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_ACKNOWLEDGE", 0)
    interaction, waiting = await choose()
    with pytest.raises(Declined, match="did not respond"):
        await waiting
    with refused(10062):
        await interaction.response.defer()


async def test_a_token_lasts_a_quarter_of_an_hour(stand_in, world, choose):
    interaction, waiting = await choose()
    await interaction.response.send_message("Hello", ephemeral=True)
    await waiting
    stand_in.interactions.by_token.expire(world.now() + 14 * 60)
    await interaction.edit_original_response(content="In time")
    stand_in.interactions.by_token.expire(world.now() + 15 * 60)
    with refused(50027):
        await interaction.edit_original_response(content="Too late")
