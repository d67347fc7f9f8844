"""Keeping and correcting facts."""

import re
from typing import Annotated

from pydantic import Field

from steward.contracts.index import IndexUnavailable
from steward.contracts.text import Text
from steward.language import common
from steward.language.masking import mask_cards
from steward.skills.memory import facts
from steward.skills.memory.facts import Fact, Kept, Noticing
from steward.skills.memory.naming import matching
from steward.skills.memory.passages import Backlog, Document
from steward.skills.memory.recall import open_recall
from steward.skills.memory.searchable import Searchable
from steward.skills.memory.terms import words
from steward.store.items import Shelf
from steward.tools.errand import Errand
from steward.tools.named import pick
from steward.tools.results import Ask, Ref, Refuse, Result, TryAgain, call
from steward.tools.tool import tool
from steward.tools.work import Work

RETRY_SECONDS = 60

Shared = Annotated[bool, Field(description="for everyone in this channel")]


@tool("Keep one lasting fact that the person asks you to remember, in their own words.")
def memory_save(
    work: Work,
    text: str = "",
    note: Annotated[bool, Field(description="word for word, never replaced")] = False,
    shared: Shared = False,
) -> Result:
    shelf = channel_shelf(work) if shared else work.mine
    if not text.strip() or common.means("it", text):
        raise Ask(work.say("memory.ask_what"), "text")
    kept = facts.keep(shelf, text, work.now, "note" if note else "asked")
    return _saved(work, text, kept, receipt(work, kept))


@tool("Correct a remembered fact.", about=Fact)
def memory_change(work: Work, which: str, text: str = "") -> Result:
    found = matching(work, [Fact], which)
    old = found[0] if len(found) == 1 else pick(work, Fact, which)
    if not text.strip():
        raise Ask(work.say("memory.ask_correction", line=old.line(work)), "text")
    shelf = work.ours if work.ours and old.owner != work.owner.id else work.mine
    shelf.remove(old)
    text = _whole(old, which, text)
    kept = facts.keep(shelf, text, work.now, "note" if old.origin == "note" else "asked")
    lines = [work.say("memory.corrected", text=kept.fact.title)]
    lines += [work.say("memory.replaces", line=each.line(work)) for each in (old, *kept.replaced)]
    return _saved(work, text, kept, Text.join("\n", lines))


@tool("Switch on or off your noting of facts unasked.")
def memory_noticing(work: Work, on: bool) -> Result:
    work.put((work.mine.one(Noticing) or Noticing(on=on)).but(on=on))
    return Result(text=work.say("memory.noticing_on" if on else "memory.noticing_off"))


@tool("Bring the index level with the rows.", risk="read", for_model=False, timeout=3600)
async def memory_index(errand: Errand) -> Result:
    owner = await errand.work(lambda work: work.owner)
    try:
        await errand.services.shared(open_recall).catch_up(owner)
    except IndexUnavailable:
        raise TryAgain(RETRY_SECONDS) from None
    return Result()


def follow_changes(work: Work) -> None:
    """Searching catches up anyway. This makes it quick, and takes forgotten points out soon."""
    changed = {c.item.owner for c in work.changes if isinstance(c.item, Searchable | Document)}
    for owner in filter(None, (work.owner, work.space)):
        if owner.id in changed and not Shelf(work.tx, owner).stamp(Backlog)[0]:
            work.as_for(owner).later(call("memory_index"))


def receipt(work: Work, kept: Kept) -> Text:
    fact = kept.fact
    key = "known" if kept.repeat else f"kept_{fact.origin}"
    if fact.owner != work.owner.id and not kept.repeat:
        key = "kept_shared"
    replaced = (work.say("memory.replaces", line=old.line(work)) for old in kept.replaced)
    return Text.join("\n", [work.say(f"memory.{key}", text=fact.title), *replaced])


def channel_shelf(work: Work) -> Shelf:
    if not work.ours:
        raise Refuse(work.say("memory.no_channel"))
    return work.ours


def _whole(old: Fact, which: str, text: str) -> str:
    """A correction such as "my dentist to Dr. Lee" gives a value alone, without the subject."""
    subject = re.match(r".+?(?: is | are |是)", old.title)
    if not subject:
        return text
    named, about = set(words(which)), set(words(subject[0]))
    return subject[0] + text if named and named <= about and about.isdisjoint(words(text)) else text


def _saved(work: Work, said: str, kept: Kept, text: Text) -> Result:
    warning = work.say("memory.card_masked") if mask_cards(said) != said else ""
    return Result(text=Text.join("\n", [text, warning]), about=Ref.to(kept.fact))
