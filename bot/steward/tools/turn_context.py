"""The engine's side of the tool contexts, with the transaction and the services.

Skills, the domain and plug-ins may not import this module: import-linter checks it.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Self, TypeVar

from steward.contracts.chat import Chat, Traits
from steward.contracts.frozen import Frozen
from steward.contracts.messages import Address, Reply
from steward.contracts.model import Answer, Progress, Request
from steward.contracts.text import Text
from steward.dialogue.resolver import Resolved, Resolver, Source
from steward.dialogue.state import Dialogue, Shown
from steward.store import memberships, queues
from steward.store.database import Tx
from steward.store.directory import AuditLog, Directory
from steward.store.items import KINDS
from steward.store.owners import Owner
from steward.tools.async_context import AsyncToolContext
from steward.tools.buttons import button_set_id
from steward.tools.context import Picked, ToolContext
from steward.tools.membership_checks import MembershipChecks
from steward.tools.messages import Outgoing, Ring
from steward.tools.named import SLICE
from steward.tools.results import Call, Result, call
from steward.tools.services import Services

T = TypeVar("T")

RIGHT_OF_WAY = 0.04
"""Seconds after a message arrives, enough for most turns, in which long work pauses."""


class Job(Frozen):
    """A call to make in the background, for the queue entry's owner."""

    call: Call
    if_failed: Call | None = None


class TurnContext(ToolContext):
    def __init__(
        self,
        services: Services,
        tx: Tx,
        owner: Owner,
        here: Address,
        space: Owner | None = None,
        **fields: Any,
    ) -> None:
        self.services, self.tx = services, tx
        self._dialogue: Dialogue | None = None
        super().__init__(
            owner=owner,
            here=here,
            space=space,
            clock=services.clock,
            settings=services.settings,
            directory=Directory(tx),
            audit=AuditLog(tx, owner.tenant_id),
            has_model=services.model is not None,
            **fields,
        )

    @classmethod
    def at_home(cls, services: Services, tx: Tx, owner: Owner, trace: str = "") -> Self:
        """Return a context in the owner's own chat, with nobody asking."""
        space = owner if owner.kind == "space" else None
        return cls(services, tx, owner, owner.address, space, trace=trace)

    @property
    def traits(self) -> Traits:
        chat = self.services.chats.get(self.here.platform)
        # A linked account's platform may be served by another process.
        return chat.traits if chat else Traits(platform=self.here.platform, text_limit=0)

    @property
    def spaces(self) -> list[Owner]:
        if unsurveyed := memberships.unsurveyed(self.tx, self.owner):
            self.cache(MembershipChecks).require(self.trace, self.owner, unsurveyed, survey=True)
        return memberships.spaces_of(self.tx, self.owner)

    def is_member(self, space: Owner) -> bool:
        if space.kind != "space" or space.tenant_id != self.owner.tenant_id:
            return False
        self.cache(MembershipChecks).require(self.trace, self.owner, [space])
        known = memberships.is_in(self.tx, space, self.owner)
        # Where the platform does not say, being in the chat is all that there is to go by.
        return space.address.chat == self.here.chat if known is None else known

    def as_for(self, other: Owner) -> Self:
        return type(self)(self.services, self.tx, other, other.address, trace=self.trace)

    def update_profile(self, **fields: Any) -> None:
        zone = self.times.zone
        self.owner = self.directory.update(self.owner, **fields)
        self.changed_more = True
        if self.times.zone != zone:
            for kind, move in self.services.registry.rezoned.items():
                if self.mine.count(KINDS[kind]) > SLICE:
                    self.later(call("zone_follow", kind=kind))
                    continue
                for item in self.mine.all(KINDS[kind]):
                    move(self, item)
            for zone_changed in self.services.registry.zone_changed:
                zone_changed(self)

    def invite_link(self, code: str) -> str | None:
        return self.services.chats[self.here.platform].invite_link(code)

    def cache(self, kind: Callable[[], T]) -> T:
        return self.services.provide(kind)

    def run(self, call: Call) -> Result:
        result: Result = self.services.registry.tools[call.tool].function(self, **call.arguments)
        return result

    def later(self, call: Call, delay: float = 0, if_failed: Call | None = None) -> None:
        job, home = Job(call=call, if_failed=if_failed), self.owner.address
        tool = call.tool
        queues.push(self.tx, "jobs", self.owner, home, job, lane=tool, pool=tool, delay=delay)

    def say(self, key: str, /, **values: object) -> Text:
        values["/"] = self.traits.command_prefix
        wording = self.services.registry.wording
        # "Your calendar" has a second wording, for a tool that is serving a space.
        shared = "spaces." + key.replace(".", "_")
        if self.space and self.shares_own and wording.has(shared):
            key, values["space"] = shared, self.space_label(self.space)
        return wording.say(self.profile.language, key, values)

    def notify(self, result: Result, otherwise: Outgoing | None = None, topic: str = "") -> None:
        to = self.owner.address.model_copy(update={"thread": topic})
        if self.profile.rings_there and (other := self.directory.partner(self.owner)):
            otherwise = Outgoing(to=to, reply=self.reply(result, to), otherwise=otherwise)
            to = other.address
        shown = self.post(result, to, urgent=False, otherwise=otherwise, due_at=self.due_at)
        if self.owner.kind == "person" and (result.about or result.listed):
            self.note_rung(shown)

    def ring(self, ring: Ring, topic: str = "") -> None:
        to = self.owner.address.model_copy(update={"thread": topic})
        if self.profile.rings_there and (other := self.directory.partner(self.owner)):
            ring = ring.model_copy(update={"otherwise": Outgoing(to=to, rings=(ring,))})
            to = other.address
        outgoing = Outgoing(to=to, rings=(ring,), trace=self.trace)
        queues.push(self.tx, "outbox", self.owner, to, outgoing, urgent=False)

    def note_rung(self, shown: Shown) -> None:
        """Make an unprompted message the focus of the owner's own chat."""
        dialogue = self._dialogue_in(self.owner.address.chat)
        self.directory.items(self.owner).put(dialogue.ringing(shown))

    def post(self, result: Result, to: Address, urgent: bool = True, **how: Any) -> Shown:
        if result.file:
            sorry = Reply(text=self.say("tools.file_unsent", name=result.file.name))
            how["otherwise"] = Outgoing(to=to, reply=sorry, otherwise=how.get("otherwise"))
        reply = self.reply(result, to)
        shown = Shown(
            at=self.now,
            turn=self.trace,
            about=result.about,
            listed=result.listed,
            buttons=button_set_id(reply.buttons[0][0].id) if reply.buttons else "",
            rang=bool(how.get("due_at")),
        )
        answerable = shown.about or shown.listed or shown.buttons or result.asks
        how["shown"] = shown if answerable else None
        outgoing = Outgoing(to=to, reply=reply, trace=self.trace, **how)
        queues.push(self.tx, "outbox", self.owner, to, outgoing, urgent=urgent)
        return shown

    def resolve(
        self, sources: Sequence[Source[Picked]], which: str, **filters: str
    ) -> Resolved[Picked]:
        resolver = Resolver(sources, self.dialogue, self.times.present, self.profile.language)
        return resolver.resolve(which, **filters)

    @property
    def dialogue(self) -> Dialogue:
        if self._dialogue is None:
            self._dialogue = self._dialogue_in(self.here.chat)
        return self._dialogue

    def keep_dialogue(self, dialogue: Dialogue) -> None:
        self._dialogue = self.directory.items(self.owner).put(dialogue)

    def _dialogue_in(self, chat: str) -> Dialogue:
        kept = self.directory.items(self.owner).one(Dialogue, chat)
        return kept or Dialogue(chat=chat, at=self.now)


class AsyncTurnContext(AsyncToolContext):
    def __init__(
        self,
        services: Services,
        open_context: Callable[[Tx], TurnContext],
        show_progress: Callable[[str], Awaitable[None]],
        step: str = "",
    ) -> None:
        self.services, self.open_context = services, open_context
        self.entered: tuple[Owner, bool] | None = None
        """The arguments of `ToolContext.enter`, for each transaction of a call about a space."""
        super().__init__(
            clock=services.clock, settings=services.settings, show_progress=show_progress, step=step
        )

    async def transact(self, step: Callable[[TurnContext], T]) -> T:
        def run(tx: Tx) -> T:
            ctx = self.open_context(tx)
            ctx.confirmed = self.confirmed
            if self.entered:
                ctx.enter(*self.entered)
            try:
                return step(ctx)
            finally:
                self.touched_private |= ctx.touched_private

        return await self.services.database.run(run)

    async def give_way(self) -> None:
        await asyncio.sleep(self.services.shared(_Traffic).clear_at - time.monotonic())

    async def chat(self) -> Chat:
        return self.services.chats[await self.transact(lambda ctx: ctx.here.platform)]

    async def ask_model(self, request: Request, progress: Progress | None = None) -> Answer:
        return await self.services.ask_model(request, progress)


class _Traffic:
    def __init__(self, services: Services) -> None:
        self.clear_at = 0.0
        services.database.listen("inbox", self._arrived)

    def _arrived(self, _at: float) -> None:
        self.clear_at = time.monotonic() + RIGHT_OF_WAY
