"""Discord's documented limits on messages, components, files and commands."""

import re

COMPONENTS_V2 = 1 << 15
ROW, BUTTON, TEXT, GALLERY, FILE = 1, 2, 10, 12, 13


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def message_faults(body, files):
    """Each rule that a message breaks. `files` holds the size of each upload, by its name."""
    parts = list(walk(body.get("components", ())))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    texts = [part["content"] for part in parts if part["type"] == TEXT]
    galleries = [part["items"] for part in parts if part["type"] == GALLERY]
    shown = [item["media"]["url"] for items in galleries for item in items]
    shown += [part["file"]["url"] for part in parts if part["type"] == FILE]
    mentions = body.get("allowed_mentions") or {"parse": ["everyone"]}
    rules = {
        "empty message": bool(parts),
        "components without the V2 flag": bool(body.get("flags", 0) & COMPONENTS_V2),
        "content or embeds with V2": not body.get("content") and not body.get("embeds"),
        "over 40 components": len(parts) <= 40,
        "over 4,000 characters": sum(map(len, texts)) <= 4000,
        "empty text": all(texts),
        "custom_id length": all(1 <= len(custom_id) <= 100 for custom_id in ids),
        "repeated custom_id": len(set(ids)) == len(ids),
        "label length": all(1 <= len(p["label"]) <= 80 for p in parts if p["type"] == BUTTON),
        "row size": all(1 <= len(p["components"]) <= 5 for p in parts if p["type"] == ROW),
        "gallery size": all(1 <= len(items) <= 10 for items in galleries),
        "alt text length": all(
            len(item.get("description") or "") <= 1024 for items in galleries for item in items
        ),
        "attachments": sorted(shown) == sorted(f"attachment://{name}" for name in files),
        "over 10 files": len(files) <= 10,
        "file over 10 MiB": all(size <= 10 * 2**20 for size in files.values()),
        "nonce length": len(str(body.get("nonce", ""))) <= 25,
        "mentions not restricted": not mentions.get("parse"),
    }
    return [rule for rule, kept in rules.items() if not kept]


def command_faults(command):
    def within(node):
        yield node
        for option in node.get("options", ()):
            yield from within(option)

    nodes = list(within(command))
    choices = [choice for node in nodes for choice in node.get("choices", ())]
    size = sum(len(node["name"] + node["description"]) for node in nodes)
    rules = {
        "name": all(re.fullmatch(r"[a-z0-9_'-]{1,32}", node["name"]) for node in nodes),
        "description": all(1 < len(node["description"]) <= 100 for node in nodes),
        "over 25 options": all(len(node.get("options", ())) <= 25 for node in nodes),
        "over 8,000 characters": size + sum(len(f"{c['name']}{c['value']}") for c in choices)
        <= 8000,
    }
    return [f"/{command['name']}: {rule}" for rule, kept in rules.items() if not kept]
