"""What the members of a club do. Commands are read from the bot, so a new one joins by itself."""

from discord import AppCommandOptionType as Type
from discord import app_commands
from simcord.backend.access import channel_accessible

from bot.model.votes import Motion
from tests.bot.club import Screen

NOTE = "a private note"

_TYPED = {
    "game": ["pearls"],
    "options": [
        "",
        "limit=1w overdue=skip",
        "limit=8h overdue=skip",
        "limit=2d",
        "clock=1d+8h overdue=skip holiday=2d",
        "players=2 name=Ours",
        "players=3 private=yes rated=no",
        "finished=75%",
        "computers=1",
        "nonsense",
    ],
    "move": ["dive confirm", "dive", "sell 1", "sell 2", "sell 3, done, confirm", "undo", "{7}"],
    "text": [NOTE],
    "until": ["3d", "2 weeks", "back"],
    "name": ["Cup", "Shield"],
    "places": ["Asha, Bruno", "Moderator = Asha"],
    "player": ["Asha"],
    "slow": ["1d"],
    "length": ["1d", "2w"],
    "starts": ["tomorrow"],
    "seat": ["1", "2", "Asha"],
    "time_zone": ["Europe/London", "Asia/Tokyo"],
    "quiet_hours": ["22-8", "off"],
    "first_reminder": ["3h", "2d", "off"],
    "turn_limit": ["1d", "none"],
}


class People:
    def __init__(self, club, channels):
        self.club, self.channels = club, channels
        self.everyone = [club.moderator, *club.members[:4]]
        self.replies = []  # each with whose it is

    @property
    def places(self):
        threads = (thread for channel in self.channels for thread in channel.threads)
        return [*self.channels, *threads]

    def _can_see(self, member, channel_id):
        return channel_accessible(self.club.env.backend, channel_id, member.id)

    async def use_any_command(self, dice, on_server):
        commands = [
            c for c in self.club.bot.tree.walk_commands() if isinstance(c, app_commands.Command)
        ]
        command = dice.choice(commands)
        member = dice.choice([self.club.moderator, dice.choice(self.everyone)])
        places = [place for place in self.places if self._can_see(member, place.id)]
        at = dice.choice([*places, "dm"]) if on_server else "dm"
        if at == "dm" and command.qualified_name not in member.actor.user.available_commands():
            return
        options = {
            option.display_name: value
            for option in command.parameters
            if (option.required or dice.random() < 0.5)
            and (value := self._value(option, dice, at)) is not None
        }
        if all(option.display_name in options for option in command.parameters if option.required):
            self._keep(member, await member.use(command.qualified_name, at, **options))

    async def press_any_button(self, dice, on_server):
        """Recent ones more often, but none is too old."""
        messages = list(self.replies)
        for member in self.everyone:
            messages += [(member, dm) for dm in member.dms]
        for place in self.places:
            messages += [(dice.choice(self.everyone), post) for post in self.club.posts(place)]
        messages = [(m, seen) for m, seen in messages if self._can_see(m, seen.stored.channel_id)]
        messages.sort(key=lambda pair: pair[1].stored.id)
        if not messages:
            return
        member, seen = dice.choice(messages[-dice.choice([1, 3, 10, len(messages)]) :])
        if on_server or self.club.env.backend.get_channel(seen.stored.channel_id).guild_id is None:
            await self._press_on(member, Screen(self.club, seen.stored), dice)

    async def take_turns(self, dice):
        at = dice.choice(self.places)
        for _ in range(dice.choice([1, 3, 12])):
            rows = await self.club.run_sql(
                "SELECT awaited_id FROM matches WHERE channel_id = ? AND open", at.id
            )
            for member in self.everyone:
                if rows == [(member.id,)]:
                    self._keep(member, await member.use("play", at, move="dive confirm"))

    async def decide_together(self, dice):
        """A proposal that most agree to, since chance would seldom press Agree twice."""
        at = dice.choice(self.places)
        present = [member for member in self.everyone if self._can_see(member, at.id)]
        dice.shuffle(present)
        for member in present[:2]:
            self._keep(member, await member.use("propose", at, what=dice.choice(list(Motion))))
        for member in present[-dice.choice([3, 5, 5]) :]:
            if "Agree" in (question := await member.use("propose", at)).buttons:
                self._keep(member, await member.press(question, "Agree"))

    async def seek(self, dice):
        chosen = dice.choice(_TYPED["options"])
        for member in dice.sample(self.everyone, 3):
            self._keep(member, await member.use("seek", game="pearls", options=chosen))

    async def run_a_league(self, dice):
        """Begin one, or hurry on any that is running, since chance would seldom do either."""
        organiser = self.club.moderator
        if await self.club.run_sql("SELECT 1 FROM leagues WHERE running"):
            for table in (1, 2):
                question = await organiser.use("league settle", table=table)
                if "End it now" in question.buttons:
                    await organiser.press(question, "End it now")
        else:
            form = dice.choice(["league", "swiss", "knockout"])
            terms = {
                "format": form,
                "table": dice.choice([2, 3]),
                "options": "limit=1w overdue=skip",
            }
            if form != "knockout":
                terms |= {"divisions": dice.choice([1, 2]), "rounds": 1, "season_break": "2d"}
            await organiser.use("league create", game="pearls", name="Cup", **terms)
            for member in dice.sample(self.everyone, dice.randint(2, 5)):
                await member.use("league join", name="Cup")
            self._keep(organiser, await organiser.use("league start", name="Cup"))
        for _ in range(3):
            await self.club.tick()

    async def dispute(self, dice):
        """Change a result or bar someone, all the way, since chance would seldom get there."""
        moderator = self.club.moderator
        if dice.random() < 0.25:
            screen = await moderator.use("match bar", player=dice.choice(self.everyone), days=1)
        else:
            places = [place for place in self.places if self._can_see(moderator, place.id)]
            screen = await moderator.use("match correct", dice.choice(places))
        ways_on = "correct", "correct-table", "save-result", "save-table", "bar", "add-reason"
        while labels := [
            label
            for label, to in screen.buttons.items()
            if to.split(":")[1] in ways_on and label != "Start again"
        ]:
            saving = [label for label in labels if screen.buttons[label].startswith("lt:add")]
            self._keep(
                moderator, screen := await moderator.press(screen, dice.choice(saving or labels))
            )
        await self.club.tick()

    async def _press_on(self, member, screen, dice):
        """And on through whatever it asks, as often as not."""
        while labels := [label for label, to in screen.buttons.items() if to.startswith("lt:")]:
            screen = await member.press(screen, dice.choice(labels))
            self._keep(member, screen)
            if dice.random() < 0.4:
                return

    def _keep(self, member, reply):
        assert reply.text or reply.files, "an interaction got an empty answer"
        self.replies.append((member, reply))

    def _value(self, option, dice, at):
        if option.choices:
            return dice.choice(option.choices).value
        match option.type:
            case Type.boolean:
                return dice.random() < 0.5
            case Type.integer:
                return max(option.min_value or 0, dice.randrange(5))
            case Type.user if at != "dm":
                return dice.choice(self.everyone)
            case Type.channel:
                return dice.choice(self.channels)
            case Type.string:
                return dice.choice(_TYPED.get(option.display_name, ["anything"]))
        return None
