"""The days that some facts can mean."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice

from dateutil.relativedelta import relativedelta

from steward.language.time.facts import AHEAD, Facts, Length
from steward.language.time.frame import Frame
from steward.language.time.holidays import feast_days, feast_in, lunar_feast, recipe
from steward.language.time.unclear import Unclear

WEEK = timedelta(weeks=1)
WORKDAYS = (0, 1, 2, 3, 4)
SATURDAY = 5
LEAP_YEAR = 2000
# A given weekday can miss a given day of the month for 20 months.
MONTHS_SEARCHED = 24
YEARS_SEARCHED = 9
MOST_WORKDAYS = 3000


def in_order(facts: Facts, frame: Frame) -> Facts:
    """Settles 4/5 by the person's habit, unless only the other order is a date."""
    if facts.year is not None and facts.year < 100:
        facts = facts.but(year=facts.year + 2000)
    if not facts.pair:
        return facts
    if facts.month or facts.monthdays:
        raise Unclear("contradictory")
    month, day = reversed(facts.pair) if frame.day_first else facts.pair
    if month > 12:
        month, day = day, month
    return facts.but(pair=(), month=month, monthdays=(day,))


def each_day(facts: Facts) -> list[Facts]:
    """Splits "Monday and Thursday" into facts that name one day each."""
    if len(facts.monthdays) > 1:
        return [facts.but(monthdays=(day,)) for day in facts.monthdays]
    if len(facts.nths) > 1:
        return [one for nth in facts.nths for one in each_day(facts.but(nths=(nth,)))]
    if len(facts.weekdays) > 1:
        return [facts.but(weekdays=(day,)) for day in facts.weekdays]
    return [facts]


def candidates(facts: Facts, frame: Frame) -> list[date]:
    """Rising dates, never none: the one that the facts fix, or the next two that fit."""
    facts, today = in_order(facts, frame), frame.today
    if facts.month is not None and not 1 <= facts.month <= 12:
        raise Unclear("impossible")
    if facts.weekend and not facts.weekdays:
        sunday = today.weekday() > SATURDAY and not facts.has(AHEAD) and facts.which != "next"
        facts = facts.but(weekdays=(SATURDAY + sunday,))
    if facts.offset or facts.ago:
        days = _after_offset(facts, today)
    elif facts.days_ahead is not None:
        days = [today + timedelta(facts.days_ahead)]
    elif facts.feast or facts.lunar:
        days = _feasts(facts, today)
    elif facts.monthdays or facts.nths:
        days = _in_months(facts, today)
    elif facts.has(("month", "year", "months_ahead", "years_ahead")):
        raise Unclear("vague")
    elif facts.weekdays:
        days = _weekdays(facts, today)
    elif facts.workday:
        days = [add(today, Length(workdays=1))]
    else:
        raise Unclear("vague")
    if not days:
        raise Unclear("impossible")
    if not _agrees(days[0], facts, today):
        raise Unclear("contradictory")
    return [day for day in days if _agrees(day, facts, today)]


def add(day: date, length: Length, sign: int = 1) -> date:
    if length.workdays > MOST_WORKDAYS:
        raise Unclear("impossible")
    day += length.calendar * sign
    for _ in range(length.workdays):
        day += timedelta(sign)
        while day.weekday() not in WORKDAYS:
            day += timedelta(sign)
    return day


def chained(day: date, facts: Facts) -> date:
    """Applies "a week from", "two days before" and "the Friday after"."""
    if facts.weekday_after is not None:
        day += timedelta((facts.weekday_after - day.weekday() - 1) % 7 + 1)
    if facts.weekday_before is not None:
        day -= timedelta((day.weekday() - facts.weekday_before - 1) % 7 + 1)
    if facts.after:
        day = add(day, facts.after)
    return add(day, facts.before, -1) if facts.before else day


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def _agrees(day: date, facts: Facts, today: date) -> bool:
    if facts.weekdays and day.weekday() not in facts.weekdays:
        return False
    if facts.weeks_ahead not in (None, (monday_of(day) - monday_of(today)) // WEEK):
        return False
    if facts.lunar or facts.feast:
        return facts.lunar or (facts.month in (None, day.month) and _is_monthday(day, facts))
    return (
        facts.month in (None, day.month)
        and facts.year in (None, day.year)
        and facts.years_ahead in (None, day.year - today.year)
        and facts.months_ahead in (None, (day.year - today.year) * 12 + day.month - today.month)
        and _is_monthday(day, facts)
    )


def _is_monthday(day: date, facts: Facts) -> bool:
    from_end = day.day - monthrange(day.year, day.month)[1] - 1
    return not facts.monthdays or day.day in facts.monthdays or from_end in facts.monthdays


def _after_offset(facts: Facts, today: date) -> list[date]:
    length = facts.offset or facts.ago or Length()
    day = add(today, length, 1 if facts.offset else -1)
    if facts.days_ahead or facts.feast:
        raise Unclear("contradictory")
    if (length.months or length.years) and (facts.monthdays or facts.nths):
        return list(_in_month(facts, day.year, facts.month or day.month))
    if facts.weekdays and not length.days:
        return [monday_of(day) + timedelta(facts.weekdays[0])]
    return [day]


def _weekdays(facts: Facts, today: date) -> list[date]:
    this_week = monday_of(today) + timedelta(facts.weekdays[0])
    coming = this_week + WEEK * (this_week < today)
    if facts.weeks_ahead is not None:
        return [this_week + WEEK * facts.weeks_ahead]
    if facts.which == "next":
        return [this_week + WEEK]
    if facts.which == "last":
        return [coming - WEEK]
    return [coming] if facts.which == "this" else [coming, coming + WEEK]


def year_of(facts: Facts, today: date) -> int | None:
    return facts.year if facts.years_ahead is None else today.year + facts.years_ahead


def feast_of(facts: Facts) -> str:
    if facts.feast:
        return facts.feast
    if not facts.monthdays:
        raise Unclear("vague")
    if facts.monthdays[0] > 30 or (facts.month or 0) > 12:
        raise Unclear("impossible")
    return lunar_feast(facts.month, facts.monthdays[0])


def _feasts(facts: Facts, today: date) -> list[date]:
    feast, year = feast_of(facts), year_of(facts, today)
    if facts.months_ahead is not None:
        raise Unclear("vague")
    if year is not None:
        if not facts.feast and recipe(feast)[1] != "0":
            return list(feast_in(feast, year))
        return [day for day in islice(feast_days(feast, date(year, 1, 1)), 1) if day.year == year]
    if facts.which == "last":
        return [d for d in islice(feast_days(feast, today - 55 * WEEK), 2) if d < today][-1:]
    return list(islice(feast_days(feast, today + timedelta(facts.which == "next")), 2))


def _in_months(facts: Facts, today: date) -> list[date]:
    year = year_of(facts, today)
    if facts.months_ahead is not None:
        month = today + relativedelta(months=facts.months_ahead)
        return list(_in_month(facts, month.year, month.month))
    if year is not None:
        if facts.month is None:
            raise Unclear("vague")
        return list(_in_month(facts, year, facts.month))
    if facts.month:
        first = today.year - (facts.which == "last")
        months = [(first + ahead, facts.month) for ahead in range(YEARS_SEARCHED)]
    else:
        index = today.year * 12 + today.month - 1
        months = [(i // 12, i % 12 + 1) for i in range(index, index + MONTHS_SEARCHED)]
    days = (day for month in months for day in _in_month(facts, *month))
    if facts.which == "last":
        return [day for day in days if day < today][-1:]
    coming = (day for day in days if day >= today + timedelta(facts.which == "next"))
    if facts.weekdays and facts.monthdays and not facts.month:
        return _matching_weekday(list(coming), facts.weekdays[0])
    return list(islice(coming, 2))


def _matching_weekday(days: list[date], weekday: int) -> list[date]:
    """ "Monday the 16th" may be months away, but when the 16th is this Tuesday it is a slip."""
    if days and (days[0].weekday() - weekday) % 7 in (1, 6):
        raise Unclear("contradictory")
    return [day for day in days if day.weekday() == weekday][:2]


def _in_month(facts: Facts, year: int, month: int) -> Iterator[date]:
    numbers = list(range(1, monthrange(year, month)[1] + 1))
    if facts.nths:
        kinds = facts.weekdays or (WORKDAYS if facts.workday else ())
        if not kinds:
            raise Unclear("vague")
        numbers = [number for number in numbers if date(year, month, number).weekday() in kinds]
    nth = (facts.nths or facts.monthdays)[0]
    if 0 < abs(nth) <= len(numbers):
        yield date(year, month, numbers[nth - (nth > 0)])
