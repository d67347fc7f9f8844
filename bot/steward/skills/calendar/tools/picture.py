"""A picture of the week, and the same in words."""

import asyncio
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from steward.contracts.messages import File
from steward.contracts.text import Text
from steward.domain.calendar import availability, events, views
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.hours import working_hours
from steward.domain.calendar.occurrence import Occurrence
from steward.language.time import describe_clock
from steward.language.time.descriptions import Describer
from steward.skills.calendar.chart import Box, Column, Style, WeekChart
from steward.tools.async_context import AsyncToolContext
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result
from steward.tools.tool import tool

WEEK, SHORTEST_GAP = timedelta(days=7), timedelta(minutes=30)
MOST_A_DAY = 12
"""Events that the text names."""


@dataclass(frozen=True)
class _Day:
    midnight: datetime
    events: list[Occurrence]
    gaps: list[Stretch]

    def minute(self, at: datetime) -> int:
        """On this day's wall clock, within the day."""
        since = at.astimezone(self.midnight.tzinfo) - self.midnight
        return min(max(since // timedelta(minutes=1), 0), 24 * 60)


@tool("Send a picture of a week: its meetings, planned blocks and gaps.", risk="read")
async def calendar_picture(actx: AsyncToolContext, when: str = "") -> Result:
    chart, words, stale = await actx.transact(lambda ctx: _week(ctx, when))
    file = File(name="week.png", content=await asyncio.to_thread(_draw, chart), alt=words.plain)
    return Result(text=Text.join("\n", [words, *stale]), file=file, outside=True)


def _draw(chart: WeekChart) -> bytes:
    from steward.skills.calendar import drawing  # Pillow would slow every start.

    return drawing.draw(chart)


def _week(ctx: ToolContext, when: str) -> tuple[WeekChart, Text, list[Text]]:
    zone, usual = ctx.times.present.zone, working_hours(ctx)
    start = datetime.combine(_first_day(ctx, when), time(), zone)
    found = [each for each in events.commitments(ctx, start, start + WEEK) if each.attended]
    found.sort(key=lambda each: (each.start, not each.all_day))
    ahead = Stretch.of(max(start, ctx.now.replace(second=0, microsecond=0)), start + WEEK)
    hours = availability.daily(ahead, usual.opens, usual.closes, zone, weekends=False)
    free = availability.gaps((e._replace(busy=e.busy or e.is_block) for e in found), hours)
    days = []
    for midnight in (start + timedelta(days=number) for number in range(7)):
        whole = Stretch.of(midnight, midnight + timedelta(days=1))
        on = [
            e for e in found if e.start < whole.end and (e.end > whole.start or e.start >= midnight)
        ]
        gaps = [gap for gap in availability.overlap(free, [whole]) if gap.length >= SHORTEST_GAP]
        days.append(_Day(midnight, on, gaps))
    heading = ctx.say("calendar.agenda", period=views.period(ctx, start, start + WEEK))
    words = Text.join("\n", [heading, *(_in_words(ctx, day) for day in days)])
    return _chart(ctx, days), words, stale_copies(ctx)


def _first_day(ctx: ToolContext, when: str) -> date:
    """A week is shown as named, and a day or a weekend within its week."""
    if not when:
        return ctx.now.astimezone(ctx.times.present.zone).date()
    start, end = (edge.date() for edge in ctx.times.period(when))
    if end - start > WEEK + timedelta(days=1):
        raise Refuse(ctx.say("calendar.picture_one_week"))
    monday = start - timedelta(days=start.weekday())
    return monday if end <= monday + WEEK else start


def _chart(ctx: ToolContext, days: list[_Day]) -> WeekChart:
    columns, usual = [_column(ctx, day) for day in days], working_hours(ctx)
    timed = [box for column in columns for box in column.timed]
    first = min([usual.opens.hour, *(box.start // 60 for box in timed)])
    last = max([first + 1, usual.closes.hour, *(max(b.end - 1, b.start) // 60 + 1 for b in timed)])
    frame, language = ctx.times.present, ctx.profile.language
    styles: tuple[Style, ...] = ("meeting", "block", "gap", "optional")
    return WeekChart(
        heading=ctx.say("calendar.range", a=columns[0].heading, b=columns[-1].heading).plain,
        columns=columns,
        hours={hour: describe_clock(time(hour), frame, language) for hour in range(first, last)},
        legend=[Box(style, ctx.say(f"calendar.picture_{style}").plain) for style in styles],
    )


def _column(ctx: ToolContext, day: _Day) -> Column:
    all_day, timed = [], []
    for each in day.events:
        style: Style = "block" if each.is_block else "meeting" if each.busy else "optional"
        title = Text.of(views.title(ctx, each.title)).plain
        span = day.minute(each.start), day.minute(each.end)
        if each.all_day or span == (0, 24 * 60):
            all_day.append(Box(style, title))
        else:
            timed.append(Box(style, title, *span, views.hours(ctx, each.start, each.end)))
    for gap in day.gaps:
        title = ctx.say("calendar.picture_gap").plain
        timed.append(
            Box("gap", title, day.minute(gap.start), day.minute(gap.end), views.hours(ctx, *gap))
        )
    at = day.midnight.date()
    heading = Describer(ctx.times.present, ctx.profile.language).written(at, "date")
    return Column(heading, at == ctx.now.astimezone(day.midnight.tzinfo).date(), all_day, timed)


def _in_words(ctx: ToolContext, day: _Day) -> Text:
    parts = []
    for each in day.events[:MOST_A_DAY]:
        key = "calendar.picture_block_at" if each.is_block else "calendar.picture_meeting_at"
        whole = ctx.say("calendar.all_day")
        hours = whole if each.all_day else views.hours(ctx, each.start, each.end)
        parts.append(ctx.say(key, hours=hours, title=views.title(ctx, each.title)))
    if (left := len(day.events) - MOST_A_DAY) > 0:
        parts.append(ctx.say("tools.and_more", count=left))
    if gaps := ", ".join(views.hours(ctx, *gap) for gap in day.gaps):
        parts.append(ctx.say("calendar.picture_gaps", gaps=gaps))
    shown = Text.join(" · ", parts) or ctx.say("calendar.picture_nothing")
    return ctx.say("calendar.free_day", day=views.day(ctx, day.midnight.date()), gaps=shown)
