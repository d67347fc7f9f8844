"""Times whose meaning depends on the rest of the sentence, the calendar or the zone."""

from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest

from steward.contracts.messages import Address
from steward.contracts.text import Text
from steward.language.time import Schedule, cut, describe, read, read_period, with_dates
from steward.store.owners import Profile
from steward.tools.times import Times
from tests.support.times import frame, outcome, shown

COURSE = "at 8am and 8pm for 3 days, then at 8am for 2 days"


@pytest.mark.parametrize(
    ("now", "words", "title", "expected"),
    [
        ("09:00", "at 5:30 tomorrow", "Wake up", "03-11 05:30"),
        ("12:00", "at 7", "get up", "03-11 07:00"),
        ("14:00", "at 4", "Wake up", "03-10 16:00"),
        ("09:00", "at 5pm tomorrow", "Wake up", "03-11 17:00"),
        ("09:00", "friday at 8", "team dinner with Sam", "03-12 20:00"),
        ("09:00", "friday at 8", "book dinner", "03-12 08:00"),
        ("09:00", "friday at 6", "get breakfast cereal", "03-12 18:00"),
        ("09:00", "friday at 6:15", "get out of bed", "03-12 06:15"),
        ("09:00", "friday at 6", "take my morning pills", "03-12 06:00"),
        ("09:00", "friday at 7", "night shift", "03-12 19:00"),
        ("09:00", "friday at 9", "organise movie night", "03-12 09:00"),
        ("15:00", "at 8", "iron a shirt for the morning meeting", "03-10 20:00"),
        ("09:00", "周五7点", "吃晚饭", "03-12 19:00"),
    ],
)
def test_the_title_settles_the_half_of_the_day(now, words, title, expected):
    at = frame(f"2027-03-10T{now}")
    assert shown(read(words, at, about=title).schedule, at) == expected


@pytest.mark.parametrize(
    ("now", "text", "title", "start", "hours"),
    [
        ("03-10", "dentist 3/18 with Lee at 3pm", "dentist with Lee", "03-18 15:00", 1),
        ("03-10", "dentist 3/18 at 10", "dentist", "03-18 10:00", 1),
        ("03-10", "tax advisor 24.3. at 11", "tax advisor", "03-24 11:00", 1),
        ("03-10", "review March 18 room 4 at 10am", "review room 4", "03-18 10:00", 1),
        ("03-10", "1:1 with Bo tomorrow 2pm 30min", "1:1 with Bo", "03-11 14:00", 0.5),
        ("03-10", "on duty Saturday 10pm-6am", "on duty", "03-13 22:00", 7),
        ("11-03", "on duty Saturday 10pm-6am", "on duty", "11-06 22:00", 9),
        ("03-10", "on duty Saturday 10pm for 8 hours", "on duty", "03-13 22:00", 8),
    ],
)
def test_an_event_gets_its_day_and_length(now, text, title, start, hours):
    at, found = frame(f"2027-{now}T09:00"), cut(text, event=True)
    reading = read(found.when, at)
    assert not found.unexplained
    assert (found.title, shown(reading.schedule, at)) == (title, start)
    assert (reading.duration or timedelta(hours=1)) == timedelta(hours=hours)


def test_figures_that_may_be_an_events_date_are_asked_about():
    assert cut("offsite 3-18 at 2pm", event=True).unexplained


def test_a_course_keeps_every_dose_of_every_stage():
    course = Schedule.model_validate_json(read(COURSE, frame()).schedule.model_dump_json())
    doses = "10/20 11/08 11/20 12/08 12/20 13/08 14/08 15/08"
    for schedule in (course, course.following("Asia/Tokyo")):
        assert " ".join(f"{at:%d/%H}" for at in schedule.occurrences()) == doses
    assert "; then every day at 8:00 AM, starting Sun Mar 14" in describe(course, frame(), "en")
    assert outcome("9am", base=course) == "vague"


@pytest.mark.parametrize(
    ("text", "doses"),
    [
        ("at 7am for 2 days, after that at 8am for a day to jog", "11/07 12/07 13/08"),
        ("at 7am and 9pm for a day, then just at 9pm for 2 more days", "10/21 11/07 11/21 12/21"),
        ("每天早上八点吃药，吃两天，然后每天晚上八点吃一天", "11/08 12/08 13/20"),
        ("on 3/15, 3/22 and 4/5 at 8am", "15/08 22/08 05/08"),
        ("Mon 4pm, Thu 5pm and Fri 3pm", "11/17 12/15 15/16"),
    ],
)
def test_no_stage_and_no_listed_day_is_left_out(text, doses):
    schedule = read(cut(text).when, frame()).schedule
    assert " ".join(f"{at:%d/%H}" for at in schedule.occurrences()) == doses


def test_a_chinese_series_can_leave_out_holidays():
    at = frame("2026-09-30T12:00", "Asia/Shanghai")
    schedule = read("每个工作日早上八点，节假日除外", at).schedule
    assert [each.day for each in islice(schedule.occurrences(), 3)] == [8, 9, 12]
    assert "节假日除外" in describe(schedule, at, "zh")
    assert outcome("每月1号，节假日除外") == outcome("每周六，节假日除外") == "vague"


def test_a_time_that_one_zone_skips_is_itself_in_the_next():
    daily = read("every day at 2:30am", at := frame("2027-03-13T10:00")).schedule
    due = daily.due_in("Asia/Tokyo", daily.after(at.now), at.now)
    assert due == datetime(2027, 3, 13, 17, 30, tzinfo=UTC)


def test_a_daily_series_without_its_weekends_is_every_weekday():
    weekdays = read("except weekends", frame(), read("every day at 8am", frame()).schedule)
    assert describe(weekdays.schedule, frame(), "en").startswith("every weekday at 8:00 AM")


def test_official_working_days_follow_holidays_and_make_up_days():
    at = frame("2026-09-30T12:00", "Asia/Shanghai")
    schedule = read("每个法定工作日早上八点", at).schedule
    days = [each.day for each, _ in zip(schedule.occurrences(), range(4), strict=False)]
    assert days == [8, 9, 10, 12]
    assert describe(schedule, at, "zh").startswith("每个法定工作日")


@pytest.mark.parametrize(
    ("question", "words", "start"),
    [
        ("what did I have in February", "February", "2027-02-01"),
        ("what did I have in March", "March", "2027-03-01"),
        ("what did I do on Monday", "Monday", "2027-03-08"),
        ("我二月做了什么", "二月", "2027-02-01"),
        ("what do I have in February", "February", "2028-02-01"),
        ("did I book anything for Monday", "Monday", "2027-03-15"),
    ],
)
def test_a_question_about_the_past_looks_back(question, words, start):
    assert f"{read_period(words, frame(), question)[0]:%F}" == start


@pytest.mark.parametrize(
    ("text", "language", "dated"),
    [
        ("I had the shot yesterday", "en", "I had the shot yesterday (Tue Mar 9, 2027)"),
        ("paid 3 days ago in cash", "en", "paid 3 days ago (Sun Mar 7, 2027) in cash"),
        ("moved two years ago", "en", "moved two years ago (2025)"),
        ("renewed it last month", "en", "renewed it last month (Feb 2027)"),
        ("saw Jo last week", "en", "saw Jo last week (Mon Mar 1, 2027 to Sun Mar 7, 2027)"),
        ("我昨天打了疫苗", "zh", "我昨天（2027年3月9日 周二）打了疫苗"),
        ("bins go out on Friday, the walk takes 2 hours", "en", None),
        ('I like "Yesterday" and USA Today', "en", None),
    ],
)
def test_a_relative_day_is_given_its_date(text, language, dated):
    assert with_dates(text, frame(), language) == (dated or text)


@pytest.mark.parametrize(
    ("hours", "cities", "rings"),
    [
        (22, ["London"], ["11 13:00", "12 08:00"]),
        (22, ["London", "Los Angeles"], ["11 16:00", "12 16:00"]),
        (22, ["Tokyo"], ["11 13:00", "11 23:00", "12 23:00"]),
        (24, ["Los Angeles"], ["12 16:00"]),
    ],
)
async def test_a_move_neither_skips_nor_doubles_the_days_ring(bot, hours, cities, rings):
    await bot.say("remind me every day at 8am to take the pill")
    await bot.wait(hours=hours)
    for city in cities:
        await bot.say(f"set my timezone to {city}")
    rung = []
    while (due := await bot.steward.settle()) < datetime(2027, 3, 13, tzinfo=UTC):
        assert "take the pill" in await bot.wait(seconds=(due - bot.clock.now()).total_seconds())
        rung.append(f"{due:%d %H:%M}")
    assert rung == rings


async def test_a_fact_keeps_the_date_of_yesterday(bot):
    assert "Mar 9, 2027" in await bot.say("remember that I had the flu shot yesterday")


@pytest.mark.parametrize(
    "question", ["what did I have in February", "what did I finish in February", "我二月完成了什么"]
)
async def test_a_look_up_of_the_past_is_answered_from_the_past(bot, question):
    bot.clock.instant -= timedelta(days=20)
    for text in ("schedule dentist today at 3pm", "todo: dentist", "done"):
        await bot.say(text)
    await bot.wait(days=20)
    assert "dentist" in await bot.say(question)


@pytest.mark.parametrize("words", ["February", "Monday", "Monday afternoon"])
def test_a_past_period_is_put_in_words_that_need_no_question(words):
    profile, now = Profile(address=Address(tenant="test", chat="ana")), frame().now
    asked = Times(profile, "America/New_York", now, None, Text.of, f"what did I have {words}")
    later = Times(profile, "America/New_York", now, None, Text.of)
    assert later.period(asked.lasting(words)) == asked.period(words) != later.period(words)


@pytest.mark.parametrize("text", ["call mum after 6 tomorrow", "pay before 5 on Friday"])
def test_an_hour_that_bounds_the_day_is_not_left_in_the_title(text):
    assert cut(text).unexplained


@pytest.mark.parametrize(
    ("words", "endless"), [("mon wed fri at 6pm", True), ("Mon, Wed and Fri at 6pm", False)]
)
def test_a_row_of_bare_weekdays_is_a_timetable(words, endless):
    assert bool(read(words, frame()).schedule.rules) == endless
