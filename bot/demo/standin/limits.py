"""Discord's documented limits. Each function returns the name of every rule that is broken."""

import re
from collections.abc import Iterator

from bot.demo.standin.components import SELECTS, Kind, of_kind, pictures, texts, walk
from bot.demo.standin.records import Attachment, Flag, Json, Message

MOST_CONTENT = 2000
MOST_FILE_BYTES = 10 * 2**20
MOST_REQUEST_BYTES = 25 * 2**20
MOST_EMOJI = 2000
SECONDS_TO_ACKNOWLEDGE = 3
TOKEN_SECONDS = 15 * 60

_LINK_STYLE = 5
_IN_A_CONTAINER = {Kind.ROW, Kind.SECTION, Kind.TEXT, Kind.GALLERY, Kind.FILE, Kind.SEPARATOR}


def message_faults(message: Message, files: list[Attachment]) -> list[str]:
    """`message` is as it would stand after the request, and `files` are all that it would hold."""
    tree = message.components
    ids = [part["custom_id"] for part in walk(tree) if "custom_id" in part]
    alt_texts = [p.get("description") for p in pictures(tree)] + [f.description for f in files]
    rules = {
        "empty message": bool(message.content.strip() or tree or files),
        "content over 2,000 characters": len(message.content) <= MOST_CONTENT,
        "custom_id length": all(1 <= len(custom_id) <= 100 for custom_id in ids),
        "repeated custom_id": len(set(ids)) == len(ids),
        "row size": all(_row_fits(row["components"]) for row in of_kind(tree, Kind.ROW)),
        "alt text length": all(len(text or "") <= 1024 for text in alt_texts),
        "over 10 files": len(files) <= 10,
        "file over 10 MiB": all(file.size <= MOST_FILE_BYTES for file in files),
    }
    if message.flags & Flag.COMPONENTS_V2:
        rules |= _layout_rules(message)
    else:
        rules["components without the V2 flag"] = all(part["type"] == Kind.ROW for part in tree)
        rules["over 5 rows"] = len(tree) <= 5
    return _broken(rules | _button_rules(tree) | _select_rules(tree))


def modal_faults(modal: Json) -> list[str]:
    labels = modal["components"]
    inputs = [label.get("component", {}) for label in labels]
    if not all(each.get("type") in (Kind.TEXT_INPUT, Kind.FILE_UPLOAD) for each in inputs):
        return ["the stand-in's modals hold only text inputs and file uploads with labels"]
    ids = [each["custom_id"] for each in inputs]
    rules = {
        "title length": 1 <= len(modal["title"]) <= 45,
        "modal size": 1 <= len(labels) <= 5,
        "custom_id length": all(1 <= len(each) <= 100 for each in (modal["custom_id"], *ids)),
        "repeated custom_id": len(set(ids)) == len(ids),
        "label length": all(
            1 <= len(label["label"]) <= 45 and len(label.get("description") or "") <= 100
            for label in labels
        ),
        "text input length": all(1 <= each.get("max_length", 4000) <= 4000 for each in inputs),
    }
    return _broken(rules)


def request_faults(body: Json) -> list[str]:
    """For the parts of a request that do not stay in its message."""
    mentions = body.get("allowed_mentions") or {}
    rules = {
        "nonce length": len(str(body.get("nonce", ""))) <= 25,
        "over 100 allowed mentions": all(
            len(mentions.get(kind, ())) <= 100 for kind in ("users", "roles")
        ),
        "the stand-in has no embeds, polls or stickers": not any(
            body.get(key) for key in ("embeds", "poll", "sticker_ids")
        ),
    }
    return _broken(rules)


def command_faults(command: Json) -> list[str]:
    nodes = list(_within(command))
    choices = [choice for node in nodes for choice in node.get("choices", ())]
    longest = [max(map(len, _descriptions(node))) for node in nodes]
    size = sum(longest) + sum(len(node["name"]) for node in nodes)
    size += sum(len(f"{choice['name']}{choice['value']}") for choice in choices)
    required = [[bool(o.get("required")) for o in node.get("options", ())] for node in nodes]
    rules = {
        "name": all(re.fullmatch(r"[a-z0-9_'-]{1,32}", node["name"]) for node in nodes),
        # discord.py puts a lone ellipsis for a description that was left out.
        "description": all(1 < len(text) <= 100 for node in nodes for text in _descriptions(node)),
        "over 25 options": all(len(node.get("options", ())) <= 25 for node in nodes),
        "required after optional": all(flags == sorted(flags, reverse=True) for flags in required),
        "choices": not any(choice_faults(node.get("choices", [])) for node in nodes),
        "over 8,000 characters": size <= 8000,
    }
    return [f"/{command['name']}: {rule}" for rule in _broken(rules)]


def choice_faults(choices: list[Json]) -> list[str]:
    rules = {
        "over 25 choices": len(choices) <= 25,
        "choice length": all(
            1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100
            for choice in choices
        ),
    }
    return _broken(rules)


def channel_faults(body: Json) -> list[str]:
    tags = body.get("available_tags", ())
    rules = {
        "name length": "name" not in body or 1 <= len(body["name"].strip()) <= 100,
        "auto_archive_duration": body.get("auto_archive_duration") in (None, 60, 1440, 4320, 10080),
        "over 5 tags on a post": len(body.get("applied_tags") or ()) <= 5,
        "over 20 tags in a forum": len(tags) <= 20,
        "tag length": all(1 <= len(tag["name"]) <= 20 for tag in tags),
    }
    return _broken(rules)


def emoji_faults(name: str, image: Attachment) -> list[str]:
    rules = {
        "emoji name": bool(re.fullmatch(r"\w{2,32}", name, re.ASCII)),
        "emoji is not a picture": image.width is not None,
        "emoji over 256 KiB": image.size <= 256 * 2**10,
    }
    return _broken(rules)


def _layout_rules(message: Message) -> dict[str, bool]:
    tree = message.components
    contained = [part for box in of_kind(tree, Kind.CONTAINER) for part in box["components"]]
    return {
        "content with V2": not message.content,
        "over 40 components": len(list(walk(tree))) <= 40,
        "over 4,000 characters": sum(map(len, texts(tree))) <= 4000,
        "empty text": all(texts(tree)),
        "component out of place": all(p["type"] in {*_IN_A_CONTAINER, Kind.CONTAINER} for p in tree)
        and all(part["type"] in _IN_A_CONTAINER for part in contained),
        "empty container": all(box["components"] for box in of_kind(tree, Kind.CONTAINER)),
        "gallery size": all(1 <= len(part["items"]) <= 10 for part in of_kind(tree, Kind.GALLERY)),
        "section": all(map(_section_fits, of_kind(tree, Kind.SECTION))),
    }


def _button_rules(tree: list[Json]) -> dict[str, bool]:
    buttons = of_kind(tree, Kind.BUTTON)
    return {
        "blank button": all(button.get("label") or button.get("emoji") for button in buttons),
        "label length": all(len(button.get("label") or "") <= 80 for button in buttons),
        "link length": all(len(button.get("url", "")) <= 512 for button in buttons),
        "button needs a link or a custom_id": all(
            ("url" in button) == (button.get("style") == _LINK_STYLE) != ("custom_id" in button)
            for button in buttons
        ),
    }


def _select_rules(tree: list[Json]) -> dict[str, bool]:
    selects = of_kind(tree, *SELECTS)
    menus = [select.get("options", []) for select in of_kind(tree, Kind.STRING_SELECT)]
    options = [option for menu in menus for option in menu]
    return {
        "select size": all(1 <= len(menu) <= 25 for menu in menus),
        "repeated option": all(len({o["value"] for o in menu}) == len(menu) for menu in menus),
        "option length": all(
            1 <= len(option["label"]) <= 100
            and 1 <= len(option["value"]) <= 100
            and len(option.get("description") or "") <= 100
            for option in options
        ),
        "too many options chosen": all(
            sum(bool(option.get("default")) for option in select.get("options", ()))
            <= select.get("max_values", 1)
            for select in selects
        ),
        "placeholder length": all(len(s.get("placeholder") or "") <= 150 for s in selects),
        "number of values": all(
            0
            <= s.get("min_values", 1)
            <= s.get("max_values", 1)
            <= len(s.get("options", range(25)))
            for s in selects
        ),
    }


def _row_fits(parts: list[Json]) -> bool:
    if len(parts) == 1 and parts[0]["type"] in SELECTS:
        return True
    return 1 <= len(parts) <= 5 and all(part["type"] == Kind.BUTTON for part in parts)


def _section_fits(section: Json) -> bool:
    return (
        1 <= len(section["components"]) <= 3
        and all(part["type"] == Kind.TEXT for part in section["components"])
        and section.get("accessory", {}).get("type") in (Kind.BUTTON, Kind.THUMBNAIL)
    )


def _descriptions(node: Json) -> list[str]:
    return [node["description"], *(node.get("description_localizations") or {}).values()]


def _within(node: Json) -> Iterator[Json]:
    yield node
    for option in node.get("options", ()):
        yield from _within(option)


def _broken(rules: dict[str, bool]) -> list[str]:
    return [rule for rule, kept in rules.items() if not kept]
