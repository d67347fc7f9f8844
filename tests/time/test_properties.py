"""Seeded, so a failure repeats."""

import random
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steward.language import time
from steward.language.time.chart import Chart
from steward.language.time.tokens import tokenise
from tests.support.times import frame, table

PHRASES = [words for words, _ in table("phrases.txt")]
BASES = ["friday at 10", "every weekday at 9", "every 2 hours", "every easter", "every 30th"]
SERIES = ["daily at 12am, 1:30am, 2:30am and 3am", "every 45 minutes", "every hour on weekends"]


def use_every_reader(words, base=None):
    at = frame()
    time.cut(words, words, event=bool(base))
    time.find_zone(words, at.now)
    for reader in (time.read_duration, time.read_clock, time.read_clock_range):
        with suppress(time.Unclear):
            reader(words)
    with suppress(time.Unclear):
        start, end = time.read_period(words, at)
        assert start <= end
    with suppress(time.Unclear):
        schedule = time.read(words, at, base).schedule
        assert schedule.after(at.now), words
        assert time.Schedule.model_validate_json(schedule.model_dump_json()) == schedule
        assert time.describe(schedule, at, "en") and time.describe(schedule, at, "zh")


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=["Cs"])))
def test_any_text_is_read_or_unclear(text):
    use_every_reader(text)


def test_jumbled_time_words_are_read_or_unclear():
    rng = random.Random(3)
    bases = [None] * 3 + [time.read(words, frame()).schedule for words in BASES]
    for _ in range(400):
        words = " ".join(rng.sample(PHRASES, rng.randint(1, 2)))
        odd = str(rng.choice([0, 13, 29, 31, 60, 9999, 99_999_999]))
        use_every_reader(re.sub(r"\d+", odd, words, count=1), rng.choice(bases))


@pytest.mark.parametrize(
    "unit", ["1 ", "一", "mon ", "周一、", "a week from ", '"', "a.", "9:00 and "]
)
def test_work_does_not_grow_with_the_text(unit, monkeypatch):
    charted = []
    build = Chart.__init__
    monkeypatch.setattr(
        Chart, "__init__", lambda c, t, code: charted.append(len(t)) or build(c, t, code)
    )
    text = (unit * 20_000)[:20_000]
    time.cut(text)
    assert not time.is_time(text)
    assert sum(charted) < 250 < len(tokenise(text))


def test_a_long_title_survives_whole():
    title = " ".join(f"word{n}" for n in range(2000))
    assert time.cut(f"to {title} tomorrow at 5") == time.Cut("tomorrow at 5", title)


def clock_changes(zone):
    days = (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(n) for n in range(365))
    offsets = [(day, day.astimezone(zone).utcoffset()) for day in days]
    return [day for (day, old), (_, new) in pairwise(offsets) if old != new]


def test_occurrences_rise_strictly_in_every_zone():
    rng = random.Random(5)
    for zone in map(ZoneInfo, sorted(available_timezones())):
        for day in clock_changes(zone) or [datetime(2027, 6, 1, tzinfo=UTC)]:
            at = time.Frame(day - timedelta(hours=rng.randrange(12)), zone)
            schedule = time.read(rng.choice(SERIES), at).schedule
            instants = [o.astimezone(UTC) for o in islice(schedule.occurrences(), 48)]
            assert all(a < b for a, b in pairwise([at.now, *instants])), zone
            index = rng.randrange(47)
            assert schedule.after(instants[index]).astimezone(UTC) == instants[index + 1], zone
