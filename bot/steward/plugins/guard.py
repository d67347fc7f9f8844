"""Runs an outside tool. Its effects lie outside any transaction of Steward's, so whatever cannot
be known about them is said, and never guessed."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from pydantic import BaseModel, create_model
from pydantic_core import to_jsonable_python

from steward.contracts import plugins
from steward.contracts.plugins import EVERYONE, Context, Declaration
from steward.contracts.servers import ServerDown
from steward.contracts.text import Text
from steward.domain import tickets
from steward.domain.outside_text import LONGEST, trimmed
from steward.plugins import time_arguments
from steward.plugins.views import as_words, exactly
from steward.store.items import Item
from steward.tools import buttons
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.results import Call, Failed, Refuse, Result, Unconfirmed, call
from steward.tools.tool import Tool

log = logging.getLogger(__name__)

Invoke = Callable[[Callable[..., Any], Context, dict[str, Any]], Awaitable[object]]

_Undoing = create_model("undo", key=str, arguments=dict[str, Any])


class Attempt(Item):
    """Noted before an outside change begins."""

    kind: ClassVar[str] = "attempt"
    call_key: str
    turn: str
    at: datetime

    def key(self) -> str:
        return self.call_key

    def expires_at(self) -> datetime:
        return self.at + buttons.KEPT + timedelta(days=1)


@dataclass(frozen=True)
class Guard:
    declared: Declaration
    source: str
    """The plug-in's or server's name."""
    schema: type[BaseModel]
    invoke: Invoke
    heading: str = ""
    """Says what the tool does, in a preview. A server's own words are not trusted with that."""
    personal: bool = False
    """It knows who is calling, so its answers are not for a channel."""

    def tools(self) -> list[Tool]:
        declared = self.declared
        risk = "change" if declared.approver else "confirm" if declared.preview else declared.risk
        hint = f" Such as: {'; '.join(declared.examples[:3])}" if declared.examples else ""
        main = Tool(
            self._run,
            declared.name,
            declared.description + hint,
            risk,
            declared.roles,
            about=None,
            for_model=True,
            secret=False,
            # The preview and the call each have their own limit, which strikes first.
            timeout=declared.timeout * 2 + 60,
            schema=time_arguments.taking_words(self.schema) if self._moments else self.schema,
            previews=risk == "confirm",
            source=self.source,
            examples=declared.examples,
            phrases=declared.phrases,
        )
        if not declared.undo:
            return [main]
        hidden = replace(main, for_model=False, previews=False, examples=(), phrases=())
        name = f"{declared.name}.undo"
        return [
            main,
            replace(hidden, function=self._undo, name=name, risk="change", schema=_Undoing),
        ]

    @cached_property
    def _moments(self) -> time_arguments.Kinds:
        return time_arguments.kinds_in(self.schema)

    async def _run(self, actx: AsyncToolContext, /, **given: Any) -> Result | Finish:
        declared = self.declared
        times = await self._settled(actx, given)
        arguments, written = (
            given | times,
            {name: time_arguments.written(times[name]) for name in times},
        )
        asked = Call(tool=declared.name, arguments=to_jsonable_python(given | written))
        context = await self._context(actx, asked)
        if declared.risk == "read":
            text = await self._ask(actx, declared.function, context, arguments, changes=False)
            return Result(text=trimmed(text) or await actx.say("plugins.empty"), outside=True)
        begun = await actx.transact(lambda ctx: _attempt(ctx, context.key))
        if not begun and (role := declared.approver):
            if not (ticket := await actx.transact(tickets.approved)):
                summary = await self._summary(actx, asked, context, arguments)
                return lambda ctx: tickets.file(ctx, asked, summary, role)
            # The person may have written in another language since they asked.
            as_asked = replace(context, language=ticket.language)
            if ticket.summary != await self._summary(actx, asked, as_asked, arguments):
                raise Refuse(await actx.say("approvals.outdated"))
        elif not begun and (declared.preview or declared.risk == "confirm"):
            await self._confirm(actx, asked, context, arguments)
        text = await self._change(actx, declared.function, context, arguments, context.key)
        undo = call(f"{declared.name}.undo", key=context.key, arguments=asked.arguments)
        return _receipt(text, "plugins.done", undo if declared.undo else None, declared.name)

    async def _undo(self, actx: AsyncToolContext, /, key: str, arguments: dict[str, Any]) -> Finish:
        assert self.declared.undo
        context = replace(await self._context(actx, Call(tool=self.declared.name)), key=key)
        typed = dict(self.schema.model_validate(arguments))
        typed |= await self._settled(actx, arguments)
        text = await self._change(actx, self.declared.undo, context, typed, f"{key}.undo")
        return _receipt(text, "tools.undone", None, self.declared.name)

    async def _settled(self, actx: AsyncToolContext, given: dict[str, Any]) -> dict[str, date]:
        if not self._moments:
            return {}
        return await actx.transact(lambda ctx: time_arguments.settled(ctx, self._moments, given))

    async def _confirm(
        self, actx: AsyncToolContext, asked: Call, context: Context, arguments: dict[str, Any]
    ) -> None:
        if preview := self.declared.preview:
            words = await self._ask(actx, preview, context, arguments, changes=False)
            shown = trimmed(words)
        else:
            shown = exactly(self.heading, asked)
            words = shown.plain

        def confirm(ctx: ToolContext) -> None:
            if (fingerprint := ctx.owner.key.digest(words)) != actx.confirmed:
                text = Text.join("\n", [ctx.say("tools.shall_i"), shown])
                times = {name: asked.arguments[name] for name in self._moments}
                raise Unconfirmed(text, fingerprint, times, outside=bool(preview))

        await actx.transact(confirm)

    async def _summary(
        self, actx: AsyncToolContext, asked: Call, context: Context, arguments: dict[str, Any]
    ) -> str:
        """What an approver decides on, which is never cut short."""
        if preview := self.declared.preview:
            words = await self._ask(actx, preview, context, arguments, changes=False)
        else:
            words = exactly(self.heading, asked).plain
        if len(words) > LONGEST:
            raise Refuse(await actx.say("plugins.too_long"))
        return words

    async def _change(
        self,
        actx: AsyncToolContext,
        function: Callable[..., Any],
        context: Context,
        arguments: dict[str, Any],
        key: str,
    ) -> str:
        def begin(ctx: ToolContext) -> Attempt | None:
            if not (earlier := _attempt(ctx, key)):
                ctx.directory.items(ctx.owner).put(
                    Attempt(call_key=key, turn=ctx.trace, at=ctx.now)
                )
            elif earlier.turn != ctx.trace:
                raise Refuse(ctx.say("tools.undo_gone"))
            return earlier

        def withdraw(ctx: ToolContext) -> None:
            if attempt := _attempt(ctx, key):
                ctx.directory.items(ctx.owner).remove(attempt)

        again = await actx.transact(begin)
        if not again or self.declared.idempotent:
            try:
                return await self._ask(actx, function, context, arguments, changes=True)
            except Refuse:
                # A refusal speaks for this run, and says nothing of one that was cut off.
                if not again:
                    await actx.transact(withdraw)
                    raise
        raise Failed(await actx.say("plugins.interrupted", tool=self.declared.name), unsure=True)

    async def _ask(
        self,
        actx: AsyncToolContext,
        function: Callable[..., Any],
        context: Context,
        arguments: dict[str, Any],
        changes: bool,
    ) -> str:
        names, reason = {"tool": self.declared.name, "source": self.source}, Text()
        try:
            async with asyncio.timeout(self.declared.timeout):
                return as_words(await self.invoke(function, context, arguments))
        except plugins.Refuse as refusal:
            reason = trimmed(str(refusal))
            if self.declared.risk != "read" or not reason:
                reason = await actx.say("plugins.refused", reason=reason)
            raise Refuse(Result(text=reason, outside=True)) from None
        except ServerDown:
            raise Refuse(await actx.say("plugins.unreachable", **names)) from None
        except plugins.Failure as failure:
            what, reason = "reported", trimmed(str(failure))
        except Exception as error:
            log.error("tool %s of %s failed", *names.values(), exc_info=error)
            what = "timed_out" if isinstance(error, TimeoutError) else "failed"
        lines = [
            await actx.say(f"plugins.{what}", reason=reason, **names),
            await actx.say("plugins.unsure" if changes else "plugins.unchanged"),
        ]
        raise Failed(Result(text=Text.join("\n", lines), outside=bool(reason)), unsure=changes)

    async def _context(self, actx: AsyncToolContext, asked: Call) -> Context:
        actx.touched_private |= self.personal or set(self.declared.roles) != set(EVERYONE)
        arguments = json.dumps(asked.arguments, sort_keys=True)

        def describe(ctx: ToolContext) -> Context:
            assert ctx.owner.role
            return Context(
                user=f"{ctx.owner.address.tenant}:{ctx.owner.address.chat}",
                name=ctx.profile.name,
                role=ctx.owner.role,
                language=ctx.profile.language,
                now=ctx.now.astimezone(ZoneInfo(ctx.times.zone or "UTC")),
                key=ctx.owner.key.digest(ctx.trace, actx.step, asked.tool, arguments),
                folder=ctx.settings.home / "plugins" / self.source,
            )

        return await actx.transact(describe)


def _attempt(ctx: ToolContext, key: str) -> Attempt | None:
    return ctx.directory.items(ctx.owner).one(Attempt, key)


def _receipt(words: str, otherwise: str, undo: Call | None, tool: str) -> Finish:
    def finish(ctx: ToolContext) -> Result:
        ctx.changed_more = ctx.approved = True
        text = trimmed(words) or ctx.say(otherwise, tool=tool)
        return Result(text=text, undo=undo or False, outside=bool(words))

    return finish
