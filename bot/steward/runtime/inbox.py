"""Store first, then acknowledge."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import DBAPIError

from steward.agent import notices
from steward.agent.journal import Journal
from steward.contracts.chat import ChatError
from steward.contracts.messages import Address, Event, Message, Notice, Reply
from steward.language.script import language_of
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.savepoints import savepoint
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext

log = logging.getLogger(__name__)

APOLOGY_SECONDS = 600


def accept(tx: Tx, event: Event) -> None:
    """Drops a repeated delivery. One person's events in one chat are taken in order."""
    if isinstance(event, Message) and event.overheard and not event.reply_to:
        return
    if queues.first_sight(tx, "event", event.address.tenant, event.key):
        sealer = owners.find(tx, event.home, lock=False) or owners.tenant(tx, event.address.tenant)
        queues.push(tx, "inbox", sealer, event.address, Journal(event=event), lane=event.sender.id)


def heed(services: Services, tx: Tx, notice: Notice) -> None:
    """A notice takes effect at once, so that it is ahead of whatever is said after it."""
    if not queues.first_sight(tx, "event", notice.address.tenant, notice.key):
        return
    hooks = (partial(_as_sender, hook) for hook in services.registry.noticed)
    for noticed in (partial(notices.apply), *hooks):
        try:
            with savepoint(tx.db):
                noticed(services, tx, notice)
        except DBAPIError:
            raise
        except Exception as error:
            # It would fail again, and Telegram holds everything back behind it.
            log.error("a notice was skipped", exc_info=error)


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
        with suppress(ChatError):
            await self._services.chats[event.address.platform].send(event.address, Reply(text=text))
