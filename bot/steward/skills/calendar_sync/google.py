"""Signing in to Google, with a state that only the person who asked can use, once."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.calendars import CalendarSources, GoogleAccount, SignedOut
from steward.contracts.text import Span, Text
from steward.store.directory import Directory
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result, call

LINK_WORKS = timedelta(minutes=15)


class SignIn(Item):
    """Its id is a keyed hash of the state."""

    kind: ClassVar[str] = "google_sign_in"
    verifier: str
    until: datetime

    def expires_at(self) -> datetime:
        return self.until


def begin(ctx: ToolContext, sources: CalendarSources) -> Result:
    if not (google := sources.google):
        raise Refuse(ctx.say("connections.google_not_set_up"))
    state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
    ctx.put(SignIn(id=_id(ctx.directory, state), verifier=verifier, until=ctx.now + LINK_WORKS))
    url = google.link(state, verifier)
    link = Text.of(Span(text=url, style="link", target=url))
    key = "connections.google_link" if google.has_callback else "connections.google_link_paste"
    return Result(text=ctx.say(key, link=link), audience="private", undo=False)


async def finish(
    actx: AsyncToolContext, sources: CalendarSources, query: Mapping[str, str]
) -> GoogleAccount:
    """`query` is that of the address which Google sent the browser to."""
    sign_in = await actx.transact(lambda ctx: _waiting(ctx, query.get("state", "")))
    if not (sign_in and (google := sources.google)):
        raise Refuse(await actx.say("connections.google_lapsed"))
    try:
        if "code" not in query:
            raise SignedOut("declined")
        account = await google.finish(query["code"], sign_in.verifier)
    except SignedOut:
        raise Refuse(await actx.say("connections.google_declined")) from None
    await actx.transact(lambda ctx: ctx.remove(sign_in))
    return account


def signing_in(directory: Directory, query: Mapping[str, str]) -> Owner | None:
    """Return the person whose browser has come back from Google."""
    return directory.owner_of(_id(directory, query.get("state", "")))


def returned(ctx: ToolContext, query: Mapping[str, str]) -> Text | None:
    """Return the page's text, or None if the link has lapsed. The rest happens in the chat."""
    if not _waiting(ctx, query.get("state", "")):
        return None
    answer = {name: query[name] for name in ("state", "code") if name in query}
    ctx.later(call("calendar_connect_google", answer=answer))
    return ctx.say("connections.page_done", person=ctx.profile.name)


def _waiting(ctx: ToolContext, state: str) -> SignIn | None:
    sign_in = ctx.mine.get(SignIn, _id(ctx.directory, state))
    return sign_in if sign_in and ctx.now <= sign_in.until else None


def _id(directory: Directory, state: str) -> str:
    return directory.id_for("google", state)
