"""Messages, files, emoji and notifications, against Discord's documentation."""

import time
from io import BytesIO

import discord
import pytest
from discord import ui

from bot.demo import club
from bot.demo.standin import journal
from bot.demo.standin.records import Flag
from tests.bot.demo.helpers import AMBER, BASIL, layout, phones, picture, pinging, png, refused


async def test_a_phone_shows_only_the_content_that_a_message_was_created_with(world, channels):
    call, ping = f"<@{BASIL}>, your turn", pinging(BASIL)
    await channels["general"].send(view=layout(ui.TextDisplay(call)), allowed_mentions=ping)
    plain = await channels["general"].send(call, allowed_mentions=ping)
    await plain.edit(content=None, view=layout(ui.TextDisplay(call)), allowed_mentions=ping)
    assert phones(world) == [(BASIL, ""), (BASIL, call)]
    assert world.messages[plain.id].flags & Flag.COMPONENTS_V2


async def test_a_plain_message_with_buttons_becomes_v2_only_by_losing_its_content(world, channels):
    buttons = ui.View().add_item(ui.Button(label="Play", custom_id="play"))
    plain = await channels["general"].send("Your turn", view=buttons, silent=True)
    assert plain.components[0].children[0].label == "Play"
    with refused(50035):
        await plain.edit(view=layout(ui.TextDisplay("The board")))
    edited = await plain.edit(content=None, view=layout(ui.TextDisplay("The board")))
    assert (edited.content, edited.flags.value) == ("", Flag.SILENT | Flag.COMPONENTS_V2)


async def test_no_phone_is_woken_by_a_mention_that_is_silent_quoted_or_unseen(world, channels):
    call, ping = f"<@{BASIL}>", pinging(BASIL)
    await channels["general"].send(call)
    await channels["general"].send(f"`{call}` \\{call}", allowed_mentions=ping)
    await channels["moderators"].send(call, allowed_mentions=ping)
    silent = await channels["general"].send(call, allowed_mentions=ping, silent=True)
    assert phones(world) == []
    assert world.messages[silent.id].mentioned == [BASIL]  # a badge, but no push


async def test_a_role_and_the_all_messages_setting_wake_others(world, channels, client):
    role = discord.utils.get(client.guilds[0].roles, name="Moderator")
    mentions = discord.AllowedMentions(roles=[role])
    await channels["general"].send(role.mention, allowed_mentions=mentions)
    assert phones(world) == [(AMBER, role.mention)]
    world.servers[club.SERVER_ID].notifies_all = True
    await channels["general"].send("Hello")
    assert phones(world)[1:] == [(user_id, "Hello") for user_id in club.MEMBER_IDS]


async def test_a_dm_needs_open_dms_and_a_shared_server(world, client):
    dm = await client.create_dm(discord.Object(BASIL))
    await dm.send("Your turn")
    assert phones(world) == [(BASIL, "Your turn")]
    world.users[BASIL].accepts_dms = False
    with refused(50007):
        await dm.send("Your turn")
    del world.servers[club.SERVER_ID].members[BASIL]
    with refused(50278):
        await dm.send("Your turn")
    with refused(10007):
        await client.guilds[0].fetch_member(BASIL)


async def test_an_edit_keeps_the_attachments_that_it_lists_or_else_all(world, channels):
    sent = await channels["general"].send("Two", files=[picture("a.png"), picture("b.png")])
    assert [(a.width, a.height) for a in sent.attachments] == [(60, 40)] * 2
    first, second = (await sent.edit(content="Still two")).attachments

    gallery = ui.MediaGallery(*(discord.MediaGalleryItem(f"attachment://{n}.png") for n in "bc"))
    edited = await sent.edit(
        content=None, view=layout(gallery), attachments=[second, picture("c.png")]
    )
    assert [file.filename for file in edited.attachments] == ["b.png", "c.png"]
    assert await second.read() == png()
    assert not world.file(first.id).exists()

    with refused(50035):
        await edited.edit(attachments=[second])  # the gallery still shows the other
    with refused(50035):
        await edited.edit(attachments=[first, *edited.attachments])  # it is gone
    with refused(50035):
        await edited.edit(content="V2 cannot be undone")
    await edited.delete()
    assert world.attachments == {}
    with refused(10008):
        await edited.delete()


async def test_sections_selects_and_files_come_back_as_discord_py_reads_them(channels, complaints):
    notes = discord.File(BytesIO(b"<script>"), "notes.png")
    select = ui.Select(custom_id="s", options=[discord.SelectOption(label="One", emoji="🎲")])
    view = layout(
        ui.Section("Words", accessory=ui.Thumbnail("attachment://board.png")),
        ui.Separator(),
        ui.Container(ui.ActionRow(select), ui.File(notes)),
    )
    sent = await channels["general"].send(view=view, files=[picture(), notes])
    assert sent.components[0].accessory.media.width == 60
    assert sent.attachments[1].content_type == "application/octet-stream"
    assert complaints == []


async def test_a_button_can_show_only_an_emoji_that_exists(client, channels, world):
    camel = await client.create_application_emoji(name="camel", image=png())
    assert await client.fetch_application_emojis() == [camel]
    assert await camel.read() == png()
    with refused(50035):
        await client.create_application_emoji(name="camel", image=png())
    view = ui.View().add_item(ui.Button(emoji=camel, custom_id="camel"))
    sent = await channels["general"].send(f"A {camel}", view=view)
    (row,) = world.messages[sent.id].components
    assert row["components"][0]["emoji"]["id"] == str(camel.id)
    await camel.delete()
    with refused(50035):
        await channels["general"].send("A camel", view=view)


async def test_what_the_stand_in_lacks_or_a_careful_bot_avoids_is_reported(channels, complaints):
    sent = await channels["general"].send("Hi", allowed_mentions=discord.AllowedMentions.all())
    await channels["general"].send(view=layout(ui.TextDisplay("No gallery")), file=picture())
    with pytest.raises(discord.HTTPException):
        await sent.add_reaction("🎲")
    assert complaints[:2] == [
        "mentions not restricted",
        "a file was attached that no component shows",
    ]
    assert "the stand-in has no PUT" in complaints[2]


async def test_the_world_outlives_a_crash_that_cuts_its_last_line(world, channels, tmp_path):
    kept = await channels["general"].send("Kept", file=picture())
    await kept.edit(content="Edited")
    await (await channels["general"].send("Deleted")).delete()
    await channels["general"].create_thread(name="Thread")
    with (tmp_path / "journal.jsonl").open("ab") as file:
        file.write(b'[{"record":"Mess')
    with journal.kept(tmp_path, time.time) as again:
        assert list(again) == list(world)
        assert [each.content for each in again.history[kept.channel.id].values()] == ["Edited"]
        assert again.file(kept.attachments[0].id).read_bytes() == png()
