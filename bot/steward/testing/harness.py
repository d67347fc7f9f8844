from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from steward.agent import admission
from steward.app import Steward, open_steward
from steward.app.wiring import built_in
from steward.contracts.clock import SimulatedClock
from steward.contracts.messages import Address, Attachment, Event, Message, Press, User
from steward.plugins.loader import tools_in
from steward.settings import Settings
from steward.store.database import Tx
from steward.store.ids import new_id
from steward.testing.chat import ListChat, Sent
from steward.tools.skill import Registry
from steward.tools.turn_context import TurnContext

T = TypeVar("T")

ZONE = "America/New_York"
START = datetime(2027, 3, 10, 9, tzinfo=ZoneInfo(ZONE))
"""A Wednesday."""


class Said(list[Sent]):
    """What the bot sent after one action. `"words" in said` looks in its texts and buttons."""

    def __contains__(self, words: object) -> bool:
        return str(words) in str(self)

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    __repr__ = __str__

    def to(self, chat: str) -> Said:
        return Said(sent for sent in self if sent.to.chat == chat)


class Harness:
    """People are named by `user`, and a `chat` other than their own name is a channel."""

    def __init__(self, steward: Steward, chat: ListChat, clock: SimulatedClock) -> None:
        self.steward, self.services, self.chat, self.clock = steward, steward.services, chat, clock
        self.users: dict[str, User] = {}
        """Anyone not described here is a member in New York."""

    async def say(self, text: str, user: str = "ana", chat: str = "", **fields: Any) -> Said:
        """`fields` are further fields of the `Message`, or a `tenant`."""
        return await self.deliver(Message(text=text, **self.envelope(user, chat, **fields)))

    async def attach(self, name: str, content: bytes, caption: str = "", **who: Any) -> Said:
        reference = new_id()
        self.chat.files[reference] = content
        file = Attachment(kind="file", reference=reference, name=name, size=len(content))
        return await self.say(caption, attachments=(file,), **who)

    async def press(
        self, label: str, user: str = "ana", on: Sent | None = None, **values: str
    ) -> Said:
        """Presses the newest button in sight whose label starts so, or that one `on` a message."""
        people = {user, *self.users}
        showing = {sent.id: sent for sent in self.chat.sent if sent.to.chat not in people - {user}}
        for sent in [on] if on else sorted(showing.values(), key=self.chat.sent.index)[::-1]:
            for button in sent.buttons:
                if button.label.startswith(label):
                    place = self.envelope(user, address=sent.to, message_id=sent.id)
                    return await self.deliver(Press(button=button.id, values=values, **place))
        raise LookupError(f"{user} sees no button {label!r}")

    async def wait(self, **length: float) -> Said:
        """Takes `timedelta`'s arguments. What falls due is delivered at its time."""
        already = len(self.chat.sent)
        await self.steward.advance(self.clock, self.clock.now() + timedelta(**length))
        return Said(self.chat.sent[already:])

    async def deliver(self, event: Event) -> Said:
        already = len(self.chat.sent)
        await self.steward.accept(event)
        await self.steward.settle()
        return Said(self.chat.sent[already:])

    async def work(self, step: Callable[[TurnContext], T], user: str = "ana") -> T:
        """Runs `step` as that person, to arrange or inspect their items."""

        def run(tx: Tx) -> T:
            person = admission.meet(self.services, tx, self.chat.traits.platform, self.user(user))
            assert person
            return step(TurnContext(self.services, tx, person, person.address))

        return await self.services.database.run(run)

    def user(self, name: str) -> User:
        member = User(id=name, name=name.title(), username=name, zone=ZONE, standing="member")
        return self.users.setdefault(name, member)

    def envelope(
        self, user: str, chat: str = "", tenant: str = "", **fields: Any
    ) -> dict[str, Any]:
        address = Address(tenant=tenant or self.chat.traits.platform, chat=chat or user)
        sent = {"key": new_id(), "message_id": new_id(), "sent_at": self.clock.now()}
        return {"address": address, "sender": self.user(user), **sent, **fields}


@asynccontextmanager
async def open_harness(
    home: Path,
    now: datetime = START,
    chat: ListChat | None = None,
    plugins: Sequence[Any] = (),
    admins: Sequence[str] = (),
    **given: Any,
) -> AsyncIterator[Harness]:
    """`given` holds fields of `Settings`, and replacements for `Services`, such as `model`.

    `plugins` are modules or functions, which take the place of the installed plug-ins.
    `admins` are known from the start, so they can be asked for approval.
    """
    if plugins:
        given["toolbox"] = _registry_with(plugins)
    if "toolbox" in given:
        given["registry"] = given.pop("toolbox")
    services = {name: given.pop(name) for name in _REPLACEABLE if name in given}
    settings = Settings(**{"home": home, "send_rate": 0, "rate_limit": 0, **given})
    chat, clock = chat or ListChat(), SimulatedClock(now)
    if settings.telegram_allowed:
        chat.traits = chat.traits.model_copy(update={"allowed": settings.telegram_allowed})
    async with open_steward(settings, [chat], clock, **services) as steward:
        bot = Harness(steward, chat, clock)
        for name in admins:
            bot.users[name] = bot.user(name).model_copy(update={"standing": "admin"})
            await bot.work(lambda _: None, name)
        yield bot


def _registry_with(plugins: Sequence[Any]) -> Registry:
    box = built_in()
    for plugin in plugins:
        tools = tools_in(plugin.__name__.partition(".")[0], plugin, box.tools)
        box = Registry(box.skills, [*box.plugged_in, *tools])
    return box


_REPLACEABLE = ("model", "registry", "index", "embedder", "calendars", "weather", "transcriber")
