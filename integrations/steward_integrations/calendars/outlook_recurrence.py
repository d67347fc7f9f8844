"""Graph's six patterns and three ranges as an RRULE, and back."""

from calendar import monthrange
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from icalendar import vRecur

from steward.contracts.calendars import Refused
from steward_integrations.calendars.web import Json

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_NAMES = {name[:2].upper(): name for name in _DAYS}
_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_PLACE_NAMES = {place: name for name, place in _PLACES.items()}
_SHORTEST_MONTH = 28


def rule_of(recurrence: Json, start: date) -> vRecur:
    """Return the RRULE for a series that begins at `start`, in its own zone."""
    pattern, reach = recurrence["pattern"], recurrence["range"]
    kind = pattern["type"]
    frequency = kind.removeprefix("absolute").removeprefix("relative").upper()
    rule: dict[str, Any] = {"FREQ": frequency, "INTERVAL": pattern.get("interval") or 1}
    days = [name[:2].upper() for name in pattern.get("daysOfWeek") or []]
    if kind == "weekly":
        rule |= {"BYDAY": days, "WKST": (pattern.get("firstDayOfWeek") or "sunday")[:2].upper()}
    elif kind.startswith("relative"):
        place = _PLACES[pattern.get("index") or "first"]
        rule |= {"BYDAY": days, "BYSETPOS": place} if days[1:] else {"BYDAY": f"{place}{days[0]}"}
    elif kind.startswith("absolute"):
        rule |= _day_or_last(pattern["dayOfMonth"], pattern["month"] if "Yearly" in kind else 2)
    if frequency == "YEARLY":
        rule["BYMONTH"] = pattern["month"]
    if reach["type"] == "numbered":
        rule["COUNT"] = reach["numberOfOccurrences"]
    elif reach["type"] == "endDate":
        last = date.fromisoformat(reach["endDate"])
        if isinstance(start, datetime):
            last = datetime.combine(last, start.timetz()).astimezone(UTC)
        rule["UNTIL"] = last
    return vRecur({part: v if isinstance(v, list) else [v] for part, v in rule.items()})


def recurrence_of(rule: Any, start: date, zone_name: str) -> Json:
    """Raises `Refused` unless Graph would put every occurrence where the rule does."""
    day = start.date() if isinstance(start, datetime) else start
    reach: Json = {"type": "noEnd", "startDate": day.isoformat(), "recurrenceTimeZone": zone_name}
    if "COUNT" in rule:
        reach |= {"type": "numbered", "numberOfOccurrences": rule["COUNT"][0]}
    elif "UNTIL" in rule:
        reach |= {"type": "endDate", "endDate": _last_day(rule["UNTIL"][0], start).isoformat()}
    return {"pattern": _pattern(rule, start), "range": reach}


def _day_or_last(day: int, shortest: int) -> dict[str, Any]:
    """Outlook takes the last day of a month that is too short, where an RRULE would skip it."""
    if day <= monthrange(2001, shortest)[1]:
        return {"BYMONTHDAY": day}
    return {"BYMONTHDAY": list(range(_SHORTEST_MONTH, day + 1)), "BYSETPOS": -1}


def _last_day(until: date, start: date) -> date:
    if not isinstance(until, datetime):
        return until
    if not isinstance(start, datetime):
        return until.date()
    local = until.astimezone(start.tzinfo) if until.tzinfo else until
    return local.date() - timedelta(days=local.time() < start.time())


def _pattern(rule: Any, start: date) -> Json:
    frequency, interval = str(rule["FREQ"][0]), rule.get("INTERVAL", [1])[0]
    parts = {name: list(rule[name]) for name in rule if name.startswith("BY")}
    clock = start.time() if isinstance(start, datetime) else time()
    for name, value in (("BYHOUR", clock.hour), ("BYMINUTE", clock.minute), ("BYSECOND", 0)):
        if parts.get(name) == [value]:
            del parts[name]
    if frequency == "DAILY" and not parts:
        return {"type": "daily", "interval": interval}
    weekly = frequency == "WEEKLY" or (frequency == "DAILY" and interval == 1)
    if weekly and parts.keys() <= {"BYDAY"}:
        days = [_DAY_NAMES[day[-2:]] for day in parts.get("BYDAY", [])] or [_DAYS[start.weekday()]]
        first = _DAY_NAMES[str(rule.get("WKST", ["MO"])[0])]
        return {"type": "weekly", "interval": interval, "daysOfWeek": days, "firstDayOfWeek": first}
    if frequency == "MONTHLY":
        way, day = _day_in_month(parts, start, shortest=2)
        return {"type": f"{way}Monthly", "interval": interval} | day
    if frequency == "YEARLY" and (not parts or len(parts.get("BYMONTH", [])) == 1):
        month = int(parts.pop("BYMONTH", [start.month])[0])
        way, day = _day_in_month(parts, start, shortest=month)
        return {"type": f"{way}Yearly", "interval": interval, "month": month} | day
    raise Refused("repeat")


def _day_in_month(parts: dict[str, list[Any]], start: date, shortest: int) -> tuple[str, Json]:
    dates, days = parts.get("BYMONTHDAY", [start.day]), parts.get("BYDAY", [])
    places = parts.get("BYSETPOS", [])
    if parts.keys() <= {"BYMONTHDAY"} and len(dates) == 1:
        if dates == [-1] or 0 < dates[0] <= monthrange(2001, shortest)[1]:
            return "absolute", {"dayOfMonth": 31 if dates == [-1] else dates[0]}
    elif parts.keys() == {"BYMONTHDAY", "BYSETPOS"}:
        if places == [-1] and sorted(dates) == list(range(_SHORTEST_MONTH, max(dates) + 1)):
            return "absolute", {"dayOfMonth": max(dates)}
    elif days and parts.keys() <= {"BYDAY", "BYSETPOS"}:
        numbered = [int(day[:-2]) for day in days if day[:-2]]
        found = [*places, *numbered]
        if len(found) == 1 and found[0] in _PLACE_NAMES and not (numbered and days[1:]):
            names = [_DAY_NAMES[day[-2:]] for day in days]
            return "relative", {"daysOfWeek": names, "index": _PLACE_NAMES[found[0]]}
    raise Refused("repeat")
