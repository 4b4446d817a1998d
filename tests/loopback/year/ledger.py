"""What should have come of the year, worked out from the manual, the rules and what members saw.

It reads the database as plain SQL and JSON, and uses none of the bot's own reckoning.
"""

import csv
import json
import re
from collections import Counter, defaultdict
from fractions import Fraction

from longtable_pearls.game import GAME

from bot.demo.standin.records import Notification
from bot.demo.standin.world import Change
from rules import GAMES
from tests.loopback.year.server import HALL, LEAGUES
from tests.model.clock import DAY, HOUR
from tests.model.places import placed_seats
from tests.model.referee import Referee

EVERY_GAME = GAMES | {GAME.key: GAME}

# An outage of two days, and a night on either side of it.
_LONGEST_UNCALLED = 3 * DAY


def all_of(seen):
    return " ".join([seen.text, *seen.buttons.values()])


def seated(match):
    """By seat: a user, or None."""
    return [player["holder"].get("id") for player in match["players"]]


class Ledger:
    def __init__(self, server, bot, members):
        self.server, self.bot, self.members = server, bot, members
        self.moves = defaultdict(dict)  # by match and log entry: what a member was told is saved
        self.referee = Referee(bot.query, EVERY_GAME, members, lambda *_: True, server.now)
        self.matches, self.counts = self.referee.matches, self.referee.met
        self.faults = []
        self._woken = []
        self._posted = set()  # matches that have ended, and whose posts have been looked for
        self._called = {}  # by user and channel: when last
        self._inherited = dict(bot.query("SELECT match_id, max(number) FROM log GROUP BY 1"))
        self._began = server.now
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

    # As the year goes on

    def check(self, check, *details):
        try:
            check(*details)
        except AssertionError as error:
            self.fault(f"{check.__name__}: {error}")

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
        match, posts = table.match, self.server.posts
        endings = [post for post in posts[match["channel_id"]] if match["seed"] in post.text]
        assert len(endings) == 1, f"{len(endings)} last posts of {match['id']}"
        look_back = f"lt:look-back:{match['id']}"
        in_hall = [post.text for post in posts[HALL] if look_back in post.buttons.values()]
        public = table.scores is not None and not match["private"]
        assert len(in_hall) == public, f"{len(in_hall)} results of {match['id']} in the hall"
        if public:
            scores = re.findall(r" (-?\d+)[,.]", re.split("[🏆🏁]", in_hall[0])[1])
            expected = [table.scores[seat] for seat in placed_seats(table.stays, table.log)]
            assert sorted(map(int, scores[: len(expected)])) == sorted(expected), in_hall

    def check_league(self, league, export):
        """Against its matches, with the standings as /league export gives them."""
        tables = [table for round_ in league["rounds"] for table in round_["tables"]]
        matches = self.matches("json_extract(body, '$.league') = ?", league["id"])
        opened = [table["match_id"] for table in tables if "match_id" in table]
        assert sorted(opened) == sorted(match["id"] for match in matches), "a table was doubled"
        users = [(entrant["person"] or {}).get("id") for entrant in league["entrants"]]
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
        accounts = [f"user{user_id}" if user_id else "" for user_id in users]
        earned = Counter((name, round(float(points[e]), 2)) for e, name in enumerate(accounts))
        assert shown == earned, (league["name"], shown - earned, earned - shown)
        self._check_champion(league, points)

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
        crownings = [p for p in self.server.posts[LEAGUES] if next_season in p.buttons.values()]
        assert len(crownings) == 1, f"{league['name']} had {len(crownings)} champions"


def places_at(table):
    """By entrant. None for a leaver."""
    return {e: None if left else place for e, place, _, left in table.get("finishes", ())}


def points_for(places):
    """Twelve for a win and none for last, in even steps. Ties share, and leavers get nothing."""
    last, tied = len(places), Counter(places.values())
    return {
        entrant: 12 * (last - place - Fraction(tied[place] - 1, 2)) / (last - 1) if last > 1 else 12
        for entrant, place in places.items()
        if place
    }
