"""A repeat by the calendar, and its RRULE text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import product

from steward.language.time.frame import since_midnight
from steward.language.time.schedule import Schedule, rule_fields

CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


@dataclass(frozen=True)
class Pattern:
    frequency: str
    interval: int = 1
    months: tuple[int, ...] = ()
    monthdays: tuple[int, ...] = ()
    weekdays: tuple[int, ...] = ()
    nths: tuple[int, ...] = ()
    """The nth of each weekday, or with `among` the nth of them all, as for working days."""
    among: bool = False
    clocks: tuple[timedelta, ...] = ()

    def rules(self, start: datetime | None = None) -> Iterator[str]:
        """One rule where one will do. A lone time that `start` implies is left out."""
        head = f"FREQ={self.frequency}"
        if self.interval > 1:
            head += f";INTERVAL={self.interval}"
        head += _field("BYMONTH", self.months)
        for days in self._days():
            if start and self.clocks == (since_midnight(start),):
                yield head + days
            else:
                yield from (head + days + times for times in self._times("BYSETPOS" in days))

    def _days(self) -> Iterator[str]:
        nths = self.nths if self.nths and not self.among else ("",)
        weekdays = _field("BYDAY", [f"{nth}{CODES[day]}" for nth in nths for day in self.weekdays])
        if self.among:
            yield weekdays + _field("BYSETPOS", self.nths)
        elif weekdays or not self.monthdays:
            yield _field("BYMONTHDAY", self.monthdays) + weekdays
        else:
            # The 29th to the 31st fall on the last day of a month that lacks them.
            safe = self.months and 2 not in self.months
            late = [day for day in self.monthdays if day in (29, 30) and not safe]
            if sure := [-1 if day == 31 else day for day in self.monthdays if day not in late]:
                yield _field("BYMONTHDAY", sure)
            yield from (f";BYMONTHDAY={day},-1;BYSETPOS=1" for day in late)

    def _times(self, singly: bool) -> Iterator[str]:
        minutes_in: dict[int, tuple[int, ...]] = defaultdict(tuple)
        for clock in self.clocks:
            minutes_in[clock.seconds // 3600] += (clock.seconds // 60 % 60,)
        if singly:
            yield from (f";BYHOUR={h};BYMINUTE={m}" for h in minutes_in for m in minutes_in[h])
            return
        for minutes in dict.fromkeys(minutes_in.values()):
            hours = [hour for hour in minutes_in if minutes_in[hour] == minutes]
            yield _field("BYHOUR", hours) + _field("BYMINUTE", minutes)


def _field(name: str, values: tuple[int, ...] | list[int] | list[str]) -> str:
    return f";{name}={','.join(map(str, values))}" if values else ""


def patterns_of(schedule: Schedule) -> list[Pattern]:
    """The patterns that wrote a schedule's rules."""
    start = schedule.start or schedule.first
    clocks_of: dict[Pattern, set[timedelta]] = defaultdict(set)
    for fields in map(rule_fields, schedule.rules):
        hours = _numbers(fields, "BYHOUR") or (start.hour,)
        minutes = _numbers(fields, "BYMINUTE") or (start.minute,)
        clocks_of[_days_of(fields)].update(
            timedelta(hours=hour, minutes=minute) for hour, minute in product(hours, minutes)
        )
    return [replace(days, clocks=tuple(sorted(clocks))) for days, clocks in clocks_of.items()]


def _days_of(fields: dict[str, str]) -> Pattern:
    days = fields["BYDAY"].split(",") if "BYDAY" in fields else []
    monthdays, positions = _numbers(fields, "BYMONTHDAY"), _numbers(fields, "BYSETPOS")
    among = bool(days and positions)
    return Pattern(
        frequency=fields["FREQ"],
        interval=int(fields.get("INTERVAL", 1)),
        months=_numbers(fields, "BYMONTH"),
        monthdays=monthdays[:1] if positions else monthdays,
        weekdays=tuple(sorted({CODES.index(day[-2:]) for day in days})),
        nths=positions if among else tuple(dict.fromkeys(int(d[:-2]) for d in days if d[:-2])),
        among=among,
    )


def _numbers(fields: dict[str, str], name: str) -> tuple[int, ...]:
    return tuple(map(int, fields[name].split(","))) if name in fields else ()
