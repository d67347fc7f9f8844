from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from steward.domain.calendar import edits
from steward.domain.calendar.edits import Edit, Repeat, TooIntricate
from steward.domain.calendar.ical import EventResource
from steward.domain.calendar.occurrence_cache import seconds
from tests.support.ics import NOW, calendar, event, sittings

ZONE = ZoneInfo("America/New_York")


def at(day, hour):
    return datetime(2027, 3, day, hour, tzinfo=ZONE)


def hour_from(day, hour):
    return at(day, hour), at(day, hour) + timedelta(hours=1)


def series(rule, *lines):
    start = "DTSTART;TZID=America/New_York:20270308T090000"
    text = calendar(event(start, "DURATION:PT1H", f"RRULE:{rule}", *lines)).decode()
    return EventResource.parse(text)


def shown(resource, **period):
    return [line.removesuffix(" Standup") for line in sittings(resource.text, zone=ZONE, **period)]


def test_a_new_series_keeps_its_wall_time_across_a_clock_change():
    repeat = Repeat(("FREQ=WEEKLY;COUNT=3",), skipped=(at(22, 9),))
    made = edits.create("id", Edit("Standup", hour_from(8, 9), repeat), NOW)
    assert shown(made) == ["03-08 09:00", "03-15 09:00"]


def test_typed_text_cannot_add_fields():
    title = "Lunch; with, Sam\r\nATTENDEE:mailto:x@example.org"
    made = edits.create("id", Edit(title, (date(2027, 3, 8), date(2027, 3, 9))), NOW)
    assert edits.guests(EventResource.parse(made.text)) == []


def test_an_edit_keeps_fields_that_are_not_ours():
    kept = ["X-COLOUR;SHADE=dark:teal", "BEGIN:VALARM", "TRIGGER:-PT5M", "END:VALARM"]
    resource = series("FREQ=WEEKLY", *kept)
    edits.change_one(resource, seconds(at(15, 9)), Edit(span=hour_from(16, 11)), NOW)
    assert all(resource.text.count(line) == 2 for line in kept)


def test_one_occurrence_moves_twice_and_is_then_cancelled():
    resource, second = series("FREQ=WEEKLY;COUNT=3"), seconds(at(15, 9))
    edits.change_one(resource, second, Edit(span=hour_from(16, 11)), NOW)
    edits.change_one(resource, second, Edit("Retro", hour_from(17, 12)), NOW)
    assert shown(resource) == ["03-08 09:00", "03-17 12:00 Retro", "03-22 09:00"]
    edits.cancel_one(resource, second, NOW)
    assert shown(resource) == ["03-08 09:00", "03-22 09:00"]


def test_a_moved_series_takes_its_days_exceptions_and_end_along():
    resource = series("FREQ=WEEKLY;BYDAY=MO;UNTIL=20270329T130000Z", "EXDATE:20270315T130000Z")
    edits.change_one(resource, seconds(at(22, 9)), Edit("Retro"), NOW)
    edits.change_all(resource, seconds(at(8, 9)), Edit(span=hour_from(9, 14)), NOW)
    assert shown(resource) == ["03-09 14:00", "03-23 14:00 Retro", "03-30 14:00"]


def test_an_occurrence_that_was_moved_by_itself_stays_when_the_series_moves():
    resource = series("FREQ=WEEKLY;COUNT=2")
    edits.change_one(resource, seconds(at(15, 9)), Edit(span=hour_from(18, 16)), NOW)
    edits.change_all(resource, seconds(at(8, 9)), Edit(span=hour_from(8, 10)), NOW)
    assert shown(resource) == ["03-08 10:00", "03-18 16:00"]


def test_a_monthly_series_takes_the_new_weekday_of_the_month():
    resource = series("FREQ=MONTHLY;BYDAY=2MO")
    edits.change_all(resource, seconds(at(8, 9)), Edit(span=hour_from(17, 9)), NOW)
    assert shown(resource, until="2027-05-01") == ["03-17 09:00", "04-21 09:00"]


def test_a_series_with_no_obvious_move_is_refused():
    resource = series("FREQ=MONTHLY;BYMONTHDAY=8,22")
    with pytest.raises(TooIntricate):
        edits.change_all(resource, seconds(at(8, 9)), Edit(span=hour_from(9, 9)), NOW)


def test_a_series_becomes_all_day():
    resource = series("FREQ=WEEKLY;COUNT=3", "EXDATE:20270315T130000Z")
    whole = (date(2027, 3, 8), date(2027, 3, 9))
    edits.change_all(resource, seconds(at(8, 9)), Edit(span=whole), NOW)
    assert shown(resource) == ["03-08 00:00", "03-22 00:00"]


def test_a_guest_is_invited_once_to_every_occurrence():
    resource = series("FREQ=WEEKLY", "ATTENDEE;PARTSTAT=ACCEPTED:MAILTO:Bo@example.org")
    edit = Edit(invite=("bo@example.org", "cy@example.org"), organizer="ana@example.org")
    edits.change_all(resource, seconds(at(8, 9)), edit, NOW)
    assert edits.guests(resource) == ["bo@example.org", "cy@example.org"]
    assert resource.text.count("ATTENDEE") == 2
    assert "PARTSTAT=ACCEPTED" in resource.text
    assert "ORGANIZER:mailto:ana@example.org" in resource.text
