"""Signing in to Google or Microsoft, with a state that only the person who asked can use, once."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.calendars import (
    CalendarSources,
    Misconfigured,
    Service,
    SetupFault,
    SignedIn,
    SignedOut,
    SourceError,
)
from steward.contracts.text import Span, Text
from steward.skills.calendar_sync import setup_faults
from steward.store.directory import Directory
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result, call

LINK_WORKS = timedelta(minutes=15)

_RETURNED = ("state", "code", "error", "error_description")
_NEEDS_ADMIN = ("admin_policy_enforced", "consent_required", "AADSTS65001", "AADSTS9009")


class SignIn(Item):
    """Its id is a keyed hash of the state."""

    kind: ClassVar[str] = "google_sign_in"
    service: Service = "google"
    verifier: str
    until: datetime

    def expires_at(self) -> datetime:
        return self.until


def begin(ctx: ToolContext, sources: CalendarSources, service: Service) -> Result:
    if not (app := sources.apps.get(service)):
        raise Refuse(ctx.say(f"connections.{service}_not_set_up"))
    state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
    until = ctx.now + LINK_WORKS
    ctx.put(SignIn(id=_id(ctx.directory, state), service=service, verifier=verifier, until=until))
    url = app.link(state, verifier)
    link = Text.of(Span(text=url, style="link", target=url))
    key = "connections.sign_in_link" if app.has_callback else "connections.sign_in_link_paste"
    text = Text.join("\n", [ctx.say(f"connections.{service}_if_stuck"), ctx.say(key, link=link)])
    return Result(text=text, audience="private", undo=False)


async def finish(
    actx: AsyncToolContext, sources: CalendarSources, query: Mapping[str, str]
) -> SignedIn:
    """`query` is that of the address which the browser was sent back to."""
    sign_in = await actx.transact(lambda ctx: _waiting(ctx, query.get("state", "")))
    if not (sign_in and (app := sources.apps.get(sign_in.service))):
        raise Refuse(await actx.say("connections.sign_in_lapsed"))
    try:
        if fault := _fault_in(query):
            raise Misconfigured(fault)
        if "code" not in query:
            raise SignedOut("declined")
        signed_in = await app.finish(query["code"], sign_in.verifier)
    except SourceError as error:
        raise await refusal(actx, sign_in.service, error) from None
    await actx.transact(lambda ctx: ctx.remove(sign_in))
    return signed_in


async def refusal(actx: AsyncToolContext, service: Service, error: SourceError) -> Refuse:
    """Return what to tell someone whose sign-in failed. A set-up fault is kept for `doctor`."""

    def why(ctx: ToolContext) -> Text:
        if isinstance(error, Misconfigured):
            setup_faults.note(ctx, service, error.fault)
            cause = setup_faults.explain(ctx, service, error.fault)
            return ctx.say("connections.not_connected", cause=cause)
        key = "declined" if isinstance(error, SignedOut) else "down"
        return ctx.say(f"connections.{service}_{key}")

    return Refuse(Result(text=await actx.transact(why), audience="private"))


def signing_in(directory: Directory, query: Mapping[str, str]) -> Owner | None:
    """Return the person whose browser has come back."""
    return directory.owner_of(_id(directory, query.get("state", "")))


def returned(ctx: ToolContext, query: Mapping[str, str]) -> Text | None:
    """Return the page's text, or None if the link has lapsed. The rest happens in the chat."""
    if not _waiting(ctx, query.get("state", "")):
        return None
    answer = {name: query[name] for name in _RETURNED if name in query}
    ctx.later(call("calendar_connect_google", answer=answer))
    return ctx.say("connections.page_done", person=ctx.profile.name)


def _fault_in(query: Mapping[str, str]) -> SetupFault | None:
    error = f"{query.get('error', '')} {query.get('error_description', '')}"
    return "needs_admin" if any(mark in error for mark in _NEEDS_ADMIN) else None


def _waiting(ctx: ToolContext, state: str) -> SignIn | None:
    sign_in = ctx.mine.get(SignIn, _id(ctx.directory, state))
    return sign_in if sign_in and ctx.now <= sign_in.until else None


def _id(directory: Directory, state: str) -> str:
    return directory.id_for("google", state)
