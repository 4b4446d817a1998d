"""What should have come of the year, worked out from the manual, the rules and what members saw.

It reads the database as plain SQL and JSON, and uses none of the bot's own reckoning.
"""

import csv
import json
import re
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager
from copy import deepcopy

from longtable_pearls.game import GAME

from bot.demo.standin.records import Flag, Message, Notification
from bot.demo.standin.world import Change
from bot.storage.snapshots import unpacked
from rules import GAMES
from rules.sets.editions import with_set
from tests.loopback.year.divisions import check_promotions, places_at, points_for
from tests.loopback.year.server import HALL
from tests.model.clock import DAY, HOUR
from tests.model.places import placed_seats
from tests.model.referee import Referee

EVERY_GAME = GAMES | {GAME.key: GAME}

# An outage of two days, and a night on either side of it.
_LONGEST_UNCALLED = 3 * DAY
_DRAW = re.compile(r"(?:user(\d+)\**)? dives and finds")  # the example game is all English
_SIGN_IN = re.compile(r"/table/\w+#")


def all_of(seen):
    return " ".join([seen.text, *seen.buttons.values()])


def seated(match):
    """By seat: a user, or None."""
    return [player["holder"].get("id") for player in match["players"]]


class ClubReferee(Referee):
    def __init__(self, *details):
        super().__init__(*details)
        self._timers = defaultdict(dict)  # by match: when each state of its wait was first seen

    def look_at_rest(self, now):
        super().look_at_rest(now)
        sql = "SELECT id, json_extract(body, '$.wait.timer') FROM matches WHERE open"
        for match_id, stored in self.query(sql):
            if (table := self.tables.get(match_id)) and (wait := table.wait):
                seen = f"{stored}, warning at {wait.warning}, undelivered {table.undelivered}"
                self._timers[match_id].setdefault(seen, (round(now), round(wait.count)))

    def story(self, fault):
        timers = [f"{when} {seen}" for seen, when in self._timers[fault.match_id].items()]
        return "\n".join([super().story(fault), *timers[-20:]])

    def state(self, match, number):
        """That of a match on the club's own components is stored without them."""
        sql = (
            "SELECT snapshot, packed FROM log LEFT JOIN dictionaries USING (match_id) "
            "WHERE match_id = ? AND number = ?"
        )
        (stored,) = self.query(sql, match["id"], number)
        return self.games[match["game"]].load(with_set(unpacked(*stored), match["options"]))


class Ledger:
    def __init__(self, server, bot, members):
        self.server, self.bot, self.members = server, bot, members
        self.moves = defaultdict(dict)  # by match and log entry: what a member was told is saved
        self.referee = ClubReferee(bot.query, EVERY_GAME, members, lambda *_: True, server.now)
        self.matches, self.counts = self.referee.matches, self.referee.met
        self.faults = []
        self._woken = []
        self._posted = set()  # matches that have ended, and whose posts have been looked for
        self._called = {}  # by user and channel: when last
        self._inherited = dict(bot.query("SELECT match_id, max(number) FROM log GROUP BY 1"))
        self._began = server.now
        self._undone = set()  # messages that told of what a restore took back
        server.world.watchers.append(self._watch)
        bot.on_rest = lambda: self.referee.look_at_rest(server.now)

    def leagues(self, where, *values):
        sql = f"SELECT body FROM leagues WHERE {where} ORDER BY rowid"
        return [json.loads(body) for (body,) in self.bot.query(sql, *values)]

    def _watch(self, record, change):
        if isinstance(record, Notification) and change is Change.ADDED:
            self.counts["notifications"] += 1
            in_dm = self.server.world.channels[record.channel_id].server_id is None
            self._called[record.user_id, None if in_dm else record.channel_id] = record.at
            if self.members[record.user_id].is_quiet(record.at):
                self._woken.append(record)
        elif isinstance(record, Message) and change in (Change.ADDED, Change.EDITED):
            channel = self.server.world.channels[record.channel_id]
            reader = None if channel.server_id else channel.members[-1]
            reader = record.asker_id if record.flags & Flag.EPHEMERAL else reader
            self.check(self.check_shown, reader, f"{record.content} {record.components}")

    def check_shown(self, reader, text):
        """With no `reader`, it is public."""
        assert not re.search(r"\{[a-z_]+\}", text), f"a value was left out of {text}"
        assert reader or not _SIGN_IN.search(text), f"a link that signs in was posted: {text}"
        for diver in _DRAW.findall(text):
            self.counts["secret draws shown"] += 1
            assert reader, f"a draw was posted: {text}"
            mine = not diver or self._shared_a_seat(reader, int(diver))
            assert mine, f"a draw was shown to {reader}: {text}"

    def _shared_a_seat(self, one, other):
        tables = self.referee.tables | self.referee.ended
        seats = {one: set(), other: set()}
        for match_id, table in tables.items() if one != other else ():
            for stay in (stay for stay in table.stays if stay.who in seats):
                seats[stay.who].add((match_id, stay.seat))
        return one == other or seats[one] & seats[other]

    def mark(self):
        """At a backup. Returns what to call once that has been restored."""
        referee, world = self.referee, self.server.world
        lasting = referee, referee.query, referee.games, referee.faults, referee.met, self.members
        same = {id(each): each for each in (*lasting, *self.members.values())}
        known, moves, newest = deepcopy(vars(referee), same), deepcopy(self.moves), world.new_id()

        def go_back():
            undone = sum(map(len, self.moves.values())) - sum(map(len, moves.values()))
            self.counts["moves undone by the restore"] += undone
            vars(referee).update(known)
            self.moves = moves
            self._undone.update(post.message.id for post in self._posts_after(newest))

        return go_back

    def _posts_after(self, message_id):
        posts = (post for posts in self.server.posts.values() for post in posts)
        return [post for post in posts if post.message.id > message_id]

    def _posts(self, channel_id):
        posts = self.server.posts[channel_id]
        return [post for post in posts if post.message.id not in self._undone]

    # As the year goes on

    @contextmanager
    def noting_faults(self):
        try:
            yield
        except Exception as error:
            self.fault(repr(error), traceback.format_exc(limit=-3))

    def check(self, check, *details):
        with self.noting_faults():
            check(*details)

    def fault(self, fault, story=None):
        """A year is too long to stop at its first."""
        if fault not in self.faults:
            self.faults.append(fault)
            print(f"FAULT: {story or fault}", flush=True)

    def check_the_week(self):
        for check in (self._check_sleep, self._check_log, self._check_moves):
            self.check(check)
        for match in self.matches("awaited_id AND NOT json_extract(body, '$.practice')"):
            self.check(self._check_called, match)
        if self.bot.query("SELECT 1 FROM outbox WHERE lane GLOB '[^@]*'") == []:
            for match_id in self._unposted():
                self._posted.add(match_id)
                self.check(self._check_posts, self.referee.ended[match_id])
        self.referee.check_records()
        self.referee.check_hall(self.members, " ".join(map(all_of, self.server.posts[HALL])))
        for fault in self.referee.faults:
            if str(fault) not in self.faults:
                self.fault(str(fault), self.referee.story(fault))

    def _unposted(self):
        ended = self.referee.ended
        return [each for each in ended.keys() - self._posted if not ended[each].match["practice"]]

    def _check_sleep(self):
        woken, self._woken = self._woken, []
        assert not woken, f"woken in quiet hours: {woken}"

    def _check_log(self):
        log, self.bot.log = "\n".join(self.bot.log), []
        fault = re.search("ERROR|Traceback|sweep", log)
        assert not fault, log[fault.start() :][:4000]

    def _check_called(self, match):
        wait, now = match["wait"], self.server.now
        member = self.members[wait["user_id"]]
        since = max(wait["since"], member.back_at, self._began)
        if member.id in self.server.members and now - since > _LONGEST_UNCALLED:
            calls = (self._called.get((member.id, at), 0) for at in (None, match["channel_id"]))
            assert max(calls) >= wait["since"] - HOUR, f"nobody was called: {match}"

    # At its end

    def check_the_year(self):
        assert not (left := self.unfinished()), left
        assert not self._unposted(), "posts are still owed"
        assert self.bot.query("PRAGMA integrity_check") == [("ok",)]

    def check_forgotten(self, user_id):
        """In the file's very bytes, as text or as a number."""
        stored = self.bot.database.read_bytes()
        traces = str(user_id).encode(), user_id.to_bytes(8)
        assert not any(trace in stored for trace in traces), f"{user_id} was not forgotten"

    def unfinished(self):
        """A practice match is kept for its player as long as they like."""
        return self.matches("open AND NOT json_extract(body, '$.practice')") + self.leagues("open")

    def _check_moves(self):
        logged = defaultdict(dict)
        sql = "SELECT match_id, number, body FROM log WHERE json_extract(body, '$.by') = 'player'"
        for match_id, number, body in self.bot.query(sql):
            if number > self._inherited.get(match_id, -1):
                logged[match_id][number] = json.loads(body)["moves"]
        for match_id in logged.keys() | self.moves.keys():
            made, kept = self.moves[match_id], logged[match_id]
            assert made.keys() == kept.keys(), f"a move was lost or doubled in {match_id}"
            for number, moves in made.items():  # forced steps may follow them
                assert kept[number][: len(moves)] == moves, (match_id, number, moves)

    def _check_posts(self, table):
        match, posts = table.match, self._posts
        seed = f"`{match['seed']}`"  # in release 1.1.0's database it is the word "seed"
        endings = [post for post in posts(match["channel_id"]) if seed in post.text]
        assert len(endings) == 1, f"{len(endings)} last posts of {match['id']}"
        look_back = f"lt:look-back:{match['id']}"
        in_hall = [post.text for post in posts(HALL) if look_back in post.buttons.values()]
        public = table.scores is not None and not match["private"]
        assert len(in_hall) == public, f"{len(in_hall)} results of {match['id']} in the hall"
        if public:
            # What follows a comma is a place, such as German's "2.".
            scores = re.findall(r"[^,] (-?\d+)[,.]", re.split("[🏆🏁]", in_hall[0])[1])
            expected = [table.scores[seat] for seat in placed_seats(table.stays, table.log)]
            assert sorted(map(int, scores[: len(expected)])) == sorted(expected), in_hall

    def check_league(self, league, export):
        """Against its matches, with the standings as /league export gives them."""
        tables = [table for round_ in league["rounds"] for table in round_["tables"]]
        matches = self.matches("json_extract(body, '$.league') = ?", league["id"])
        opened = [table["match_id"] for table in tables if "match_id" in table]
        assert sorted(opened) == sorted(match["id"] for match in matches), "a table was doubled"
        points = Counter()
        for round_ in league["rounds"]:
            points.update(dict.fromkeys(round_.get("byes", ()), 6))
            for table in round_["tables"]:
                places = places_at(table)
                assert places.keys() == set(table["seats"]) - {None}, "a table has no result"
                if "outcome" not in table and places:
                    self._check_table(table, places)
                if round_.get("stake") != "title":
                    points.update(points_for(places))
        rows = list(csv.DictReader(export.decode("utf-8-sig").splitlines()))
        shown = Counter((row["Account"], round(float(row["Points"]), 2)) for row in rows)
        accounts = [(entrant["person"] or {}).get("account", "") for entrant in league["entrants"]]
        earned = Counter((name, round(float(points[e]), 2)) for e, name in enumerate(accounts))
        assert shown == earned, (league["name"], shown - earned, earned - shown)
        self._check_champion(league, points)
        check_promotions(league, self.counts)

    def _check_table(self, fixture, places):
        """Entrants who stayed are placed among themselves, and tie if there was no result."""
        table, stayed = self.referee.ended[fixture["match_id"]], {}
        for stay in table.stays:
            if stay.start == 0 and stay.who in table.people:
                part = table.parts.get(stay.who)
                if part is None or part.place:
                    stayed[fixture["seats"][stay.seat]] = part.place if part else 1
        due = {e: 1 + sum(other < p for other in stayed.values()) for e, p in stayed.items()}
        assert places == dict.fromkeys(places) | due, (fixture, due)

    def _check_champion(self, league, points):
        champion, last = league["champion"], league["rounds"][-1]
        staying = [
            e
            for e, entrant in enumerate(league["entrants"])
            if not entrant.keys() & {"withdrawn", "division"}
        ]
        if last.get("stake") == "title":
            places = {e: p for e, p in places_at(last["tables"][0]).items() if p and e in staying}
            assert not places or places[champion] == min(places.values())
        elif champion is not None:
            assert points[champion] == max(points[entrant] for entrant in staying)
        else:
            assert not any(points[entrant] for entrant in staying), "nobody was crowned"
        next_season = f"lt:next-season:{league['id']}"
        posts = self._posts(league["channel_id"])
        crownings = [post for post in posts if next_season in post.buttons.values()]
        assert len(crownings) == 1, f"{league['name']} had {len(crownings)} champions"
