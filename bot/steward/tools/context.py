"""What a tool or a hook works with, for the length of one transaction."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, Self, TypeVar

from steward.contracts.chat import Traits
from steward.contracts.clock import Clock
from steward.contracts.messages import Address, Message, Reply, User
from steward.contracts.text import Text
from steward.dialogue.resolver import Resolved, Selectable, Source
from steward.settings import Settings
from steward.store import disk
from steward.store.directory import AuditLog, Directory
from steward.store.items import Change, Item, ItemStore, Kept
from steward.store.owners import Owner, Profile
from steward.tools.buttons import ButtonSet
from steward.tools.messages import ANSWER_WITHIN, Awaited, Outgoing, Ring
from steward.tools.results import Call, Choice, Ref, Refuse, Result, Unconfirmed
from steward.tools.times import Times

T = TypeVar("T")
Picked = TypeVar("Picked", bound=Selectable)

LONGEST_LABEL = 60
SPACE_HANDLE = "space:"
"""With a space's id after it, a `whose` that names that space and no other."""
_CHANNEL_NAME = re.compile(r"[a-z0-9_-]+")


@dataclass(kw_only=True)
class ToolContext(ABC):
    """Who is asking, where and when, their items, and how to word a reply.

    `TurnContext` implements the abstract methods, which need the transaction or the services.
    """

    owner: Owner
    """The person who asked, or the person or space whose item fell due."""
    here: Address
    space: Owner | None = None
    """The channel that it was asked in or, after `enter`, that the call is about."""
    message: Message | None = None
    asked_at: datetime | None = None
    due_at: datetime | None = None
    trace: str = ""
    confirmed: str | None = None
    """The fingerprint on the Confirm button that was pressed."""

    clock: Clock
    settings: Settings
    directory: Directory
    audit: AuditLog
    has_model: bool

    # What the call has done so far, for the executor.
    approved: bool = False
    """Whether `confirm` has let this call through."""
    changed_more: bool = False
    """Whether something other than items changed: a profile, a role, a job."""
    erased: bool = False
    quoted_outside: bool = False
    """Set by an item that is put into words, if those words are someone else's."""
    picked: tuple[Ref, ...] = ()
    pinned: dict[str, str] = field(default_factory=dict)
    """For each `which` that was resolved, words that name the same items for good."""
    previews: list[Text] | None = None
    """While a call is made for each of several items, gathers what each would have confirmed."""
    checks: list[Call] | None = None
    """Slow tools that run once the change is committed, and before its receipt is sent. Each adds
    a line to the receipt, or refuses in its place. None where nobody waits for a receipt."""
    entered: Owner | None = None
    """The space that `enter` has taken this call into."""
    shares_own: bool = False
    """Whether `mine` stands for that space's items."""
    only_mine: bool = False
    """The person said "my", so no space is searched."""
    quoted_spaces: set[str] = field(default_factory=set)
    """The ids of spaces whose words the call has from a copy, such as an assignment."""
    _stores: dict[str, ItemStore] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.now = self.clock.now()
        # With a clock that is behind the platform's, "in 5 minutes" still rings in 5 minutes.
        self.asked_at = self.asked_at and min(self.asked_at, self.now)

    # Who and where.

    @property
    def profile(self) -> Profile:
        return self.owner.profile

    @property
    def times(self) -> Times:
        said = self.message.text if self.message else ""
        return Times(self.profile, self.settings.timezone, self.now, self.asked_at, self.say, said)

    @property
    @abstractmethod
    def traits(self) -> Traits:
        """What this platform can do."""

    @property
    def topic(self) -> str:
        """The part of the channel in which what is set here should ring."""
        return self.here.thread if self.in_channel and self.traits.topics else ""

    @property
    def in_channel(self) -> bool:
        """Whether others read along."""
        return bool(self.space and self.space.address.chat == self.here.chat)

    @property
    @abstractmethod
    def spaces(self) -> list[Owner]:
        """The spaces that the person was last known to be in. `store` checks before reading."""

    @abstractmethod
    def is_member(self, space: Owner) -> bool:
        """Return whether the person is in the space now, by the platform's word if it gives one."""

    def space_label(self, space: Owner) -> str:
        """Return "#ops" for a channel, and a group's title as it is."""
        name = space.profile.name or self.say("spaces.unnamed").plain
        return f"#{name}" if _CHANNEL_NAME.fullmatch(name) else name

    def with_origin(self, item: Item, line: Text) -> Text:
        """Return an item's line, with the name of its space if it comes from one elsewhere."""
        elsewhere = item.owner not in ("", self.owner.id, self.space and self.space.id)
        space = self.directory.get(item.owner, lock=False) if elsewhere else None
        if not (space and space.kind == "space"):
            return line
        self.store(space).unlock()
        return Text.join(" · ", [line, self.space_label(space)])

    def with_access(self, person_id: str, place: Owner) -> Owner | None:
        """Return the person if they may be shown the place's items. For a space, the platform is
        asked, and someone of whom it says nothing counts as a member."""
        person = self.directory.with_access(person_id, place)
        writing_there = self.message and self.here.chat == place.address.chat
        if person and place.kind == "space" and not (writing_there and person.id == self.owner.id):
            self.as_for(person).is_member(place)
        return person

    def enter(self, space: Owner, as_own: bool = False) -> None:
        """Make `ours` this space's items, and with `as_own`, `mine` too.

        That lets a tool that is written for one owner's items, like the calendar's, serve a space.
        """
        self.store(space).unlock()
        self.space = self.entered = self.directory.get(space.id) or space
        self.shares_own = as_own

    @abstractmethod
    def as_for(self, other: Owner) -> Self:
        """Return a context in the other owner's own chat, language and zone."""

    @abstractmethod
    def update_profile(self, **fields: Any) -> None: ...

    def erase_owner(self) -> None:
        """Erase the account as the turn closes, since the turn needs its key until then."""
        self.erased = self.changed_more = True

    @abstractmethod
    def invite_link(self, code: str) -> str | None:
        """Return a link that sends `/start <code>`, on platforms where people need inviting."""

    # Items.

    @property
    def mine(self) -> ItemStore:
        return self.store(self.entered if self.entered and self.shares_own else self.owner)

    @property
    def ours(self) -> ItemStore | None:
        return self.store(self.space) if self.space else None

    def stores(self, whose: str = "") -> list[ItemStore]:
        """Return the stores that the person reaches from here, in the order to search them.

        `whose` is "me", "us", empty for both, or one space's handle. A channel reaches its own
        space, which comes first. A private chat reaches all of the person's, after their own items.
        """
        if whose == "me" or self.only_mine or self.shares_own:
            return [self.mine]
        spaces = [self.space] if self.space else self.spaces if self._is_private_chat else []
        if whose.startswith(SPACE_HANDLE):
            return [self.store(each) for each in spaces if SPACE_HANDLE + each.id == whose]
        shared = [self.store(each) for each in spaces]
        if whose:
            return shared if self.space else shared or [self.mine]
        return [*shared, self.mine] if self.space else [self.mine, *shared]

    @property
    def _is_private_chat(self) -> bool:
        return self.owner.kind == "person" and self.here.chat == self.owner.address.chat

    def store(self, owner: Owner) -> ItemStore:
        """Return an owner's items. Writes get an Undo, and reads of a person's make the answer
        private."""
        if owner.id not in self._stores:
            self._stores[owner.id] = self.directory.items(owner)
            if self.owner.kind == "person" and self._is_other_space(owner):
                self._stores[owner.id].guard = partial(self._admit_to, owner)
        return self._stores[owner.id]

    def _is_other_space(self, owner: Owner) -> bool:
        return owner.kind == "space" and owner.address.chat != self.here.chat

    def _admit_to(self, space: Owner) -> None:
        # `get` locks the space, as any change to its items needs.
        if not (self.is_member(space) and self.directory.get(space.id)):
            raise Refuse(self.say("spaces.not_a_member"))

    def store_of(self, item: Item) -> ItemStore:
        if item.owner in ("", self.owner.id):
            return self.mine
        if item.owner not in self._stores and (owner := self.directory.get(item.owner)):
            assert owner.kind == "space"
            return self.store(owner)
        return self._stores[item.owner]

    @abstractmethod
    def resolve(
        self, sources: Sequence[Source[Picked]], which: str, **filters: str
    ) -> Resolved[Picked]:
        """Return what the words mean in this conversation. Tools use `named.pick` and its kin."""

    def adopt_space(self) -> ItemStore:
        """Return the channel's items. Its first user gives a channel its zone and language."""
        assert self.space
        if not self.space.profile.zone:
            zone, language = self.times.zone, self.profile.language
            self.space = self.directory.update(self.space, zone=zone, language=language)
        return self.store(self.space)

    def put(self, item: Kept) -> Kept:
        """Save an item in the store that it came from. A new one is the owner's."""
        return self.store_of(item).put(item)

    def remove(self, *items: Item) -> None:
        for item in items:
            self.store_of(item).remove(item)

    def untracked(self) -> Self:
        """Return a copy whose reads do not make this call's answer private."""
        other = copy(self)
        other._stores = {}
        return other

    @property
    def changes(self) -> list[Change]:
        return [change for store in self._stores.values() for change in store.changes]

    @property
    def opened_spaces(self) -> tuple[str, ...]:
        """The ids of the spaces, other than this chat, whose items the result may quote."""
        opened = (store.owner for store in self._stores.values() if not store.guard)
        return (*self.quoted_spaces, *(each.id for each in opened if self._is_other_space(each)))

    @property
    def touched_private(self) -> bool:
        touched = (store.owner for store in self._stores.values() if store.touched)
        return any(each.kind != "space" or self._is_other_space(each) for each in touched)

    @abstractmethod
    def cache(self, kind: Callable[[], T]) -> T:
        """Return this process's one instance of a class that holds things in memory."""

    # Calls.

    def confirm(self, preview: Text | Result, targets: Iterable[Item] = (), **settled: Any) -> None:
        """Return only once the person has confirmed this call, with `targets` as they are now.

        `settled` holds arguments that were worked out for the preview, and that Confirm passes on.
        A preview's own buttons follow Confirm and Cancel.
        """
        if self.previews is not None:
            self.previews.append(preview.text if isinstance(preview, Result) else preview)
            return
        items, digest = list(targets), self.owner.key.digest
        fingerprint = digest(*(item.model_dump_json() for item in items))
        # A preview from before an upgrade knew only the fields that were stored then.
        as_stored = (item.model_dump_json(exclude_unset=True) for item in items)
        if not self.confirmed or self.confirmed not in (fingerprint, digest(*as_stored)):
            raise Unconfirmed(preview, fingerprint, settled)
        self.approved = True

    def need_disk_space(self) -> None:
        """Refuse to save more on a nearly full disk, whose last bytes are for reminders."""
        if not self.settings.database_url and disk.is_low(self.settings.home):
            raise Refuse(self.say("faults.disk_low"))

    @abstractmethod
    def run(self, call: Call) -> Result:
        """Run another skill's plain tool as part of this call, with no check of role or types."""

    @abstractmethod
    def later(self, call: Call, delay: float = 0, if_failed: Call | None = None) -> None:
        """Make a call in the background once this commits. Its text, if any, goes to the owner.

        One owner's jobs of one tool run in order. `if_failed` is a plain tool that speaks in place
        of "nothing was changed", for a job that is one part of a longer change.
        """

    # Replies.

    @abstractmethod
    def say(self, key: str, /, **values: object) -> Text:
        """Return a reply from the locale files, in the owner's language."""

    def button(self, key: str, call: Call, /, keep: bool = False, **values: object) -> Choice:
        label = " ".join(self.say(key, **values).plain.split())
        short = label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
        return Choice(label=short, call=call, keep=keep)

    @abstractmethod
    def notify(self, result: Result, otherwise: Outgoing | None = None, topic: str = "") -> None:
        """Send an unprompted message to the owner's chat or, if they chose so, their linked one."""

    @abstractmethod
    def ring(self, ring: Ring, topic: str = "") -> None:
        """Like `notify`, for a due item. It may share its message, and says so if it is late."""

    @abstractmethod
    def post(self, result: Result, to: Address, urgent: bool = True, **how: Any) -> object:
        """Queue a message. `how` holds further fields of `Outgoing`."""

    def reply(self, result: Result, to: Address) -> Reply:
        """Turn a result into a message, and store what its buttons mean."""
        in_channel = self.owner.kind == "person" and to.chat != self.owner.address.chat
        asked = self._await_answer(to) if result.asks and in_channel else None
        reply = Reply(text=result.text, file=result.file, asks=asked, pin=result.pin)
        if not result.choices:
            locate = self.say("tools.share_location").plain if result.ask_location else ""
            return reply.model_copy(update={"ask_location": locate})
        presser = self.owner
        if result.anyone and self.space and to.chat == self.space.address.chat:
            presser = self.space
        asked_at = self.asked_at or self.now
        buttons = ButtonSet(address=to, choices=result.choices, made_at=self.now, asked_at=asked_at)
        self.directory.items(presser).put(buttons)
        return reply.model_copy(update={"buttons": buttons.buttons()})

    def _await_answer(self, at: Address) -> User:
        awaited = Awaited(place=Awaited.place_of(at), until=self.now + ANSWER_WITHIN)
        self.directory.items(self.owner).put(awaited)
        return User(id=self.owner.address.chat, name=self.profile.name)
