"""One turn's steps. Each commits its effect, its reply and a note that it is done together, so a
turn that is taken up again after a crash repeats nothing."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from steward.agent.journal import LONGEST_KEPT, Journal
from steward.contracts.chat import ChatError
from steward.contracts.messages import Message, Press
from steward.contracts.text import Text
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.owners import Owner
from steward.store.queues import Entry, LeaseLost
from steward.store.tables import made_at
from steward.tools.errand import Errand
from steward.tools.executor import Order, Prepared, execute, prepare
from steward.tools.outgoing import Outgoing
from steward.tools.results import Outcome, Result
from steward.tools.services import Services
from steward.tools.work import Work

T = TypeVar("T")


class Tier(Protocol):
    """What gets a message that the rules passed on."""

    async def answer(self, turn: Turn, message: Message) -> bool:
        """False passes it on again. After a crash this runs afresh, and finds its steps done."""


class Turn:
    def __init__(self, services: Services, entry: Entry, journal: Journal) -> None:
        self.services, self.entry, self.journal = services, entry, journal
        self.event = journal.event
        self.mark("waited in the inbox")

    def mark(self, step: str) -> None:
        """Notes that a step has ended, for `steward trace`. Its name is stored in the clear."""
        self.journal.steps.append((step, round(time.time() - made_at(self.entry.id), 5)))

    def open_work(self, tx: Tx) -> Work:
        journal = self.journal
        if not (person := owners.get(tx, journal.person_id)):
            raise LeaseLost
        space = owners.get(tx, journal.space_id) if journal.space_id else None
        return self.work_for(tx, person, space)

    def work_for(self, tx: Tx, person: Owner, space: Owner | None) -> Work:
        return Work(
            self.services,
            tx,
            person,
            self.event.address,
            space=space,
            message=self.event if isinstance(self.event, Message) else None,
            asked_at=self.journal.asked_at or self.event.sent_at,
            trace=self.entry.id,
        )

    async def read(self, step: Callable[[Work], T]) -> T:
        return await self.services.database.run(lambda tx: step(self.open_work(tx)))

    async def commit(self, step: Callable[[Work], T]) -> T:
        """Runs `step`, and saves the journal in the same transaction."""

        def run(work: Work) -> T:
            result = step(work)
            queues.save(work.tx, self.entry, work.owner, self.journal)
            return result

        return await self.read(run)

    async def once(self, name: str, step: Callable[[Work], T]) -> T:
        """Runs `step` unless an earlier attempt has. What it returns must survive JSON."""
        if name not in self.journal.notes:
            self.mark(name)
            await self.commit(lambda work: self.journal.notes.update({name: step(work)}))
        return self.journal.notes[name]  # type: ignore[no-any-return]

    async def run(self, name: str, order: Order, quiet: bool = False) -> Outcome:
        """Makes a call, once, and sends its reply. With `quiet`, an answer that could be shown
        here is only returned, and so is a complaint about the arguments."""
        if name not in self.journal.outcomes:
            await self.services.await_tools(order.call.tool)
            prepared = None
            if self.is_slow(order):
                errand = Errand(self.services, self.open_work, self.show, name)
                prepared = await prepare(errand, order)
            await self.commit(lambda work: self.execute(work, name, order, prepared, quiet))
        return self.journal.outcomes[name]

    async def show(self, draft: str = "") -> None:
        """Shows that the turn is at work, or its answer so far. Only for what may be seen here."""
        if isinstance(self.event, Press) and self.journal.replaces == self.event.message_id:
            return  # A placeholder would take the answer that the pressed message waits for.
        chat = self.services.chats[self.event.address.platform]
        with suppress(ChatError):
            name = f"{self.entry.id}.{len(self.journal.said_here)}"
            lasting = await chat.preview(self.event.address, name, draft)
            self.journal.replaces = lasting or self.journal.replaces

    def is_slow(self, order: Order) -> bool:
        tool = self.services.toolbox.tools.get(order.call.tool)
        # An unknown tool may be that of a server which is still starting.
        return tool.slow if tool else bool(self.services.tools_arriving)

    def execute(
        self,
        work: Work,
        name: str,
        order: Order,
        prepared: Prepared | None = None,
        quiet: bool = False,
    ) -> None:
        """`work` has to be fresh, since it tracks what this one call changed and read."""
        asked_before = any(outcome.question for outcome in self.journal.outcomes.values())
        outcome = execute(work, order, prepared)
        self._note(name, outcome)
        result = outcome.result
        if work.erased and outcome.status == "changed":
            self.journal.farewell = result.text
            return
        standing = work.dialogue.question if asked_before else None
        if standing and outcome.question:
            # One question at a time: this call is made again after the first is answered.
            later = standing.model_copy(update={"then": (*standing.then, order.call)})
            work.keep_dialogue(work.dialogue.but(question=later))
            return
        dialogue = work.dialogue.after(outcome, work.now, self.journal.secret)
        work.keep_dialogue(dialogue.but(question=standing) if standing else dialogue)
        elsewhere = outcome.private and not self.event.private
        if elsewhere:
            # The person may well answer where the reply arrives.
            home = work.as_for(work.owner)
            home.keep_dialogue(home.dialogue.after(outcome, work.now, self.journal.secret))
        if order.confirmed is not None and outcome.status == "confirming":
            lapsed = Text.join("\n", [work.say("agent.preview_lapsed"), result.text])
            result = result.model_copy(update={"text": lapsed})
        withheld = outcome.status == "invalid" or (outcome.status == "answered" and not elsewhere)
        if not (quiet and withheld and not result.file):
            self.reply(work, result, outcome.private)

    def reply(self, work: Work, result: Result, private: bool = False) -> None:
        if not result.text:
            return
        journal, here = self.journal, self.event.address
        if private and not self.event.private:
            unreachable = work.reply(Result(text=work.say("agent.cannot_reach")), here)
            work.post(result, work.owner.address, otherwise=Outgoing(to=here, reply=unreachable))
            if not journal.diverted:
                journal.diverted = True
                self.reply(work, Result(text=work.say("agent.privately")))
            return
        if journal.replaces and not result.file:
            work.post(result, here, action="edit", message_id=journal.replaces)
            journal.replaces = ""
        else:
            work.post(result, here)
        journal.said_here.append(result.text.plain[:LONGEST_KEPT])
        journal.outside |= result.outside

    def _note(self, name: str, outcome: Outcome) -> None:
        # A model can make up a tool's name, out of anything that the person said.
        known = outcome.call.tool in self.services.toolbox.tools
        self.mark(f"{outcome.call.tool if known else 'unknown tool'}: {outcome.status}")
        light = outcome.result.model_copy(update={"file": None})
        self.journal.outcomes[name] = outcome.model_copy(update={"result": light})
