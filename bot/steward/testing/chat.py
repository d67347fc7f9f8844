import asyncio
from dataclasses import dataclass, field

from steward.contracts.chat import Accept, ChatError, Traits
from steward.contracts.messages import Address, Attachment, Button, Press, Reply
from steward.contracts.text import Text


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
        self.sent.append(Sent(to, f"sent-{len(self.sent)}", reply))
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

    def invite_link(self, code: str) -> str | None:
        return f"https://example.org/start/{code}"
