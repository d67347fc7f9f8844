"""Every call to a model goes through here: which model, how many at once, and who pays."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal
from zlib import crc32

from steward import metrics
from steward.contracts.model import (
    Answer,
    ModelError,
    ModelMessage,
    ModelRejected,
    Progress,
    Request,
    Usage,
    Words,
)
from steward.domain.usage import ledger
from steward.language.masking import Veil
from steward.settings import Settings
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.results import Refuse

log = logging.getLogger(__name__)

Depth = Literal["light", "deep"]

LONGEST_ANSWER: dict[Depth, int] = {"light": 4096, "deep": 8192}
"""Tokens."""
BYTES_A_TOKEN = 3
"""High for English and about right for Chinese."""

_PICTURES: Any = {"messages": {"__all__": {"blocks": {"__all__": {"jpeg"}}}}}


@dataclass(frozen=True)
class Variant:
    name: str
    models: dict[Depth, str]
    prompt: str = ""
    """In place of the usual system prompt."""


def variant_for(person_id: str, settings: Settings) -> Variant:
    """Raising the percentage only adds people to the trial."""
    light, deep = settings.light_model, settings.deep_model
    if crc32(person_id.encode()) % 100 >= settings.trial_percent:
        return Variant("usual", {"light": light, "deep": deep})
    light, deep = settings.trial_light_model or light, settings.trial_deep_model or deep
    return Variant("trial", {"light": light, "deep": deep}, settings.trial_prompt)


def obstacle(ctx: ToolContext) -> str | None:
    """Why no model may be called for this person now, as the end of a `cannot_` wording key."""
    if not ctx.has_model:
        return "no_model"
    if not (ctx.profile.models and ctx.owner.role):
        return "switched_off"
    left = ledger.allowance(ctx)
    return left if left in ("spent", "all_spent") else None


def failure(error: ModelError) -> str:
    return "rejected" if isinstance(error, ModelRejected) else "outage"


async def ask(
    model: Callable[[Request, Progress], Awaitable[Answer]],
    request: Request,
    seconds: float,
    progress: Progress | None = None,
) -> Answer:
    """`seconds` includes the wait for a free slot. The caller charges for the answer."""
    written = ""

    def note(text: str) -> None:
        nonlocal written
        written = text
        if progress:
            progress(text)

    try:
        async with asyncio.timeout(seconds):
            return await model(request, note)
    except (ModelError, TimeoutError) as error:
        log.warning("%s gave no answer: %r", request.model, error)
        failed = error if isinstance(error, ModelError) else ModelError("out of time")
        if written:
            sent = request.model_dump_json(exclude=_PICTURES)
            usage = Usage(input=_tokens(sent), output=_tokens(written))
            failed.unfinished = Answer(blocks=(), usage=usage, model=request.model)
        raise failed from None


async def ask_and_charge(actx: AsyncToolContext, request: Request) -> Answer:
    try:
        answer = await ask(actx.ask_model, request, actx.settings.turn_timeout)
    except ModelError as error:
        if error.unfinished:
            await _charge(actx, error.unfinished)
        raise
    await _charge(actx, answer)
    return answer


async def _charge(actx: AsyncToolContext, answer: Answer) -> None:
    person, cost = await actx.transact(lambda ctx: (ctx.owner, ledger.charge(ctx, answer)))
    labels = ("tools", variant_for(person.id, actx.settings).name)
    metrics.tokens.labels(*labels).inc(cost.tokens)
    metrics.dollars.labels(*labels).inc(cost.dollars)


async def ask_light(
    actx: AsyncToolContext, instructions: str, material: str, shape: dict[str, Any] | None = None
) -> str:
    person = await actx.transact(lambda ctx: ctx.owner)
    request = Request(
        model=variant_for(person.id, actx.settings).models["light"],
        system=instructions,
        messages=(ModelMessage(role="user", blocks=(Words(text=material),)),),
        max_tokens=LONGEST_ANSWER["light"],
        shape=shape,
    )
    return (await ask_and_charge(actx, request)).text


async def consult(
    actx: AsyncToolContext, instructions: str, material: str, shape: dict[str, Any] | None = None
) -> str:
    """For a tool that needs the light model. If there is no answer, it ends the call with why."""
    veil = Veil()
    if not (why := await actx.transact(obstacle)):
        try:
            return veil.reveal(await ask_light(actx, instructions, veil.hide(material), shape))
        except ModelError as error:
            why = failure(error)
    raise Refuse(await actx.say(f"usage.cannot_{why}"))


def _tokens(text: str) -> int:
    return len(text.encode()) // BYTES_A_TOKEN
