"""Forgetting for good: there is no Undo, so it always waits for Confirm."""

from typing import Annotated

from pydantic import Field

from steward.contracts.text import Text
from steward.dialogue.selection import readings
from steward.domain.history import completions
from steward.domain.memory.passages import Document, Passage, remove_document
from steward.domain.memory.recall import Recall
from steward.domain.memory.relevance import Fit
from steward.language import common
from steward.language.terms import words
from steward.skills.memory.models import Fact, remembered_kinds
from steward.skills.memory.scrub import scrub
from steward.skills.memory.tools.save import Shared, channel_shelf
from steward.skills.memory.tools.search import search
from steward.store.items import ItemStore
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.history import Exchange
from steward.tools.named import Named, noted, pick_all, resolve, summary
from steward.tools.results import Ask, Refuse, Result
from steward.tools.tool import tool


@tool("Forget facts, notes, documents or summaries for good.", about=Fact, timeout=600)
async def memory_forget(
    actx: AsyncToolContext,
    which: Annotated[str, Field(description="words that name them, or all")] = "",
    shared: Shared = False,
    *,
    recall: Recall,
) -> Finish:
    if not which.strip():
        raise Ask(await actx.say("memory.ask_forget"), "which")
    if common.means("all", which):
        return lambda ctx: _forget_all(ctx, channel_shelf(ctx) if shared else ctx.mine)
    if await actx.transact(lambda ctx: not _describes(which) or bool(_named(ctx, which))):
        return lambda ctx: _forget(ctx, _named(ctx, which), which)

    found = await search(actx, recall, [await actx.transact(lambda ctx: ctx.owner)], which, [Fact])
    nearest = [each.item.id for each in found if each.fit >= Fit.CLOSE][:1]
    return lambda ctx: _forget(ctx, [*ctx.mine.some(Fact, nearest)], which)


@tool("Forget a document, or all of them.", about=Document, for_model=False)
def document_forget(ctx: ToolContext, which: str) -> Result:
    return _forget(ctx, [*pick_all(ctx, Document, which)], which)


def _named(ctx: ToolContext, which: str) -> list[Named]:
    """Whatever the words could mean, since Confirm shows it all. A passage means its document."""
    kinds: list[type[Named]] = [*remembered_kinds(), *([] if _describes(which) else [Passage])]
    resolved = resolve(ctx, kinds, which)
    if resolved.missing:
        raise Refuse(ctx.say("tools.no_exception", which=resolved.missing))
    found = (*resolved.items, *resolved.besides)
    if found and not resolved.besides and not _describes(which):
        noted(ctx, which, resolved)
    documents = {item.document for item in found if isinstance(item, Passage)}
    others = [item for item in found if not isinstance(item, Passage)]
    return [*others, *(ctx.mine.some(Document, documents) if documents else ())]


def _describes(which: str) -> bool:
    """Whether the words say what a memory is about, and do not point at one or leave one out."""
    return not any(w.ids or w.pointer or w.places or w.but for w in readings(which))


def _forget(ctx: ToolContext, items: list[Named], which: str) -> Result:
    if not items and _describes(which) and _was_said(ctx, which):
        ctx.confirm(ctx.say("memory.confirm_forget_said", which=which))
        scrub(ctx.directory.items(ctx.owner), (), said=which)
        ctx.changed_more = True
        return Result(text=ctx.say("memory.forgotten", count=1), undo=False, audience="private")
    if not items:
        key = "memory.nothing_to_forget" if _describes(which) else "memory.nothing_pointed_at"
        raise Refuse(ctx.say(key, which=which), unread=True)
    _check_may(ctx, items)
    question = ctx.say("memory.confirm_forget", count=len(items))
    ctx.confirm(Text.join("\n", [question, summary(ctx, items)]), items)
    _remove(ctx, items)
    scrub(ctx.directory.items(ctx.owner), items)
    _scrub_channel(ctx, items)
    return Result(text=ctx.say("memory.forgotten", count=len(items)), undo=False)


def _was_said(ctx: ToolContext, which: str) -> bool:
    """Whether the history holds it, as done, as told to a model or as a fact since replaced."""
    asked = set(words(which))
    if completions.matching(completions.about(ctx.mine, asked), which):
        return True
    return bool(asked) and any(
        asked <= set(words(turn.said))
        for turn in ctx.mine.all(Exchange)
        if turn.id != ctx.trace and (turn.by_model or any(r.kind == Fact.kind for r in turn.made))
    )


@tool("Forget the recent turns of every chat.", for_model=False)
def history_forget(ctx: ToolContext) -> Result:
    ctx.confirm(ctx.say("memory.confirm_forget_history"))
    ctx.remove(*ctx.mine.all(Exchange))
    ctx.changed_more = True
    return Result(text=ctx.say("memory.forgotten_history"), undo=False)


def _forget_all(ctx: ToolContext, store: ItemStore) -> Result:
    items = [item for kind in remembered_kinds() for item in store.all(kind)]
    _check_may(ctx, items)
    whose = "channel" if store is ctx.ours else "all"
    ctx.confirm(ctx.say(f"memory.confirm_forget_{whose}", count=len(items)), items)
    _remove(ctx, items)
    scrub(ctx.directory.items(store.owner), items, everything=True)
    _scrub_channel(ctx, items)
    ctx.changed_more = True
    return Result(text=ctx.say(f"memory.forgotten_{whose}"), undo=False)


def _check_may(ctx: ToolContext, items: list[Named]) -> None:
    if ctx.owner.role == "guest" and any(item.owner != ctx.owner.id for item in items):
        raise Refuse(ctx.say("tools.guest"))


def _scrub_channel(ctx: ToolContext, items: list[Named]) -> None:
    """Any member's history, there or in private, may hold what the channel knew."""
    if ctx.space and (shared := [item for item in items if item.owner == ctx.space.id]):
        for member in ctx.directory.within(ctx.owner.tenant_id):
            scrub(ctx.directory.items(member), shared, chat=ctx.space.address.chat)
        for member in ctx.directory.members(ctx.space):
            scrub(ctx.directory.items(member), shared, chat=member.address.chat)


def _remove(ctx: ToolContext, items: list[Named]) -> None:
    for item in items:
        if isinstance(item, Document):
            remove_document(ctx.mine, item)
        else:
            ctx.remove(item)
