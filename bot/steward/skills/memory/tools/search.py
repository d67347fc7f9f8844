"""Answering from memory, and listing it."""

import logging
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from steward.contracts.index import IndexUnavailable
from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.memory.passages import Document, Passage
from steward.domain.memory.recall import Found, Recall
from steward.domain.memory.relevance import Fit
from steward.domain.memory.searchable import Searchable, searchable_kinds
from steward.language.terms import words
from steward.skills.memory.models import Fact, remembered_kinds
from steward.store.owners import Owner
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import listing
from steward.tools.results import Ref, Refuse, Result, call
from steward.tools.tool import tool

log = logging.getLogger(__name__)

How = Literal["about", "answer", "best"]
Among = Literal["all", "documents", "channel"]

MOST_SHOWN = 5
MOST_ON_A_SUBJECT = 10


@tool(
    "Search facts, notes, documents and summaries of past chats. With no query, list them.",
    risk="read",
    timeout=600,  # The first search after the index was lost rebuilds the owner's part.
)
async def memory_search(
    actx: AsyncToolContext,
    query: str = "",
    how: Annotated[How, Field(description="best: the top 5, however weak")] = "about",
    among: Among = "all",
    page: int = 1,
    *,
    recall: Recall,
) -> Finish:
    if not query.strip() or (how == "about" and not words(query)):
        return lambda ctx: _list(ctx, among, page)

    kinds = [Passage] if among == "documents" else searchable_kinds()
    person, space, shared = await actx.transact(
        lambda ctx: (ctx.owner, ctx.space, [] if ctx.space else spaces.holding(ctx, kinds))
    )
    found: list[Found] = []
    if space:
        found = _worth_showing(await search(actx, recall, [space], query, kinds), how)
    if not any(each.fit is Fit.ANSWERS for each in found) and not (space and among == "channel"):
        own = _worth_showing(await search(actx, recall, [person, *shared], query, kinds), how)
        found = own if not found or any(each.fit is Fit.ANSWERS for each in own) else found
    public = bool(space) and (among == "channel" or any(f.item.owner != person.id for f in found))

    def finish(ctx: ToolContext) -> Result:
        warning = ctx.say("memory.terms_alone") if recall.should_warn(person) else ""
        return Result(
            text=Text.join("\n\n", [_answer(ctx, query, how, found), warning]),
            listed=Ref.to(*(each.item for each in found)),
            audience="here" if public else "private",
            outside=any(isinstance(f.item, Passage) or f.item.owner != person.id for f in found),
        )

    return finish


async def search(
    actx: AsyncToolContext,
    recall: Recall,
    owners: Collection[Owner],
    query: str,
    kinds: Collection[type[Searchable]],
) -> list[Found]:
    now = actx.clock.now()
    try:
        return await recall.search_among(owners, query, now, kinds, MOST_ON_A_SUBJECT)
    except IndexUnavailable as error:
        log.warning("Cannot search memory: %s", error)
        raise Refuse(await actx.say("memory.index_down")) from None


def _worth_showing(found: list[Found], how: How) -> list[Found]:
    if how == "best":
        return found[:MOST_SHOWN]
    if how == "about":
        close = [each for each in found if each.fit >= Fit.CLOSE]
        return close or [each for each in found if each.fit is Fit.ON_SUBJECT][:MOST_SHOWN]
    if not (answers := [each for each in found if each.fit is Fit.ANSWERS]):
        return [each for each in found if each.fit is Fit.CLOSE][:1]
    # What people said of themselves outweighs a document that happens to share the words.
    return [each for each in answers if isinstance(each.item, Fact)] or answers[:1]


def _answer(ctx: ToolContext, query: str, how: How, found: list[Found]) -> Text:
    quotes = [ctx.with_origin(each.item, each.item.quote(ctx)) for each in found]
    if not found:
        return ctx.say("memory.unknown" if how == "answer" else "memory.no_match", query=query)
    if how == "answer":
        doubt = ctx.say("memory.closest") if found[0].fit is Fit.CLOSE else ""
        return Text.join("\n", [doubt, *quotes])
    lines = (Text.of(f"{number}. ", quote) for number, quote in enumerate(quotes, 1))
    doubtful = how == "about" and found[0].fit is Fit.ON_SUBJECT
    return Text.join(
        "\n", [ctx.say("memory.closest" if doubtful else f"memory.found_{how}"), *lines]
    )


def _list(ctx: ToolContext, among: Among, page: int) -> Result:
    store = ctx.ours if among == "channel" and ctx.ours else ctx.mine
    kinds = [Document] if among == "documents" else remembered_kinds()
    subject = "all" if among == "channel" and not ctx.ours else among
    if not (items := [item for kind in kinds for item in kind.candidates(ctx, store)]):
        return Result(text=ctx.say(f"memory.empty_{subject}"))
    heading = ctx.say(f"memory.list_{subject}", count=len(items))
    return listing(ctx, heading, items, call("memory_search", among=among), page)
