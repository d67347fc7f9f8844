from datetime import time, timedelta

import pytest

from steward.language.time import (
    day_first_for,
    describe,
    describe_clock,
    describe_duration,
    find_zone,
    read,
)
from steward.language.time.data import of_language, shared
from steward.language.time.holidays import recipe
from tests.support.times import frame


@pytest.mark.parametrize(
    ("words", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        ("I'm in São Paulo.", "America/Sao_Paulo"),
        ("Mumbai", "Asia/Kolkata"),
        ("the Netherlands", "Europe/Amsterdam"),
        ("Portland, Maine", "America/New_York"),
        ("PST", "America/Los_Angeles"),
        ("UTC+8", "Etc/GMT-8"),
        ("+5:30", "Asia/Kolkata"),
        ("it's 3:05pm", "Europe/Berlin"),
        ("我在上海", "Asia/Shanghai"),
        ("紐約", "America/New_York"),
        ("现在是晚上10点", "Asia/Shanghai"),
        ("USA", None),
        ("it's 9", None),
        ("hello", None),
    ],
)
def test_find_zone(words, zone):
    assert find_zone(words, frame().now) == zone


@pytest.mark.parametrize(
    ("zone", "locale", "expected"),
    [
        ("UTC", "en", False),
        ("UTC", "en-GB", True),
        ("America/New_York", "en", False),
        ("Europe/London", "en-US", True),
        ("Asia/Shanghai", "", False),
        ("Europe/Berlin", "zh-hans", False),
    ],
)
def test_date_order(zone, locale, expected):
    assert day_first_for(zone, locale) is expected


@pytest.mark.parametrize(
    ("words", "english", "chinese"),
    [
        ("tomorrow 3pm", "tomorrow (Thu Mar 11) at 3:00 PM", "明天（3月11日 周四）15:00"),
        (
            "the last friday of every month at 4 until june",
            "every month on the last Friday at 4:00 PM, starting Fri Mar 26, until Wed Jun 30",
            "每月的最后一个周五 16:00，从3月26日 周五开始，直到6月30日 周三",
        ),
        (
            "every 90 minutes",
            "every 90 minutes, starting today (Wed Mar 10) at 10:30 AM",
            "每90分钟，从今天（3月10日 周三）10:30开始",
        ),
    ],
)
def test_describe(words, english, chinese):
    schedule = read(words, frame()).schedule
    assert [describe(schedule, frame(), tongue) for tongue in ("en", "zh")] == [english, chinese]


def test_the_clock_follows_the_country_unless_set():
    assert describe_clock(time(15), frame(zone="Europe/London"), "en") == "15:00"
    assert describe_clock(time(15), frame(twelve_hour=False), "en") == "15:00"
    assert describe_duration(timedelta(minutes=61), "en") == "1 hour 1 minute"


def test_every_language_has_all_the_wording():
    english, *others = wordings = [of_language(code, "replies") for code in ("en", "zh")]
    assert all(other.keys() == english.keys() for other in others)
    movable = {feast for feast in shared("holidays") if recipe(feast)[0] != "date"}
    assert all(wording["feasts"].keys() == movable for wording in wordings)
