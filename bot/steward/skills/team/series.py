"""A repeating meeting's times, taken from the organiser's event and put on a guest's calendar."""

from steward.domain.calendar import booking, ical
from steward.domain.calendar.events import BUILT_IN, Calendar, Event
from steward.domain.calendar.ical import EventResource
from steward.domain.team.meetings import Meeting
from steward.tools.context import ToolContext

_SHARED = {*ical.TIME_FIELDS, "DURATION", "RRULE", "STATUS"}


def times_of(event: Event) -> str:
    """Return the event without its title, place, notes and guests, which are the organiser's."""
    resource = event.resource()
    for component in resource.events:
        component.subcomponents.clear()
        for name in set(component) - _SHARED:
            del component[name]
    return resource.text


def book(ctx: ToolContext, meeting: Meeting, own: Event | None) -> Event:
    """Put the series on the guest's calendar, in place of `own` if they have accepted before."""
    resource = EventResource.parse(meeting.series)
    for component in resource.events:
        component.add("UID", own.uid if own else meeting.id)
        component.add("SUMMARY", own.title if own else meeting.title)
        component.add("DTSTAMP", ctx.now)
    calendar_id = own.calendar_id if own else _usual_calendar(ctx)
    return booking.save(ctx, calendar_id, resource, own=False, notify=False)


def save(ctx: ToolContext, resource: EventResource) -> Event:
    """Put a new series on its organiser's calendar."""
    return booking.save(ctx, _usual_calendar(ctx), resource, own=True, notify=False)


def _usual_calendar(ctx: ToolContext) -> str:
    chosen = (each.id for each in ctx.mine.all(Calendar) if each.writable and each.chosen)
    return next(chosen, BUILT_IN)
