"""CalDAV. The `caldav` library writes and reads the XML; requests go through the address guard."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256
from types import SimpleNamespace
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from caldav.elements import cdav, dav
from caldav.elements.base import BaseElement
from caldav.lib.error import DAVError
from caldav.response import DAVResponse
from icalendar import Calendar
from yarl import URL

from steward.contracts.calendars import (
    CalDavAccount,
    Changes,
    Conflict,
    Down,
    OutcomeUnknown,
    Refused,
    RemoteCalendar,
    Resource,
    SignedOut,
    SourceError,
)
from steward_integrations.calendars.web import (
    HttpResponse,
    PageSize,
    Web,
    address,
    basic_auth,
    same_site,
)

# The library logs whole answers, events and all.
for _name in ("caldav", "caldav.response"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)

BATCH = 200
KEPT_BEHIND = timedelta(days=90)
"""Of a calendar whose list of events alone is too large."""

_MAY_WRITE = {"{DAV:}all", "{DAV:}write", "{DAV:}write-content"}
_SHARED = "{http://calendarserver.org/ns/}shared"
_PATH_SAFE = "/@:+,=!$&'()*;"

T = TypeVar("T")
Properties = dict[Any, Any]


class GetCtag(BaseElement):
    tag = "{http://calendarserver.org/ns/}getctag"


class DefaultCalendar(BaseElement):
    tag = "{urn:ietf:params:xml:ns:caldav}schedule-default-calendar-URL"


class SharedBy(BaseElement):
    """Nextcloud names the person as the owner of what is shared with them, and the sharer here."""

    tag = "{http://owncloud.org/ns}owner-principal"


@dataclass(frozen=True)
class _Principal:
    home: URL
    path: str = ""
    addresses: tuple[str, ...] = ()
    default: str = ""
    """The path of the calendar that the server puts invitations in."""
    mails: bool = False


_DESCRIPTION = (
    dav.Owner,
    SharedBy,
    dav.ResourceType,
    dav.DisplayName,
    dav.CurrentUserPrivilegeSet,
    cdav.SupportedCalendarComponentSet,
)


class CalDav:
    """A calendar's id is its address, and an event's href is its path, unquoted."""

    def __init__(self, web: Web, account: CalDavAccount, now: datetime) -> None:
        self._now = now
        self._web = web
        self._url = address(account.url)
        self._auth = basic_auth(account.username, account.password)
        self._username = account.username

    async def calendars(self) -> list[RemoteCalendar]:
        start, given = await self._start()
        me = await self._principal(start, given)
        home, members = await self._propfind(me.home, 1, *_DESCRIPTION)
        order = sorted(
            members,
            key=lambda path: (_path(path) != me.default, _is_shared(members[path], me), path),
        )
        found = {_at(home, path): members[path] for path in order}
        # An address that names one calendar makes it the main one.
        first = {_at(start, start.path.rstrip("/") + "/"): given} if _holds_events(given) else {}
        return [
            _calendar(url, properties, me)
            for url, properties in (first | found).items()
            if _holds_events(properties)
        ]

    async def changes(self, calendar: str, token: str, known: Mapping[str, str]) -> Changes:
        # The token only says whether to look. Comparing etags works on every server, whereas
        # sync reports are truncated, expired or skipped in a different way on each.
        url = URL(calendar)
        _, about = await self._describe(url, GetCtag, dav.SyncToken)
        latest = about.get(GetCtag.tag) or about.get(dav.SyncToken.tag) or ""
        if token and token == latest:
            return Changes(token=token)
        etags = await self._etags(url)
        stale = [path for path, etag in etags.items() if not etag or known.get(path) != etag]
        changed = await self._fetch_all(url, stale, etags)
        return Changes(
            changed=tuple(changed), removed=tuple(known.keys() - etags.keys()), token=latest
        )

    async def get(self, calendar: str, href: str) -> Resource | None:
        return next(iter(await self._fetch(URL(calendar), [href])), None)

    async def create(self, calendar: str, ical: str, notify: bool = False) -> Resource:
        uid = str(Calendar.from_ical(ical).events[0]["UID"])
        href = f"{URL(calendar).path.rstrip('/')}/{sha256(uid.encode()).hexdigest()[:32]}.ics"
        page = await self._put(calendar, href, ical, {"If-None-Match": "*"})
        if page.status != 412:
            _check_write(page)
        return await self._stored(calendar, href)

    async def update(self, calendar: str, edited: Resource, notify: bool = False) -> Resource:
        page = await self._put(calendar, edited.href, edited.ical, {"If-Match": edited.etag})
        if page.status in (404, 410, 412):
            raise Conflict
        _check_write(page)
        return await self._stored(calendar, edited.href)

    async def delete(self, calendar: str, href: str, etag: str, notify: bool = False) -> None:
        page = await self._send("DELETE", _at(URL(calendar), href), {"If-Match": etag})
        if page.status == 412:
            if await self.get(calendar, href):
                raise Conflict
        elif page.status not in (404, 410):
            _check_write(page)

    async def _principal(self, start: URL, given: Properties) -> _Principal:
        typed = (self._username,) if "@" in self._username else ()
        if not (path := given.get(dav.CurrentUserPrincipal.tag)):
            return _Principal(start, addresses=typed)
        asked = (cdav.CalendarHomeSet, cdav.CalendarUserAddressSet, cdav.ScheduleInboxURL)
        url, about = await self._describe(start.join(URL(path)), *asked, DefaultCalendar)
        listed = about.get(cdav.CalendarUserAddressSet.tag) or []
        addresses = tuple(each[7:] for each in listed if each.lower().startswith("mailto:"))
        inbox, default = _href(about, cdav.ScheduleInboxURL), _href(about, DefaultCalendar)
        if inbox and not default:
            _, settings = await self._describe(url.join(URL(inbox)), DefaultCalendar)
            default = _href(settings, DefaultCalendar)
        home = url.join(URL(_href(about, cdav.CalendarHomeSet)))
        mails = bool(inbox and addresses)
        return _Principal(home, _path(path), addresses or typed, _path(default), mails)

    async def _etags(self, calendar: URL) -> dict[str, str]:
        try:
            _, members = await self._propfind(calendar, 1, dav.GetEtag)
        except Refused as refused:
            if refused.reason != "too_large":
                raise
            recent = cdav.CompFilter("VEVENT") + cdav.TimeRange(self._now - KEPT_BEHIND)
            within = cdav.Filter() + (cdav.CompFilter("VCALENDAR") + recent)
            query = cdav.CalendarQuery() + (dav.Prop() + dav.GetEtag()) + within
            return {each.href: each.etag or "" for each in await self._report(calendar, query)}
        if not members:
            raise Refused("not_calendar")
        return {
            path: properties.get(dav.GetEtag.tag) or ""
            for path, properties in members.items()
            if not path.endswith("/") and path != calendar.path.rstrip("/")
        }

    async def _fetch_all(
        self, calendar: URL, paths: list[str], etags: Mapping[str, str]
    ) -> list[Resource]:
        found: list[Resource] = []
        while paths:
            batch = PageSize(min(BATCH, len(paths)))
            try:
                found += await batch.fitting(partial(self._fetch, calendar, paths))
            except Refused as refused:
                if refused.reason != "too_large":
                    raise
                # It counts as unreadable, and its owner is told, but it holds up no other.
                found.append(Resource(href=paths[0], etag=etags[paths[0]], ical=""))
            paths = paths[batch.size :]
        return found

    async def _start(self) -> tuple[URL, Properties]:
        """The first address that speaks CalDAV: the given one, or its host's well-known one."""
        failure: SourceError = Refused("not_calendar")
        for url in (self._url, self._url.with_path("/.well-known/caldav")):
            try:
                url, found = await self._describe(url, dav.CurrentUserPrincipal, *_DESCRIPTION)
            except SignedOut as error:
                failure = error
                continue
            if found.get(dav.CurrentUserPrincipal.tag) or _holds_events(found):
                return url, found
        raise failure

    async def _put(
        self, calendar: str, href: str, ical: str, condition: dict[str, str]
    ) -> HttpResponse:
        headers = condition | {"Content-Type": "text/calendar; charset=utf-8"}
        return await self._send("PUT", _at(URL(calendar), href), headers, ical.encode())

    async def _stored(self, calendar: str, href: str) -> Resource:
        """Servers rewrite what they are given, and then send no etag."""
        try:
            stored = await self.get(calendar, href)
        except SourceError:
            stored = None
        if stored is None:
            raise OutcomeUnknown("not read back")
        return stored

    async def _fetch(self, calendar: URL, paths: list[str], most: int = 1) -> list[Resource]:
        wanted = dav.Prop() + [dav.GetEtag(), cdav.CalendarData()]  # noqa: RUF005
        hrefs = [dav.Href(value=quote(path, _PATH_SAFE)) for path in paths[:most]]
        return [
            Resource(href=found.href, etag=found.etag or "", ical=found.calendar_data)
            for found in await self._report(calendar, cdav.CalendarMultiGet() + wanted + hrefs)
            if found.calendar_data
        ]

    async def _report(self, calendar: URL, query: BaseElement) -> list[Any]:
        page = await self._ask("REPORT", calendar, 1, query)
        if page.status != 207:
            raise Refused("not_calendar")
        return await asyncio.to_thread(_parse, page, DAVResponse.parse_calendar_query)

    async def _describe(self, url: URL, *names: type[BaseElement]) -> tuple[URL, Properties]:
        url, found = await self._propfind(url, 0, *names)
        return url, next(iter(found.values()), {})

    async def _propfind(
        self, url: URL, depth: int, *names: type[BaseElement]
    ) -> tuple[URL, dict[str, Properties]]:
        """The address that answered, and properties by path: none if it is not WebDAV."""
        query = dav.Propfind() + (dav.Prop() + [name() for name in names])
        page = await self._ask("PROPFIND", url, depth, query)
        if page.status != 207:
            return page.url, {}
        found = await asyncio.to_thread(_parse, page, DAVResponse.parse_propfind)
        return page.url, {each.href: each.properties for each in found if each.status < 300}

    async def _ask(self, method: str, url: URL, depth: int, query: BaseElement) -> HttpResponse:
        headers = {"Depth": str(depth), "Content-Type": "application/xml; charset=utf-8"}
        return await self._send(method, url, headers, str(query).encode())

    async def _send(
        self, method: str, url: URL, headers: dict[str, str], body: bytes | None = None
    ) -> HttpResponse:
        if not same_site(self._url, url):
            raise Refused("bad_address")
        page = await self._web.request(method, url, headers | self._auth, body)
        if page.status == 401:
            raise SignedOut("status 401")
        return page


def _parse(page: HttpResponse, read: Callable[[DAVResponse], list[T]]) -> list[T]:
    # Under any other content type, the library logs malformed XML to the root logger.
    answer = SimpleNamespace(
        status_code=page.status, content=page.body, headers={"Content-Type": "text/plain"}
    )
    response = DAVResponse(answer)
    try:
        if response.tree is not None:
            return read(response)
    except (DAVError, AssertionError):
        pass
    raise Down("malformed answer")


def _at(base: URL, path: str) -> URL:
    return base.with_path(quote(path, _PATH_SAFE), encoded=True)


def _holds_events(properties: Properties) -> bool:
    kinds = properties.get(dav.ResourceType.tag) or []
    components = properties.get(cdav.SupportedCalendarComponentSet.tag) or ["VEVENT"]
    return cdav.Calendar.tag in kinds and "VEVENT" in components


def _href(properties: Properties, name: type[BaseElement]) -> str:
    """Return the first address in a property, or nothing."""
    found = properties.get(name.tag)
    first = found[0] if isinstance(found, list) and found else found
    return first.strip() if isinstance(first, str) else ""


def _path(href: str) -> str:
    return unquote(URL(href).raw_path).strip("/")


def _is_shared(properties: Properties, me: _Principal) -> bool:
    owner = _path(_href(properties, SharedBy) or _href(properties, dav.Owner))
    anothers = bool(owner and me.path) and owner.split("/")[-1] != me.path.split("/")[-1]
    return anothers or _SHARED in (properties.get(dav.ResourceType.tag) or [])


def _calendar(url: URL, properties: Properties, me: _Principal) -> RemoteCalendar:
    privileges = properties.get(dav.CurrentUserPrivilegeSet.tag)
    return RemoteCalendar(
        id=str(url),
        name=properties.get(dav.DisplayName.tag) or url.path.strip("/").rpartition("/")[2],
        writable=not privileges or not _MAY_WRITE.isdisjoint(privileges),
        address=next(iter(me.addresses), ""),
        aliases=me.addresses[1:],
        shared=_is_shared(properties, me),
        mails=me.mails,
    )


def _check_write(page: HttpResponse) -> None:
    if not page.ok:
        # A 403 that names a CalDAV precondition is about the event, not about rights.
        denied = b"need-privileges" in page.body or b"xml:ns:caldav" not in page.body
        raise Refused("read_only" if page.status == 403 and denied else "rejected")
