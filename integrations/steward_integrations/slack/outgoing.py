"""Replies as Block Kit. Text goes in `rich_text`, which Slack never reads as markup."""

import html
from itertools import groupby

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Button, Form, Reply
from steward.contracts.text import Span, Text
from steward_integrations.slack.api import Json

MOST_BLOCKS = 50
BUTTONS_PER_ROW = 25
LONGEST_LABEL = 75
LONGEST_TITLE = 24
LONGEST_NOTIFICATION = 4000
OPENS_FORM = "form"


class Origin(Frozen):
    """Which button was pressed, and where. A form's dialog carries it until it is filled in."""

    button: str
    channel: str
    thread: str
    message_id: str


def message(reply: Reply) -> Json:
    """The arguments that posting and updating share."""
    return {"text": _notification(reply.text), "blocks": blocks(reply), "parse": "none"}


def blocks(reply: Reply) -> list[Json]:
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
                "element": {"type": "plain_text_input", "action_id": "value"},
            }
            for field in form.fields
        ],
    }


def _notification(text: Text) -> str:
    """Shown where blocks are not. Slack does read markup here, so it is escaped."""
    escaped = html.escape(text.plain, quote=False)
    return escaped[:LONGEST_NOTIFICATION]


def _rich_text(text: Text) -> Json:
    spans = (span for span in text.spans if span.text)
    parts = [
        {
            "type": "rich_text_preformatted" if is_block else "rich_text_section",
            "elements": [_element(span) for span in run],
        }
        for is_block, run in groupby(spans, lambda span: span.style == "block")
    ]
    return {"type": "rich_text", "elements": parts}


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
    return {
        "type": "button",
        "text": _label(button.label, LONGEST_LABEL),
        "action_id": f"{OPENS_FORM if button.form else 'press'}:{position}",
        "value": button.model_dump_json() if button.form else button.id,
    }


def _label(text: str, limit: int) -> Json:
    shown = text if len(text) <= limit else text[: limit - 1] + "…"
    return {"type": "plain_text", "text": shown, "emoji": False}
