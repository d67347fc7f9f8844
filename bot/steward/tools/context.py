"""What a tool or a due item's handler works with, for the length of one transaction."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Self

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Address, Message, Reply
from steward.contracts.text import Text
from steward.store import owners, queues, tenants
from steward.store.database import Tx
from steward.store.items import Change, Item, ItemStore, Kept
from steward.store.owners import Owner, Profile
from steward.tools.buttons import ButtonSet
from steward.tools.dialogue import Dialogue
from steward.tools.messages import Outgoing
from steward.tools.results import Call, Choice, Result, Unconfirmed
from steward.tools.times import Times

if TYPE_CHECKING:
    from steward.tools.services import Services

LONGEST_LABEL = 60


class Job(Frozen):
    """A call to make in the background, for the queue entry's owner."""

    call: Call


@dataclass
class ToolContext:
    services: Services
    tx: Tx
    owner: Owner
    """The person who asked, or the person or space whose item fell due."""
    here: Address
    space: Owner | None = None
    """The channel that it was asked in, if any."""
    message: Message | None = None
    asked_at: datetime | None = None
    due_at: datetime | None = None
    trace: str = ""
    confirmed: str | None = None
    """The fingerprint on the Confirm button that was pressed."""

    # What the call has done so far, for the executor.
    approved: bool = False
    """Whether `confirm` has let this call through."""
    changed_more: bool = False
    """Whether something other than items changed: a profile, a role, a job."""
    erased: bool = False
    quoted_outside: bool = False
    """Set by an item that is put into words, if those words are someone else's."""
    _stores: dict[str, ItemStore] = field(default_factory=dict)
    _dialogue: Dialogue | None = None

    @classmethod
    def at_home(cls, services: Services, tx: Tx, owner: Owner, trace: str = "") -> Self:
        """In the owner's own chat, with nobody asking."""
        space = owner if owner.kind == "space" else None
        return cls(services, tx, owner, owner.address, space, trace=trace)

    def __post_init__(self) -> None:
        self.now = self.services.clock.now()

    @property
    def profile(self) -> Profile:
        return self.owner.profile

    @property
    def times(self) -> Times:
        return Times(self)

    @property
    def mine(self) -> ItemStore:
        return self.store(self.owner)

    @property
    def ours(self) -> ItemStore | None:
        return self.store(self.space) if self.space else None

    @property
    def topic(self) -> str:
        """The part of the channel in which what is set here should ring."""
        chat = self.services.chats.get(self.here.platform)
        return self.here.thread if self.space and chat and chat.traits.topics else ""

    @property
    def changes(self) -> list[Change]:
        return [change for store in self._stores.values() for change in store.changes]

    @property
    def touched_private(self) -> bool:
        return any(s.touched and s.owner.kind != "space" for s in self._stores.values())

    @property
    def dialogue(self) -> Dialogue:
        if self._dialogue is None:
            self._dialogue = self._dialogue_in(self.here.chat)
        return self._dialogue

    def keep_dialogue(self, dialogue: Dialogue) -> None:
        self._dialogue = ItemStore(self.tx, self.owner).put(dialogue)

    def store(self, owner: Owner) -> ItemStore:
        """Changes made through it can be undone."""
        return self._stores.setdefault(owner.id, ItemStore(self.tx, owner))

    def put(self, item: Kept) -> Kept:
        """Stores an item on the shelf that it came from. A new one is the owner's."""
        return self.store_of(item).put(item)

    def remove(self, *items: Item) -> None:
        for item in items:
            self.store_of(item).remove(item)

    def update_profile(self, **fields: Any) -> None:
        zone = self.times.zone
        self.owner = owners.update(self.tx, self.owner, **fields)
        self.changed_more = True
        if self.times.zone != zone:
            for zone_changed in self.services.registry.zone_changed:
                zone_changed(self)

    def erase_owner(self) -> None:
        """Takes effect as the turn closes, since the turn needs the owner's key until then."""
        self.erased = self.changed_more = True

    def confirm(self, preview: Text, targets: Iterable[Item] = (), **settled: Any) -> None:
        """Returns only once the person has confirmed this call, with `targets` as they are now.

        `settled` holds arguments that were worked out for the preview, and that Confirm passes on.
        """
        fingerprint = self.owner.key.digest(*(item.model_dump_json() for item in targets))
        if fingerprint != self.confirmed:
            raise Unconfirmed(preview, fingerprint, settled)
        self.approved = True

    def say(self, key: str, /, **values: object) -> Text:
        chat = self.services.chats.get(self.here.platform)
        values["/"] = chat.traits.command_prefix if chat else "/"
        return self.services.registry.wording.say(self.profile.language, key, values)

    def button(self, key: str, call: Call, /, keep: bool = False, **values: object) -> Choice:
        label = " ".join(self.say(key, **values).plain.split())
        short = label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
        return Choice(label=short, call=call, keep=keep)

    def as_for(self, other: Owner) -> Self:
        """For speaking to someone else, in their language and zone."""
        return type(self)(self.services, self.tx, other, other.address, trace=self.trace)

    def adopt_space(self) -> ItemStore:
        """The channel's shelf. A channel takes the zone and language of whoever first uses it."""
        assert self.space
        if not self.space.profile.zone:
            zone, language = self.times.zone, self.profile.language
            self.space = owners.update(self.tx, self.space, zone=zone, language=language)
        return self.store(self.space)

    def notify(self, result: Result, otherwise: Outgoing | None = None, topic: str = "") -> None:
        """Speaks first, in the owner's own chat or, if they asked for that, their linked one."""
        to = self.owner.address.model_copy(update={"thread": topic})
        if self.profile.rings_there and (other := tenants.partner(self.tx, self.owner)):
            otherwise = Outgoing(to=to, reply=self.reply(result, to), otherwise=otherwise)
            to = other.address
        self.post(result, to, urgent=False, otherwise=otherwise, due_at=self.due_at)
        if self.owner.kind == "person" and (result.about or result.listed):
            dialogue = self._dialogue_in(self.owner.address.chat)
            ItemStore(self.tx, self.owner).put(dialogue.showing(result, self.now))

    def post(self, result: Result, to: Address, urgent: bool = True, **how: Any) -> None:
        """Queues a message. `how` holds further fields of `Outgoing`."""
        if result.file:
            sorry = Reply(text=self.say("tools.file_unsent", name=result.file.name))
            how["otherwise"] = Outgoing(to=to, reply=sorry, otherwise=how.get("otherwise"))
        outgoing = Outgoing(to=to, reply=self.reply(result, to), trace=self.trace, **how)
        queues.push(self.tx, "outbox", self.owner, to, outgoing, urgent=urgent)

    def reply(self, result: Result, to: Address) -> Reply:
        """Stores what the result's buttons mean."""
        if not result.choices:
            locate = self.say("tools.share_location").plain if result.ask_location else ""
            return Reply(text=result.text, file=result.file, ask_location=locate)
        presser = self.owner
        if result.anyone and self.space and to.chat == self.space.address.chat:
            presser = self.space
        asked_at = self.asked_at or self.now
        card = ButtonSet(address=to, choices=result.choices, made_at=self.now, asked_at=asked_at)
        ItemStore(self.tx, presser).put(card)
        return Reply(text=result.text, buttons=card.buttons(), file=result.file)

    def later(self, call: Call, delay: float = 0) -> None:
        """Makes a call in the background once this commits. Its text, if any, goes to the owner.

        One owner's jobs of one tool run in order.
        """
        job, home = Job(call=call), self.owner.address
        queues.push(self.tx, "jobs", self.owner, home, job, lane=call.tool, delay=delay)

    def store_of(self, item: Item) -> ItemStore:
        if item.owner in ("", self.owner.id):
            return self.mine
        return self._stores[item.owner]

    def _dialogue_in(self, chat: str) -> Dialogue:
        return ItemStore(self.tx, self.owner).one(Dialogue, chat) or Dialogue(
            chat=chat, at=self.now
        )


class TurnContext(ToolContext):
    """The engine's view of a context, with the transaction and the services."""
