"""Slack's wire form of a message, turned back into what the person typed."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from steward_integrations.slack.api import Json

REFERENCE = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
PERSON = re.compile(r"<@(\w+)(?:\|[^<>]*)?>")


def mentioned(text: str) -> list[str]:
    """People's ids, each once."""
    return list(dict.fromkeys(PERSON.findall(text)))


def typed(message: Json, bot_user: str, names: Mapping[str, str]) -> str:
    text = re.sub(rf"<@{bot_user}(\|[^<>]*)?>[ \xa0,:，：]*", "", _with_emoji(message))
    text = REFERENCE.sub(lambda found: _readable(found[1], found[2], names), text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def _readable(target: str, label: str | None, names: Mapping[str, str]) -> str:
    match target[0]:
        case "@":
            return f"@{names.get(target[1:]) or label or target[1:]}"
        case "#":
            return f"#{label or target[1:]}"
        case "!":
            return label or f"@{target[1:]}"
    # Slack links addresses as they are typed, and keeps the typed form as the label.
    if label and label != target and label != re.sub(r"^(https?://|mailto:|tel:)", "", target):
        return f"{label} ({target})"
    return label or target


def _with_emoji(message: Json) -> str:
    """The text spells an emoji as `:name:`, and only the blocks give its characters."""
    known = {emoji["name"]: emoji["unicode"] for emoji in _emoji(message.get("blocks"))}

    def characters(found: re.Match[str]) -> str:
        return "".join(chr(int(code, 16)) for code in known[found[1]].split("-"))

    text: str = message.get("text") or ""
    if not known:
        return text
    names = "|".join(map(re.escape, known))
    return re.sub(rf":({names}):(?::skin-tone-\d:)?", characters, text)


def _emoji(elements: Any) -> Iterator[Json]:
    for element in elements or ():
        if element.get("type") == "emoji" and element.get("unicode"):
            yield element
        yield from _emoji(element.get("elements"))
