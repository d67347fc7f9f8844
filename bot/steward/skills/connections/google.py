"""Signing in to Google, with a state that only the person who asked can use, once."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.calendars import GoogleAccount, SignedOut
from steward.contracts.text import Span, Text
from steward.skills.connections.syncing import sources
from steward.store import items, owners
from steward.store.database import Tx
from steward.store.items import Item
from steward.tools.errand import Errand
from steward.tools.results import Refuse, Result, call
from steward.tools.services import Services
from steward.tools.work import Work

LINK_WORKS = timedelta(minutes=15)


class SignIn(Item):
    """Its id is a keyed hash of the state."""

    kind: ClassVar[str] = "google_sign_in"
    verifier: str
    until: datetime

    def expires_at(self) -> datetime:
        return self.until


def begin(work: Work) -> Result:
    if not (google := sources(work.services).google):
        raise Refuse(work.say("connections.google_not_set_up"))
    state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
    work.put(SignIn(id=_id(work.tx, state), verifier=verifier, until=work.now + LINK_WORKS))
    url = google.link(state, verifier)
    link = Text.of(Span(text=url, style="link", target=url))
    key = "connections.google_link" if google.has_callback else "connections.google_link_paste"
    return Result(text=work.say(key, link=link), audience="private", undo=False)


async def finish(errand: Errand, query: Mapping[str, str]) -> GoogleAccount:
    """`query` is that of the address which Google sent the browser to."""
    sign_in = await errand.work(lambda work: _waiting(work, query.get("state", "")))
    if not (sign_in and (google := sources(errand.services).google)):
        raise Refuse(await errand.say("connections.google_lapsed"))
    try:
        if "code" not in query:
            raise SignedOut("declined")
        account = await google.finish(query["code"], sign_in.verifier)
    except SignedOut:
        raise Refuse(await errand.say("connections.google_declined")) from None
    await errand.work(lambda work: work.remove(sign_in))
    return account


async def callback(services: Services, query: Mapping[str, str]) -> str:
    """Takes the browser's return, and gives the page's text. The rest happens in the chat."""

    def take(tx: Tx) -> Text:
        state = query.get("state", "")
        owner_id = items.owner_of(tx, _id(tx, state))
        if owner := owners.get(tx, owner_id) if owner_id else None:
            work = Work(services, tx, owner, owner.address)
            if _waiting(work, state):
                answer = {name: query[name] for name in ("state", "code") if name in query}
                work.later(call("calendar_connect_google", answer=answer))
                return work.say("connections.page_done", person=owner.profile.name)
        return services.toolbox.wording.say("en", "connections.page_lapsed", {})

    return (await services.database.run(take)).plain


def _waiting(work: Work, state: str) -> SignIn | None:
    sign_in = work.mine.get(SignIn, _id(work.tx, state))
    return sign_in if sign_in and work.now <= sign_in.until else None


def _id(tx: Tx, state: str) -> str:
    return tx.lookup.digest("google", state)
