"""Block Kit's limits, and how a message looks to its readers."""

import html
import re

from tests.servers.platforms import require

PING = re.compile(r"<[@!]([^<>|]+)")
REFERENCES = {"@": ("user", "user_id"), "#": ("channel", "channel_id"), "!": ("broadcast", "range")}
INITIAL = {"initial_date": r"\d{4}-\d\d-\d\d", "initial_time": r"\d\d:\d\d", "initial_value": ".+"}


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


def streamed(arguments):
    markdown = arguments["markdown_text"]
    require(len(markdown) <= 12_000, "msg_too_long")
    text = html.unescape(re.sub(r"\\(\W|_)", r"\1", markdown))
    return {"text": text, "pings": set(PING.findall(markdown))}


def composed(text, marks=""):
    """The `text` and `blocks` of a person's message. Each of `marks` formats what it encloses."""
    elements = []
    for index, piece in enumerate(re.split(r"<([^<>]+)>", text)):
        if index % 2:
            kind, field = REFERENCES.get(piece[0], ("link", "url"))
            elements.append({"type": kind, field: piece if kind == "link" else piece[1:]})
        elif piece:
            words = html.unescape(piece.translate(dict.fromkeys(map(ord, marks))))
            elements.append({"type": "text", "text": words})
    section = {"type": "rich_text_section", "elements": elements}
    return {"text": text, "blocks": [{"type": "rich_text", "elements": [section]}] if text else []}


def check_dialog(view):
    require(view["type"] == "modal" and len(view["blocks"]) <= 100, "invalid_arguments")
    require(len(view.get("private_metadata", "")) <= 3000, "invalid_arguments")
    for element in (block["element"] for block in view["blocks"]):
        for name in INITIAL.keys() & element.keys():
            require(re.fullmatch(INITIAL[name], element[name], re.DOTALL), "invalid_arguments")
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
