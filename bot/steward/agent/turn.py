"""One turn's steps. Each commits its effect, its reply and a note that it is done together, so a
turn that is taken up again after a crash repeats nothing."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

from steward.agent import focus, offers
from steward.agent.builtin import follows_on, narrowed
from steward.agent.journal import Journal
from steward.contracts.chat import ChatError
from steward.contracts.messages import Message, Press
from steward.contracts.text import Text
from steward.dialogue.state import Shown
from steward.model.turn import is_held, marked
from steward.store import owners, queues
from steward.store.database import Tx
from steward.store.owners import Owner
from steward.store.queues import Entry, LeaseLost
from steward.store.tables import made_at
from steward.tools.buttons import ButtonSet
from steward.tools.executor import CallRequest, Prepared, execute, prepare
from steward.tools.messages import Outgoing
from steward.tools.results import Outcome, Result
from steward.tools.services import Services
from steward.tools.turn_context import AsyncTurnContext, TurnContext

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

    def open_context(self, tx: Tx) -> TurnContext:
        journal = self.journal
        if not (person := owners.get(tx, journal.person_id)):
            raise LeaseLost
        space = owners.get(tx, journal.space_id) if journal.space_id else None
        return self.context_for(tx, person, space)

    def context_for(self, tx: Tx, person: Owner, space: Owner | None) -> TurnContext:
        return TurnContext(
            self.services,
            tx,
            person,
            self.event.address,
            space=space,
            message=self.event if isinstance(self.event, Message) else None,
            asked_at=self.journal.asked_at or self.event.sent_at,
            trace=self.entry.id,
        )

    async def read(self, step: Callable[[TurnContext], T]) -> T:
        return await self.services.database.run(lambda tx: step(self.open_context(tx)))

    async def commit(self, step: Callable[[TurnContext], T]) -> T:
        """Runs `step`, and saves the journal in the same transaction."""

        def run(ctx: TurnContext) -> T:
            result = step(ctx)
            queues.save(ctx.tx, self.entry, ctx.owner, self.journal)
            return result

        return await self.read(run)

    async def once(self, name: str, step: Callable[[TurnContext], T]) -> T:
        """Runs `step` unless an earlier attempt has. What it returns must survive JSON."""
        if name not in self.journal.notes:
            self.mark(name)
            await self.commit(lambda ctx: self.journal.notes.update({name: step(ctx)}))
        return self.journal.notes[name]  # type: ignore[no-any-return]

    async def run(self, name: str, order: CallRequest, quiet: bool = False) -> Outcome:
        """Makes a call, once, and sends its reply. With `quiet`, the call is a model's: its
        receipt is marked, and an answer, a question or a refusal is only returned."""
        if name not in self.journal.outcomes:
            await self.services.await_tools(order.call.tool)
            prepared = None
            if self.is_slow(order):
                actx = AsyncTurnContext(self.services, self.open_context, self.show, name)
                prepared = await prepare(actx, order)
            await self.commit(lambda ctx: self.execute(ctx, name, order, prepared, quiet))
        while name in self.journal.held:
            check = CallRequest(call=self.journal.checks[0])
            actx = AsyncTurnContext(self.services, self.open_context, self.show, name)
            prepared = await prepare(actx, check)
            await self.commit(partial(self._checked, name, check, prepared, quiet))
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

    def is_slow(self, order: CallRequest) -> bool:
        tool = self.services.registry.tools.get(order.call.tool)
        # An unknown tool may be that of a server which is still starting.
        return tool.slow if tool else bool(self.services.tools_arriving)

    def execute(
        self,
        ctx: TurnContext,
        name: str,
        order: CallRequest,
        prepared: Prepared | None = None,
        quiet: bool = False,
    ) -> None:
        """`ctx` has to be fresh, since it tracks what this one call changed and read."""
        asked = not quiet and any(outcome.question for outcome in self.journal.outcomes.values())
        standing = ctx.dialogue.drafts[0] if asked and ctx.dialogue.drafts else None
        if standing and follows_on(order.call):
            self._note(name, Outcome(call=order.call, status="asked", result=Result()))
            ctx.keep_dialogue(ctx.dialogue.queueing(order.call))
            return
        order = order.model_copy(update={"call": narrowed(ctx, order.call)})
        ctx.checks = []
        outcome = execute(ctx, order, prepared)
        self._note(name, outcome)
        result = outcome.result
        if outcome.unread and self._has_model_behind(ctx):
            journal = self.journal
            journal.orders, journal.instead, journal.hints = [], [], [order.call]
            journal.offer, journal.offer_first = order.call, True
            return
        if ctx.erased and outcome.status == "changed":
            self.journal.farewell = result.text
            return
        if standing and outcome.question:
            # One question at a time: this call is made again after the first is answered.
            ctx.keep_dialogue(ctx.dialogue.queueing(order.call))
            return
        if order.typed and outcome.status == "refused":
            self.reply(ctx, result, outcome.private)
            return
        if order.typed and (spent := ctx.directory.items(ctx.owner).get(ButtonSet, order.typed)):
            ctx.directory.items(ctx.owner).remove(spent)
        if ctx.checks and outcome.status == "changed":
            self.journal.held[name], self.journal.checks = outcome, ctx.checks
            return
        if order.confirmed is not None and outcome.status == "confirming":
            lapsed = Text.join("\n", [ctx.say("agent.preview_lapsed"), result.text])
            result = result.model_copy(update={"text": lapsed})
        if self.journal.instead and outcome.status == "changed":
            result = offers.with_other_kinds(ctx, result, self.journal.instead)
        self._settle(ctx, outcome.model_copy(update={"result": result}), quiet)

    def _has_model_behind(self, ctx: TurnContext) -> bool:
        """Whether a message whose only call has come to nothing can still go to a model."""
        message = ctx.message
        if not message or message.attachments or message.overheard or message.text[:1] == "/":
            return False
        alone = len(self.journal.orders) == 1 and not self.journal.secret
        return alone and ctx.has_model and ctx.profile.models

    def _settle(self, ctx: TurnContext, outcome: Outcome, quiet: bool) -> None:
        result = outcome.result
        if quiet and is_held(outcome, self.event.private):
            # The model's next call may say "it" or "2" of what it has just read.
            if outcome.status == "answered" or result.listed:
                unsaid = result.model_copy(update={"text": Text()})
                self.deliver(ctx, outcome.model_copy(update={"result": unsaid, "question": None}))
        elif quiet and outcome.status == "changed":
            self.deliver(ctx, outcome.model_copy(update={"result": marked(result)}))
        else:
            self.deliver(ctx, outcome)

    def deliver(self, ctx: TurnContext, outcome: Outcome) -> None:
        """Sends the outcome's reply, and notes it in the dialogue."""
        result = outcome.result.model_copy(update={"about": outcome.result.about or outcome.picked})
        shown = self.reply(ctx, result, outcome.private)
        # The person may well answer where a private reply arrives.
        elsewhere = outcome.private and not self.event.private
        for place in (ctx, ctx.as_for(ctx.owner)) if elsewhere else (ctx,):
            dialogue = focus.after(place.dialogue, outcome, ctx.now, ctx.trace, self.journal.secret)
            chat = outcome.call.tool == "small_talk"
            place.keep_dialogue(dialogue.sending(shown) if shown and not chat else dialogue)

    def reply(self, ctx: TurnContext, result: Result, private: bool = False) -> Shown | None:
        if not result.text:
            return None
        journal, here = self.journal, self.event.address
        if private and not self.event.private:
            unreachable = ctx.reply(Result(text=ctx.say("agent.cannot_reach")), here)
            otherwise = Outgoing(to=here, reply=unreachable)
            shown = ctx.post(result, ctx.owner.address, otherwise=otherwise)
            if not journal.diverted:
                journal.diverted = True
                self.reply(ctx, Result(text=ctx.say("agent.privately")))
            return shown
        if journal.replaces and not result.file:
            shown = ctx.post(result, here, action="edit", message_id=journal.replaces)
            journal.replaces = ""
        else:
            shown = ctx.post(result, here)
        journal.said_here.append(result.text.plain)
        journal.outside |= result.outside
        return shown

    def _checked(
        self, name: str, check: CallRequest, prepared: Prepared, quiet: bool, ctx: TurnContext
    ) -> None:
        journal, found = self.journal, execute(ctx, check, prepared)
        held = journal.held.pop(name)
        if found.status == "refused":
            held, journal.checks = found.model_copy(update={"call": held.call}), []
        else:
            text = Text.join("\n", [held.result.text, found.result.text])
            outside = held.result.outside or found.result.outside
            result = held.result.model_copy(update={"text": text, "outside": outside})
            private = held.private or found.private
            held = held.model_copy(update={"result": result, "private": private})
            journal.checks = journal.checks[1:]
        if journal.checks:
            journal.held[name] = held
        else:
            self._note(name, held)
            self._settle(ctx, held, quiet)

    def _note(self, name: str, outcome: Outcome) -> None:
        # A model can make up a tool's name, out of anything that the person said.
        known = outcome.call.tool in self.services.registry.tools
        self.mark(f"{outcome.call.tool if known else 'unknown tool'}: {outcome.status}")
        light = outcome.result.model_copy(update={"file": None})
        self.journal.outcomes[name] = outcome.model_copy(update={"result": light})
