"""Keeps recurrence rules from costing more than they are worth."""

from __future__ import annotations

from calendar import monthrange
from datetime import MAXYEAR, date, datetime, time, timedelta
from itertools import islice
from typing import TYPE_CHECKING, Any

from steward.domain.calendar.ical import EventResource, Time, is_onward, put_span, span, values

if TYPE_CHECKING:
    from dateutil.rrule import rrule

MOST_A_DAY = 48
MOST_COUNTED = 5000
"""A longer COUNT is treated as no end."""

_STEPS = {
    "SECONDLY": timedelta(seconds=1),
    "MINUTELY": timedelta(minutes=1),
    "HOURLY": timedelta(hours=1),
    "DAILY": timedelta(days=1),
    "WEEKLY": timedelta(weeks=1),
}
_MOST_STEPS = 100_000
_CLOCK = ("BYHOUR", "BYMINUTE", "BYSECOND")
_ENDS = ("COUNT", "UNTIL")


class TooFrequent(ValueError):
    pass


def wall(value: Time) -> datetime:
    if isinstance(value, datetime):
        return value.replace(tzinfo=None)
    return datetime.combine(value, time())


def check(rule: Any, start: Time) -> bool:
    """Whether the rule ever recurs. Raises ValueError if expanding it would not be quick."""
    step = _STEPS.get(rule["FREQ"][0], timedelta.max)
    if _part(rule, "INTERVAL", 1) < 1:
        raise ValueError("the interval must be positive")
    if step < timedelta(days=1) and ("BYSETPOS" in rule or step < timedelta(minutes=1)):
        raise TooFrequent
    if not any(part.startswith("BY") for part in rule) and step >= timedelta(hours=1):
        return True
    # dateutil looks for a date such as 30 February until the year 9999, so try it close to there.
    first = wall(start)
    twin = next(
        year
        for year in range(MAXYEAR - 28, 0, -1)
        if monthrange(year, 2) == monthrange(first.year, 2)
    )
    endless = unending(rule, first.replace(year=twin))
    sample = list(islice(endless, 2))
    if len(sample) == 2 and (step < timedelta(days=1) or any(part in rule for part in _CLOCK)):
        # The first day may be cut short by the start, so the second is sampled too.
        sample = list(islice(endless, 2 * MOST_A_DAY + 1))
    spans = (late - early for early, late in zip(sample, sample[MOST_A_DAY:], strict=False))
    tightest = min(spans, default=timedelta.max)
    if tightest < timedelta(days=1) and not 0 < _part(rule, "COUNT", 0) < MOST_COUNTED:
        until = wall(_part(rule, "UNTIL", date.max))
        if (until - first) / tightest * MOST_A_DAY > MOST_COUNTED:
            raise TooFrequent
    return bool(sample)


def check_distance(resource: EventResource, moment: datetime) -> None:
    """Raises `TooFrequent` if the series takes too many steps to reach `moment`."""
    for event in resource.events:
        for rule in values(event, "RRULE"):
            start = span(event)[0]
            distance = min(wall(moment), last_start(rule, start) or datetime.max) - wall(start)
            if distance / _STEPS.get(rule["FREQ"][0], timedelta(weeks=4)) > _MOST_STEPS:
                raise TooFrequent


def last_start(rule: Any, start: Time) -> datetime | None:
    """No occurrence starts more than a zone's offset after this. None if the rule has no end."""
    if "UNTIL" in rule:
        return wall(rule["UNTIL"][0])
    if 0 < (count := _part(rule, "COUNT", 0)) <= MOST_COUNTED:
        return max(islice(unending(rule, wall(start)), count), default=wall(start))
    return None


def skip_ahead(resource: EventResource, moment: datetime) -> EventResource:
    """The same series from `moment` on, restarted close to it so the years before cost nothing."""
    master = resource.master
    if master is None or len(rules := values(master, "RRULE")) != 1:
        return resource
    rule = rules[0]
    step = _STEPS.get(rule["FREQ"][0])
    rewritten = any("RRULE" in event or is_onward(event) for event in resource.overrides)
    if step is None or rewritten or 0 < _part(rule, "COUNT", 0) <= MOST_COUNTED:
        return resource
    start, end = span(master)
    step *= _part(rule, "INTERVAL", 1)
    steps = (wall(moment) - wall(start) - (end - start) - timedelta(days=2)) // step - 1
    if steps <= 0 or (not isinstance(start, datetime) and step % timedelta(days=1)):
        return resource
    later = master.copy()
    later["RRULE"] = _without(rule, "COUNT")
    put_span(later, start + steps * step, start + steps * step + (end - start))
    return EventResource([later, *resource.overrides], resource.zones)


def _part(rule: Any, name: str, default: Any) -> Any:
    return rule.get(name, [default])[0]


def _without(rule: Any, *names: str) -> Any:
    return type(rule)({name: value for name, value in rule.items() if name not in names})


def unending(rule: Any, start: datetime) -> rrule:
    from dateutil.rrule import rrule, rrulestr

    parsed = rrulestr(_without(rule, *_ENDS).to_ical().decode(), dtstart=start)
    assert isinstance(parsed, rrule)
    return parsed
