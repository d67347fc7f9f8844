from datetime import date
from zoneinfo import ZoneInfo

import pytest

from steward.domain.calendar import ical, occurrence_cache
from steward.domain.calendar.parser import MOST_BYTES, BadCalendar, Skipped, read_calendar
from tests.support.ics import NOW, calendar, event, sittings

SIXTY = ",".join(map(str, range(60)))
AT_TEN = "DTSTART;TZID=Europe/Berlin:20270310T100000"
CLEAN = calendar(event(AT_TEN, "DURATION:PT30M", "RRULE:FREQ=DAILY;COUNT=2", title="Café 周会"))


def read_back(data, **period):
    entries = read_calendar(data, NOW).entries
    return sorted(line for entry in entries for line in sittings(entry.text, **period))


def custom_zone(offset):
    lines = ["BEGIN:VTIMEZONE", "TZID:Customized Time Zone", "BEGIN:STANDARD"]
    lines += ["DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}"]
    return "\r\n".join([*lines, "END:STANDARD", "END:VTIMEZONE"])


@pytest.mark.filterwarnings("ignore:Timezone .* globally unique")
@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        b"\xef\xbb\xbf" + CLEAN,
        CLEAN.replace(b"\r\n", b"\n"),
        CLEAN.replace(b"\r\n", b"\r"),
        CLEAN.replace(b"\r\n", b"\r\r\n"),
        CLEAN.replace(b"\r\n", b"  \r\n\r\n"),
        CLEAN.replace("周".encode(), b"\xe5\r\n \x91\xa8"),
        CLEAN.replace(b"END:VCALENDAR\r\n", b""),
        CLEAN.replace(b"Europe/Berlin", b'"W. Europe Standard Time"'),
        CLEAN.replace(b"Europe/Berlin", b"/mozilla.org/20050126_1/Europe/Berlin"),
        CLEAN.replace(b"DTSTART", b"dtstart").replace(b"FREQ=DAILY", b"freq=daily"),
        CLEAN.replace(b"COUNT=2", b"BYDAY=WE, TH;COUNT=2;"),
        CLEAN + CLEAN,
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read_back(saved) == ["03-10 09:00 Café 周会", "03-11 09:00 Café 周会"]
    assert read_calendar(saved, NOW).skipped == ()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"x" * (MOST_BYTES + 1), "too_large"),
        (CLEAN.decode().encode("utf-16"), "not_utf8"),
        (b"<html>Sign in</html>", "not_calendar"),
        (b"", "not_calendar"),
    ],
    ids=["large", "utf16", "html", "empty"],
)
def test_what_is_no_calendar_is_refused_with_the_cause(data, reason):
    with pytest.raises(BadCalendar, match=reason):
        read_calendar(data, NOW)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([], "broken"),
        (["DTSTART:soon"], "broken"),
        (["DTSTART:00010101T000000Z"], "broken"),
        (["DTSTART:20270230T100000Z"], "broken"),
        ([AT_TEN, "RRULE:FREQ=SOMETIMES"], "broken"),
        ([AT_TEN, "RRULE:FREQ=DAILY;INTERVAL=0"], "broken"),
        ([AT_TEN, "RRULE:FREQ=SECONDLY"], "too_frequent"),
        ([AT_TEN, "RRULE:FREQ=MINUTELY"], "too_frequent"),
        ([AT_TEN, f"RRULE:FREQ=DAILY;BYMINUTE={SIXTY}"], "too_frequent"),
        ([AT_TEN, f"RRULE:FREQ=YEARLY;BYSECOND={SIXTY}"], "too_frequent"),
        ([AT_TEN, f"RRULE:FREQ=DAILY;BYMINUTE={SIXTY};BYSECOND={SIXTY};COUNT=0"], "too_frequent"),
        (["DTSTART:20270310T103000Z", f"RRULE:FREQ=WEEKLY;BYMINUTE={SIXTY}"], "too_frequent"),
        (["DTSTART:19000101T080000Z", "RRULE:FREQ=HOURLY", "RRULE:FREQ=DAILY"], "too_frequent"),
    ],
)
def test_a_bad_event_is_named_and_spoils_no_other(lines, reason):
    reading = read_calendar(calendar(event(*lines, uid="bad", title="Odd"), event(AT_TEN)), NOW)
    assert reading.skipped == (Skipped("Odd", reason),)
    assert [entry.title for entry in reading.entries] == ["Standup"]


def test_a_file_cut_short_keeps_its_whole_events():
    data = calendar(event(AT_TEN), event(AT_TEN, uid="two", title="Lunch"))
    reading = read_calendar(data[: data.rindex(b"END:VEVENT")], NOW)
    assert reading.skipped == (Skipped("Lunch", "broken"),)
    assert len(reading.entries) == 1


def test_a_rule_that_never_recurs_leaves_the_first_date():
    data = calendar(event(AT_TEN, "RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30"))
    assert read_back(data) == ["03-10 09:00 Standup"]


def test_an_old_endless_series_is_worked_out_only_around_now():
    data = calendar(event("DTSTART:19000101T080000Z", "RRULE:FREQ=DAILY"))
    [entry] = read_calendar(data, NOW).entries
    assert entry.timetable.since > occurrence_cache.seconds(date(2027, 1, 1))
    assert read_back(data, since="2090-05-01", until="2090-05-02") == ["05-01 08:00 Standup"]


def test_moved_cancelled_and_excluded_occurrences():
    data = calendar(
        event(AT_TEN, "RRULE:FREQ=DAILY;COUNT=4", "EXDATE:20270311T090000Z"),
        event("RECURRENCE-ID:20270312T090000Z", "DTSTART:20270320T120000Z", title="Moved"),
        event("RECURRENCE-ID:20270313T090000Z", "DTSTART:20270313T090000Z", "STATUS:CANCELLED"),
    )
    assert read_back(data) == ["03-10 09:00 Standup", "03-20 12:00 Moved"]


def test_one_persons_custom_zone_is_not_used_for_anothers():
    start = event("DTSTART;TZID=Customized Time Zone:20270310T100000")
    assert read_back(calendar(custom_zone("+0300"), start)) == ["03-10 07:00 Standup"]
    assert read_back(calendar(custom_zone("-0500"), start)) == ["03-10 15:00 Standup"]


def test_an_undefined_zone_is_named_and_its_times_float():
    data = calendar(event("DTSTART;TZID=Atlantis:20270310T100000"))
    assert read_calendar(data, NOW).unknown_zones == ("Atlantis",)
    assert read_back(data, zone=ZoneInfo("Asia/Tokyo")) == ["03-10 10:00 Standup"]


def test_the_calendars_own_zone_keeps_a_series_on_its_wall_clock():
    series = event("DTSTART:20270324T090000Z", "RRULE:FREQ=WEEKLY")
    found = read_back(calendar("X-WR-TIMEZONE:Europe/Berlin", series))
    assert found == ["03-24 09:00 Standup", "03-31 08:00 Standup"]


def test_an_event_without_an_id_gets_the_same_one_each_time():
    data = CLEAN.replace(b"UID:one\r\n", b"")
    first, second = (read_calendar(data, NOW).entries[0].uid for _ in range(2))
    assert first == second != ""


def test_what_is_published_defines_its_zones_and_reads_back():
    published = ical.publish(entry.text for entry in read_calendar(CLEAN, NOW).entries)
    assert "BEGIN:VTIMEZONE\r\nTZID:Europe/Berlin" in published
    assert read_back(published.encode()) == read_back(CLEAN)
