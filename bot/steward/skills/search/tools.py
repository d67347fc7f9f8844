"""`/find`."""

import logging

from steward.contracts.index import IndexUnavailable
from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.memory.recall import Found, Recall
from steward.domain.memory.searchable import searchable_kinds
from steward.skills.search import hits
from steward.skills.search.ranking import MatchQuality, SearchTerms
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import PAGE
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool

log = logging.getLogger(__name__)

LONGEST_QUERY = 200
MOST_MEMORIES = 50


@tool(
    "Search reminders, todos (done too), events, notes, facts and documents at once.",
    risk="read",
    timeout=600,  # The first search after the index was lost rebuilds the owner's part.
)
async def search_all(
    actx: AsyncToolContext, query: str = "", page: int = 1, *, recall: Recall
) -> Finish:
    if not (query := query.strip(" \n\"“”'?？")):
        raise Ask(await actx.say("search.ask"), "query")
    if len(query) > LONGEST_QUERY:
        raise Refuse(await actx.say("search.too_long", limit=LONGEST_QUERY))
    kinds = searchable_kinds()
    among = await actx.transact(lambda ctx: [ctx.owner, *spaces.holding(ctx, kinds)])
    found: list[Found] | None = None
    try:
        found = await recall.search_among(among, query, actx.clock.now(), kinds, MOST_MEMORIES)
    except IndexUnavailable as error:
        log.warning("Cannot search memory: %s", error)

    def finish(ctx: ToolContext) -> Result:
        asked = SearchTerms(query)
        every: list[hits.SearchHit] = []
        for store in ctx.stores():
            recalled = [each for each in found or [] if each.item.owner == store.owner.id]
            every += [*hits.scheduled(ctx, store, asked), *hits.remembered(store, asked, recalled)]
        result = _page(ctx, query, _ranked(ctx, every), page)
        if found is None:
            text = Text.join("\n", [result.text, ctx.say("search.no_memories")])
            return result.model_copy(update={"text": text})
        return result

    return finish


def _ranked(ctx: ToolContext, found: list[hits.SearchHit]) -> list[hits.SearchHit]:
    """What only resembles the words is shown when nothing has them."""
    sure = any(hit.match >= MatchQuality.DETAILS for hit in found)
    kept = (hit for hit in found if not sure or hit.match >= MatchQuality.NEARLY)
    return sorted(kept, key=lambda hit: hit.rank(ctx.now.timestamp()))


def _page(ctx: ToolContext, query: str, found: list[hits.SearchHit], page: int) -> Result:
    if not found:
        return Result(text=ctx.say("search.nothing", query=query))
    last = -(-len(found) // PAGE)
    page = max(1, min(page, last))
    start, end = (page - 1) * PAGE, page * PAGE
    key = "search.found" if found[0].match >= MatchQuality.DETAILS else "search.closest"
    lines = (Text.of(f"{n}. ", hit.line(ctx)) for n, hit in enumerate(found[start:end], start + 1))
    turns = [("tools.back", page - 1), ("tools.more", page + 1)]
    listed = Ref.to(*(hit.item for hit in found[:end]))
    return Result(
        text=Text.join("\n", [ctx.say(key, count=len(found), query=query), *lines]),
        choices=tuple(
            ctx.button(label, call("search_all", query=query, page=number))
            for label, number in turns
            if 1 <= number <= last
        ),
        listed=listed,
        about=listed if len(found) == 1 else (),
        outside=any(hit.item.owner != ctx.owner.id for hit in found[start:end]),
    )
