"""Named days. `data/holidays.yaml` says how each is found."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from steward.language.time.data import shared

LAST_YEAR = 2099
"""Where the lunar tables end."""


def lunar_feast(month: int | None, day: int) -> str:
    """The name of a lunar date. With no month it comes every month; day -1 is the last."""
    return f"lunar {month or 0} {day}"


def recipe(feast: str) -> list[str]:
    how: str = shared("holidays").get(feast, feast)
    return how.split()


def feast_days(feast: str, since: date) -> Iterator[date]:
    # The end of a lunar year falls in the next solar one.
    for year in range(since.year - 1, LAST_YEAR + 1):
        yield from (day for day in feast_in(feast, year) if day >= since)


@lru_cache(maxsize=1024)
def feast_in(feast: str, year: int) -> tuple[date, ...]:
    match recipe(feast):
        case ["date", month, day]:
            return (date(year, int(month), int(day)),)
        case ["weekday", month, day, index]:
            return (date(year, int(month), int(day)) + relativedelta(weekday=weekday(int(index))),)
        case ["easter", days]:
            return (easter(year) + timedelta(int(days)),)
        case ["lunar", month, day]:
            months = [int(month)] if int(month) else range(1, 13)
            return tuple(
                sorted(found for m in months for found in _lunar(year, m, int(day), month))
            )
        case ["holiday", country, *name]:
            return _published(country, " ".join(name), year)
    raise LookupError(feast)


@lru_cache(maxsize=1024)
def is_working_day(country: str, day: date) -> bool:
    import holidays

    return holidays.country_holidays(country, years=day.year).is_working_day(day)


def _lunar(year: int, month: int, day: int, asked_month: str) -> Iterator[date]:
    """The day in that month, and in its leap twin when every month was asked for."""
    from lunardate import LunarDate

    for leap in (False, True) if asked_month == "0" else (False,):
        # A month of 29 days keeps its thirtieth on the 29th.
        for attempt in (30, 29) if day in (-1, 30) else (day,):
            with suppress(ValueError):
                yield LunarDate(year, month, attempt, leap).to_solar_date()
                break


def _published(country: str, name: str, year: int) -> tuple[date, ...]:
    """The first day of each run of days that the holidays package lists under `name`."""
    import holidays

    calendar = holidays.country_holidays(
        country,
        years=(year - 1, year),
        language="en_US",
        observed=False,
        categories=holidays.country_holidays(country).supported_categories,
    )
    days = set(calendar.get_named(name, lookup="startswith"))
    return tuple(sorted(d for d in days if d.year == year and d - timedelta(1) not in days))
