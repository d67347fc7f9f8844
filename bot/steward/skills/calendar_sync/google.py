"""Signing in to Google, with a state that only the person who asked can use, once."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.calendars import GoogleAccount, SignedOut
from steward.contracts.text import Span, Text
from steward.skills.calendar_sync.sync import sources
from steward.store import items, owners
from steward.store.database import Tx
from steward.store.items import Item
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result, call
from steward.tools.services import Services

LINK_WORKS = timedelta(minutes=15)


class SignIn(Item):
    """Its id is a keyed hash of the state."""

    kind: ClassVar[str] = "google_sign_in"
    verifier: str
    until: datetime

    def expires_at(self) -> datetime:
        return self.until


def begin(ctx: ToolContext) -> Result:
    if not (google := sources(ctx.services).google):
        raise Refuse(ctx.say("connections.google_not_set_up"))
    state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
    ctx.put(SignIn(id=_id(ctx.tx, state), verifier=verifier, until=ctx.now + LINK_WORKS))
    url = google.link(state, verifier)
    link = Text.of(Span(text=url, style="link", target=url))
    key = "connections.google_link" if google.has_callback else "connections.google_link_paste"
    return Result(text=ctx.say(key, link=link), audience="private", undo=False)


async def finish(actx: AsyncToolContext, query: Mapping[str, str]) -> GoogleAccount:
    """`query` is that of the address which Google sent the browser to."""
    sign_in = await actx.transact(lambda ctx: _waiting(ctx, query.get("state", "")))
    if not (sign_in and (google := sources(actx.services).google)):
        raise Refuse(await actx.say("connections.google_lapsed"))
    try:
        if "code" not in query:
            raise SignedOut("declined")
        account = await google.finish(query["code"], sign_in.verifier)
    except SignedOut:
        raise Refuse(await actx.say("connections.google_declined")) from None
    await actx.transact(lambda ctx: ctx.remove(sign_in))
    return account


async def callback(services: Services, query: Mapping[str, str]) -> str:
    """Takes the browser's return, and gives the page's text. The rest happens in the chat."""

    def take(tx: Tx) -> Text:
        state = query.get("state", "")
        owner_id = items.owner_of(tx, _id(tx, state))
        if owner := owners.get(tx, owner_id) if owner_id else None:
            ctx = ToolContext(services, tx, owner, owner.address)
            if _waiting(ctx, state):
                answer = {name: query[name] for name in ("state", "code") if name in query}
                ctx.later(call("calendar_connect_google", answer=answer))
                return ctx.say("connections.page_done", person=owner.profile.name)
        return services.registry.wording.say("en", "connections.page_lapsed", {})

    return (await services.database.run(take)).plain


def _waiting(ctx: ToolContext, state: str) -> SignIn | None:
    sign_in = ctx.mine.get(SignIn, _id(ctx.tx, state))
    return sign_in if sign_in and ctx.now <= sign_in.until else None


def _id(tx: Tx, state: str) -> str:
    return tx.lookup.digest("google", state)
