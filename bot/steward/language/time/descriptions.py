"""Puts times into words. The wording is in each language's `time/replies.yaml`."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import islice, pairwise
from typing import Any
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from steward.language.locales import FALLBACK
from steward.language.time.data import of_language
from steward.language.time.days import LEAP_YEAR, WORKDAYS
from steward.language.time.fragments import Fragment
from steward.language.time.frame import Frame, instant_of, since_midnight, twelve_hour_in
from steward.language.time.holidays import recipe
from steward.language.time.patterns import Pattern, patterns_of
from steward.language.time.reader import read_period
from steward.language.time.schedule import SECONDS_IN, Schedule
from steward.language.time.unclear import Unclear

UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
MOST_LISTED = 4
RELATIVE = {"days_ahead", "weeks_ahead", "months_ahead", "years_ahead", "ago", "offset", "which"}


def describe(schedule: Schedule, frame: Frame, language: str) -> str:
    """The whole schedule, always with when it next happens."""
    return Describer(frame, language).schedule(schedule)


def describe_instant(instant: datetime, frame: Frame, language: str) -> str:
    return Describer(frame, language).instant(instant)


def describe_day(day: date, frame: Frame, language: str) -> str:
    return Describer(frame, language).day(day)


def describe_clock(clock: time | datetime, frame: Frame, language: str) -> str:
    if isinstance(clock, datetime) and clock.tzinfo:
        clock = clock.astimezone(frame.zone)
    return Describer(frame, language).clock(since_midnight(clock))


def with_dates(text: str, frame: Frame, language: str) -> str:
    """The text with its date after each "yesterday" or "next Friday", so that it stays true."""
    describer = Describer(frame, language)
    for run in reversed(Fragment(text, language).runs()):
        said, end = run.features.keys(), run.fragment.tokens[run.end - 1].end
        if said & RELATIVE and not said & {"bare", "year"} and not run.followed_by("possessive"):
            with suppress(Unclear):
                first, after = read_period(run.text, frame)
                last = (after - timedelta.resolution).date()
                counted = run.features.get("ago") or run.features.get("offset") or {}
                day = describer.stretch(first.date(), last, set(counted))
                text = text[:end] + describer.say("dated", date=day) + text[end:]
    return text


def describe_duration(duration: timedelta, language: str) -> str:
    wording, left, parts = _wording(language), round(abs(duration.total_seconds())), []
    for unit, seconds in UNITS.items():
        count, left = divmod(left, seconds)
        if count:
            parts.append(wording["units"][unit][count != 1].format(count))
    gap: str = wording["between_units"]
    return gap.join(parts or [wording["units"]["minute"][1].format(0)])


def _wording(language: str) -> dict[str, Any]:
    return {**of_language(FALLBACK, "replies"), **of_language(language, "replies")}


class Describer:
    def __init__(self, frame: Frame, language: str) -> None:
        self.frame, self.language, self.wording = frame, language, _wording(language)

    def say(self, key: str, **values: object) -> str:
        template: str = self.wording[key]
        # A full-width bracket brings its own space.
        return template.format(**values).replace("） ", "）")

    def listed(self, items: Iterable[str]) -> str:
        *most, last = items
        comma: str = self.wording["comma"]
        return self.say("list", most=comma.join(most), last=last) if most else last

    def written(self, day: date, style: str = "") -> str:
        from babel.dates import format_date

        style = style or ("date" if day.year == self.frame.today.year else "date_with_year")
        return format_date(day, self.wording[style][self.frame.day_first], self.language)

    def day(self, day: date) -> str:
        if near := self.wording["near_days"].get((day - self.frame.today).days):
            return self.say("near_day", name=near, date=self.written(day))
        return self.written(day)

    def stretch(self, first: date, last: date, units: set[str]) -> str:
        """No more exact than the words were: "two years ago" names a year, and no day."""
        from babel.dates import format_skeleton

        whole = first.day == 1 and (last + timedelta(1)).day == 1 and first.year == last.year
        if units == {"years"} or (whole and last.month - first.month == 11):
            return format_skeleton("y", first, locale=self.language)
        if (units and units <= {"years", "months"}) or (whole and last.month == first.month):
            return format_skeleton("yMMM", first, locale=self.language)
        opens, closes = (self.written(day, "date_with_year") for day in (first, last))
        return opens if first == last else self.say("range", first=opens, last=closes)

    def clock(self, clock: timedelta) -> str:
        hour, minute = divmod(clock.seconds // 60, 60)
        twelve = self.frame.twelve_hour
        if twelve is None:
            twelve = self.wording["follows_country"] and twelve_hour_in(self.frame.zone.key)
        if not twelve:
            return f"{hour:02}:{minute:02}"
        half = self.wording["halves"][hour >= 12]
        return self.say("twelve_hour", clock=f"{hour % 12 or 12}:{minute:02}", half=half)

    def instant(self, instant: datetime) -> str:
        local = instant.astimezone(self.frame.zone)
        return self.say(
            "instant", day=self.day(local.date()), clock=self.clock(since_midnight(local))
        )

    def schedule(self, schedule: Schedule) -> str:
        if schedule.then:
            stage, rest = schedule.but(then=None), self.schedule(schedule.then)
            over = not stage.after(self.frame.instant)
            return rest if over else self.say("then", stage=self.schedule(stage), rest=rest)
        if schedule.start is None:
            coming = list(schedule.occurrences(self.frame.instant)) or schedule.instants[-1:]
            return self.listed(map(self.instant, coming))
        text = self.repeat(schedule, schedule.start)
        if schedule.pinned and schedule.zone != self.frame.zone.key:
            text = self.say("in_zone", repeat=text, zone=schedule.zone)
        if off := [day for day in schedule.days_off if day >= self.frame.today]:
            text = self.say("except", repeat=text, days=self.days(off))
        if upcoming := schedule.after(self.frame.instant):
            key = "starting" if schedule.first > self.frame.instant else "next"
            text = self.say(key, repeat=text, instant=self.upcoming(schedule, upcoming))
        if schedule.until:
            text = self.say("until", repeat=text, end=self.end(schedule, schedule.until))
        return text

    def upcoming(self, schedule: Schedule, instant: datetime) -> str:
        """Just the day, where the repeat has already said the time."""
        local = instant.astimezone(self.frame.zone)
        said = {clock for pattern in patterns_of(schedule) for clock in pattern.clocks}
        by_clock = schedule.start and not schedule.start.tzinfo
        if by_clock and (said or {since_midnight(schedule.first)}) == {since_midnight(local)}:
            return self.day(local.date())
        return self.instant(instant)

    def end(self, schedule: Schedule, until: datetime) -> str:
        if until.tzinfo and until.astimezone(ZoneInfo(schedule.zone)).time() != time(23, 59, 59):
            return self.instant(until)
        zone = ZoneInfo(schedule.zone)
        return self.day(instant_of(until, zone).astimezone(zone).date())

    def days(self, days: list[date]) -> str:
        if len(days) > 2 and (days[-1] - days[0]).days == len(days) - 1:
            return self.say("range", first=self.written(days[0]), last=self.written(days[-1]))
        shown = [self.written(day) for day in islice(days, MOST_LISTED)]
        more = len(days) - len(shown)
        return self.listed([*shown, self.say("more", count=more)] if more else shown)

    def repeat(self, schedule: Schedule, start: datetime) -> str:
        if schedule.feasts:
            days = self.listed(map(self.feast, schedule.feasts))
            return self.say("days_at", days=days, clocks=self.clock(since_midnight(start)))
        patterns = patterns_of(schedule)
        if start.tzinfo:
            seconds = SECONDS_IN[patterns[0].frequency] * patterns[0].interval
            return self.every(timedelta(seconds=seconds))
        if schedule.workdays_of and not any(0 < len(each.weekdays) < 7 for each in patterns):
            return self.listed(self.pattern(p, self.say("official_workdays")) for p in patterns)
        text = self.listed(self.pattern(each, self.pattern_days(each)) for each in patterns)
        return self.say("except_holidays", repeat=text) if schedule.workdays_of else text

    def feast(self, feast: str) -> str:
        if name := self.wording["feasts"].get(feast):
            return self.say("feast", name=name)
        _, month, day = recipe(feast)
        key = "lunar_monthly" if month == "0" else "lunar_yearly"
        return self.say(key, month=month, day=self.monthday(int(day)))

    def every(self, step: timedelta) -> str:
        single: str | None = self.wording["every_one"].get(step.total_seconds())
        duration = describe_duration(step, self.language)
        if step.seconds % 3600 and step < timedelta(hours=3):
            duration = self.wording["units"]["minute"][1].format(step.seconds // 60)
        return single or self.say("every_duration", duration=duration)

    def pattern(self, pattern: Pattern, days: str) -> str:
        clocks = pattern.clocks
        steps = {later - sooner for sooner, later in pairwise(clocks)}
        if len(clocks) > 3 and len(steps) == 1:
            first, last = self.clock(clocks[0]), self.clock(clocks[-1])
            return self.say("window", days=days, every=self.every(*steps), first=first, last=last)
        shown = [self.clock(clock) for clock in clocks[: 3 * MOST_LISTED]]
        if more := len(clocks) - len(shown):
            shown.append(self.say("more", count=more))
        return self.say("days_at", days=days, clocks=self.listed(shown))

    def pattern_days(self, pattern: Pattern) -> str:
        one, two, many = self.wording["every"][pattern.frequency]
        every = {1: one, 2: two}.get(pattern.interval, many).format(pattern.interval)
        if pattern.frequency == "YEARLY" and pattern.monthdays and not pattern.weekdays:
            first = date(LEAP_YEAR, pattern.months[0], 1)
            dates = [first + relativedelta(day=n if n > 0 else 32 + n) for n in pattern.monthdays]
            if min(pattern.monthdays) >= -1:
                days = self.listed(self.written(day, "day_of_year") for day in dates)
                return self.say("every_on", every=every, days=days)
        if pattern.frequency in ("DAILY", "WEEKLY") and pattern.interval == 1 and pattern.weekdays:
            text = self.say("every_weekday", days=self.weekdays(pattern.weekdays))
        elif pattern.nths:
            kind = self.say("workday") if pattern.among else self.weekdays(pattern.weekdays)
            nths = self.listed(map(self.nth, pattern.nths))
            text = self.say("every_on", every=every, days=self.say("nth_of", nths=nths, kind=kind))
        elif pattern.monthdays:
            days = self.listed(map(self.monthday, pattern.monthdays))
            text = self.say("every_on", every=every, days=days)
            if pattern.weekdays:
                text = self.say("if_weekday", repeat=text, days=self.weekdays(pattern.weekdays))
        elif pattern.weekdays:
            text = self.say("every_on", every=every, days=self.weekdays(pattern.weekdays))
        else:
            text = every
        if not pattern.months:
            return text
        others = [month for month in range(1, 13) if month not in pattern.months]
        key, months = (
            ("but_months", others) if 0 < len(others) < 6 else ("in_months", pattern.months)
        )
        names = (self.written(date(LEAP_YEAR, month, 1), "month") for month in months)
        return self.say(key, repeat=text, months=self.listed(names))

    def weekdays(self, weekdays: tuple[int, ...]) -> str:
        if weekdays == WORKDAYS:
            return self.say("weekday")
        if len(weekdays) == 7:
            return self.say("any_day")
        names = self.wording["weekdays"]
        if len(weekdays) == 6:
            return self.say("all_but", day=names[sum(range(7)) - sum(weekdays)])
        return self.listed(names[day] for day in weekdays)

    def nth(self, nth: int) -> str:
        if nth == -1:
            return self.say("last")
        ordinal = self.wording["nths"].get(abs(nth)) or self.ordinal(abs(nth))
        return self.say("nth" if nth > 0 else "nth_last", ordinal=ordinal)

    def monthday(self, day: int) -> str:
        if day < 0:
            return self.say("monthday_from_end", nth=self.nth(day))
        return self.say("monthday", ordinal=self.ordinal(day))

    def ordinal(self, number: int) -> str:
        from babel import Locale

        forms: dict[str, str] = self.wording["ordinals"]
        return forms[Locale.parse(self.language).ordinal_form(number)].format(number)
