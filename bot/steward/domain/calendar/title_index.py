"""The titles of a person's events, so that finding one by name unseals no others."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from steward.domain.calendar.events import Event
from steward.store.catalog import Catalog
from steward.store.items import ItemStore
from steward.tools import word_index


class Titles(NamedTuple):
    """Of one event and its changed occurrences."""

    id: str
    titles: tuple[str, ...]
    last: int

    def keywords(self) -> str:
        return "\n".join(self.titles)


def of(store: ItemStore) -> Catalog[Titles]:
    return store.outlines(Event, _titles)


def called(store: ItemStore, name: str) -> list[Titles]:
    """At least the events that the name fits."""
    return word_index.called(of(store), _name_words, name)


def ends(events: Iterable[Titles], titles: Container[str]) -> dict[str, int]:
    """When each event with one of these titles is over, by its id."""
    return {each.id: each.last for each in events if any(title in titles for title in each.titles)}


def _titles(event: Event) -> Titles:
    return Titles(event.id, tuple(event.titles), event.last)


def _name_words(event: Titles) -> list[str]:
    return [word for title in event.titles for word in word_index.name_words(title)]
