"""Block Kit's limits, and how a message looks to its readers."""

import html
import re

from tests.servers.platforms import require

PING = re.compile(r"<[@!]([^<>|]+)")


def rendered(arguments):
    fallback, blocks = arguments.get("text", ""), arguments.get("blocks", [])
    require(fallback or blocks, "no_text")
    require(len(fallback) <= 4000, "msg_too_long")
    require(len(blocks) <= 50, "invalid_blocks")
    seen = {"text": "", "styles": [], "buttons": [], "pings": set(PING.findall(fallback))}
    if not blocks:
        seen["text"] = html.unescape(fallback)
    for block in blocks:
        require(block["type"] in ("rich_text", "actions") and block["elements"], "invalid_blocks")
        (_rich_text if block["type"] == "rich_text" else _actions)(block["elements"], seen)
    return seen


def check_dialog(view):
    require(view["type"] == "modal" and len(view["blocks"]) <= 100, "invalid_arguments")
    require(len(view.get("private_metadata", "")) <= 3000, "invalid_arguments")
    for label in (view["title"], view["submit"]):
        require(label["type"] == "plain_text" and 0 < len(label["text"]) <= 24, "invalid_arguments")


def _rich_text(parts, seen):
    for part in parts:
        require(part["elements"], "invalid_blocks")
        for element in part["elements"]:
            if element["type"] == "user":
                seen["pings"].add(element["user_id"])
                text, styles = f"@{element['user_id']}", ["mention"]
            else:
                require(element["type"] in ("text", "link") and element["text"], "invalid_blocks")
                text, styles = element["text"], list(element.get("style", ()))
                styles += ["link"] * (element["type"] == "link")
                styles += ["block"] * (part["type"] == "rich_text_preformatted")
            seen["text"] += text
            seen["styles"] += [(style, text) for style in styles]


def _actions(buttons, seen):
    distinct = {button["action_id"] for button in buttons}
    require(len(distinct) == len(buttons) <= 25, "invalid_blocks")
    for button in buttons:
        label, value = button["text"]["text"], button["value"]
        require(0 < len(label) <= 75 and 0 < len(value) <= 2000, "invalid_blocks")
        seen["buttons"].append((label, value))
