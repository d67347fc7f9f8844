import asyncio
from dataclasses import dataclass, field

from steward.contracts.chat import Accept, ChatError, Rejected, Traits
from steward.contracts.messages import Address, Attachment, Button, Press, Quote, Reply
from steward.contracts.text import Text
from steward.store.ids import new_id


@dataclass
class Sent:
    """A message, a new wording of one, or a note to a button's presser."""

    to: Address
    id: str
    reply: Reply
    edited: bool = False

    @property
    def text(self) -> str:
        return self.reply.text.plain

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.reply.buttons for button in row]

    def __str__(self) -> str:
        return " ".join([self.text, *(f"[{button.label}]" for button in self.buttons)])


@dataclass
class ListChat:
    traits: Traits = field(default_factory=lambda: Traits(platform="test", text_limit=4096))
    sent: list[Sent] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    previews: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    threads: dict[str, list[str]] = field(default_factory=dict)
    quotes: dict[str, Quote] = field(default_factory=dict)
    """By message id: what people wrote."""
    names: dict[str, str] = field(default_factory=dict)
    """By chat. A channel that is not here is named by its id."""
    members: dict[str, set[str]] = field(default_factory=dict)
    """By chat. Of a channel that is not here, the platform does not say."""
    faults: dict[str, list[ChatError]] = field(default_factory=dict)
    """By chat: what its next sends raise."""

    async def open(self) -> str:
        return self.traits.platform

    async def listen(self, accept: Accept) -> None:
        await asyncio.Event().wait()

    async def close(self) -> None:
        pass

    async def send(self, to: Address, reply: Reply) -> str:
        if self.faults.get(to.chat):
            raise self.faults[to.chat].pop(0)
        self.sent.append(Sent(to, new_id(), reply))
        return self.sent[-1].id

    async def edit(self, to: Address, message_id: str, reply: Reply) -> None:
        self.sent.append(Sent(to, message_id, reply, edited=True))

    async def delete(self, to: Address, message_id: str) -> None:
        self.deleted.append(message_id)

    async def acknowledge(self, press: Press, note: str = "") -> None:
        if note:
            self.sent.append(Sent(press.home, "", Reply(text=Text.of(note))))

    async def preview(self, to: Address, draft: str, text: str) -> str | None:
        self.previews.append(text)
        return None

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return self.files[attachment.reference]

    async def thread(self, at: Address) -> list[str]:
        return self.threads.get(at.thread, [])

    async def quote(self, at: Address, message_id: str, user_id: str) -> Quote:
        if message_id not in self.quotes:
            raise Rejected("no such message")
        return self.quotes[message_id]

    async def channel_name(self, at: Address) -> str:
        return self.names.get(at.chat, at.chat)

    async def is_member(self, at: Address, user_id: str) -> bool | None:
        return user_id in self.members[at.chat] if at.chat in self.members else None

    def invite_link(self, code: str) -> str | None:
        return f"https://example.org/start/{code}"
