"""Delivers at least once. Within a chat, replies go first, and otherwise the oldest."""

import logging
from datetime import datetime
from functools import partial

from steward import metrics
from steward.contracts.chat import Chat, ChatError, Moved, Rejected, RetryLater, Unreachable
from steward.contracts.messages import Address, Reply
from steward.contracts.text import Text
from steward.dialogue.state import Shown
from steward.runtime import rings
from steward.runtime.pacer import Pacer
from steward.runtime.worker import backoff
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.ids import new_id
from steward.store.items import ItemStore
from steward.store.owners import Owner
from steward.store.queues import Entry, LeaseLost
from steward.tools import buttons
from steward.tools.messages import Outgoing, Placed
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

log = logging.getLogger(__name__)

SENDS_AT_ONCE = 10
"""For each platform. A crash can repeat only these."""
_WORDED = {"worded": True}


class Outbox:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database, self._chats = services.database, services.chats
        self._clock = services.clock
        self._pacer = Pacer(services.settings.send_rate)

    async def take(self, entry: Entry) -> None:
        if wait := self._pacer.wait_for(entry.lane):
            put_off = partial(queues.put_off, entry=entry, seconds=wait, failed=False)
            await self._database.run(put_off, durable=False)
            return
        owner, outgoing = await self._database.run(partial(self._word, entry), durable=False)
        chat = self._chats[outgoing.to.platform]
        first, rest = _split(outgoing, chat.traits.text_limit)
        try:
            if owner.role is None:
                raise Unreachable("access was taken away")
            placed = await self._deliver(
                chat, first, entry, private=first.to.chat == owner.address.chat
            )
        except ChatError as error:
            log.warning("%s failed: %s", first.action, error, extra={"trace": first.trace})
            await self._database.run(partial(_failed, entry, owner, outgoing, error))
        else:
            for due_at in [] if rest else [first.due_at, *(ring.due_at for ring in first.rings)]:
                if due_at:
                    metrics.lateness.observe((self._clock.now() - due_at).total_seconds())

            def record(tx: Tx) -> None:
                # Only now, since "done" cannot mean a ring that has not been seen.
                person = first.rings and owner.kind == "person" and owners.get(tx, owner.id)
                if person and first.shown and not rest:
                    TurnContext.at_home(self._services, tx, person).note_rung(first.shown)
                _go_on(tx, entry, owner, rest)
                if first.shown:
                    _note_shown(tx, first.to, placed, first.shown, chat.traits.topics)
                if first.name:
                    _note_place(ItemStore(tx, owner), first.name, placed, self._clock.now())

            await self._database.insist(record)
            log.info("%s done", first.action, extra={"trace": first.trace})

    def give_up(self, tx: Tx, entry: Entry) -> None:
        _send_otherwise(tx, *_open(tx, entry))

    def _word(self, entry: Entry, tx: Tx) -> tuple[Owner, Outgoing]:
        owner, outgoing = _open(tx, entry)
        if outgoing.rings and not outgoing.worded:
            ctx = TurnContext.at_home(self._services, tx, owner)
            outgoing = rings.merged(ctx, entry, outgoing)
        return owner, outgoing

    async def _deliver(self, chat: Chat, outgoing: Outgoing, entry: Entry, private: bool) -> str:
        """Returns the id of the message."""
        message_id = outgoing.message_id
        if outgoing.press:
            await chat.acknowledge(outgoing.press, outgoing.reply.text.plain)
            return message_id
        await self._pacer.take_turn(outgoing.to.tenant, not (outgoing.rings or outgoing.due_at))
        if entry.held_for > queues.LEASE_SECONDS / 2:
            # This process may have been frozen, and another may have sent it meanwhile.
            await self._database.run(lambda tx: queues.hold(tx, entry), durable=False)
        if outgoing.action == "delete":
            await chat.delete(outgoing.to, message_id)
            return message_id
        if outgoing.action == "edit":
            await chat.edit(outgoing.to, message_id, outgoing.reply)
        else:
            message_id = await chat.send(outgoing.to, outgoing.reply)
        gap = chat.traits.private_gap if private else chat.traits.group_gap
        self._pacer.sent(entry.lane, gap)
        return message_id


def _open(tx: Tx, entry: Entry) -> tuple[Owner, Outgoing]:
    if not (owner := owners.get(tx, entry.owner_id, lock=False)):
        raise LeaseLost
    outgoing = Outgoing.model_validate_json(entry.open(owner))
    # An id on a `send` is left from an edit that the platform rejected.
    fresh = outgoing.name and not outgoing.message_id
    if fresh and (old := ItemStore(tx, owner).one(Placed, outgoing.name)):
        outgoing = outgoing.model_copy(update={"action": "edit", "message_id": old.message_id})
    return owner, outgoing


def _note_place(store: ItemStore, name: str, message_id: str, now: datetime) -> None:
    """Each edit renews it, so a message that is kept up to date is never lost track of."""
    if old := store.one(Placed, name):
        store.remove(old)
    store.put(Placed(name=name, message_id=message_id, until=now + buttons.KEPT))


def _note_shown(tx: Tx, to: Address, message_id: str, shown: Shown, topics: bool) -> None:
    """Under the chat's owner, since in a channel anyone may reply. A thread means its newest."""
    if not (owner := owners.find(tx, to, lock=False)):
        return
    store = ItemStore(tx, owner)
    for each in filter(None, (message_id, "" if topics else to.thread)):
        key = Shown.key_of(to.chat, each)
        if earlier := store.one(Shown, key):
            store.remove(earlier)
            shown = shown.under(earlier) if each == to.thread else shown
        store.put(shown.but(id=new_id(), message=key))


def _split(outgoing: Outgoing, limit: int) -> tuple[Outgoing, Outgoing | None]:
    """The first message's worth, and the rest, which keeps the buttons and the file."""
    head, *tail = outgoing.reply.text.split(limit)
    if not tail:
        return outgoing, None
    remainder = outgoing.reply.model_copy(update={"text": Text.of(*tail)})
    return (
        outgoing.model_copy(update={"reply": Reply(text=head)}),
        outgoing.model_copy(update={"reply": remainder, "action": "send", "name": "", **_WORDED}),
    )


def _go_on(tx: Tx, entry: Entry, owner: Owner, rest: Outgoing | None) -> None:
    if rest is None:
        queues.finish(tx, entry)
    else:
        queues.save(tx, entry, owner, rest)
        queues.put_off(tx, entry, 0, failed=False)


def _failed(entry: Entry, owner: Owner, outgoing: Outgoing, error: ChatError, tx: Tx) -> None:
    match error:
        case _ if outgoing.press:
            # An acknowledgement is of no use later.
            queues.finish(tx, entry)
        case RetryLater():
            queues.put_off(tx, entry, error.after or backoff(entry.attempts))
        case Moved():
            owners.move(tx, outgoing.to, error.chat)
            moved = outgoing.to.model_copy(update={"chat": error.chat, "thread": ""})
            _go_on(tx, entry, owner, outgoing.model_copy(update={"to": moved}))
        case Rejected() if outgoing.action == "edit":
            _go_on(tx, entry, owner, outgoing.model_copy(update={"action": "send"}))
        case Rejected() if any(span.style != "plain" for span in outgoing.reply.text.spans):
            # A link or a mention that the platform dislikes must not cost the whole message.
            bare = outgoing.reply.model_copy(update={"text": Text.of(outgoing.reply.text.plain)})
            _go_on(tx, entry, owner, outgoing.model_copy(update={"reply": bare, **_WORDED}))
        case _:
            queues.bury(tx, entry)
            _send_otherwise(tx, owner, outgoing)


def _send_otherwise(tx: Tx, owner: Owner, outgoing: Outgoing) -> None:
    for instead in filter(None, (outgoing.otherwise, *(r.otherwise for r in outgoing.rings))):
        sealer = owners.find(tx, instead.to, lock=False) or owner
        queues.push(tx, "outbox", sealer, instead.to, instead, urgent=not instead.rings)
