"""Who is in a channel, as far as Steward has seen or the platform has said."""

from datetime import datetime
from typing import ClassVar

from steward.contracts.messages import Address
from steward.store import owners
from steward.store.database import Tx
from steward.store.items import Item, ItemStore
from steward.store.owners import Owner, Profile


class Membership(Item):
    """Belongs to the space."""

    kind: ClassVar[str] = "seat"
    person: str
    left_at: datetime | None = None

    def key(self) -> str:
        return self.person


class SpaceIndex(Item):
    """Belongs to a person, so that finding their spaces opens no other space."""

    kind: ClassVar[str] = "space_index"
    spaces: tuple[str, ...] = ()
    surveyed: str = ""
    """The id of the newest space that has been searched for this person."""


def join(tx: Tx, channel: Address, person: Owner, at: datetime, name: str = "") -> Owner:
    """Return the channel's space, with the person as a member."""
    space = space_at(tx, channel)
    if name and name != space.profile.name:
        space = owners.update(tx, space, name=name)
    take(tx, space, person, at)
    return space


def space_at(tx: Tx, address: Address) -> Owner:
    channel = Address(tenant=address.tenant, chat=address.chat)
    return owners.find(tx, channel) or owners.create(tx, "space", Profile(address=channel))


def take(tx: Tx, space: Owner, person: Owner, at: datetime) -> None:
    """Note that the person was in the channel at that time, unless they have left since."""
    store = ItemStore(tx, space)
    seat = store.one(Membership, person.id)
    if not seat or (seat.left_at and seat.left_at <= at):
        store.put(seat.but(left_at=None) if seat else Membership(person=person.id))
        _add_to_index(tx, person, [space.id])


def give_up(tx: Tx, space: Owner, person: Owner, at: datetime) -> None:
    store = ItemStore(tx, space)
    store.put((store.one(Membership, person.id) or Membership(person=person.id)).but(left_at=at))


def is_in(tx: Tx, space: Owner, person: Owner) -> bool | None:
    """Return None if Steward has neither seen the person there nor heard that they left."""
    seat = ItemStore(tx, space).one(Membership, person.id)
    return not seat.left_at if seat else None


def has_left(tx: Tx, space: Owner, person: Owner) -> bool:
    return is_in(tx, space, person) is False


def spaces_of(tx: Tx, person: Owner) -> list[Owner]:
    """Return the spaces that the person is known to be in, unlocked, the oldest first."""
    index = _index(tx, person)
    newer = {space.id: space for space in unsurveyed(tx, person)}
    ids = sorted({*index.spaces, *newer})
    found = (newer.get(each) or owners.get(tx, each, lock=False) for each in ids)
    return [space for space in found if space and is_in(tx, space, person)]


def spaces_left(tx: Tx, person: Owner) -> list[Owner]:
    """Return the spaces that the person was once known to be in, and no longer is."""
    found = (owners.get(tx, each, lock=False) for each in _index(tx, person).spaces)
    return [space for space in found if space and has_left(tx, space, person)]


def unsurveyed(tx: Tx, person: Owner) -> list[Owner]:
    """Return the spaces that have not yet been searched for this person."""
    return owners.within(tx, person.tenant_id, "space", after=_index(tx, person).surveyed)


def note_survey(tx: Tx, person: Owner, spaces: list[Owner]) -> None:
    joined = [space.id for space in spaces if is_in(tx, space, person)]
    _add_to_index(tx, person, joined, max(space.id for space in spaces))


def share_a_channel(tx: Tx, *people: Owner) -> bool:
    spaces = spaces_of(tx, people[0])
    return any(all(is_in(tx, space, person) for person in people[1:]) for space in spaces)


def members(tx: Tx, space: Owner) -> list[Owner]:
    """Return the known members who still have access."""
    seats = ItemStore(tx, space).all(Membership)
    return [person for seat in seats if (person := with_access(tx, seat.person, space))]


def with_access(tx: Tx, person_id: str, place: Owner) -> Owner | None:
    """The person, if they are still let in and, where `place` is a channel, still in it."""
    person = owners.get(tx, person_id, lock=False)
    gone = not person or not person.role or (place.kind == "space" and has_left(tx, place, person))
    return None if gone else person


def _index(tx: Tx, person: Owner) -> SpaceIndex:
    return ItemStore(tx, person).one(SpaceIndex) or SpaceIndex()


def _add_to_index(tx: Tx, person: Owner, spaces: list[str], surveyed: str = "") -> None:
    index = _index(tx, person)
    every = tuple(sorted({*index.spaces, *spaces}))
    ItemStore(tx, person).put(index.but(spaces=every, surveyed=max(index.surveyed, surveyed)))
