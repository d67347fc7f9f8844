"""Microsoft Graph's events as iCalendar, and back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from icalendar import Component, Event
from tzlocal.windows_tz import tz_win, win_tz

from steward.contracts.calendars import PROPOSAL_PARAMETER, Refused, Resource
from steward_integrations.calendars import series
from steward_integrations.calendars.outlook_recurrence import recurrence_of, rule_of
from steward_integrations.calendars.series import Attendee
from steward_integrations.calendars.web import Json

FIELDS = (
    "subject,body,location,start,end,isAllDay,originalStartTimeZone,originalEndTimeZone,"
    "originalStart,recurrence,type,showAs,isCancelled,isOrganizer,organizer,attendees,"
    "responseStatus,allowNewTimeProposals,onlineMeeting,iCalUId,transactionId,changeKey,"
    "occurrenceId,cancelledOccurrences,exceptionOccurrences"
)

_ANSWERS = {
    "accepted": "ACCEPTED",
    "organizer": "ACCEPTED",
    "declined": "DECLINED",
    "tentativelyAccepted": "TENTATIVE",
}
_ACTIONS = {"ACCEPTED": "accept", "DECLINED": "decline", "TENTATIVE": "tentativelyAccept"}
_TRANSACTION = re.compile(r"steward:\d+:(.+)", re.S)


@dataclass(frozen=True)
class OutlookFamily:
    master: Json
    me: str
    """The address of the calendar's owner."""

    @property
    def etag(self) -> str:
        versions = [event["changeKey"] for event in (self.master, *self._exceptions)]
        return series.joint_etag([*versions, *self._cancelled])

    @property
    def resource(self) -> Resource:
        return series.resource_of(self.master["id"], self.etag, self._components())

    def exception(self, at: date) -> Json | None:
        return next((each for each in self._exceptions if original(self.master, each) == at), None)

    @property
    def _exceptions(self) -> list[Json]:
        return self.master.get("exceptionOccurrences") or []

    @property
    def _cancelled(self) -> list[str]:
        return self.master.get("cancelledOccurrences") or []

    def _components(self) -> Iterator[Component]:
        ours = _TRANSACTION.fullmatch(self.master.get("transactionId") or "")
        uid = ours[1] if ours else self.master["iCalUId"]
        master = component(self.master, self.me, uid)
        for occurrence_id in self._cancelled:
            master.add("EXDATE", [_start_named(self.master, occurrence_id)])
        yield master
        for exception in self._exceptions:
            override = component(exception, self.me, uid)
            override.add("RECURRENCE-ID", original(self.master, exception))
            yield override


def transaction_id(uid: str, attempt: int) -> str:
    """Graph chooses an event's UID itself, but keeps this."""
    return f"steward:{attempt}:{uid}"


def original(master: Json, occurrence: Json) -> date:
    """Return when the series would have held the occurrence."""
    if occurrence_id := occurrence.get("occurrenceId"):
        return _start_named(master, occurrence_id)
    start = datetime.fromisoformat(occurrence["originalStart"])
    return _nearest_day(start) if master.get("isAllDay") else start


def edge(event: Json, name: str) -> date:
    """Return the event's "start" or "end", in the zone that it was made in."""
    given = datetime.fromisoformat(event[name]["dateTime"])
    instant = given.replace(tzinfo=_zone(event[name]["timeZone"]))
    repeats_in = ((event.get("recurrence") or {}).get("range") or {}).get("recurrenceTimeZone")
    zone = _zone(repeats_in, event.get(f"original{name.title()}TimeZone"))
    if event.get("isAllDay"):
        return given.date() if given.time() == time() else _nearest_day(instant.astimezone(zone))
    return instant.astimezone(zone)


def component(event: Json, me: str, uid: str = "") -> Component:
    found, start = Event(), edge(event, "start")
    found.add("UID", uid)
    found.add("DTSTART", start)
    found.add("DTEND", edge(event, "end"))
    found.add("STATUS", "CANCELLED" if event.get("isCancelled") else "CONFIRMED")
    texts = {
        "SUMMARY": event.get("subject"),
        "LOCATION": (event.get("location") or {}).get("displayName"),
        "DESCRIPTION": ((event.get("body") or {}).get("content") or "").strip(),
    }
    for name, text in texts.items():
        if text:
            found.add(name, text)
    if link := (event.get("onlineMeeting") or {}).get("joinUrl"):
        found.add("CONFERENCE", link, {"VALUE": "URI"})
    if event.get("recurrence"):
        found.add("RRULE", rule_of(event["recurrence"], start))
    series.show_as(found, event.get("showAs") in ("free", "workingElsewhere"))
    _add_people(found, event, me)
    return found


def fields(event: Component, zone: ZoneInfo) -> Json:
    start, end = series.span(event)
    begins = _moment(start, zone)
    found = {
        "subject": str(event.get("SUMMARY", "")),
        "body": {"contentType": "text", "content": str(event.get("DESCRIPTION", ""))},
        "location": {"displayName": str(event.get("LOCATION", ""))},
        "isAllDay": not isinstance(start, datetime),
        "start": begins,
        "end": _moment(end, zone),
        "showAs": "free" if series.is_free(event) else "busy",
        "attendees": [
            {"emailAddress": {"address": guest.address}, "type": "required"}
            for guest in series.attendees(event)
        ],
    }
    if "RECURRENCE-ID" in event:
        return found
    rules = series.values(event, "RRULE")
    if rules[1:] or "RDATE" in event or "EXRULE" in event:
        raise Refused("repeat")
    if rules and isinstance(start, datetime):
        start = series.placed(start, zone)
        if str(start.tzinfo) not in tz_win:
            raise Refused("repeat")
    repeat = recurrence_of(rules[0], start, begins["timeZone"]) if rules else None
    return found | {"recurrence": repeat}


def patch(current: Json, wanted: Component, zone: ZoneInfo, me: str) -> Json:
    held = fields(component(current, me), zone)
    new = fields(wanted, zone)
    changed = {key: value for key, value in new.items() if held.get(key) != value}
    times = ("isAllDay", "start", "end")
    if changed.keys() & times:  # Graph checks them against each other.
        changed |= {key: new[key] for key in times}
    if "attendees" in changed:
        known = {_address(guest): guest for guest in current.get("attendees") or []}
        changed["attendees"] = [known.get(_address(each), each) for each in changed["attendees"]]
    return changed


def response(current: Json, wanted: Component, me: str) -> tuple[str, Json] | None:
    """Return the action and body that give the person's answer, if it is a new one."""
    mine = next((each for each in series.attendees(wanted) if each.address == me), None)
    if not mine or current.get("isOrganizer", True) or mine.answer not in _ACTIONS:
        return None
    if mine.answer == _answer(current.get("responseStatus")) and not mine.note:
        return None
    body: Json = {"sendResponse": True, "comment": mine.note}
    proposals = (each.params.get(PROPOSAL_PARAMETER) for each in series.values(wanted, "ATTENDEE"))
    if (proposal := next(filter(None, proposals), None)) and current.get("allowNewTimeProposals"):
        times = (_moment(datetime.fromisoformat(each), _zone()) for each in proposal.split("/"))
        body["proposedNewTime"] = dict(zip(("start", "end"), times, strict=True))
    return _ACTIONS[mine.answer], body


def _add_people(found: Component, event: Json, me: str) -> None:
    guests = {
        _address(each): Attendee(_address(each), _name(each), _answer(each.get("status")))
        for each in event.get("attendees") or []
        if _address(each)
    }
    organizer = Attendee(me)
    if not event.get("isOrganizer", True):
        organizer = Attendee(_address(event["organizer"]), _name(event["organizer"]))
        # The list may name the person by an alias or a group, and has no answers but the host's.
        name = guests[me].name if me in guests else ""
        guests[me] = Attendee(me, name, _answer(event.get("responseStatus")))
    for guest in guests.values():
        guest.add_to(found)
    if guests:
        organizer.add_to(found, "ORGANIZER")


def _address(person: Json) -> str:
    return str(person["emailAddress"].get("address") or "").lower()


def _name(person: Json) -> str:
    return person["emailAddress"].get("name") or ""


def _answer(status: Json | None) -> str:
    return _ANSWERS.get((status or {}).get("response", ""), "NEEDS-ACTION")


def _start_named(master: Json, occurrence_id: str) -> date:
    """An occurrence's id ends in its day, in the zone of the series."""
    day, start = date.fromisoformat(occurrence_id.rpartition(".")[2]), edge(master, "start")
    return datetime.combine(day, start.timetz()) if isinstance(start, datetime) else day


def _nearest_day(midnight_somewhere: datetime) -> date:
    return (midnight_somewhere + timedelta(hours=12)).date()


def _zone(*names: str | None) -> ZoneInfo:
    """Return the first that is a Windows or an IANA name. Outlook has others, for custom zones."""
    known = (win_tz.get(name, name) for name in names if name and name != "UTC")
    return ZoneInfo(next((name for name in known if name in tz_win), "UTC"))


def _moment(value: date, zone: ZoneInfo) -> Json:
    if not isinstance(value, datetime):
        return {"dateTime": f"{value}T00:00:00", "timeZone": "UTC"}
    value = series.placed(value, zone)
    if str(value.tzinfo) not in tz_win:
        value = value.astimezone(UTC)
    return {"dateTime": f"{value:%Y-%m-%dT%H:%M:%S}", "timeZone": tz_win[str(value.tzinfo)]}
