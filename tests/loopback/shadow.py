"""A match played in memory, where nothing can crash: what the stored one ought to be."""

from bot.jobs import computers
from bot.matches import flow, lobby, turn
from bot.matches.table import Table
from bot.model.log import MadeBy
from bot.model.servers import Config
from rules.game import clone


class Shadow:
    def __init__(self, match):
        """`match` gives the seats and the seed. The shadow starts from the deal."""
        match = clone(match)
        match.position = match.revision = 0
        match.wait = None
        self.match, self.table = match, Table(match, Config(), {}, now=0, uptime=0)
        self.posts = 0
        self.table.open_with(lobby.deal(match, len(match.players)))
        flow.advance(self.table)
        self._settle()

    @property
    def entries(self):
        return [entry for entry, _ in self.table.entries]

    def press(self, custom_id):
        """Returns the revision at which the press itself is saved, before any computer moves."""
        _, action, _, _, *move = custom_id.split(":")
        user_id = self.match.awaited_id
        if move:
            turn.press(self.table, user_id, move[0], marked_final=action == "final")
        else:
            {"undo": turn.undo, "confirm": turn.confirm}[action](self.table, user_id)
        saved_at = self.match.revision
        self._settle()
        return saved_at

    def _settle(self):
        table = self.table
        while self.match.thinking:
            table.record(computers.one_turn(table.game, table.state), MadeBy.COMPUTER)
            flow.advance(table)
        self.posts += table.wants_post or table.ended
        table.wants_post = False
