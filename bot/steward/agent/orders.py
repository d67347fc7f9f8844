"""Turns a message or a press into the calls to make, or passes it on to recall and the model."""

import re
from collections.abc import Sequence
from datetime import timedelta

from steward.agent import corrections, focus, presses, quotes, voice
from steward.agent.decision import showing, understand
from steward.agent.offers import offer_call
from steward.agent.turn import Turn
from steward.contracts.messages import Message, Press
from steward.contracts.text import Text
from steward.dialogue.policy import Decision, Decline, Escalate, Meaning, Offer, Run
from steward.domain.memory.relevance import is_question
from steward.domain.usage.model_calls import obstacle
from steward.language.script import language_of
from steward.model import photos
from steward.store import records
from steward.tools import named
from steward.tools.executor import CallRequest
from steward.tools.results import Call, Result
from steward.tools.turn_context import TurnContext

LONGEST_MESSAGE = 20_000
_ASK = re.compile(r"/ask(?:\s+(?![\s@])|\s*$)", re.IGNORECASE)
"""Slack's one command takes any sentence, and "ask @Ben to…" is one."""


def is_aside(ctx: TurnContext) -> bool:
    """What nobody in a channel saw being typed is private, unless it is meant for the channel."""
    if not (ctx.message and ctx.message.unseen):
        return False
    decision = understand(ctx, ctx.message.text[:LONGEST_MESSAGE])
    return not any(
        call.tool == "todo_assign"
        or call.arguments.get("whose") == "us"
        or call.arguments.get("shared")
        for call in (decision.meaning.calls if isinstance(decision, Run) else ())
    )


def plan(turn: Turn, ctx: TurnContext) -> list[CallRequest] | None:
    """The calls to make. None passes the message on to the next tier."""
    event = turn.event
    if isinstance(event, Press):
        turn.journal.tier = "button"
        orders = presses.orders_for(turn, ctx, event)
    elif (refusal := _refusal(turn, ctx, event)) is not None:
        turn.reply(ctx, Result(text=refusal))
        return []
    elif (found := _calls(turn, ctx, event)) is None:
        return None
    elif isinstance(found, Meaning):
        orders = _orders(turn, ctx, event, found)
    else:
        orders = [CallRequest(call=call) for call in found]
    return _ready(turn, ctx, orders)


def _follow(turn: Turn, ctx: TurnContext, text: str, decision: Decision) -> list[Call] | None:
    """Notes in the journal what the tiers that follow need of a decision not to run."""
    journal = turn.journal
    alone = decision.otherwise if isinstance(decision, Escalate) else decision
    if isinstance(alone, Decline):
        journal.missing, journal.goal = alone.missing, alone.goal
    elif isinstance(alone, Offer):
        journal.offer = offer_call(ctx, text, alone)
        journal.hints = [call for meaning in alone.meanings for call in meaning.calls]
        # A memory may answer before a long shot, and before a guess that it is a question for one.
        confidence = alone.meanings[0].candidate.confidence
        about_memory = any(call.tool.startswith("memory_") for call in journal.hints)
        journal.offer_first = confidence > 0.5 and not (about_memory and is_question(text))
        if alone is decision and journal.offer_first and not is_question(text):
            journal.tier, journal.confidence = "local", confidence
            return [journal.offer]
    return None


def _orders(turn: Turn, ctx: TurnContext, message: Message, meant: Meaning) -> list[CallRequest]:
    if meant.button is not None and (card := showing(ctx)):
        return presses.typed(turn, ctx, card, card.choices[meant.button])
    guess = meant.candidate
    turn.journal.tier, turn.journal.confidence = guess.source, guess.confidence
    turn.journal.instead = list(guess.instead)
    return [CallRequest(call=call) for call in quotes.filled(meant.calls, message)]


def _ready(turn: Turn, ctx: TurnContext, orders: list[CallRequest]) -> list[CallRequest] | None:
    event = turn.event
    if corrections.declined(turn, ctx, orders):
        return None
    orders = corrections.spelled_out(turn, ctx, orders)
    tools = ctx.services.registry.tools
    turn.journal.secret = any(tools[o.call.tool].secret for o in orders if o.call.tool in tools)
    if turn.journal.secret and isinstance(event, Message) and event.message_id:
        ctx.post(Result(), event.address, action="delete", message_id=event.message_id)
    return orders


def _refusal(turn: Turn, ctx: TurnContext, message: Message) -> Text | None:
    if limit := ctx.services.settings.rate_limit:
        minute_ago = message.sent_at - timedelta(minutes=1)
        tiers = records.tiers_between(ctx.tx, ctx.owner, minute_ago, message.sent_at)
        if sum(tier not in ("limited", "button") for tier in tiers) >= limit:
            turn.journal.tier = "limited"
            return Text() if "limited" in tiers else ctx.say("agent.too_fast", limit=limit)
    if len(message.text) > LONGEST_MESSAGE:
        refusal = ctx.say("agent.too_long", limit=f"{LONGEST_MESSAGE:,}")
    elif message.edited and message.attachments:
        refusal = ctx.say("agent.edited")
    elif not (message.text.strip() or message.attachments or message.quoted):
        refusal = ctx.say("agent.empty")
    else:
        return None
    turn.journal.tier = "refused"
    return refusal


def _calls(turn: Turn, ctx: TurnContext, message: Message) -> Sequence[Call] | Meaning | None:
    focus.follow_reply(ctx, message)
    if voice.is_spoken(message):
        return None
    if command := _ASK.match(message.text):
        message = message.model_copy(update={"text": message.text[command.end() :]})
        turn.event = turn.journal.event = message
        if not message.attachments:
            return _for_the_model(turn, ctx, message)
    if any(map(photos.is_photo, message.attachments)):
        if not (refusal := photos.refusal(ctx, message.attachments)):
            return None
        turn.reply(ctx, Result(text=refusal))
        return []
    if message.attachments:
        return _attachment_calls(turn, ctx, message)
    if pasted := quotes.pasted(ctx, message):
        return [pasted]
    if not message.text.strip():
        return quotes.alone(ctx, message)
    for rewrite in ctx.services.registry.rewrite:
        message = message.model_copy(update={"text": rewrite(ctx, message.text)})
    turn.event = turn.journal.event = message
    if message.edited and (offer := corrections.edit_offer(ctx, message)):
        return [offer]
    corrections.heed(turn, ctx)
    decision = understand(ctx, message.text)
    meant = decision.meaning if isinstance(decision, Run) else None
    language = (meant and meant.candidate.language) or language_of(
        message.text, ctx.profile.language
    )
    if language and language != ctx.profile.language and not ctx.profile.language_chosen:
        ctx.update_profile(language=language)
    if meant and is_question(message.text) and _looks_up_nothing(ctx, meant):
        turn.journal.offer, turn.journal.offer_first = meant.calls[0], True
        return None
    return meant or _follow(turn, ctx, message.text, decision)


def _looks_up_nothing(ctx: TurnContext, meant: Meaning) -> bool:
    """Whether it is a guessed look-up of a name that fits no item. A memory may do better."""
    asked, tool = meant.calls[0], ctx.services.registry.tools.get(meant.calls[0].tool)
    if meant.candidate.source != "local" or len(meant.calls) > 1 or not tool or tool.risk != "read":
        return False
    name = str(asked.arguments.get("which", ""))
    return bool(name and tool.about and not named.find(ctx.untracked(), tool.about, name))


def _for_the_model(turn: Turn, ctx: TurnContext, message: Message) -> list[Call] | None:
    if why := obstacle(ctx):
        turn.reply(ctx, Result(text=ctx.say(f"usage.cannot_{why}")), private=why == "spent")
    elif not (message.text.strip() or message.quoted):
        turn.reply(ctx, Result(text=ctx.say("model.ask_what")))
    else:
        turn.journal.notes[corrections.DECLINED] = True
        return None
    return []


def _attachment_calls(turn: Turn, ctx: TurnContext, message: Message) -> list[Call]:
    claims = ctx.services.registry.attachment
    calls = []
    for attachment in message.attachments:
        if call := next(filter(None, (claim(attachment, message.text) for claim in claims)), None):
            question = ctx.dialogue.open_question(ctx.now)
            if question and question.expects == "zone" and call.tool == "zone_offer":
                calls += [question.call.but(**call.arguments), *question.then]
            else:
                calls.append(call)
        else:
            kind = "file" if attachment.kind == "file" else "other"
            turn.reply(ctx, Result(text=ctx.say(f"agent.unreadable_{kind}")))
    return calls
