"""Forgetting for good: there is no Undo, so it always waits for Confirm."""

import re
from typing import Annotated

from pydantic import Field

from steward.contracts.text import Text
from steward.language import common
from steward.skills.memory.facts import Fact
from steward.skills.memory.floor import Fit
from steward.skills.memory.naming import matching, points
from steward.skills.memory.passages import Document, Passage, remove_document
from steward.skills.memory.saving import Shared, channel_shelf
from steward.skills.memory.searching import remembered_kinds, search
from steward.skills.memory.terms import words
from steward.skills.memory.traces import scrub
from steward.store import owners
from steward.store.items import Shelf
from steward.tools.errand import Errand, Finish
from steward.tools.history import Exchange
from steward.tools.named import Named, find, pick_all, summary
from steward.tools.results import Ask, Refuse, Result
from steward.tools.tool import tool
from steward.tools.work import Work

_AND = re.compile(r"(?:[\s,，、&和]|and)+")


@tool("Forget facts, notes, documents or summaries for good.", about=Fact, timeout=600)
async def memory_forget(
    errand: Errand,
    which: Annotated[str, Field(description="words that name them, or all")] = "",
    shared: Shared = False,
) -> Finish:
    if not which.strip():
        raise Ask(await errand.say("memory.ask_forget"), "which")
    if common.means("all", which):
        return lambda work: _forget_all(work, channel_shelf(work) if shared else work.mine)
    if await errand.work(lambda work: points(work, which) or bool(_named(work, which))):
        return lambda work: _forget(work, _named(work, which), which)
    if len(places := _AND.split(which)) > 1 and all(map(str.isdecimal, places)):
        return lambda work: _forget(work, _at_places(work, places), which)

    found = await search(errand, await errand.work(lambda work: work.owner), which, [Fact])
    nearest = [each.item.id for each in found if each.fit >= Fit.CLOSE][:1]
    return lambda work: _forget(work, [*work.mine.some(Fact, nearest)], which)


@tool("Forget a document, or all of them.", about=Document, for_model=False)
def document_forget(work: Work, which: str) -> Result:
    return _forget(work, [*pick_all(work, Document, which)], which)


def _named(work: Work, which: str) -> list[Named]:
    if points(work, which) and (passages := find(work, Passage, which)):
        return [*work.mine.some(Document, {passage.document for passage in passages})]
    return matching(work, remembered_kinds(), which)


def _at_places(work: Work, places: list[str]) -> list[Named]:
    found = (item for place in places if points(work, place) for item in _named(work, place))
    return list({item.id: item for item in found}.values())


def _forget(work: Work, items: list[Named], which: str) -> Result:
    if not items and not points(work, which) and _was_said(work, which):
        work.confirm(work.say("memory.confirm_forget_said", which=which))
        scrub(Shelf(work.tx, work.owner), (), said=which)
        work.changed_more = True
        return Result(text=work.say("memory.forgotten", count=1), undo=False, audience="private")
    if not items:
        key = "memory.nothing_pointed_at" if points(work, which) else "memory.nothing_to_forget"
        raise Refuse(work.say(key, which=which))
    _check_may(work, items)
    question = work.say("memory.confirm_forget", count=len(items))
    work.confirm(Text.join("\n", [question, summary(work, items)]), items)
    _remove(work, items)
    scrub(Shelf(work.tx, work.owner), items)
    _scrub_channel(work, items)
    return Result(text=work.say("memory.forgotten", count=len(items)), undo=False)


def _was_said(work: Work, which: str) -> bool:
    """Whether the history holds it, as something told to a model or a fact since replaced."""
    asked = set(words(which))
    return bool(asked) and any(
        asked <= set(words(turn.said))
        for turn in work.mine.all(Exchange)
        if turn.id != work.trace and (turn.by_model or any(r.kind == Fact.kind for r in turn.made))
    )


@tool("Forget the recent turns of every chat.", for_model=False)
def history_forget(work: Work) -> Result:
    work.confirm(work.say("memory.confirm_forget_history"))
    work.remove(*work.mine.all(Exchange))
    work.changed_more = True
    return Result(text=work.say("memory.forgotten_history"), undo=False)


def _forget_all(work: Work, shelf: Shelf) -> Result:
    items = [item for kind in remembered_kinds() for item in shelf.all(kind)]
    _check_may(work, items)
    whose = "channel" if shelf is work.ours else "all"
    work.confirm(work.say(f"memory.confirm_forget_{whose}", count=len(items)), items)
    _remove(work, items)
    scrub(Shelf(work.tx, shelf.owner), items, everything=True)
    _scrub_channel(work, items)
    work.changed_more = True
    return Result(text=work.say(f"memory.forgotten_{whose}"), undo=False)


def _check_may(work: Work, items: list[Named]) -> None:
    if work.owner.role == "guest" and any(item.owner != work.owner.id for item in items):
        raise Refuse(work.say("tools.guest"))


def _scrub_channel(work: Work, items: list[Named]) -> None:
    """Any member's history of the channel may hold what the channel knew."""
    if work.space and (shared := [item for item in items if item.owner == work.space.id]):
        for member in owners.within(work.tx, work.owner.tenant_id):
            scrub(Shelf(work.tx, member), shared, chat=work.here.chat)


def _remove(work: Work, items: list[Named]) -> None:
    for item in items:
        if isinstance(item, Document):
            remove_document(work.mine, item)
        else:
            work.remove(item)
