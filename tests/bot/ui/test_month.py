"""A month of one match, with most of what can happen in one."""

from bisect import insort
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.times.clock import DAY, HOUR
from tests.bot.ui.test_reminders import close_dms

# New York changes its clocks on 14 March 2027, and London on the 28th.
START = datetime(2027, 3, 3, 12, tzinfo=UTC).timestamp()
SILENT = 4096


class Sleeper:
    """A player with quiet hours from 22:00 to 8:00, and when the bot has disturbed them."""

    def __init__(self, member, zone, away=(0, 0)):
        self.member, self.zone, self.away = member, ZoneInfo(zone), away
        self.disturbed = []
        self._counts = 0, 0

    def asleep(self, time):
        hour = datetime.fromtimestamp(time, self.zone).hour
        return not 8 <= hour < 22 or self.away[0] <= time < self.away[1]

    def when_awake(self, time):
        while self.asleep(time):
            time += HOUR
        return time

    def due(self, since, until):
        """A notice as soon as they are awake, a reminder a day later, and one two days on."""
        times = [self.when_awake(since)]
        for gap in (DAY, 2 * DAY):
            times.append(self.when_awake(times[-1] + gap))
        return [time for time in times if time < until]

    def listen(self, club):
        stored = club.env.backend.messages
        loud = [
            message for message in stored[club.channel.id].values() if not message.flags & SILENT
        ]
        pings = sum(self.member.id in message.ping_user_ids for message in loud)
        counts = pings, len(stored[self.member.actor.user.dm_channel.id])
        assert all(new - old <= 1 for new, old in zip(counts, self._counts, strict=True)), "doubled"
        if counts != self._counts:
            self.disturbed.append(club.clock.time)
        self._counts = counts


async def test_a_month_with_three_zones_a_clock_change_an_absence_a_restart_and_a_new_player(club):
    club.clock.time = START
    asha, bruno, chen, dalia = club.members[:4]
    sleepers = {
        asha: Sleeper(asha, "America/New_York"),
        bruno: Sleeper(bruno, "Europe/London", away=(START + 12 * DAY, START + 15 * DAY)),
        chen: Sleeper(chen, "Asia/Tokyo"),
        dalia: Sleeper(dalia, "Europe/London"),
    }
    for member, sleeper in sleepers.items():
        await member.use("settings", dms=True, time_zone=sleeper.zone.key, quiet_hours="22-8")
    close_dms(club, chen)
    await club.begin()
    incidents = {
        START + 9 * DAY: club.restart,
        START + 12 * DAY: lambda: bruno.use("away", until="3d"),
        START + 20 * DAY: lambda: club.moderator.use("match replace", seat="Asha", player=dalia),
    }

    due = {member: [] for member in sleepers}
    awaited, since = asha, START
    while awaited:
        now = club.clock.time
        if now in incidents:
            await incidents[now]()
        if now - since == 82 * HOUR:
            await awaited.type("dive confirm")
            due[awaited] += sleepers[awaited].due(since, now)
            awaited, since = await club.awaited(), now
        await club.tick()
        await club.tick()
        for sleeper in sleepers.values():
            sleeper.listen(club)
        club.clock.time += HOUR

    assert "Rematch" in club.post.buttons
    assert club.clock.time - START > 30 * DAY
    assert chen.dms == []
    for member in (bruno, chen, dalia):  # the result, once they are awake
        if not sleepers[member].asleep(since):
            due[member].append(since)
    for member in (bruno, chen):
        due[member].insert(0, START)  # the news that the match has begun
    for member in (asha, dalia):  # the news that the seat has changed hands
        insort(due[member], sleepers[member].when_awake(START + 20 * DAY))
    for member, sleeper in sleepers.items():
        assert not any(map(sleeper.asleep, sleeper.disturbed))
        assert sleeper.disturbed == due[member] != []
