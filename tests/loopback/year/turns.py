"""A member's turn: typed in Discord, or tapped on the page."""

import asyncio
import time

from rules import GAMES
from rules.computer import easy_player
from tests.loopback.year.ledger import EVERY_GAME, seated
from tests.model.clock import DAY
from tests.model.table import Act

MOTIONS = ["takeback", "takeback", "pause", "extend", "abandon"]

_SAVED = "✅ **Your turn is saved.**", "✅ Saved. It is your move again."


class Turns:
    def __init__(self, club):
        self.club, self.ledger = club, club.ledger
        self.server, self.bot, self.dice = club.server, club.bot, club.dice
        self.crash = None  # given a move on its way and whether it ends its match, may kill the bot
        self.last_move_took = 0.05  # seconds, by the real clock

    async def take(self, member, match_id):
        while found := self.ledger.matches("id = ? AND awaited_id = ?", match_id, member.id):
            (match,) = found
            game, state = (
                EVERY_GAME[match["game"]],
                self.club.referee.state(match, match["position"]),
            )
            moves = easy_player(game, game.view(state, state.active), str(self.dice.random()))
            for move in moves:
                game.apply(state, move)
            if member.id in self.club.pages and self.club.chance(0.5):
                await self.tap(member, match, moves)
            elif not await self.type(member, match, moves, ends_it=state.active is None):
                continue
            self.ledger.moves[match_id][match["position"] + 1] = moves
            self.club.counts["moves"] += 1
            self.club.counts[f"moves in {member.language}"] += 1
            self.club.counts["moves on the club's own components"] += (
                "components" in match["options"]
            )
            if state.active not in (None, seated(match).index(member.id)):
                await self.linger(member, match)
                return

    async def type(self, member, match, moves, ends_it):
        """Returns whether it was saved, which a kill may prevent."""
        line = ", ".join([*moves, "confirm"])
        typing = asyncio.create_task(self.club.use(member, "play", match["channel_id"], move=line))
        if self.crash and await self.crash(typing, ends_it):
            sql = "SELECT 1 FROM log WHERE match_id = ? AND number = ?"
            saved = self.bot.query(sql, match["id"], match["position"] + 1)
            when = "between saving the move and answering" if saved else "before the move was saved"
            self.club.counts[f"kills {when}"] += 1
            return saved
        began, answer = time.monotonic(), await typing
        self.last_move_took = time.monotonic() - began
        saved = any(member.reads(words) in answer.text for words in _SAVED)
        assert saved, f"`{line}` in {match['id']}, in {member.language}, got: {answer.text}"
        return True

    async def tap(self, member, match, moves):
        await self.club.pages[member.id].play(match, moves)
        self.club.referee.look(self.server.now, Act(member.id))
        self.club.counts["moves on the page"] += 1
        others = [t.match for t in self.club.referee.tables.values() if member.id not in t.people]
        if others and self.club.chance(0.2):
            self.club.later(member, 0, self.pry, self.dice.choice(others)["id"])

    async def pry(self, member, match_id):
        for match in self.ledger.matches("id = ?", match_id):
            if member.id not in seated(match):
                await self.club.pages[member.id].pry(match)
                self.club.counts["pages refused to outsiders"] += 1

    async def linger(self, member, match):
        """What a player now and then does after a turn."""
        at, quick = match["channel_id"], match["game"] not in GAMES
        rarely = 1 if quick else 0.15  # a real game has so many more turns
        if self.club.chance(0.03 * rarely):
            await self.club.use(member, "propose", at, what=self.dice.choice(MOTIONS))
        elif self.club.chance(0.003 * rarely):
            await self.club.resign(member, at)
        elif self.club.chance(0.02):
            self.club.later(member, DAY, self.club.use, "nudge", at)
        elif quick and self.club.chance(0.03):
            await self.club.use(member, "orders", at, move="dive")
        elif self.club.chance(0.01):
            await self.club.press(member, await self.club.use(member, "plan", at), "plan-skip")
