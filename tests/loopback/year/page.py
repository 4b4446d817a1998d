"""A member's browser, at the web table."""

from bot.demo.standin import components
from bot.matches.draft import Draft


def link_in(seen):
    parts = components.walk(seen.message.components)
    return next(part["url"] for part in parts if "/table/" in part.get("url", ""))


class Page:
    def __init__(self, club, member):
        self.club, self.member, self.browser = club, member, None

    async def play(self, match, moves):
        """Tap each step that the rules do not force, and then Confirm if it is still unsaved."""
        ledger, browser = self.club.ledger, await self._open(match)
        changes = await browser.listen()
        for _ in range(len(moves) + 1):
            offered = {each.get("data-move"): each for each in browser.page.elements}
            move = self._next_tap(match, moves)
            page = await browser.tap(move, final="data-final" in offered.get(move, ()))
            assert page.status == 200, f"`{move}` failed in {match['id']}: {page}"
            ledger.check(ledger.check_shown, self.member.id, page.text)
            was, (match,) = match["position"], ledger.matches("id = ?", match["id"])
            if match["position"] > was:
                assert await changes.next() not in ("", changes.first), "an open page was not told"
                return changes.answer.close()
        raise AssertionError(f"{moves} were not saved in {match['id']}: {page}")

    def _next_tap(self, match, moves):
        referee, presses = self.club.referee, match["players"][match["active"]]["draft"]
        state = referee.state(match, match["position"])
        draft = Draft.of(referee.games[match["game"]], state, presses)
        left = moves[len(draft.all_moves) :]
        only_closing = draft.closing and left == [draft.closing.move]
        return "confirm" if draft.ready or only_closing else left[0]

    async def pry(self, match):
        page = await self.browser.request("POST", f"/table/{match['id']}/view")
        assert page.status == 403, f"{match['id']} was shown to {self.member.id}, who has no seat"

    async def _open(self, match):
        club = self.club
        if self.browser is None:  # a connection that was kept would not outlast a kill
            self.browser = await club.bot.site.browser(Connection="close")
        page = await self.browser.open(f"{club.bot.web_url}/table/{match['id']}")
        if page.status == 403:
            club.counts["sign-ins"] += 1
            panel = await club.use(self.member, "play", match["channel_id"])
            page = await self.browser.open(link_in(panel))
        assert page.values("data-stamp"), f"it is their turn in {match['id']}, but not on {page}"
        assert page.values("lang") == [self.member.language], f"not in their language: {page}"
        return self.browser
