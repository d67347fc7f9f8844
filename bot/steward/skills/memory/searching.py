"""Answering from memory, and listing it."""

import logging
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from steward.contracts.index import IndexUnavailable
from steward.contracts.text import Text
from steward.skills.memory.facts import Fact
from steward.skills.memory.floor import Fit
from steward.skills.memory.glossary import Term
from steward.skills.memory.passages import Document, Passage
from steward.skills.memory.recall import Found, open_recall
from steward.skills.memory.searchable import Searchable, searchable_kinds
from steward.skills.memory.terms import words
from steward.store.owners import Owner
from steward.tools.errand import Errand, Finish
from steward.tools.named import Named, listing
from steward.tools.results import Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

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
    errand: Errand,
    query: str = "",
    how: Annotated[How, Field(description="best: the top 5, however weak")] = "about",
    among: Among = "all",
    page: int = 1,
) -> Finish:
    if not query.strip() or (how == "about" and not words(query)):
        return lambda work: _list(work, among, page)

    kinds = [Passage] if among == "documents" else searchable_kinds()
    person, space = await errand.work(lambda work: (work.owner, work.space))
    found: list[Found] = []
    if space:
        found = _worth_showing(await search(errand, space, query, kinds), how)
    if not any(each.fit is Fit.ANSWERS for each in found) and not (space and among == "channel"):
        own = _worth_showing(await search(errand, person, query, kinds), how)
        found = own if not found or any(each.fit is Fit.ANSWERS for each in own) else found
    public = bool(space) and (among == "channel" or any(f.item.owner != person.id for f in found))
    recall = errand.services.shared(open_recall)

    def finish(work: Work) -> Result:
        warning = work.say("memory.terms_alone") if recall.should_warn(person) else ""
        return Result(
            text=Text.join("\n\n", [_answer(work, query, how, found), warning]),
            listed=Ref.to(*(each.item for each in found)),
            audience="here" if public else "private",
            outside=any(isinstance(f.item, Passage) or f.item.owner != person.id for f in found),
        )

    return finish


async def search(
    errand: Errand, owner: Owner, query: str, kinds: Collection[type[Searchable]]
) -> list[Found]:
    recall, now = errand.services.shared(open_recall), errand.services.clock.now()
    try:
        return await recall.search(owner, query, now, kinds, MOST_ON_A_SUBJECT)
    except IndexUnavailable as error:
        log.warning("Cannot search memory: %s", error)
        raise Refuse(await errand.say("memory.index_down")) from None


def _worth_showing(found: list[Found], how: How) -> list[Found]:
    if how == "best":
        return found[:MOST_SHOWN]
    if how == "about":
        return [each for each in found if each.fit >= Fit.CLOSE]
    if not (answers := [each for each in found if each.fit is Fit.ANSWERS]):
        return [each for each in found if each.fit is Fit.CLOSE][:1]
    # What people said of themselves outweighs a document that happens to share the words.
    return [each for each in answers if isinstance(each.item, Fact)] or answers[:1]


def _answer(work: Work, query: str, how: How, found: list[Found]) -> Text:
    quotes = [each.item.quote(work) for each in found]
    if not found:
        return work.say("memory.unknown" if how == "answer" else "memory.no_match", query=query)
    if how == "answer":
        doubt = work.say("memory.closest") if found[0].fit is Fit.CLOSE else ""
        return Text.join("\n", [doubt, *quotes])
    lines = (Text.of(f"{number}. ", quote) for number, quote in enumerate(quotes, 1))
    return Text.join("\n", [work.say(f"memory.found_{how}"), *lines])


def remembered_kinds() -> list[type[Named]]:
    """Everything that can be listed and forgotten by itself."""
    others = [kind for kind in searchable_kinds() if kind not in (Fact, Passage)]
    return [Fact, Document, Term, *others]


def _list(work: Work, among: Among, page: int) -> Result:
    shelf = work.ours if among == "channel" and work.ours else work.mine
    kinds = [Document] if among == "documents" else remembered_kinds()
    subject = "all" if among == "channel" and not work.ours else among
    if not (items := [item for kind in kinds for item in shelf.all(kind)]):
        return Result(text=work.say(f"memory.empty_{subject}"))
    heading = work.say(f"memory.list_{subject}", count=len(items))
    return listing(work, heading, items, call("memory_search", among=among), page)
