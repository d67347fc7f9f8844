"""Replies as Block Kit. Text goes in `rich_text`, which Slack never reads as markup."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Button, Form, FormField, Reply
from steward.contracts.text import Span, Text
from steward_integrations.slack.api import Json

MOST_BLOCKS = 50
BUTTONS_PER_ROW = 25
LONGEST_LABEL = 75
LONGEST_TITLE = 24
LONGEST_NOTIFICATION = 4000
LONGEST_VALUE = 2000
MOST_PROMPTS = 4
OPENS_FORM = "form"
# Unfurling would have Slack fetch every address in a private note.
LITERAL: Json = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
INPUTS = {
    "text": ("plain_text_input", "initial_value"),
    "date": ("datepicker", "initial_date"),
    "time": ("timepicker", "initial_time"),
}

# An address keeps a pair of brackets, and leaves out the punctuation that follows it.
_BRACKETED = r"\([\w%-]*\)"
WEB_ADDRESS = re.compile(
    rf"(\b(?:https?://|www\.)(?:[\w.,:;!?'*~/#@$&+=%-]|{_BRACKETED})*(?:[\w/#=%-]|{_BRACKETED}))",
    re.ASCII,
)


class Origin(Frozen):
    """Which button was pressed, and where. A form's dialog carries it until it is filled in."""

    button: str
    channel: str
    thread: str
    message_id: str
    response_url: str = ""
    """Set if the message is one that only its reader sees."""


def message(reply: Reply) -> Json:
    """The arguments that posting and updating share."""
    return {"text": _notification(reply.text), "blocks": layout(reply), "parse": "none"}


def layout(reply: Reply) -> list[Json]:
    rows = [row for row in reply.buttons if row]
    if len(rows) >= MOST_BLOCKS:
        rows = [tuple(button for row in rows for button in row)]
    actions = [
        {
            "type": "actions",
            "elements": [_button(*pair) for pair in enumerate(row[i : i + BUTTONS_PER_ROW])],
        }
        for row in rows
        for i in range(0, len(row), BUTTONS_PER_ROW)
    ]
    return [_rich_text(reply.text), *actions] if reply.text else actions


def dialog(form: Form, origin: Origin) -> Json:
    return {
        "type": "modal",
        "title": _label(form.title, LONGEST_TITLE),
        "submit": _label(form.submit, LONGEST_TITLE),
        "private_metadata": origin.model_dump_json(),
        "blocks": [
            {
                "type": "input",
                "block_id": field.name,
                "label": _label(field.label, LONGEST_LABEL),
                "element": _input(field),
            }
            for field in form.fields
        ],
    }


def prompts(reply: Reply) -> list[dict[str, str]]:
    labels = [button.label for row in reply.buttons for button in row]
    return [{"title": label, "message": label} for label in labels[:MOST_PROMPTS]]


def _input(field: FormField) -> Json:
    kind, initial = INPUTS[field.kind]
    return {"type": kind, "action_id": "value"} | ({initial: field.value} if field.value else {})


def _notification(text: Text) -> str:
    """Shown where blocks are not. Slack does read markup here, so it is escaped."""
    escaped = html.escape(text.plain, quote=False)
    return escaped[:LONGEST_NOTIFICATION]


def _rich_text(text: Text) -> Json:
    spans = (span for span in _with_links(text) if span.text)
    parts = [
        {
            "type": "rich_text_preformatted" if is_block else "rich_text_section",
            "elements": [_element(span) for span in run],
        }
        for is_block, run in groupby(spans, lambda span: span.style == "block")
    ]
    return {"type": "rich_text", "elements": parts}


def _with_links(text: Text) -> Iterator[Span]:
    """In rich text, Slack leaves an address unclickable unless it is a link."""
    for span in text.spans:
        if span.style not in ("plain", "bold", "italic"):
            yield span
            continue
        for index, piece in enumerate(WEB_ADDRESS.split(span.text)):
            target = piece if piece.startswith("http") else f"https://{piece}"
            yield Span(text=piece, style="link" if index % 2 else span.style, target=target)


def _element(span: Span) -> Json:
    match span.style:
        case "link" if span.target.startswith(("https://", "http://")):
            return {"type": "link", "url": span.target, "text": span.text}
        case "mention" if span.target.startswith(("U", "W")):
            return {"type": "user", "user_id": span.target}
        case "bold" | "italic" | "code":
            return {"type": "text", "text": span.text, "style": {span.style: True}}
    return {"type": "text", "text": span.text}


def _button(position: int, button: Button) -> Json:
    # A form travels inside its button, so that it opens at once, also after a restart.
    whole = button.model_dump_json(exclude_defaults=True)
    opens_form = button.form and len(whole) <= LONGEST_VALUE
    return {
        "type": "button",
        "text": _label(button.label, LONGEST_LABEL),
        "action_id": f"{OPENS_FORM if opens_form else 'press'}:{position}",
        "value": whole if opens_form else button.id,
    }


def _label(text: str, limit: int) -> Json:
    shown = text if len(text) <= limit else text[: limit - 1] + "…"
    return {"type": "plain_text", "text": shown, "emoji": False}
