"""Asks the platform who is in a channel, whenever a turn or a job needs to know."""

import asyncio
from contextlib import suppress
from functools import partial

from steward.contracts.chat import Chat, ChatError, RetryLater
from steward.contracts.messages import Notice, User
from steward.runtime import inbox
from steward.runtime.worker import Handler, backoff
from steward.store import memberships, owners, queues
from steward.store.database import Tx
from steward.store.ids import new_id
from steward.store.owners import Owner
from steward.store.queues import Entry
from steward.tools.membership_checks import MembershipChecks, MembershipUnchecked
from steward.tools.services import Services

MOST_CHECKS = 100
MOST_SURVEYED = 20
"""Beyond these, a member who has never written in a channel reaches it by naming it."""


class MembershipChecker:
    """Wraps a queue's handler, and runs it again after each check that it stops for."""

    def __init__(self, services: Services, handler: Handler) -> None:
        self._services, self._handler = services, handler
        self._checks = services.provide(MembershipChecks)

    async def take(self, entry: Entry) -> None:
        database = self._services.database
        with self._checks.during(entry.id):
            for _ in range(MOST_CHECKS):
                if not (unchecked := await self._attempt(entry)):
                    return
                try:
                    asked = await self._check(unchecked)
                except RetryLater as outage:
                    wait = outage.after or backoff(entry.attempts)
                    await database.run(partial(queues.put_off, entry=entry, seconds=wait))
                    return
                self._checks.note(entry.id, unchecked.person, asked)
                entry = await database.run(partial(queues.reloaded, entry=entry))
        raise RuntimeError("the membership checks of one turn did not end")

    def give_up(self, tx: Tx, entry: Entry) -> None:
        self._handler.give_up(tx, entry)

    async def _attempt(self, entry: Entry) -> MembershipUnchecked | None:
        try:
            await self._handler.take(entry)
        except MembershipUnchecked as unchecked:
            return unchecked
        return None

    async def _check(self, unchecked: MembershipUnchecked) -> list[Owner]:
        """Return the spaces that the platform was asked about."""
        person, spaces = unchecked.person, unchecked.spaces
        database = self._services.database
        if unchecked.survey:
            spaces = await database.run(lambda tx: self._worth_asking(tx, person, spaces))
        # A linked account's platform may be served by another process.
        if chat := self._services.chats.get(person.address.platform):
            answers = await asyncio.gather(*(_ask(chat, person, space) for space in spaces))
            for space, answer in zip(spaces, answers, strict=True):
                await database.run(partial(self._store, person, space, *answer))
        if unchecked.survey:
            await database.run(lambda tx: memberships.note_survey(tx, person, unchecked.spaces))
        return spaces

    def _worth_asking(self, tx: Tx, person: Owner, spaces: list[Owner]) -> list[Owner]:
        """On a bot that is open to all, the other groups are strangers'."""
        chat = self._services.chats.get(person.address.platform)
        known = [(space, memberships.is_in(tx, space, person)) for space in spaces]
        unseen = [space for space, is_in in known if is_in is None][-MOST_SURVEYED:]
        unnamed = [space for space, is_in in known if is_in and not space.profile.name]
        return unnamed + (unseen if chat and "*" not in chat.traits.allowed else [])

    def _store(self, person: Owner, space: Owner, is_in: bool | None, name: str, tx: Tx) -> None:
        if not (owners.get(tx, person.id) and (current := owners.get(tx, space.id))):
            return
        if name:
            owners.update(tx, current, name=name)
        if is_in is not None and is_in != memberships.is_in(tx, current, person):
            notice = Notice(
                kind="joined" if is_in else "left",
                key=new_id(),
                address=current.address,
                sender=User(id=person.address.chat),
                sent_at=self._services.clock.now(),
            )
            inbox.heed(self._services, tx, notice)


async def _ask(chat: Chat, person: Owner, space: Owner) -> tuple[bool | None, str]:
    """Return whether the person is in the channel, and its name if Steward has none yet."""
    is_in, name = await chat.is_member(space.address, person.address.chat), ""
    if not space.profile.name:
        with suppress(ChatError):
            name = await chat.channel_name(space.address)
    return is_in, name
