from datetime import time, timedelta

import pytest

from steward.language.time import (
    DEFAULT_PARTS,
    Unclear,
    answered,
    cut,
    is_time,
    read,
    read_clock,
    read_clock_range,
    read_duration,
    read_period,
)
from steward.language.time.data import shared
from steward.language.time.holidays import feast_days
from tests.support.times import frame, outcome, shown, table


@pytest.mark.parametrize(("words", "expected"), table("phrases.txt"))
def test_phrase(words, expected):
    assert outcome(words) == expected


@pytest.mark.parametrize(("text", "expected"), table("titles.txt"))
def test_title(text, expected):
    found = cut(*text.split("^"))
    assert ("?" if found.unexplained else f"{found.when} | {found.title}".strip()) == expected


@pytest.mark.parametrize(
    ("text", "title", "start", "minutes"),
    [
        ("design review tomorrow 2-3pm", "design review", "03-11 14:00", 60),
        ("focus for 2 hours tomorrow at 2", "focus", "03-11 14:00", 120),
        ("lunch for friday at 1 for an hour", "lunch", "03-12 13:00", 60),
        ("a 30 minute call on friday at 3", "a 30 minute call", "03-12 15:00", 30),
        ("trip from march 20 to march 22", "trip", "03-20 09:00", 3 * 1440),
        ("明天下午三点开会两小时", "开会两小时", "03-11 15:00", 120),
    ],
)
def test_an_event_has_a_length(text, title, start, minutes):
    found = cut(text, event=True)
    reading = read(found.when, frame())
    assert (found.title, shown(reading.schedule, frame())) == (title, start)
    assert reading.duration == timedelta(minutes=minutes)


@pytest.mark.parametrize(
    ("now", "words", "expected"),
    [
        ("2027-03-10T12:00", "at 11", "03-11 11:00"),
        ("2027-03-10T03:00", "at 5", "03-10 17:00"),
        ("2027-03-10T23:30", "at 10", "03-11 10:00"),
        ("2027-03-10T12:00", "today", "vague"),
        ("2027-03-10T12:00", "march 10 at 8am", "past"),
        ("2027-03-10T08:00", "on wednesday", "03-17 09:00"),
        ("2027-03-10T00:30", "tonight at 1", "03-10 01:00"),
        ("2027-03-10T09:00", "monday the 16th", "contradictory"),
        ("2027-04-10T09:00", "on the 31st", "05-31 09:00"),
        (
            "2028-01-31T12:00",
            "monthly on the 30th",
            "2028-02-29 09:00, 2028-03-30 09:00, 2028-04-30 09:00, …",
        ),
        ("2027-03-13T12:00", "in 24 hours", "03-14 13:00"),
        ("2027-03-13T12:00", "in 1 day", "03-14 12:00"),
        ("2027-03-13T12:00", "every day at 2:30am", "03-14 03:30, 03-15 02:30, 03-16 02:30, …"),
        ("2027-03-13T12:00", "daily at 2:30am and 3am", "03-14 03:00, 03-14 03:30, 03-15 02:30, …"),
        ("2027-11-06T12:00", "every day at 1:30am", "11-07 01:30, 11-08 01:30, 11-09 01:30, …"),
    ],
)
def test_the_moment_of_asking_matters(now, words, expected):
    assert outcome(words, frame(now)) == expected


@pytest.mark.parametrize(
    ("now", "words", "first", "other"),
    [
        ("2027-03-10T01:00", "tomorrow at 10", "03-11 10:00", "03-10 10:00"),
        ("2027-03-10T09:00", "next friday", "03-19 09:00", "03-12 09:00"),
        ("2027-03-10T09:00", "4/5", "04-05 09:00", "05-04 09:00"),
        ("2027-03-10T09:00", "friday at 7", "03-12 07:00", "03-12 19:00"),
        ("2027-03-10T09:00", "friday at midnight", "03-13 00:00", "03-12 00:00"),
        ("2027-03-10T09:00", "wednesday at 3pm", "03-10 15:00", "03-17 15:00"),
        ("2027-03-10T09:00", "tomorrow at 3pm", "03-11 15:00", None),
        ("2027-03-10T09:00", "friday at 10", "03-12 10:00", None),
        ("2027-03-10T09:00", "at 5", "03-10 17:00", None),
        ("2027-03-10T21:00", "at 11", "03-11 11:00", "03-10 23:00"),
    ],
)
def test_a_doubtful_reading_brings_the_other(now, words, first, other):
    at = frame(now)
    reading = read(words, at)
    assert shown(reading.schedule, at) == first
    assert (shown(reading.alternative, at) if reading.doubtful else None) == other


def test_personal_settings():
    at = frame(day_first=True, parts={**DEFAULT_PARTS, "date": time(7, 30), "evening": time(19)})
    assert outcome("4/5", at) == "05-04 07:30"
    assert outcome("tomorrow evening", at) == "03-11 19:00"


def test_a_reading_says_what_was_given():
    def flags(words):
        reading = read(words, frame())
        return reading.has_date, reading.has_clock, reading.elapsed

    assert flags("friday") == (True, False, False)
    assert flags("5pm") == (False, True, False)
    assert flags("in 5 minutes") == flags("every 2 hours") == (True, True, True)


@pytest.mark.parametrize(
    ("base", "words", "expected"),
    [
        ("friday at 10", "11", "03-12 11:00"),
        ("friday at 10", "3", "03-12 15:00"),
        ("friday at 10", "pm", "03-12 22:00"),
        ("friday at 8pm", "9", "03-12 21:00"),
        ("friday at 10", "monday", "03-15 10:00"),
        ("friday at 10", "next week", "03-19 10:00"),
        ("friday at 10", "back 30 minutes", "03-12 10:30"),
        ("friday at 10", "an hour earlier", "03-12 09:00"),
        ("friday at 10", "3 days later", "03-15 10:00"),
        ("friday at 10", "a week earlier", "past"),
        ("friday at 10", "every week", "03-12 10:00, 03-19 10:00, 03-26 10:00, …"),
        ("明天下午三点", "四点", "03-11 16:00"),
        ("明天下午三点", "推迟半小时", "03-11 15:30"),
        ("on monday and thursday at 5", "6", "03-11 18:00, 03-15 18:00"),
        ("every weekday at 9:30", "8pm", "03-10 20:00, 03-11 20:00, 03-12 20:00, …"),
        ("every weekday at 9:30", "except thursday", "03-10 09:30, 03-12 09:30, 03-15 09:30, …"),
        ("every weekday at 9:30", "until thursday", "03-10 09:30, 03-11 09:30"),
        ("every other tuesday at 7pm", "wednesday", "03-17 19:00, 03-31 19:00, 04-14 19:00, …"),
        ("monthly on the 30th", "the 5th", "04-05 09:00, 05-05 09:00, 06-05 09:00, …"),
        ("every day at 6pm for 3 days", "7", "03-10 19:00, 03-11 19:00, 03-12 19:00"),
        ("every 2 hours", "back 10 minutes", "03-10 11:10, 03-10 13:10, 03-10 15:10, …"),
        ("every hour from 10 to 4", "every 6 hours", "03-10 10:00, 03-10 16:00, 03-11 10:00, …"),
        ("every day at 8am and 8pm", "9", "vague"),
    ],
)
def test_a_correction_keeps_what_it_does_not_say(base, words, expected):
    assert outcome(words, base=read(base, frame()).schedule) == expected


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("today", "2027-03-10 00:00", "2027-03-11 00:00"),
        ("next week", "2027-03-15 00:00", "2027-03-22 00:00"),
        ("this weekend", "2027-03-13 00:00", "2027-03-15 00:00"),
        ("march 5", "2027-03-05 00:00", "2027-03-06 00:00"),
        ("from 2024-10-26 to 2024-10-30", "2024-10-26 00:00", "2024-10-31 00:00"),
        ("tomorrow afternoon", "2027-03-11 12:00", "2027-03-11 18:00"),
        ("March 15-18", "2027-03-15 00:00", "2027-03-19 00:00"),
        ("friday before noon", "2027-03-12 00:00", "2027-03-12 12:00"),
        ("明天下午两点以后", "2027-03-11 14:00", "2027-03-12 00:00"),
        ("the next 2 hours", "2027-03-10 09:00", "2027-03-10 11:00"),
        ("10月26日到30日", "2027-10-26 00:00", "2027-10-31 00:00"),
        ("下个月", "2027-04-01 00:00", "2027-05-01 00:00"),
    ],
)
def test_period(words, start, end):
    assert [f"{edge:%Y-%m-%d %H:%M}" for edge in read_period(words, frame())] == [start, end]


@pytest.mark.parametrize(
    ("earlier", "answer", "expected"),
    [
        ("", "friday at 10", "03-12 10:00"),
        ("next week", "friday", "03-19 09:00"),
        ("next week", "tomorrow", "03-11 09:00"),
        ("tomorrow after lunch to call", "2", "03-11 14:00"),
        ("tomorrow at 5 or 6 to call", "6", "03-11 18:00"),
        ("february 30 at 5pm", "april 1", "04-01 17:00"),
        ("yesterday at 5pm", "6pm", "03-10 18:00"),
        ("later today", "in 2 hours", "03-10 11:00"),
        ("twice a day", "8am and 8pm", "03-10 20:00, 03-11 08:00, 03-11 20:00, …"),
        ("明天下班后", "六点", "03-11 18:00"),
    ],
)
def test_an_answer_keeps_what_was_clear(earlier, answer, expected):
    assert outcome(answered(earlier, answer, frame())) == expected


def test_lengths_and_clocks():
    assert read_duration("1h30") == read_duration("一个半小时") == timedelta(minutes=90)
    assert read_clock("晚上十点") == read_clock("10 pm") == time(22)
    assert read_clock_range("10pm-7am") == read_clock_range("22:00 to 07:00") == (time(22), time(7))
    assert read_clock_range("10 to 7") == (time(10), time(19))
    for reader in (read_duration, read_clock, read_clock_range):
        with pytest.raises(Unclear):
            reader("friday")


def test_only_time_words_are_a_time():
    assert all(map(is_time, ["10", "Friday at 10.", "back 30 minutes", "february 30", "下周"]))
    assert not any(map(is_time, ["", ",", "call mum", "friday drinks", "show my todos"]))


@pytest.mark.parametrize("feast", shared("holidays"))
def test_every_feast_comes_within_a_year(feast):
    today = frame().today
    assert next(feast_days(feast, today)) - today < timedelta(days=385)
