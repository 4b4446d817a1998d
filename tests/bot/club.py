"""A simulated server with the real bot in it, a real database, and a clock that tests set."""

import asyncio
import re
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from unittest.mock import patch

import discord
import simcord

import bot.hosting.alerts  # noqa: F401 (for its button, as in a real bot)
from bot.jobs.endings import new_manager
from bot.storage import database, matches
from bot.times.clock import HOUR, MINUTE, Clock
from bot.ui.client import Longtable
from bot.ui.taps import is_hasty
from bot.worker.process import Worker
from tests.quick_storage import migrate, quick_storage
from tests.studio import drawing_here
from tests.tables import NAMES

BUTTON, SELECT, TEXT, GALLERY, FILE = 2, 3, 10, 12, 13
PICKERS = 5, 6, 8  # selects of members, roles and channels


class SetClock(Clock):
    def __init__(self):
        self.time = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()

    def now(self):
        return self.time


class ThreadWorker(Worker):
    """The same calls and queues in this process, which knows the example game and any patches."""

    def __init__(self, *limits, **details):
        super().__init__(*limits, **details)
        self._one_at_a_time = asyncio.Lock()

    async def _perform(self, call):
        async with self._one_at_a_time:
            return await asyncio.to_thread(call)


class Screen:
    """One message, as its reader sees it at this moment."""

    def __init__(self, club, message):
        self.club = club
        self.stored = club.env.backend.get_message(message.channel_id, message.id)
        self.handle = simcord.results.ResponseMessage(club.env, self.stored)
        parts = list(_walk(self.handle.components))
        texts = (part["content"] for part in parts if part["type"] == TEXT)
        self.markup = self.stored.content or "\n".join(texts)
        self.text = re.sub(r"<(/[a-z ]+):\d+>", r"\1", self.markup)
        buttons = [part for part in parts if part["type"] == BUTTON]
        self.layout = [b["label"] for b in buttons]  # with those that are greyed out
        usable = (b for b in buttons if not b.get("disabled"))
        self.buttons = {b["label"]: b.get("custom_id") or b["url"] for b in usable}
        selects = [part for part in parts if part["type"] == SELECT]
        self.options = {o["label"]: (s, o["value"]) for s in selects for o in s["options"]}
        self.chosen = [o["label"] for s in selects for o in s["options"] if o.get("default")]
        self.pickers = {p["placeholder"]: p["custom_id"] for p in parts if p["type"] in PICKERS}
        self.alts = [i["description"] for p in parts if p["type"] == GALLERY for i in p["items"]]
        self.files = [club.env.backend.cdn.get(file["url"]) for file in self.stored.attachments]
        self.private = self.handle.ephemeral
        self.silent = self.handle.flags.suppress_notifications
        self.pings = [*self.stored.ping_user_ids, *self.stored.ping_role_ids]

    @property
    def steps(self):
        """The label of each choice on a panel, by its move."""
        ids = {label: value.split(":") for label, (_, value) in self.options.items()}
        ids |= {label: custom_id.split(":") for label, custom_id in self.buttons.items()}
        return {parts[-1]: label for label, parts in ids.items() if parts[1] in ("step", "final")}

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"


class Form:
    """A modal that is open."""

    def __init__(self, result, presser, screen):
        self.result, self.presser, self.screen = result, presser, screen
        self.title = result.modal["title"]
        (label,) = result.modal["components"]
        self.question, self.input = label["label"], label["component"]


class Member:
    def __init__(self, club, actor):
        self.club, self.actor = club, actor
        self.id, self.mention = actor.id, actor.mention

    async def use(self, command, at=None, **options):
        """A slash command, in the club's channel unless `at` names another or is "dm"."""
        options = {name: getattr(value, "actor", value) for name, value in options.items()}
        if at == "dm":
            return self._answer(await self.actor.user.slash(command, **options))
        return self._answer(await self.actor.slash(at or self.club.channel, command, **options))

    async def type(self, line):
        return await self.use("play", move=line)

    async def press(self, screen, label, typing="Some words"):
        """If that opens a modal, it is sent with `typing`, or with None is left open."""
        in_dm = self.club.env.backend.get_channel(screen.stored.channel_id).guild_id is None
        presser = self.actor.user if in_dm else self.actor
        if label in screen.buttons:
            result = await presser.click(screen.handle, custom_id=screen.buttons[label])
        else:
            select, value = screen.options[label]
            result = await presser.select(screen.handle, [value], custom_id=select["custom_id"])
        if result.modal:
            form = Form(result, presser, screen)
            return form if typing is None else await self.submit(form, typing)
        return self._answer(result, screen)

    async def pick(self, screen, label, *chosen):
        """Members, a role or a channel, from one of Discord's own selects."""
        chosen = [getattr(each, "actor", each) for each in chosen]
        result = await self.actor.select(screen.handle, chosen, custom_id=screen.pickers[label])
        return self._answer(result, screen)

    async def go(self, *labels, at=None):
        """From /home, by one press after another."""
        screen = await self.use("home", at)
        for label in labels:
            screen = await self.press(screen, label)
        return screen

    async def submit(self, form, text):
        if "max_length" in form.input:
            typed = {form.input["custom_id"]: text[: form.input["max_length"]]}
        else:
            typed = {form.input["custom_id"]: ("upload.txt", text.encode())}
        return self._answer(await form.presser.submit_modal(form.result, typed), form.screen)

    async def press_under_more(self, screen, label):
        return await self.press(await self.press(screen, "More"), label)

    async def suggestions(self, command, option, typed, **filled):
        offered = await self.actor.autocomplete(self.club.channel, command, option, typed, **filled)
        return {choice["value"]: choice["name"] for choice in offered}

    @property
    def dms(self):
        return self.club.posts(self.actor.user.dm_channel)

    def _answer(self, result, pressed=None):
        assert result.acknowledged
        screen = Screen(self.club, (result.followups or [result.response or pressed.handle])[-1])
        assert screen.private, "every answer is for its asker alone"
        return screen


class Club:
    def __init__(self, path):
        self.path, self.clock = path, SetClock()
        self.presses_per_minute = 10**6
        self.expects_errors = False
        self.times_taps = False  # if not, each press comes after a good look at the screen
        self._store = AsyncExitStack()

    async def new_bot(self):
        migrate(self.path)
        store = await self._store.enter_async_context(database.opened(self.path))
        self.manager = new_manager(store, self.clock)
        self.manager.worker, self.manager.coach = ThreadWorker(), ThreadWorker()
        self.bot = Longtable(self.manager, self.presses_per_minute, shard_count=1)
        return self.bot

    async def furnish(self, env):
        self.env = env
        await env.advance_time(1)  # so that ids do not depend on how many commands there are
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("games")
        role = self.server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.moderator = self.add_member("Moderator", roles=[role])
        self.members = [self.add_member(name) for name in NAMES]
        await env.settle()

    def add_member(self, name, account=None, **details):
        user = self.env.create_user(account or name.lower(), global_name=name)
        return Member(self, self.server.add_member(user, **details))

    async def restart(self, downtime=0, meanwhile=lambda: None):
        """A new bot, sharing nothing with the old but the database file."""
        await self.env.settle()
        await self._store.aclose()
        self.clock.time += downtime
        meanwhile()
        await self.env.restart_bot(await self.new_bot())

    async def tick(self):
        await self.bot.scheduler.tick()
        await self.bot.scheduler.finish()

    async def wait(self, seconds, step=HOUR):
        """Let time pass with the bot running."""
        end = self.clock.time + seconds
        await self.tick()
        while self.clock.time < end:
            self.clock.time = min(end, self.clock.time + step)
            # In place of the ticks in between, which would only have kept the heart beating.
            self.manager.uptime.heartbeat = self.clock.time - MINUTE
            await self.tick()

    async def begin(self, game="pearls", players=3, options="", seed="seed", at=None, **more):
        """Start a match with the first members, seated in order, and return them."""
        seated = players if isinstance(players, list) else self.members[:players]
        named = {f"player{number}": member for number, member in enumerate(seated, 1)}
        with seeded(seed):
            answer = await self.moderator.use(
                "match create", at, game=game, options=f"seating=listed {options}", **named, **more
            )
        assert "has begun" in answer
        return seated

    async def as_it_was(self, screen):
        """A copy of a message's buttons, as a client that has missed an edit still shows them."""
        ours = {label: to for label, to in screen.buttons.items() if to.startswith("lt:")}
        view = discord.ui.View()
        for label, custom_id in ours.items():
            view.add_item(discord.ui.Button(label=label, custom_id=custom_id))
        view.stop()
        sent = await self.bot.get_partial_messageable(screen.stored.channel_id).send(view=view)
        return Screen(self, self.env.backend.get_message(screen.stored.channel_id, sent.id))

    async def table(self, channel=None):
        match = await matches.in_channel(self.manager.reader, (channel or self.channel).id)
        return await self.manager.look(match.id)

    async def awaited(self, channel=None):
        user_id = (await self.table(channel)).match.awaited_id
        return next((member for member in self.members if member.id == user_id), None)

    async def run_sql(self, sql, *values):
        async with self.manager.database.transaction() as db:
            return await db.run(sql, *values)

    def posts(self, channel=None):
        """All but a hall's standing post."""
        return [post for post in self.all_posts(channel) if "Open tables" not in post.buttons]

    def all_posts(self, channel=None):
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        return [
            Screen(self, m) for m in stored if not m.is_ephemeral and (m.components or m.content)
        ]

    @property
    def post(self):
        stored = reversed(self.env.backend.messages[self.channel.id].values())
        return Screen(self, next(message for message in stored if not message.is_ephemeral))

    def requests(self, method, path):
        return [r for r in self.env.http_requests if r.method == method and r.path == path]


@asynccontextmanager
async def open_club(path):
    club = Club(path)
    async with AsyncExitStack() as stack:
        stack.enter_context(drawing_here())
        stack.enter_context(quick_storage())
        stack.enter_context(patch("bot.actions.components.Worker", ThreadWorker))
        stack.enter_context(
            patch("bot.ui.taps.is_hasty", lambda *press: club.times_taps and is_hasty(*press))
        )
        await stack.enter_async_context(club._store)
        env = simcord.Env(await club.new_bot(), settle_timeout=120)
        _let_mentions_add_to_threads(env.backend)
        env.backend.get_command_permissions = _allowed_for_everyone
        await env.start()
        try:
            await club.furnish(env)
            yield club
        finally:
            await env.shutdown()
        env.raise_errors()


def _allowed_for_everyone(server_id, command_id):
    """As an administrator may set it, so that the actions' own checks of rights are tested."""
    return [{"id": str(server_id), "type": 1, "permission": True}]


def _let_mentions_add_to_threads(backend):
    """Discord does, and simcord does not."""
    commit = backend.commit_message

    def committed(message, **details):
        channel = backend.get_channel(message.channel_id)
        if channel.thread_metadata and not message.flags & discord.MessageFlags.ephemeral.flag:
            for user_id in message.ping_user_ids:
                backend.add_thread_member(channel.id, user_id)
        return commit(message, **details)

    backend.commit_message = committed


def seeded(seed):
    """Fix the seed of the matches made inside."""
    return patch("bot.matches.lobby.new_seed", return_value=seed)


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))
