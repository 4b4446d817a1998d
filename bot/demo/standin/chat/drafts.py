"""Turning a request's body and uploads into a message, or refusing it whole."""

import re
from io import BytesIO
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace
from PIL import Image, UnidentifiedImageError

from bot.demo.standin import components, limits, payloads
from bot.demo.standin.errors import Error, Refused, require_valid
from bot.demo.standin.records import Attachment, Flag, Json, Message
from bot.demo.standin.world import World

_PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


class Upload(NamedTuple):
    name: str
    data: bytes


class Draft(NamedTuple):
    """What a request says of a message."""

    body: Json
    uploads: tuple[Upload, ...] = ()

    @property
    def flags(self) -> int:
        return self.body.get("flags") or 0


def applied(world: World, before: Message, draft: Draft) -> Message:
    """A copy with the draft's changes, whose files are now stored. What it leaves out stays."""
    body = draft.body
    # An edit can switch V2 on, and that is all that it can do to the flags.
    message = replace(before, flags=before.flags & ~Flag.LOADING | draft.flags & Flag.COMPONENTS_V2)
    if "content" in body:
        message.content = body["content"] or ""
    message.components = to_builtins(body.get("components", before.components) or [])  # a copy

    listed = {int(entry["id"]): entry for entry in body.get("attachments") or ()}
    kept = [world.attachments[i] for i in before.attachments if i in world.attachments]
    if "attachments" in body:
        kept = [file for file in kept if file.id in listed]
    new = [examined(world, upload) for upload in draft.uploads]
    for place, file in enumerate(new):
        file.description = listed.get(place, {}).get("description")
    files = kept + new
    message.attachments = [file.id for file in files]
    dropped = set(before.attachments) - set(message.attachments)

    faults = limits.request_faults(body) + limits.message_faults(message, files)
    if not listed.keys() <= {*before.attachments, *range(len(new))}:
        faults.append("an attachment is listed that is neither kept nor uploaded")
    for emoji in components.custom_emoji(message.components):
        emoji["id"] = str(emoji["id"])  # as Discord does, since JavaScript would round a number
        if int(emoji["id"]) not in world.emoji:
            faults.append("unknown emoji")
    for select in components.of_kind(message.components, *components.SELECTS):
        for chosen in select.get("default_values", ()):
            chosen["id"] = str(chosen["id"])
    require_valid(faults)
    shown = {_resolve(world, each, files, dropped) for each in components.media(message.components)}
    if message.flags & Flag.COMPONENTS_V2 and not shown.issuperset(message.attachments):
        world.complain("a file was attached that no component shows")

    for file, upload in zip(new, draft.uploads, strict=True):
        world.upload(file, upload.data)
    for file_id in dropped & world.attachments.keys():
        world.remove(world.attachments[file_id])
    return message


def examined(world: World, upload: Upload) -> Attachment:
    """Its bytes say whether it is a picture, whatever its name."""
    file = Attachment(world.new_id(), upload.name, len(upload.data), "application/octet-stream")
    try:
        with Image.open(BytesIO(upload.data), formats=_PICTURE_FORMATS) as image:
            media_type = f"image/{image.format}".lower()
            return replace(file, media_type=media_type, width=image.width, height=image.height)
    except UnidentifiedImageError:
        return file


def _resolve(world: World, media: Json, files: list[Attachment], dropped: set[int]) -> int:
    """Fill in a component's reference to a file, as Discord does. Returns the file's id."""
    url, file = media["url"], None
    if url.startswith("attachment://"):
        file = {each.name: each for each in files}.get(url.removeprefix("attachment://"))
    elif found := re.match(r"http://127\.0\.0\.1:\d+/attachments/(\d+)/", url):
        file = world.attachments.get(int(found[1]))
    if file is None or file.id in dropped:
        raise Refused(Error.INVALID, f"no attachment is {url}")
    details = payloads.attachment(world, file)
    media |= details | {"attachment_id": details["id"]}
    return file.id
