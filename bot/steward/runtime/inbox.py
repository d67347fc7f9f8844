"""Store first, then acknowledge."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import DBAPIError

from steward.agent import admission, focus, notices, presses
from steward.agent.journal import Journal
from steward.contracts.chat import ChatError
from steward.contracts.messages import Address, Event, Message, Notice, Reply
from steward.language import common
from steward.language.script import language_of
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.items import ItemStore
from steward.store.owners import Owner
from steward.store.savepoints import savepoint
from steward.tools.messages import Awaited
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

log = logging.getLogger(__name__)

APOLOGY_SECONDS = 600
PLATFORM_SECONDS = 3
"""For a call made while an event is stored, since Telegram's next updates wait for that."""
PARTS_WITHIN = 0.7
"""Seconds between the photos of an album, or a comment and what was forwarded with it."""


async def store(services: Services, event: Event, patience: float) -> None:
    """One transaction, unless the platform has to say first whether a group lets the sender in."""

    answers: dict[Address, bool] = {}

    def accept_if_known(tx: Tx) -> list[Address]:
        if not (groups := admission.groups_to_ask(services, tx, event)):
            accept(services, tx, event, patience)
        return groups

    def accept_with_answers(tx: Tx) -> None:
        admission.note_answers(services, tx, event, answers)
        accept(services, tx, event, patience)

    if groups := await services.database.run(accept_if_known):
        chat = services.chats[event.address.platform]

        async def ask(group: Address) -> None:
            with suppress(ChatError, TimeoutError):
                asking = chat.is_member(group, event.sender.id)
                if (is_member := await asyncio.wait_for(asking, PLATFORM_SECONDS)) is not None:
                    answers[group] = is_member

        await asyncio.gather(*map(ask, groups))
        await services.database.run(accept_with_answers)


def accept(services: Services, tx: Tx, event: Event, patience: float = 0) -> None:
    """Drops a repeated delivery. One person's events in one chat are taken in order.

    A message that may be one part of several waits `patience` seconds for the next.
    """
    person = owners.find(tx, event.home, lock=False)
    if isinstance(event, Message) and not _is_for_steward(services, tx, event, person):
        return
    if not queues.first_sight(tx, "event", event.address.tenant, event.key):
        return
    sealer, delay = person or owners.tenant(tx, event.address.tenant), 0.0
    if isinstance(event, Message) and event.bundle:
        delay = patience if event.incomplete or common.holds("pointer", event.text) else 0
        event = _with_earlier_parts(tx, event, sealer)
    if isinstance(event, Message) and _goes_on_in_thread(services, tx, event):
        event = event.model_copy(update={"reply_to": event.address.thread})
    journal = Journal(event=event)
    queues.push(tx, "inbox", sealer, event.address, journal, lane=event.sender.id, delay=delay)


def _is_for_steward(services: Services, tx: Tx, message: Message, person: Owner | None) -> bool:
    """Talk in a thread is dropped unstored, unless it answers Steward's message or question."""
    awaited = []
    if person and message.address.thread:
        store = ItemStore(tx, person)
        for each in (awaited := store.find(Awaited, Awaited.place_of(message.address))):
            store.remove(each)
    answers = any(message.sent_at < each.until for each in awaited)
    if answers or message.reply_to or not message.overheard:
        return True
    return focus.is_follow_up(services, tx, message)


def _goes_on_in_thread(services: Services, tx: Tx, message: Message) -> bool:
    """Then it is a reply, though the thread's first message is a person's."""
    chat = services.chats.get(message.address.platform)
    if message.reply_to or not chat or chat.traits.topics:
        return False
    return focus.shown_in_thread(tx, message.address) is not None


def _with_earlier_parts(tx: Tx, part: Message, sealer: Owner) -> Message:
    """Takes the message that `part` continues out of the inbox, if it still waits there."""
    entry = part.incomplete and queues.take_back(tx, "inbox", part.address, part.sender.id)
    if not entry:
        return part
    if entry.owner_id == sealer.id:
        earlier = Journal.model_validate_json(entry.open(sealer)).event
        if isinstance(earlier, Message) and earlier.continues_in(part):
            queues.finish(tx, entry)
            return earlier.joined(part)
    queues.put_off(tx, entry, 0, failed=False)
    return part


def heed(services: Services, tx: Tx, notice: Notice) -> None:
    """A notice takes effect at once, so that it is ahead of whatever is said after it."""
    if not queues.first_sight(tx, "event", notice.address.tenant, notice.key):
        return
    hooks = (partial(_as_sender, hook) for hook in services.registry.noticed)
    steps: list[Callable[[Services, Tx, Notice], None]] = [notices.apply, _press_done, *hooks]
    for noticed in steps:
        try:
            with savepoint(tx.db):
                noticed(services, tx, notice)
        except DBAPIError:
            raise
        except Exception as error:
            # It would fail again, and Telegram holds everything back behind it.
            log.error("a notice was skipped", exc_info=error)


def _press_done(services: Services, tx: Tx, notice: Notice) -> None:
    if notice.kind == "ticked" and (press := presses.done_by_reaction(tx, notice)):
        accept(services, tx, press)


def _as_sender(hook: Callable[..., None], services: Services, tx: Tx, notice: Notice) -> None:
    if notice.sender.id and (person := owners.find(tx, notice.home)):
        hook(TurnContext(services, tx, person, person.address), notice)


class Apologies:
    """While nothing can be stored, people hear so straight from here, past the outbox."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._told: dict[Address, float] = {}

    async def send(self, event: Event) -> None:
        now = time.monotonic()
        self._told = {chat: at for chat, at in self._told.items() if now - at < APOLOGY_SECONDS}
        if event.address in self._told:
            return
        self._told[event.address] = now
        language = (isinstance(event, Message) and language_of(event.text)) or "en"
        text = self._services.registry.wording.say(language, "agent.cannot_store", {})
        chat = self._services.chats[event.address.platform]
        with suppress(ChatError, TimeoutError):
            await asyncio.wait_for(chat.send(event.address, Reply(text=text)), PLATFORM_SECONDS)
