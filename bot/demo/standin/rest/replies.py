"""Routes by which the bot answers an interaction: its first response, edits and follow-ups."""

import time
from enum import IntEnum

from aiohttp import web

from bot.demo.standin import limits, payloads
from bot.demo.standin.chat import messages
from bot.demo.standin.chat.drafts import Draft
from bot.demo.standin.errors import Error, Refused, require_valid
from bot.demo.standin.interactions import Interaction, Interactions, InteractionType
from bot.demo.standin.records import BOT_ID, Flag, Json, Message, MessageType
from bot.demo.standin.rest import bodies
from bot.demo.standin.rest.bodies import answer, number
from bot.demo.standin.world import World


class Response(IntEnum):
    MESSAGE = 4
    THINKING = 5
    SILENT_DEFER = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


# The page shows a modal only after a press.
_FITTING = {
    InteractionType.COMMAND: {Response.MESSAGE, Response.THINKING},
    InteractionType.PRESS: set(Response) - {Response.CHOICES},
    InteractionType.MODAL_SUBMIT: set(Response) - {Response.CHOICES, Response.MODAL},
    InteractionType.AUTOCOMPLETE: {Response.CHOICES},
}


class ReplyRoutes:
    def __init__(self, world: World, interactions: Interactions) -> None:
        self._world = world
        self._interactions = interactions

    def routes(self) -> list[web.RouteDef]:
        hook = f"/api/webhooks/{BOT_ID}/{{token}}"
        message = hook + r"/messages/{message:\d+|@original}"
        return [
            web.post("/api/interactions/{id}/{token}/callback", self._respond),
            web.post(hook, self._follow_up),
            web.patch(message, self._edit),
        ]

    async def _respond(self, request: web.Request) -> web.Response:
        body, uploads = await bodies.draft(request)
        interaction = self._interactions.by_token.get(request.match_info["token"])
        if interaction is None:
            raise Refused(Error.UNKNOWN_INTERACTION)
        if interaction.acknowledged.is_set():
            raise Refused(Error.ALREADY_ACKNOWLEDGED)
        if body["type"] not in _FITTING[interaction.type]:
            raise Refused(Error.INVALID, f"response type {body['type']}")
        kind = Response(body["type"])
        message = self._first_response(interaction, kind, Draft(body.get("data") or {}, uploads))
        interaction.original_id = message.id if message else None
        interaction.acknowledged.set()
        self._interactions.on_acknowledged(time.monotonic() - interaction.sent_at)
        if kind not in (Response.THINKING, Response.SILENT_DEFER):
            interaction.settle(message)
        return answer(self._receipt(interaction, kind, message))

    def _first_response(
        self, interaction: Interaction, kind: Response, draft: Draft
    ) -> Message | None:
        world, channel = self._world, interaction.channel
        match kind:
            case Response.MESSAGE:
                return self._post(interaction, draft)
            case Response.THINKING:
                blank = self._blank(interaction, draft)
                blank.flags |= Flag.LOADING
                return messages.publish(world, channel, blank)
            case Response.SILENT_DEFER:
                return interaction.pressed
            case Response.UPDATE:
                assert interaction.pressed is not None
                return messages.rewrite(world, channel, self._stored(interaction.pressed.id), draft)
            case Response.CHOICES:
                require_valid(limits.choice_faults(draft.body["choices"]))
                interaction.choices = draft.body["choices"]
                return None
            case Response.MODAL:
                require_valid(limits.modal_faults(draft.body))
                interaction.modal = draft.body
                return None

    def _receipt(self, interaction: Interaction, kind: Response, message: Message | None) -> Json:
        about: Json = {"id": str(interaction.id), "type": interaction.type}
        if message is None or kind is Response.SILENT_DEFER:
            return {"interaction": about}
        about |= {
            "response_message_id": str(message.id),
            "response_message_loading": bool(message.flags & Flag.LOADING),
            "response_message_ephemeral": bool(message.flags & Flag.EPHEMERAL),
        }
        resource = {"type": kind, "message": payloads.message(self._world, message)}
        return {"interaction": about, "resource": resource}

    async def _follow_up(self, request: web.Request) -> web.Response:
        draft = await bodies.draft(request)
        interaction = self._interaction(request)
        original = self._world.messages.get(interaction.original_id or 0)
        if original and original.flags & Flag.LOADING:
            # It takes the loading message's place, and is as public as that, whatever it asks.
            if draft.flags & Flag.EPHEMERAL and not original.flags & Flag.EPHEMERAL:
                self._world.complain("a private follow-up took the place of a public answer")
            message = messages.rewrite(self._world, interaction.channel, original, draft)
        else:
            message = self._post(interaction, draft)
        interaction.follow_ups.append(message.id)
        interaction.settle(message)
        return answer(payloads.message(self._world, message))

    async def _edit(self, request: web.Request) -> web.Response:
        draft = await bodies.draft(request)
        interaction = self._interaction(request)
        message = messages.rewrite(self._world, interaction.channel, self._message(request), draft)
        interaction.settle(message)
        return answer(payloads.message(self._world, message))

    def _post(self, interaction: Interaction, draft: Draft) -> Message:
        world, channel = self._world, interaction.channel
        message = messages.composed(world, channel, self._blank(interaction, draft), draft)
        return messages.publish(world, channel, message)

    def _blank(self, interaction: Interaction, draft: Draft) -> Message:
        return Message(
            self._world.new_id(),
            self._world.channel(interaction.channel.id).id,
            BOT_ID,
            self._world.now(),
            MessageType.COMMAND if interaction.command else MessageType.DEFAULT,
            draft.flags & Flag.EPHEMERAL,
            asker_id=interaction.user_id,
            command=interaction.command,
        )

    def _interaction(self, request: web.Request) -> Interaction:
        interaction = self._interactions.by_token.get(request.match_info["token"])
        if interaction is None:
            raise Refused(Error.TOKEN_EXPIRED)
        if not interaction.acknowledged.is_set():
            raise Refused(Error.UNKNOWN_WEBHOOK)
        return interaction

    def _message(self, request: web.Request) -> Message:
        interaction = self._interaction(request)
        if request.match_info["message"] == "@original":
            return self._stored(interaction.original_id)
        if number(request, "message") not in (interaction.original_id, *interaction.follow_ups):
            raise Refused(Error.UNKNOWN_MESSAGE)
        return self._stored(number(request, "message"))

    def _stored(self, message_id: int | None) -> Message:
        if message_id not in self._world.messages:
            raise Refused(Error.UNKNOWN_MESSAGE)
        return self._world.messages[message_id]
