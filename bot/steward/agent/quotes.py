"""Words that were forwarded or replied to. They can be what a request is about, never a request."""

from collections.abc import Sequence

from steward.contracts.messages import Message
from steward.language import common
from steward.tools.named import LONGEST_TITLE
from steward.tools.results import Call, call
from steward.tools.turn_context import TurnContext

LONGEST_FORWARD = 20_000
_SUBJECTS = {"todo_add": "title", "todo_assign": "which", "reminder_create": "title"}


def pasted(ctx: TurnContext, message: Message) -> Call | None:
    """The call for a pasted or forwarded text, unless it was asked for as a request's subject."""
    forwarded = not message.text.strip()
    if message.edited or message.overheard or (forwarded and _wants_subject(ctx)):
        return None
    text = message.quoted[:LONGEST_FORWARD] if forwarded else message.text
    claims = (claim(ctx, text, forwarded) for claim in ctx.services.registry.pasted)
    return next(filter(None, claims), None)


def _wants_subject(ctx: TurnContext) -> bool:
    question = ctx.dialogue.open_question(ctx.now)
    return bool(question and _SUBJECTS.get(question.call.tool) == question.slot)


def alone(ctx: TurnContext, message: Message) -> list[Call]:
    """A forward answers "about what?". Otherwise it is offered as a reminder."""
    question = ctx.dialogue.open_question(ctx.now)
    if question and _SUBJECTS.get(question.call.tool) == question.slot:
        return filled([question.call, *question.then], message)
    return filled([call("reminder_create")], message)


def filled(calls: Sequence[Call], message: Message) -> list[Call]:
    """In a reply, "this" is the message that was replied to."""
    words = " ".join(message.quoted.split())
    words = words if len(words) <= LONGEST_TITLE else words[: LONGEST_TITLE - 1] + "…"
    return [_about(each, words, message.link) if words else each for each in calls]


def _about(asked: Call, words: str, link: str) -> Call:
    slot = _SUBJECTS.get(asked.tool)
    said = asked.arguments.get(slot or "", "")
    if not slot or (said and not (common.means("it", said) or common.means("quoted", said))):
        return asked
    if link and slot == "title":
        asked = asked.but(link=link)
    if asked.tool != "reminder_create":
        return asked.but(**{slot: words})
    return Call(tool="reminder_quoted", arguments=asked.arguments | {slot: words})
