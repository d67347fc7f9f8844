"""From an event to the calls that it asks for, as far as buttons and rules can tell."""

from collections.abc import Sequence
from datetime import timedelta

from steward.agent import corrections, presses, quoting, rules, voice
from steward.agent.model import photos
from steward.agent.turn import Turn
from steward.contracts.messages import Message, Press
from steward.contracts.text import Text
from steward.language.script import language_of
from steward.store import records
from steward.tools.executor import Order
from steward.tools.results import Call, Result
from steward.tools.work import Work

LONGEST_MESSAGE = 20_000


def is_aside(work: Work) -> bool:
    """What nobody in a channel saw being typed is private, unless it is meant for the channel."""
    if not (work.message and work.message.unseen):
        return False
    understood = rules.understand(work, work.message.text[:LONGEST_MESSAGE])
    return not any(
        call.tool == "todo_assign"
        or call.arguments.get("whose") == "us"
        or call.arguments.get("shared")
        for call in (understood.calls if understood else ())
    )


def plan(turn: Turn, work: Work) -> list[Order] | None:
    """The calls to make. None passes the message on to the next tier."""
    event = turn.event
    if isinstance(event, Press):
        turn.journal.tier = "button"
        orders = presses.orders_for(turn, work, event)
    elif (refusal := _refusal(turn, work, event)) is not None:
        turn.reply(work, Result(text=refusal))
        return []
    elif (calls := _calls(turn, work, event)) is None:
        return None
    else:
        orders = [Order(call=call) for call in calls]
    if corrections.declined(turn, work, orders):
        return None
    orders = corrections.spelled_out(turn, work, orders)
    tools = work.services.toolbox.tools
    turn.journal.secret = any(tools[o.call.tool].secret for o in orders if o.call.tool in tools)
    if turn.journal.secret and isinstance(event, Message) and event.message_id:
        work.post(Result(), event.address, action="delete", message_id=event.message_id)
    return orders


def _refusal(turn: Turn, work: Work, message: Message) -> Text | None:
    if limit := work.services.settings.rate_limit:
        minute_ago = message.sent_at - timedelta(minutes=1)
        tiers = records.tiers_between(work.tx, work.owner, minute_ago, message.sent_at)
        if sum(tier not in ("limited", "button") for tier in tiers) >= limit:
            turn.journal.tier = "limited"
            return Text() if "limited" in tiers else work.say("agent.too_fast", limit=limit)
    if len(message.text) > LONGEST_MESSAGE:
        refusal = work.say("agent.too_long", limit=f"{LONGEST_MESSAGE:,}")
    elif message.edited and message.attachments:
        refusal = work.say("agent.edited")
    elif not (message.text.strip() or message.attachments or message.quoted):
        refusal = work.say("agent.empty")
    else:
        return None
    turn.journal.tier = "refused"
    return refusal


def _calls(turn: Turn, work: Work, message: Message) -> Sequence[Call] | None:
    if voice.is_spoken(message):
        return None
    if any(map(photos.is_photo, message.attachments)):
        if not (refusal := photos.refusal(work, message.attachments)):
            return None
        turn.reply(work, Result(text=refusal))
        return []
    if message.attachments:
        return _attachment_calls(turn, work, message)
    if not message.text.strip():
        return quoting.alone(work, message.quoted)
    for rewrite in work.services.toolbox.rewrite:
        message = message.model_copy(update={"text": rewrite(work, message.text)})
    turn.event = turn.journal.event = message
    if message.edited and (offer := corrections.edit_offer(work, message)):
        return [offer]
    corrections.heed(turn, work)
    understood = rules.understand(work, message.text)
    language = (understood and understood.language) or language_of(message.text)
    if language and language != work.profile.language and not work.profile.language_chosen:
        work.update_profile(language=language)
    return quoting.filled(understood.calls, message.quoted) if understood else None


def _attachment_calls(turn: Turn, work: Work, message: Message) -> list[Call]:
    claims = work.services.toolbox.attachment
    calls = []
    for attachment in message.attachments:
        if call := next(filter(None, (claim(attachment, message.text) for claim in claims)), None):
            calls.append(call)
            question = work.dialogue.open_question(work.now)
            if question and question.expects == "zone" and call.tool == question.call.tool:
                calls += question.then
        else:
            kind = "file" if attachment.kind == "file" else "other"
            turn.reply(work, Result(text=work.say(f"agent.unreadable_{kind}")))
    return calls
