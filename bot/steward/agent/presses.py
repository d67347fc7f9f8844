"""From a button press to the call that was stored with the button."""

from collections.abc import Mapping

from steward.agent.turn import Turn
from steward.contracts.calls import Choice, call
from steward.contracts.messages import Event, Notice, Press, Reply
from steward.contracts.text import Text
from steward.dialogue.state import Shown
from steward.store import items, memberships, owners, queues, tenants
from steward.store.database import Tx
from steward.store.items import ItemStore
from steward.store.owners import Owner
from steward.tools.buttons import CONFIRM_WITHIN, ButtonSet, button_set_id
from steward.tools.executor import CallRequest
from steward.tools.messages import Outgoing
from steward.tools.turn_context import TurnContext

_LAPSED = "lapsed"
"""Fits no preview, so the executor answers with a fresh one."""


def presser(tx: Tx, person: Owner, event: Event) -> Owner:
    """What rang here from a person's linked account is answered as that account."""
    if isinstance(event, Press) and event.private and (other := tenants.partner(tx, person)):
        return other if items.owner_of(tx, button_set_id(event.button)) == other.id else person
    return person


def done_by_reaction(tx: Tx, tick: Notice) -> Press | None:
    """A tick on a ring presses its Done button, so it counts once however many people react."""
    chat = owners.find(tx, tick.address, lock=False)
    key = Shown.key_of(tick.address.chat, tick.message_id)
    if not (chat and (shown := ItemStore(tx, chat).one(Shown, key)) and shown.rang):
        return None
    holder = owners.get(tx, items.owner_of(tx, shown.buttons) or "", lock=False)
    if not (card := holder and ItemStore(tx, holder).get(ButtonSet, shown.buttons)):
        return None
    done = [n for n, each in enumerate(card.choices) if each.call.arguments.get("done") is True]
    if len(done) != 1:
        return None
    return Press(
        key=f"{tick.key}:done",
        address=card.address,
        sender=tick.sender,
        sent_at=tick.sent_at,
        message_id=tick.message_id,
        button=f"{card.id}.{done[0]}",
        by_reaction=True,
    )


def orders_for(turn: Turn, ctx: TurnContext, press: Press) -> list[CallRequest]:
    if ctx.space and memberships.has_left(ctx.tx, ctx.space, ctx.owner):
        acknowledge(ctx.tx, press, ctx.say("agent.button_left"))
        return []
    holder = items.owner_of(ctx.tx, button_set_id(press.button))
    owner = next((o for o in (ctx.owner, ctx.space) if o and o.id == holder), None)
    card = owner and ItemStore(ctx.tx, owner).get(ButtonSet, button_set_id(press.button))
    # A person's button works only where it was offered: its answer is meant for that chat.
    in_place = card and (owner is ctx.space or card.address.chat == press.address.chat)
    choice = card.choice(press.button) if card and in_place else None
    if not (owner and card and choice):
        note = "agent.button_not_yours" if holder and not owner else "agent.button_stale"
        acknowledge(ctx.tx, press, ctx.say(note))
        return []
    tool = ctx.services.registry.tools.get(choice.call.tool)
    if owner is ctx.space and tool and ctx.owner.role not in tool.roles:
        # The executor would refuse too, but by then the button is spent for everyone.
        acknowledge(ctx.tx, press, ctx.say("tools.guest"))
        return []
    acknowledge(ctx.tx, press, Text())
    if not choice.keep:
        ItemStore(ctx.tx, owner).remove(card)
        turn.journal.replaces = press.message_id
    elif choice.once:
        ItemStore(ctx.tx, owner).put(card.but(spent=(*card.spent, press.button)))
    return _orders(turn, ctx, card, choice, press.values)


def typed(turn: Turn, ctx: TurnContext, card: ButtonSet, choice: Choice) -> list[CallRequest]:
    """A typed Confirm spends its button only once the executor has found the change undoable."""
    tool = ctx.services.registry.tools.get(choice.call.tool)
    first, *rest = _orders(turn, ctx, card, choice, {})
    if choice.confirms is not None:
        if not tool or (tool.slow and not tool.undoable) or tool.risk == "confirm":
            return [CallRequest(call=call("small_talk", topic="press"))]
        return [first.model_copy(update={"typed": card.id}), *rest]
    if not choice.keep and card.owner == ctx.owner.id:
        ItemStore(ctx.tx, ctx.owner).remove(card)
    return [first, *rest]


def _orders(
    turn: Turn, ctx: TurnContext, card: ButtonSet, choice: Choice, values: Mapping[str, str]
) -> list[CallRequest]:
    confirmed = choice.confirms
    if confirmed is not None and ctx.now - card.made_at > CONFIRM_WITHIN:
        confirmed = _LAPSED
    elif confirmed is not None or choice.as_asked:
        turn.journal.asked_at = card.asked_at
    fields = [field.name for field in choice.form.fields] if choice.form else []
    filled = choice.call.but(**{name: values.get(name, "") for name in fields})
    questions = (draft.question for draft in ctx.dialogue.open_drafts(ctx.now))
    waiting = next((each.then for each in questions if choice.call in each.options), ())
    return [
        CallRequest(call=filled, confirmed=confirmed),
        *(CallRequest(call=each) for each in waiting),
    ]


def acknowledge(tx: Tx, press: Press, note: Text) -> None:
    if press.by_reaction:
        return
    bare = press.model_copy(update={"values": {}})
    done = Outgoing(action="acknowledge", to=press.address, press=bare, reply=Reply(text=note))
    tenant = owners.tenant(tx, press.address.tenant)
    queues.push(tx, "outbox", tenant, press.address, done, lane=press.key)
