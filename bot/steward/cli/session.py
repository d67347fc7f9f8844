"""One run of `steward chat`."""

import asyncio
import json
import mimetypes
import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

import click

from steward.agent import admission
from steward.agent.focus import earlier_message
from steward.app import Steward, open_steward
from steward.cli import keyboard
from steward.cli.options import in_zone
from steward.cli.speaker import Speaker
from steward.contracts.clock import Clock, SimulatedClock, SystemClock
from steward.contracts.encoding import decode
from steward.contracts.messages import Address, Attachment, Message, Press, Reply
from steward.contracts.text import Text
from steward.settings import Settings
from steward.store import memberships
from steward.store.database import Tx
from steward.store.ids import new_id
from steward.tools.buttons import ButtonSet
from steward.tools.turn_context import TurnContext
from steward.tools.upkeep import Upkeep
from steward_integrations.terminal import TENANT, TerminalChat

_WAIT = re.compile(r"(\d{1,9}(?:\.\d+)?)\s*([smhd])")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LONGEST_WAIT = timedelta(days=36_600)
_MOST_PASTED = 2**20
"""Bytes."""
_KINDS: dict[str, Literal["file", "photo", "voice"]] = {"image": "photo", "audio": "voice"}


class Session:
    _steward: Steward

    def __init__(self, name: str, as_json: bool, channel: str = "") -> None:
        self._speaker = Speaker(name, channel)
        self._first_chat = self._speaker.user.id
        self._as_json = as_json
        self._clock: Clock = SystemClock()
        self._zone = "UTC"
        self._line = 0
        self._chat = TerminalChat(self._show)

    async def run(self, settings: Settings, zone: str, now: datetime | None) -> None:
        if now:
            self._clock = SimulatedClock(in_zone(now, zone or settings.timezone))
        async with open_steward(settings, [self._chat], self._clock) as steward:
            self._steward = steward
            await steward.services.database.run(lambda tx: self._meet(tx, zone, anew=True))
            if now and isinstance(self._clock, SimulatedClock):
                self._clock.instant = in_zone(now, self._zone)
            else:
                await steward.services.provide(Upkeep).remove_expired(steward.services.clock.now())
            if in_person := keyboard.is_terminal() and not self._as_json:
                await self._say("hello")
            async with keyboard.reading(with_prompt=in_person) as typed:
                while (line := await self._next_line(typed)) is not None:
                    self._line += 1
                    await steward.services.database.run(lambda tx: self._meet(tx, zone))
                    await self._take(line.strip())
            if await steward.settle():
                click.echo((await self._worded("ended")).plain, err=True)

    async def _next_line(self, typed: keyboard.Lines) -> str | None:
        """Reminders ring while it waits."""
        while True:
            due = await self._steward.settle()
            wait = min((due - self._clock.now()).total_seconds(), 1) if due else 1
            try:
                return await asyncio.wait_for(typed.get(), max(wait, 0.001))
            except TimeoutError:
                continue

    def _meet(self, tx: Tx, zone: str = "", anew: bool = False) -> TurnContext:
        """Find or make the speaker, and narrow all work to this run's people and channels."""
        services = self._steward.services
        person = admission.meet(services, tx, TENANT, self._speaker.user)
        if not person:
            raise click.ClickException(
                f"An admin has taken away {self._speaker.user.name}'s access."
            )
        ctx = TurnContext(services, tx, person, self._speaker.address)
        if zone and (anew or not person.profile.zone):
            ctx.update_profile(zone=zone)
        if self._speaker.channel:
            ctx.space = memberships.join(tx, ctx.here, person, ctx.now, self._speaker.channel)
        scope, spaces = self._steward.scope, memberships.spaces_of(tx, person)
        scope.owner_ids = (
            *{*scope.owner_ids, person.id, person.tenant_id, *(s.id for s in spaces)},
        )
        self._zone = ctx.times.zone
        return ctx

    async def _take(self, line: str) -> None:
        command, _, argument = line.partition(" ")
        actions = {"/press": self._press, "/attach": self._attach, "/wait": self._wait}
        actions |= {"/as": self._change_speaker, "/chat": self._change_chat, "/reply": self._reply}
        actions |= {"/paste": self._paste}
        if command in actions:
            await actions[command](argument.strip())
        elif line:
            await self._steward.accept(Message(text=line, **self._envelope()))

    async def _change_speaker(self, name: str) -> None:
        if name := name.lstrip("@#"):
            await self._go_on_as(Speaker(name, self._speaker.channel))
        else:
            await self._say("no_name")

    async def _change_chat(self, channel: str) -> None:
        await self._go_on_as(Speaker(self._speaker.user.id, channel))

    async def _go_on_as(self, speaker: Speaker) -> None:
        """Someone new starts in the zone of whoever spoke before."""
        self._speaker = speaker
        database = self._steward.services.database
        await database.run(lambda tx: self._meet(tx, self._zone))
        if not self._as_json:
            key = "now_in" if speaker.channel else "now_private"
            await self._say(key, name=speaker.user.name, channel=speaker.address.chat)

    async def _press(self, label: str) -> None:
        cards = await self._steward.services.database.run(lambda tx: _button_sets(self._meet(tx)))
        for card, button in ((c, b) for c in cards for row in c.buttons() for b in row):
            if label and button.label.casefold().startswith(label.casefold()):
                await self._steward.accept(Press(button=button.id, **self._envelope(card.address)))
                return
        await self._say("no_button", label=label)

    async def _reply(self, line: str) -> None:
        words, bar, text = (part.strip() for part in line.partition("|"))
        if not (words and bar and text):
            await self._say("bad_reply")
            return
        database = self._steward.services.database
        message_id = self._chat.newest(words) or await database.run(
            lambda tx: earlier_message(self._meet(tx), words)
        )
        if message_id:
            await self._steward.accept(Message(text=text, reply_to=message_id, **self._envelope()))
        else:
            await self._say("no_message", words=words)

    async def _attach(self, name: str) -> None:
        if attachment := _attachment(name):
            await self._steward.accept(Message(attachments=(attachment,), **self._envelope()))
        else:
            await self._say("no_file", name=name)

    async def _paste(self, name: str) -> None:
        """A line at a time cannot carry a message of several lines."""
        if not (attachment := _attachment(name)):
            await self._say("no_file", name=name)
            return
        if (text := _text_of(attachment)) is None:
            await self._say("not_text", name=name)
        else:
            await self._steward.accept(Message(text=text, **self._envelope()))

    async def _wait(self, length: str) -> None:
        found = _WAIT.fullmatch(length.lower())
        seconds = float(found[1]) * _SECONDS[found[2]] if found else 0
        if not isinstance(self._clock, SimulatedClock):
            await self._say("real_clock")
        elif not found or seconds > _LONGEST_WAIT.total_seconds():
            await self._say("bad_wait")
        else:
            await self._steward.advance(self._clock, self._clock.now() + timedelta(seconds=seconds))

    def _envelope(self, address: Address | None = None) -> dict[str, Any]:
        place = {"address": address or self._speaker.address, "sender": self._speaker.user}
        return {"key": new_id(), "sent_at": self._clock.now(), **place}

    async def _say(self, key: str, **values: object) -> None:
        self._show(Reply(text=await self._worded(key, **values)), self._speaker.address.chat)

    async def _worded(self, key: str, **values: object) -> Text:
        return await self._steward.services.database.run(
            lambda tx: self._meet(tx).say(f"agent.terminal_{key}", **values)
        )

    def _show(self, reply: Reply, chat: str) -> None:
        labels = [button.label for row in reply.buttons for button in row]
        if self._as_json:
            at = self._clock.now().astimezone(ZoneInfo(self._zone)).isoformat(timespec="seconds")
            message = {"line": self._line, "at": at, "text": reply.text.plain, "buttons": labels}
            message |= {"chat": chat} if chat != self._first_chat else {}
            click.echo(json.dumps(message, ensure_ascii=False))
        else:
            buttons = Text.join(" ", (f"[{label}]" for label in labels))
            text = Text.of(f"(to {chat}) " * (chat != self._speaker.address.chat), reply.text)
            click.echo(_styled(Text.join("\n", [text, buttons])) + "\n")


def _button_sets(ctx: TurnContext) -> list[ButtonSet]:
    """Return the speaker's own and those of their channels, the newest first."""
    holders = [ctx.owner, *memberships.spaces_of(ctx.tx, ctx.owner)]
    found = (each for holder in holders for each in ctx.directory.items(holder).all(ButtonSet))
    return sorted(found, key=lambda each: each.id, reverse=True)


def _styled(text: Text) -> str:
    return "".join(
        click.style(
            _CONTROL.sub("\ufffd", span.text),
            bold=span.style == "bold" or None,
            fg="cyan" if span.style in ("code", "link") else None,
        )
        for span in text.spans
    )


def _text_of(file: Attachment) -> str | None:
    if file.size > _MOST_PASTED:
        return None
    try:
        return "\n".join(decode(Path(file.reference).read_bytes()).strip().splitlines())
    except (OSError, UnicodeError):
        return None


def _attachment(name: str) -> Attachment | None:
    path = Path(name.strip("'\"")).expanduser()
    try:
        size = path.stat().st_size if path.is_file() else None
    except OSError:
        size = None
    if size is None:
        return None
    media_type = mimetypes.guess_type(path.name)[0] or ""
    kind = _KINDS.get(media_type.partition("/")[0], "file")
    reference = str(path.resolve())
    return Attachment(
        kind=kind, reference=reference, name=path.name, media_type=media_type, size=size
    )
