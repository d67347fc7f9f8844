"""Who is in a channel, as far as Steward has seen."""

from datetime import datetime
from typing import ClassVar

from steward.store import owners
from steward.store.database import Tx
from steward.store.items import Item, ItemStore
from steward.store.owners import Owner


class Seat(Item):
    """Belongs to the space."""

    kind: ClassVar[str] = "seat"
    person: str
    left_at: datetime | None = None

    def key(self) -> str:
        return self.person


def take(tx: Tx, space: Owner, person: Owner, at: datetime) -> None:
    """Writing in a channel shows that one is in it, unless one has left since."""
    store = ItemStore(tx, space)
    seat = store.one(Seat, person.id)
    if not seat or (seat.left_at and seat.left_at <= at):
        store.put(seat.but(left_at=None) if seat else Seat(person=person.id))


def give_up(tx: Tx, space: Owner, person: Owner, at: datetime) -> None:
    store = ItemStore(tx, space)
    store.put((store.one(Seat, person.id) or Seat(person=person.id)).but(left_at=at))


def has_left(tx: Tx, space: Owner, person: Owner) -> bool:
    seat = ItemStore(tx, space).one(Seat, person.id)
    return bool(seat and seat.left_at)


def share_a_channel(tx: Tx, *people: Owner) -> bool:
    stores = (ItemStore(tx, space) for space in owners.within(tx, people[0].tenant_id, "space"))
    return any(
        all((seat := store.one(Seat, person.id)) and not seat.left_at for person in people)
        for store in stores
    )


def with_access(tx: Tx, person_id: str, place: Owner) -> Owner | None:
    """The person, if they are still let in and, where `place` is a channel, still in it."""
    person = owners.get(tx, person_id, lock=False)
    gone = not person or not person.role or (place.kind == "space" and has_left(tx, place, person))
    return None if gone else person
