"""The titles of a person's events, so that finding one by name unseals no others."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from steward.domain.calendar.events import Event
from steward.language.script import fold
from steward.store.directory import AsyncDirectory
from steward.store.items import ItemStore
from steward.tools.context import ToolContext

WORTH_KEEPING = 200
"""Events. A smaller calendar is read afresh each time."""
MOST_KEPT = 32


class _Seen(NamedTuple):
    revision: int
    titles: tuple[str, ...]
    folded: str
    last: int


class Titles(NamedTuple):
    stamp: tuple[int, int]
    events: dict[str, _Seen]

    def holding(self, words: Iterable[str]) -> set[str]:
        """At least the titles that hold each of these folded words."""
        found = list(self.events.values())
        for word in words:
            found = [each for each in found if word in each.folded]
        return {title for each in found for title in each.titles}

    def ends(self, titles: Container[str]) -> dict[str, int]:
        """When each event with one of these titles is over, by its id."""
        return {
            event_id: each.last
            for event_id, each in self.events.items()
            for title in each.titles
            if title in titles
        }


class TitleCache:
    def __init__(self) -> None:
        self.by_owner: dict[str, Titles] = {}
        """The least lately used first."""


def of(ctx: ToolContext, store: ItemStore) -> Titles:
    kept, stamp = ctx.cache(TitleCache).by_owner, store.stamp(Event)
    titles = kept.pop(store.owner.id, None)
    if not titles or titles.stamp != stamp:
        titles = Titles(stamp, _caught_up(store, titles.events if titles else {}))
    if len(titles.events) >= WORTH_KEEPING:
        kept[store.owner.id] = titles
        for owner_id in list(kept)[:-MOST_KEPT]:
            kept.pop(owner_id, None)
    return titles


async def sweep(*, cache: TitleCache, directory: AsyncDirectory) -> None:
    """So that no title outlives its erased owner, even in memory."""
    kept = cache.by_owner
    erased = await directory.run(lambda owners: [i for i in [*kept] if not owners.get(i)])
    for owner_id in erased:
        kept.pop(owner_id, None)


def _caught_up(store: ItemStore, old: dict[str, _Seen]) -> dict[str, _Seen]:
    revisions = store.revisions(Event)
    seen = {key: each for key, each in old.items() if revisions.get(key) == each.revision}
    for event in store.some(Event, revisions.keys() - seen.keys()):
        titles = tuple(event.titles)
        seen[event.id] = _Seen(revisions[event.id], titles, fold("\n".join(titles)), event.last)
    return seen
