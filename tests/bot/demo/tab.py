"""The page's end of its socket, with no browser."""

import itertools

from bot.demo.standin import components


class Tab:
    """Keeps what the page would show."""

    def __init__(self, socket):
        self.socket = socket
        self.messages, self.overview = {}, {}
        self._numbers = itertools.count()

    async def ask(self, action, **details):
        """Returns the result, or the error's text."""
        number = next(self._numbers)
        await self.socket.send_json({"number": number, "action": {"do": action, **details}})
        while True:
            for reply in await self.listen():
                return reply.get("error", reply.get("result"))

    async def listen(self):
        """Take in the next news, and return its replies."""
        news = await self.socket.receive_json(timeout=60)
        self.overview = news["overview"]
        if news["visit"]:
            self.messages = {each["id"]: each for each in news["visit"]["messages"]}
        self.messages |= {each["id"]: each for each in news["changed"]}
        for message_id in news["removed"]:
            self.messages.pop(message_id, None)
        return news["replies"]

    async def visit(self, user_id, channel_id):
        await self.ask("visit", user=str(user_id), channel=str(channel_id))

    @property
    def last(self):
        return list(self.messages.values())[-1]

    @property
    def words(self):
        return "\n".join([self.last["content"], *components.texts(self.last["components"])])

    async def press_play(self):
        ids = [part.get("custom_id", "") for part in components.walk(self.last["components"])]
        play = next(each for each in ids if each.startswith("lt:play:"))
        return await self.ask("press", message=self.last["id"], custom_id=play)
