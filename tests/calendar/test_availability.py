from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from steward.domain.calendar import availability
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.occurrence import Occurrence, each_once

ZONE = ZoneInfo("America/New_York")
HOUR = timedelta(hours=1)


def at(hour, day=10):
    return datetime(2027, 3, day, tzinfo=ZONE) + hour * HOUR


def hours(start, end):
    return Stretch.of(at(start), at(end))


def meeting(start, end, calendar="", uid="", **more):
    return Occurrence("id", calendar, uid or f"{start}", 0, at(start), at(end), "Meeting", **more)


def test_touching_and_free_events_are_no_clash():
    events = [meeting(9, 10), meeting(10.5, 12), meeting(0, 24, busy=False), meeting(11, 12)]
    assert availability.clashes(events, hours(10, 11)) == [events[1]]


def test_gaps_between_overlapping_events():
    events = [meeting(8, 10), meeting(11, 15), meeting(12, 13), meeting(17, 20)]
    assert availability.gaps(events, [hours(9, 18)]) == [hours(10, 11), hours(15, 17)]


def test_weekends_count_only_when_nothing_else_was_asked_for():
    def days(first, last):
        period = Stretch.of(at(0, first), at(24, last))
        found = availability.working(period, time(9), time(18), ZONE)
        return [f"{each.start.astimezone(ZONE):%a %H}" for each in found]

    assert days(12, 15) == ["Fri 09", "Mon 09"]
    assert days(13, 14) == ["Sat 09", "Sun 09"]


def test_night_hours_run_past_midnight_and_feel_the_clock_change():
    [night] = availability.daily(Stretch.of(at(12, 13), at(12, 14)), time(22), time(6), ZONE)
    assert night.length == 7 * HOUR


def test_the_nearest_slots_lie_on_both_sides_of_a_clash():
    free = availability.gaps([meeting(14, 15)], [hours(9, 18)])
    found = availability.nearest(free, hours(14.5, 15.5), 3)
    assert found == [hours(13, 14), hours(15, 16), hours(16, 17)]


def test_an_event_held_in_two_calendars_is_listed_once():
    events = [meeting(9, 10, "work", "a"), meeting(9, 10, "feed", "b"), meeting(9, 10, "home", "a")]
    events[2] = events[2]._replace(title="Renamed")
    assert each_once(events) == events[:1]


def test_a_copy_at_another_time_takes_that_time_too():
    events = [meeting(9, 10, "work", "a"), meeting(14, 15, "feed", "a")]
    assert each_once(events) == events


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 280), st.integers(1, 40))), st.integers(1, 36))
def test_an_offered_slot_is_free_and_within_hours(busy, length):
    events = [meeting(start / 12, (start + size) / 12) for start, size in busy]
    free = availability.gaps(events, [hours(9, 18)])
    wanted = length * timedelta(minutes=5)
    slots = availability.earliest(free, wanted, 3)
    assert bool(slots) == any(gap.length >= wanted for gap in free)
    for slot in slots:
        assert slot.length == wanted
        assert at(9) <= slot.start < slot.end <= at(18)
        assert not availability.clashes(events, slot)
