"""Slack's wire form of a message, turned back into what the person typed."""

import html
import re
from collections.abc import Iterator, Mapping
from typing import Any

from steward_integrations.slack.api import Json

REFERENCE = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
PERSON = re.compile(r"<@(\w+)(?:\|[^<>]*)?>")
NAMELESS_CHANNEL = re.compile(r"<#(\w+)\|?>")


def mentioned(text: str) -> list[str]:
    """People's ids, each once."""
    return list(dict.fromkeys(PERSON.findall(text)))


def unformatted(message: Json) -> str:
    """The message's text, still with Slack's references and escapes, but without formatting.

    `text` spells bold as `*bold*`, just like typed stars. Only the blocks tell them apart.
    """
    blocks = [block for block in message.get("blocks") or () if block.get("type") == "rich_text"]
    elements = list(_descendants(blocks))
    if any(element.get("type") == "text" for element in elements):
        return _lines(blocks)
    text: str = message.get("text") or ""
    for emoji in (element for element in elements if element.get("unicode")):
        text = re.sub(rf":{re.escape(emoji['name'])}:(:skin-tone-\d:)?", _inline(emoji), text)
    return text


def in_full(message: Json) -> str:
    """Like `unformatted`, with what apps put in sections and attachments, and files' names."""
    parts = [unformatted(message)]
    for block in message.get("blocks") or ():
        if block.get("type") in ("header", "section"):
            labels = [block.get("text", {}), *block.get("fields", ())]
            parts += [label.get("text", "") for label in labels]
    for attachment in message.get("attachments") or ():
        shown = [attachment.get("pretext", ""), attachment.get("title", ""), in_full(attachment)]
        parts += shown if any(shown) else [attachment.get("fallback", "")]
    parts += [_escaped(file.get("name") or "") for file in message.get("files") or ()]
    return "\n".join(dict.fromkeys(filter(None, parts)))


def typed(text: str, bot_user: str, names: Mapping[str, str]) -> str:
    """Resolves references and escapes. `names` holds people's and channels' names, by id."""
    text = re.sub(rf"<@{bot_user}(\|[^<>]*)?>[ \xa0,:，：]*", "", text)
    text = REFERENCE.sub(lambda found: _readable(found[1], found[2], names), text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def _readable(target: str, label: str | None, names: Mapping[str, str]) -> str:
    match target[0]:
        case "@" | "#":
            return f"{target[0]}{names.get(target[1:]) or label or target[1:]}"
        case "!":
            return label or f"@{target[1:]}"
    # Slack links addresses as they are typed, and keeps the typed form as the label.
    if label and label != target and label != re.sub(r"^(https?://|mailto:|tel:)", "", target):
        return f"{label} ({target})"
    return label or target


def _lines(parts: list[Json]) -> str:
    return "\n".join(_part(part).removesuffix("\n") for part in parts)


def _part(part: Json) -> str:
    children = part.get("elements", [])
    if part.get("type") == "rich_text":
        return _lines(children)
    if part.get("type") != "rich_text_list":
        return "".join(map(_inline, children))
    ordered, indent = part.get("style") == "ordered", "  " * part.get("indent", 0)
    return "\n".join(
        f"{indent}{f'{number}.' if ordered else '•'} {_part(child)}"
        for number, child in enumerate(children, part.get("offset", 0) + 1)
    )


def _inline(element: Json) -> str:
    match element:
        case {"type": "user", "user_id": user}:
            return f"<@{user}>"
        case {"type": "channel", "channel_id": channel}:
            return f"<#{channel}>"
        case {"type": "usergroup", "usergroup_id": group} | {"type": "broadcast", "range": group}:
            return f"<!{group}>"
        case {"type": "emoji", "unicode": str(codes)} if codes:
            return "".join(chr(int(code, 16)) for code in codes.split("-"))
        case {"type": "emoji", "name": name}:
            return f":{name}:"
        case {"url": url}:
            return f"<{_escaped(url).replace('|', '%7C')}|{_escaped(element.get('text', ''))}>"
    return _escaped(element.get("text") or element.get("fallback") or element.get("value") or "")


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)


def _descendants(elements: Any) -> Iterator[Json]:
    for element in elements or ():
        yield element
        yield from _descendants(element.get("elements"))
