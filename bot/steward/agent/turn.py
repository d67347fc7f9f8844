"""One turn's steps. Each commits its effect, its reply and a note that it is done together, so a
turn that is taken up again after a crash repeats nothing."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel, Field

from steward import metrics
from steward.contracts.chat import ChatError
from steward.contracts.messages import Event, Message
from steward.contracts.text import Text
from steward.language.masking import mask_cards
from steward.store import owners, queues, records
from steward.store.database import Tx
from steward.store.items import Shelf
from steward.store.owners import Owner
from steward.store.queues import Entry, LeaseLost
from steward.store.records import Cost
from steward.store.tables import made_at
from steward.tools.errand import Errand
from steward.tools.executor import Order, Prepared, execute, prepare
from steward.tools.history import Exchange
from steward.tools.outgoing import Outgoing
from steward.tools.results import Call, Outcome, Result
from steward.tools.services import Services
from steward.tools.work import Work

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_KEPT = 4000
"""Characters of a message, and of its answer, that the history holds."""


class Journal(BaseModel):
    """An inbox entry: the event, and how far its turn has got."""

    event: Event
    person_id: str = ""
    """Set once the sender has been admitted and the rules have had their go."""
    space_id: str = ""
    asked_at: datetime | None = None
    orders: list[Order] = Field(default_factory=list)
    outcomes: dict[str, Outcome] = Field(default_factory=dict)
    notes: dict[str, Any] = Field(default_factory=dict)
    tier: str = "rules"
    confidence: float = 1
    cost: Cost = Cost()
    replaces: str = ""
    """The message that the next reply takes the place of: a pressed button's, or a preview."""
    corrects: str = ""
    """The edited message that this turn's calls now answer."""
    afterwards: list[Call] = Field(default_factory=list)
    """Background jobs that need this turn's `Exchange`, whose id is the turn's."""
    said_here: list[str] = Field(default_factory=list)
    outside: bool = False
    source: str = ""
    recalled: tuple[str, ...] = ()
    diverted: bool = False
    secret: bool = False
    farewell: Text | None = None
    steps: list[tuple[str, float]] = Field(default_factory=list)
    variant: str = "usual"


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
            prepared = None
            if self.is_slow(order):
                errand = Errand(self.services, self.open_work, self.show, name)
                prepared = await prepare(errand, order)
            await self.commit(lambda work: self.execute(work, name, order, prepared, quiet))
        return self.journal.outcomes[name]

    async def show(self, draft: str = "") -> None:
        """Shows that the turn is at work, or its answer so far. Only for what may be seen here."""
        chat = self.services.chats[self.event.address.platform]
        with suppress(ChatError):
            name = f"{self.entry.id}.{len(self.journal.said_here)}"
            lasting = await chat.preview(self.event.address, name, draft)
            self.journal.replaces = lasting or self.journal.replaces

    def is_slow(self, order: Order) -> bool:
        tool = self.services.toolbox.tools.get(order.call.tool)
        return bool(tool and tool.slow)

    def execute(
        self,
        work: Work,
        name: str,
        order: Order,
        prepared: Prepared | None = None,
        quiet: bool = False,
    ) -> None:
        """`work` has to be fresh, since it tracks what this one call changed and read."""
        waiting = any(outcome.question for outcome in self.journal.outcomes.values())
        outcome = execute(work, order, prepared)
        known = order.call.tool in self.services.toolbox.tools
        self.mark(f"{order.call.tool if known else 'unknown tool'}: {outcome.status}")
        result = outcome.result
        self.journal.outcomes[name] = outcome.model_copy(
            update={"result": result.model_copy(update={"file": None})}
        )
        if work.erased and outcome.status == "changed":
            self.journal.farewell = result.text
            return
        asked = work.dialogue.question if waiting else None
        dialogue = work.dialogue.after(outcome, work.now, self.journal.secret)
        if asked and outcome.question:
            # One question at a time: this call is made again after the first is answered.
            later = asked.model_copy(update={"then": (*asked.then, order.call)})
            work.keep_dialogue(work.dialogue.but(question=later))
            return
        work.keep_dialogue(dialogue.but(question=asked) if asked else dialogue)
        if order.confirmed is not None and outcome.status == "confirming":
            lapsed = Text.join("\n", [work.say("agent.preview_lapsed"), result.text])
            result = result.model_copy(update={"text": lapsed})
        elsewhere = outcome.private and not self.event.private
        if elsewhere:
            # The person may well answer where the reply arrives.
            home = work.as_for(work.owner)
            home.keep_dialogue(home.dialogue.after(outcome, work.now, self.journal.secret))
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

    def close(self, work: Work) -> None:
        journal = self.journal
        queues.finish(work.tx, self.entry)
        if journal.farewell:
            self._erase(work, journal.farewell)
            return
        self._record(work)
        if not journal.secret and journal.tier not in ("limited", "refused"):
            Shelf(work.tx, work.owner).put(self._exchange(work))
            for job in journal.afterwards:
                work.later(job)

    def _record(self, work: Work) -> None:
        self.mark("closed")
        journal, labels = self.journal, (self.journal.tier, self.journal.variant)
        figures = (journal.tier, journal.confidence, journal.cost, journal.steps)
        records.note_turn(work.tx, self.entry.id, work.owner, self.event.sent_at, *figures)
        metrics.turns.labels(*labels).inc()
        metrics.turn_seconds.labels(*labels).observe(journal.steps[-1][1])
        if journal.cost.tokens:
            metrics.tokens.labels(*labels).inc(journal.cost.tokens)
            metrics.dollars.labels(*labels).inc(journal.cost.dollars)
        log.info("turn taken by tier %s", journal.tier, extra={"trace": self.entry.id})

    def _erase(self, work: Work, farewell: Text) -> None:
        owners.erase(work.tx, work.owner.id)
        tenant = work.as_for(owners.tenant(work.tx, work.here.tenant))
        tenant.post(
            Result(text=farewell), work.here, action="edit", message_id=self.event.message_id
        )
        tenant.later(Call(tool="tidy_up"))

    def _exchange(self, work: Work) -> Exchange:
        changes = [o.result for o in self.journal.outcomes.values() if o.status == "changed"]
        looked_up = (ref.id for o in self.journal.outcomes.values() for ref in o.result.listed)
        command = bool(work.message and work.message.text.startswith("/"))
        return Exchange(
            id=self.entry.id,
            for_models=work.profile.models and not (command and self.journal.tier == "none"),
            chat=self.event.address.chat,
            message_id=self.journal.corrects or (self.event.message_id if work.message else ""),
            at=work.now,
            until=work.now + timedelta(days=self.services.settings.history_days),
            said=mask_cards(work.message.text[:LONGEST_KEPT]) if work.message else "",
            answered=mask_cards("\n".join(self.journal.said_here)[:LONGEST_KEPT]),
            tier=self.journal.tier,
            outside=self.journal.outside,
            source=self.journal.source,
            drew_on=(*self.journal.recalled, *looked_up),
            made=tuple(ref for result in changes for ref in result.about),
            undo=tuple(result.undo for result in changes if isinstance(result.undo, Call)),
        )
