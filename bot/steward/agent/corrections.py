"""Taking back and putting right: undo, an edited message, and "that's not what I meant"."""

from collections.abc import Sequence
from datetime import timedelta

from steward.agent import lessons
from steward.agent.decision import situation
from steward.agent.recognisers.phrases import by_phrases
from steward.agent.turn import Turn
from steward.contracts.calls import steps_of
from steward.contracts.messages import Message
from steward.dialogue.policy import Run, decide
from steward.language import common
from steward.store.items import ItemStore
from steward.tools.executor import CallRequest
from steward.tools.history import Exchange
from steward.tools.results import Call, Result, call
from steward.tools.turn_context import TurnContext

DECLINED = "declined"
"""A note in the journal: the person has turned a guess down, or asked for the model."""
_MISREAD = "misread"
SECOND_THOUGHTS = timedelta(minutes=2)
LOOKED_BACK = 200
"""Exchanges. A message older than that is past correcting by an edit."""


def spelled_out(turn: Turn, ctx: TurnContext, orders: Sequence[CallRequest]) -> list[CallRequest]:
    """Swaps each call that stands for others for those others."""
    return [
        order.model_copy(update={"call": each})
        for order in orders
        for each in _stands_for(turn, ctx, order.call)
    ]


def declined(turn: Turn, ctx: TurnContext, orders: Sequence[CallRequest]) -> bool:
    """After "Something else", the turn goes on as the message that was guessed at."""
    if not orders or orders[0].call.tool != "pass_on":
        return False
    envelope = turn.event.model_dump(include={"key", "address", "sender", "sent_at"})
    turn.event = turn.journal.event = Message(text=orders[0].call.arguments["said"], **envelope)
    turn.journal.notes[DECLINED] = True
    ctx.keep_dialogue(ctx.dialogue.settling(orders[0].call, ctx.now))
    return True


def edit_offer(ctx: TurnContext, message: Message) -> Call | None:
    """None if the edit can be taken as a new message: it mends the last, which came to nothing."""
    recent = _exchanges(ctx, LOOKED_BACK)
    own = [each for each in recent if each.message_id == message.message_id]
    made = next((each for each in own if each.undo or each.made), None)
    if own and own[0] == recent[0] and not made:
        return None
    now = situation(ctx, message.text)
    decision = decide(by_phrases(ctx.services.registry.phrases, message.text, now.language), now)
    calls = decision.meaning.calls if isinstance(decision, Run) else ()
    tools = ctx.services.registry.tools
    if calls and any(tools[each.tool].secret for each in calls):
        return None
    undo = made.undo[::-1] if made else ()
    steps = call("in_order", calls=[*undo, *calls], corrects=message.message_id)
    was = made.answered if made and undo else ""
    return call("offer_edit", steps=steps if calls or undo else None, was=was, clear=bool(calls))


def heed(turn: Turn, ctx: TurnContext) -> None:
    """Notes that this message may be the answer to "what did you mean?"."""
    question = ctx.dialogue.open_question(ctx.now)
    if question and question.call.tool == "misunderstood":
        turn.journal.notes[_MISREAD] = question.call.arguments


def learn(turn: Turn, ctx: TurnContext) -> None:
    """Keeps what a misread sentence turned out to mean, unless the person has moved on."""
    misread, outcomes = turn.journal.notes.get(_MISREAD), list(turn.journal.outcomes.values())
    if not misread or len(outcomes) != 1 or turn.journal.secret or not ctx.message:
        return
    said, meant = misread["said"], outcomes[0].call
    tool = ctx.services.registry.tools.get(meant.tool)
    if not (tool and tool.for_model and outcomes[0].status in ("changed", "answered")):
        return
    words = " ".join(value for value in meant.arguments.values() if isinstance(value, str))
    related = set(common.naming_words(words)) & set(common.naming_words(said))
    looked = tool.risk == "read" and not misread["undone"]
    if 0 < len(said) <= lessons.LONGEST and (related or looked) and meant != _wrong(misread):
        forget = call("lesson_forget", lesson=lessons.keep(ctx, said, meant).id)
        text = ctx.say("agent.learned", said=said)
        turn.reply(ctx, Result(text=text, choices=(ctx.button("agent.unlearn", forget),)))


def _stands_for(turn: Turn, ctx: TurnContext, asked: Call) -> list[Call]:
    match asked.tool:
        case "in_order":
            turn.journal.corrects = asked.arguments.get("corrects", "")
            return steps_of(asked)
        case "undo_last" if ctx.dialogue.previewed:
            return [call("cancel")]  # It is aimed at the preview, not at the change before that.
        case "undo_last":
            return steps_of(ctx.dialogue.undo or asked)
        case "cancel" if ctx.message and not ctx.message.text.startswith("/"):
            return _just_done(ctx) or [asked]
        case "misunderstood":
            return _taking_back(ctx)
    return [asked]


def _just_done(ctx: TurnContext) -> list[Call]:
    """With nothing else to cancel, "never mind" straight after a change takes it back."""
    state = ctx.dialogue
    recent = state.changed_at and ctx.now - state.changed_at <= SECOND_THOUGHTS
    waiting = state.previewed or state.open_question(ctx.now)
    return steps_of(state.undo) if state.undo and state.undo_turn and recent and not waiting else []


def _taking_back(ctx: TurnContext) -> list[Call]:
    """Undoes the last exchange only, never an older change that was understood well enough."""
    recent = _exchanges(ctx, 3)
    undo = recent[0].undo[::-1] if recent else ()
    said = next((each.said for each in recent if each.said), "")
    wrong = ctx.dialogue.last_call
    return [*undo, call("misunderstood", said=said, undone=bool(undo), wrong=wrong)]


def _wrong(misread: dict[str, object]) -> Call | None:
    return Call.model_validate(misread["wrong"]) if misread["wrong"] else None


def _exchanges(ctx: TurnContext, most: int) -> list[Exchange]:
    return ItemStore(ctx.tx, ctx.owner).find(Exchange, ctx.here.chat, most)
