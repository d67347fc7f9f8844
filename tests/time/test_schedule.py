from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest
from dateutil.rrule import rrulestr

from steward.language.time import Schedule, read
from tests.support.times import frame, shown


def schedule(words):
    return read(words, frame()).schedule


def test_the_stored_form_stays_readable():
    stored = (
        '{"zone":"America/New_York","start":"2027-03-10T09:30:00","until":"2027-03-15T23:59:59",'
        '"rules":["FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"],"skipped":["2027-03-11T14:30:00Z"]}'
    )
    expected = "03-10 09:30, 03-12 09:30, 03-15 09:30"
    assert shown(Schedule.model_validate_json(stored), frame()) == expected


def test_a_series_travels_unless_its_zone_was_named():
    berlin = frame("2027-03-10T15:00", "Europe/Berlin")

    def moved(words):
        return shown(schedule(words).following("Europe/Berlin"), berlin)[:11]

    assert moved("every day at 8am") == "03-11 08:00"
    assert moved("every day at 8am New York time") == "03-11 14:00"
    assert moved("tomorrow at 8am") == "03-11 14:00"


def test_a_skipped_day_stays_skipped_after_a_move_or_a_correction():
    daily = schedule("every day at 8pm")
    daily = daily.skipping(daily.first + timedelta(days=1))
    berlin = frame("2027-03-10T15:00", "Europe/Berlin")
    assert shown(daily.following("Europe/Berlin"), berlin).startswith("03-10 20:00, 03-12 20:00")
    assert shown(read("9", frame(), daily).schedule, frame()).startswith("03-10 21:00, 03-12 21:00")


def test_a_doubled_hour_keeps_both_of_its_instants_through_json():
    second = datetime(2027, 11, 7, 6, 30, tzinfo=UTC)
    stored = Schedule.once(second, "America/New_York").model_dump_json()
    assert Schedule.model_validate_json(stored).first.astimezone(UTC) == second


@pytest.mark.parametrize(
    "words",
    [
        "every other week on monday and thursday at 7pm",
        "every 5 months on the 30th",
        "on the last working day of every month at 9am and 5pm",
        "every 2 years on feb 29",
        "every 11 days",
        "every tuesday at 6pm 4 times",
    ],
)
def test_jumping_ahead_agrees_with_the_plain_rrule(words):
    series = schedule(words)
    rules = (islice(rrulestr(rule, dtstart=series.first), 40) for rule in series.rrules)
    expected = sorted(instant for rule in rules for instant in rule)[:40]
    assert [series.first, *map(series.after, expected[:-1])] == expected
