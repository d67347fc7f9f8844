"""Keeping and correcting facts."""

import re
from typing import Annotated

from pydantic import Field

from steward.contracts.index import IndexUnavailable
from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.memory.passages import Backlog, Document
from steward.domain.memory.recall import Recall
from steward.domain.memory.searchable import Searchable
from steward.language import common
from steward.language.masking import mask_cards
from steward.language.terms import words
from steward.skills.memory import models
from steward.skills.memory.models import Fact, Kept, Noticing
from steward.store.items import ItemStore
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.named import MOST_CHOICES, pick
from steward.tools.results import Ask, Ref, Refuse, Result, TryAgain, call
from steward.tools.tool import tool

RETRY_SECONDS = 60

Shared = Annotated[bool, Field(description="for everyone in this channel")]


@tool("Keep one lasting fact that the person asks you to remember, in their own words.")
def memory_save(
    ctx: ToolContext,
    text: str = "",
    note: Annotated[bool, Field(description="word for word, never replaced")] = False,
    shared: Shared = False,
) -> Result:
    ours = not note and spaces.is_about_us(text)
    store = channel_shelf(ctx) if shared or (ours and ctx.in_channel) else ctx.mine
    if not text.strip() or common.means("it", text):
        raise Ask(ctx.say("memory.ask_what"), "text")
    text = text if note else ctx.times.with_dates(text)
    kept = models.keep(store, text, ctx.now, "note" if note else "asked")
    saved = _saved(ctx, text, kept, receipt(ctx, kept))
    if store is not ctx.mine or note or not (ours or ctx.in_channel):
        return saved
    # In private, "our anniversary" need not be a channel's business, so sharing takes a tap.
    share = call("memory_share", fact=kept.fact.id)
    among = [
        s for s in ([ctx.space] if ctx.space else ctx.spaces)[:MOST_CHOICES] if ctx.is_member(s)
    ]
    choices = tuple(
        ctx.button(
            "spaces.share_button", share.but(whose=spaces.handle(s)), space=ctx.space_label(s)
        )
        for s in among
    )
    told = Text.join("\n", [saved.text, ctx.say("spaces.only_yours") if choices else ""])
    return saved.model_copy(update={"text": told, "choices": choices})


@tool("Move one of the person's facts to a space.", for_model=False)
def memory_share(ctx: ToolContext, fact: str) -> Result:
    if not (own := ctx.mine.get(Fact, fact)):
        raise Refuse(ctx.say("tools.gone"))
    ctx.remove(own)
    kept = models.keep(channel_shelf(ctx), own.title, ctx.now, "asked")
    return _saved(ctx, own.title, kept, receipt(ctx, kept))


@tool("Correct a remembered fact.", about=Fact)
def memory_change(ctx: ToolContext, which: str, text: str = "") -> Result:
    old = pick(ctx, Fact, which)
    if not text.strip():
        raise Ask(ctx.say("memory.ask_correction", line=old.line(ctx)), "text")
    store = ctx.ours if ctx.ours and old.owner != ctx.owner.id else ctx.mine
    store.remove(old)
    text = _whole(old, which, text if old.origin == "note" else ctx.times.with_dates(text))
    kept = models.keep(store, text, ctx.now, "note" if old.origin == "note" else "asked")
    lines = [ctx.say("memory.corrected", text=kept.fact.title)]
    lines += [ctx.say("memory.replaces", line=each.line(ctx)) for each in (old, *kept.replaced)]
    return _saved(ctx, text, kept, Text.join("\n", lines))


@tool("Show a fact or a note, with its date.", risk="read", about=Fact, for_model=False)
def memory_show(ctx: ToolContext, which: str) -> Result:
    fact = pick(ctx, Fact, which)
    return Result(text=fact.quote(ctx), about=Ref.to(fact), outside=fact.owner != ctx.owner.id)


@tool("Switch on or off your noting of facts unasked.")
def memory_noticing(ctx: ToolContext, on: bool) -> Result:
    ctx.put((ctx.mine.one(Noticing) or Noticing(on=on)).but(on=on))
    return Result(text=ctx.say("memory.noticing_on" if on else "memory.noticing_off"))


@tool("Bring the index level with the rows.", risk="read", for_model=False, timeout=3600)
async def memory_index(actx: AsyncToolContext, *, recall: Recall) -> Result:
    owner = await actx.transact(lambda ctx: ctx.owner)
    try:
        await recall.catch_up(owner)
    except IndexUnavailable:
        raise TryAgain(RETRY_SECONDS) from None
    return Result()


def follow_changes(ctx: ToolContext) -> None:
    """Searching catches up anyway. This makes it quick, and takes forgotten points out soon."""
    changed = {c.item.owner for c in ctx.changes if isinstance(c.item, Searchable | Document)}
    for owner in filter(None, (ctx.owner, ctx.space)):
        if owner.id in changed and not ctx.directory.items(owner).stamp(Backlog)[0]:
            ctx.as_for(owner).later(call("memory_index"))


def receipt(ctx: ToolContext, kept: Kept) -> Text:
    fact = kept.fact
    key = "known" if kept.repeat else f"kept_{fact.origin}"
    if fact.owner != ctx.owner.id and not kept.repeat:
        key = "kept_shared"
    replaced = (ctx.say("memory.replaces", line=old.line(ctx)) for old in kept.replaced)
    space = spaces.called(ctx, ctx.space) if ctx.space else ""
    return Text.join("\n", [ctx.say(f"memory.{key}", text=fact.title, space=space), *replaced])


def channel_shelf(ctx: ToolContext) -> ItemStore:
    if not ctx.ours:
        raise Refuse(ctx.say("memory.no_channel"))
    return ctx.ours


def _whole(old: Fact, which: str, text: str) -> str:
    """A correction such as "my dentist to Dr. Lee" gives a value alone, without the subject."""
    subject = re.match(r".+?(?: is | are |是)", old.title)
    if not subject:
        return text
    named, about = set(words(which)), set(words(subject[0]))
    return subject[0] + text if named and named <= about and about.isdisjoint(words(text)) else text


def _saved(ctx: ToolContext, said: str, kept: Kept, text: Text) -> Result:
    warning = ctx.say("memory.card_masked") if mask_cards(said) != said else ""
    return Result(text=Text.join("\n", [text, warning]), about=Ref.to(kept.fact))
