"""The hours within which free time is sought."""

import datetime as dt

from steward.language import time
from steward.skills.calendar import showing
from steward.store.items import Item
from steward.tools.results import Ask, Result
from steward.tools.tool import tool
from steward.tools.work import Work


class WorkingHours(Item):
    kind = "working_hours"
    opens: dt.time = dt.time(9)
    closes: dt.time = dt.time(18)

    def words(self, work: Work) -> str:
        today = work.now.astimezone(work.times.present.zone)
        edges = (dt.datetime.combine(today, at, today.tzinfo) for at in (self.opens, self.closes))
        return showing.hours(work, *edges)


def of(work: Work) -> WorkingHours:
    return work.mine.one(WorkingHours) or WorkingHours()


@tool("Show or set working hours.", for_model=False)
def calendar_hours(work: Work, hours: str = "") -> Result:
    if not hours:
        return Result(text=work.say("calendar.hours_are", hours=of(work).words(work)))
    try:
        opens, closes = time.read_clock_range(hours)
    except time.Unclear:
        raise Ask(work.say("calendar.ask_hours"), "hours", "time") from None
    kept = work.put(of(work).but(opens=opens, closes=closes))
    return Result(text=work.say("calendar.hours_set", hours=kept.words(work)))
