"""A subscribed .ics address, which can only be read."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta
from hashlib import sha256

from steward.contracts.calendars import (
    Changes,
    Down,
    FeedAccount,
    Refused,
    RemoteCalendar,
    Resource,
    SignedOut,
)
from steward_integrations.calendars.web import MOST_BYTES, HttpResponse, Web, address, basic_auth

MOST_DOWNLOADED = 64 * 1024 * 1024
"""A feed cannot be paged. Of one over `MOST_BYTES`, what is long past is left out."""
KEPT_BEHIND = timedelta(days=90)

_VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_PART = re.compile(r"^(?=BEGIN:V(?:EVENT|TIMEZONE|TODO|JOURNAL)\b|END:VCALENDAR)", re.I | re.M)
# Feeds stamp every event anew on each download.
_STAMP = re.compile(r"^DTSTAMP[:;].*\n", re.I | re.M)


class Feed:
    def __init__(self, web: Web, account: FeedAccount, now: datetime) -> None:
        self._since = f"{now - KEPT_BEHIND:%Y%m%d}"
        self._web = web
        self._url = address(account.url)

    async def calendars(self) -> list[RemoteCalendar]:
        from icalendar.parser import unescape_backslash

        text = await asyncio.to_thread(_text, await self._download({}))
        name = unescape_backslash(_field(text, "X-WR-CALNAME")) or self._url.host or ""
        return [RemoteCalendar(id="feed", name=name, writable=False)]

    async def changes(self, calendar: str, token: str, known: Mapping[str, str]) -> Changes:
        page = await self._download(json.loads(token or "{}"))
        if page.status == 304:
            return Changes(token=token)
        found = await asyncio.to_thread(_resources, page, self._since)
        asks = {
            ask: page.headers[name] for name, ask in _VALIDATORS.items() if name in page.headers
        }
        return Changes(
            changed=tuple(each for each in found.values() if known.get(each.href) != each.etag),
            removed=tuple(known.keys() - found.keys()),
            token=json.dumps(asks),
        )

    async def get(self, calendar: str, href: str) -> Resource | None:
        page = await self._download({})
        return (await asyncio.to_thread(_resources, page, self._since)).get(href)

    async def create(self, calendar: str, ical: str, notify: bool = False) -> Resource:
        raise Refused("read_only")

    async def update(self, calendar: str, edited: Resource, notify: bool = False) -> Resource:
        raise Refused("read_only")

    async def delete(self, calendar: str, href: str, etag: str, notify: bool = False) -> None:
        raise Refused("read_only")

    async def _download(self, headers: dict[str, str]) -> HttpResponse:
        if self._url.user:
            headers |= basic_auth(self._url.user, self._url.password or "")
        page = await self._web.request("GET", self._url, headers, most=MOST_DOWNLOADED)
        if page.status in (401, 403):
            raise SignedOut(f"status {page.status}")
        if page.status not in (200, 304):
            raise Refused("not_calendar")
        return page


def _text(page: HttpResponse) -> str:
    # Lines are joined first, since exporters fold in the middle of a character.
    joined = re.sub(rb"\r\n[ \t]", b"", re.sub(rb"\r*\n|\r", b"\r\n", page.body))
    text = joined.decode("utf-8-sig", "replace")
    if not re.match(r"\s*BEGIN:VCALENDAR", text, re.I):
        raise Refused("not_calendar")
    if not re.search(r"^END:VCALENDAR", text, re.I | re.M):
        raise Down("cut short")  # Or the missing events would count as cancelled.
    return text


def _resources(page: HttpResponse, since: str) -> dict[str, Resource]:
    """Cuts by UID without parsing, so that only changed events cost their reader anything."""
    head, *parts = _PART.split(_text(page))
    home = _field(head, "X-WR-TIMEZONE")
    head = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\n" + (f"X-WR-TIMEZONE:{home}\r\n" if home else "")
    zones: dict[str, str] = {}
    families: dict[str, list[str]] = defaultdict(list)
    for part in parts:
        if part[:15].upper() == "BEGIN:VTIMEZONE":
            zones[_field(part, "TZID").replace("\\", "")] = part
        elif part[:12].upper() == "BEGIN:VEVENT":
            families[_field(part, "UID") or _digest(part)].append(part)
    resources = {}
    for uid, family in families.items():
        events = "".join(family)
        if len(page.body) > MOST_BYTES and all(_is_over(event, since) for event in family):
            continue
        used = "".join(zone for name, zone in zones.items() if name in events)
        ical = f"{head}{used}{events}END:VCALENDAR\r\n"
        resources[uid] = Resource(href=uid, etag=_digest(ical), ical=ical)
    return resources


def _is_over(event: str, day: str) -> bool:
    if rule := _field(event, "RRULE"):
        until = re.search(r"UNTIL=(\d{8})", rule, re.I)
        return bool(until and until[1] < day)
    return "" < _field(event, "DTEND") < day and not _field(event, "RDATE")


def _field(text: str, name: str) -> str:
    found = re.search(rf"^{name}(?:;[^:\n]*)?:(.*)", text, re.I | re.M)
    return found[1].strip() if found else ""


def _digest(text: str) -> str:
    return sha256(_STAMP.sub("", text).encode()).hexdigest()[:32]
