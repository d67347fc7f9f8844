"""Adding, showing, moving and cancelling events, in conversation."""

import re

import pytest

from steward.domain.calendar.events import Calendar, Event

STANDUP = "schedule standup every weekday at 9:30am for 15 minutes"


async def connect(bot, **fields):
    calendar = Calendar(name="Work", account_id="a", remote_id="r", chosen=True).but(**fields)
    return await bot.work(lambda ctx: ctx.put(calendar))


async def stored(bot):
    return await bot.work(lambda ctx: ctx.mine.all(Event))


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("schedule budget review Friday at 2pm", "budget review, Fri Mar 12, 2:00 PM–3:00 PM"),
        ("book a call with Bo Friday at 11 for 20 minutes", "Bo, Fri Mar 12, 11:00 AM–11:20 AM"),
        ("put gym on my calendar Friday 6-7:30pm", "gym, Fri Mar 12, 6:00 PM–7:30 PM"),
        ("/event sync Friday 10am", "sync, Fri Mar 12, 10:00 AM–11:00 AM"),
        ("schedule sync Friday 10am, location: Room 4", "10:00 AM–11:00 AM · Room 4"),
        ("add Bo's birthday to my calendar on March 20", "Bo's birthday, Sat Mar 20, all day"),
        ("schedule team review all day Friday", "team review, Fri Mar 12, all day"),
        ("schedule leave from March 22 to March 26", "leave, Mon Mar 22 to Fri Mar 26, all day"),
        ("schedule weekly review tomorrow at 3pm", "weekly review, tomorrow (Thu Mar 11), 3:00 PM"),
        ("schedule party today", "party, today (Wed Mar 10), all day"),
        ("schedule demo Friday at 9am Tokyo time", "demo, tomorrow (Thu Mar 11), 7:00 PM–8:00 PM"),
        ("安排周五下午两点预算评审", "预算评审，后天（3月12日 周五）14:00–15:00"),
    ],
)
async def test_the_receipt_shows_what_was_added(bot, said, line):
    assert line in await bot.say(said)
    assert len(await stored(bot)) == 1


async def test_a_missing_title_day_and_time_are_asked_for_in_turn(bot):
    assert "call the event?" in await bot.say("create an event")
    assert "When is Team dinner?" in await bot.say("Team dinner")
    assert "What time" in await bot.say("Friday")
    assert "Team dinner, Fri Mar 12, 7:00 PM–8:00 PM" in await bot.say("7pm")


async def test_the_agenda_is_private_and_follows_up(bot):
    await bot.say("schedule brunch Saturday at 11")
    assert "Nothing on your calendar" in await bot.say("what's on my calendar on Friday?")
    assert "11:00 AM–12:00 PM brunch" in await bot.say("and Saturday?")
    assert "brunch" not in await bot.say("/calendar", user="ben")
    in_channel = await bot.say("/calendar", chat="general")
    assert "brunch" in in_channel.to("ana")
    assert "brunch" not in in_channel.to("general")


async def test_an_event_that_runs_past_midnight_is_on_both_days(bot):
    await bot.say("schedule flight Friday 10pm to Saturday 6am")
    assert "flight" in await bot.say("what do I have on Saturday?")
    assert "flight" not in await bot.say("what do I have on Sunday?")


async def test_corrections_change_the_event_and_undo_takes_them_back(bot):
    await bot.say("schedule budget review tomorrow 2-2:30pm")
    assert "Fri Mar 12, 10:00 AM–10:30 AM" in await bot.say("move budget review to Friday at 10am")
    assert "11:00 AM–11:30 AM" in await bot.say("no, 11")
    assert "12:00 PM–12:30 PM" in await bot.say("push budget review back an hour")
    assert "12:00 PM–1:00 PM" in await bot.say("extend budget review by 30 minutes")
    assert "Q3 plan, Fri" in await bot.say("rename budget review to Q3 plan")
    await bot.press("Undo")
    assert "budget review, Fri Mar 12, 12:00 PM" in await bot.say("when is my next meeting?")


async def test_chinese_moves_and_cancels(bot):
    await bot.say("安排每周一上午9点周会")
    assert "09:30–10:30" in await bot.say("把下周一的周会推迟半小时")
    await bot.say("取消下周一的周会")
    await bot.press("确认")
    assert "没有日程" in await bot.say("下周有什么安排")
    assert "周会" in await bot.say("3月22日有什么安排")


async def test_cancelling_waits_for_confirm(bot):
    await bot.say("schedule budget review tomorrow at 2pm")
    assert "[Confirm]" in await bot.say("cancel budget review")
    assert await stored(bot)
    await bot.press("Confirm")
    assert not await stored(bot)


async def test_clearing_a_day_spares_other_days_of_a_series(bot):
    await bot.say(STANDUP)
    await bot.say("schedule dentist tomorrow at 3pm")
    assert "these 2 events" in await bot.say("clear my calendar tomorrow")
    await bot.press("Confirm")
    assert "Nothing on" in await bot.say("/calendar tomorrow")
    assert "standup" in await bot.say("/calendar Friday")


async def test_a_name_that_fits_two_events_is_a_question(bot):
    await bot.say("schedule meeting with Bo tomorrow at 10")
    await bot.say("schedule meeting with Cy Friday at 10")
    await bot.say("schedule gym Friday at 6pm")
    asked = await bot.say("move my meeting to 4pm")
    assert "Which one" in asked
    assert "gym" not in asked
    assert "meeting with Cy, Fri Mar 12, 4:00 PM" in await bot.say("the second one")


async def test_a_clash_books_nothing_until_a_slot_is_taken(bot):
    await bot.say("schedule design review tomorrow 2-3pm")
    asked = await bot.say("schedule dentist tomorrow at 2:30pm")
    assert "design review" in asked
    assert "[Book anyway] [1:00 PM] [3:00 PM] [4:00 PM]" in asked
    assert len(await stored(bot)) == 1
    await bot.wait(days=1)
    assert "dentist, today (Thu Mar 11), 3:00 PM–4:00 PM" in await bot.press("3:00")


@pytest.mark.parametrize(
    ("answer", "hours"), [("yes", "2:30 PM–3:00 PM"), ("5", "5:00 PM–5:30 PM")]
)
async def test_a_clash_can_be_answered_in_words(bot, answer, hours):
    await bot.say("schedule design review tomorrow 2-3pm")
    await bot.say("schedule dentist tomorrow 2:30-3pm")
    assert f"dentist, tomorrow (Thu Mar 11), {hours}" in await bot.say(answer)


async def test_the_same_request_twice_makes_one_event(bot):
    await bot.say("schedule sync Friday at 10")
    assert "already on your calendar" in await bot.say("schedule sync Friday at 10")


@pytest.mark.parametrize(("answer", "friday"), [("just this one", "9:30"), ("all of them", "8:00")])
async def test_moving_a_series_asks_how_much_of_it(bot, answer, friday):
    await bot.say("schedule standup every weekday at 9:30am starting tomorrow")
    assert "[Just this one] [All of them]" in await bot.say("move standup to 8am")
    await bot.say(answer)
    assert "8:00 AM–9:00 AM standup" in await bot.say("/calendar tomorrow")
    assert f"1. {friday} AM" in await bot.say("/calendar Friday")


async def test_a_place_in_the_agenda_names_that_occurrence(bot):
    await bot.say(STANDUP)
    await bot.say("what's on my calendar next week?")
    assert "standup, Tue Mar 16, 11:00 AM" in await bot.say("move the second one to 11am")
    assert str(await bot.say("/calendar next week")).count("9:30 AM") == 4


async def test_a_series_keeps_its_exceptions_and_end(bot):
    await bot.say("schedule yoga every day at 7am until March 16 except March 12")
    assert str(await bot.say("/calendar this month")).count("yoga") == 5


async def test_a_series_follows_its_owners_zone_and_a_one_off_keeps_its_instant(bot):
    await bot.say(STANDUP)
    await bot.say("schedule dentist Friday at 11")
    await bot.say("set my timezone to Europe/Lisbon")
    agenda = await bot.say("/calendar Friday")
    assert "9:30–" in agenda
    assert "16:00–17:00 dentist" in agenda


async def test_a_series_is_still_there_years_later(bot):
    await bot.say("schedule choir every Wednesday at 7pm")
    await bot.wait(weeks=104)
    [event] = await stored(bot)
    assert event.timetable.until > bot.clock.now().timestamp()
    assert "7:00 PM–8:00 PM choir" in await bot.say("/calendar today")


async def test_guests_of_the_built_in_calendar_get_a_file_to_forward(bot):
    assert "can't e-mail" in await bot.say("schedule lunch with bo@example.org Friday at noon")
    assert not await stored(bot)
    [receipt] = await bot.press("Confirm")
    assert b"mailto:bo@example.org" in receipt.reply.file.content.replace(b"\r\n ", b"")


async def test_whatever_mails_guests_waits_for_confirm(bot):
    await connect(bot, address="ana@example.org", mails=True)
    said = await bot.say("schedule kickoff Friday at 10 and invite bo@example.org")
    assert "will e-mail bo@example.org" in said
    assert "It isn't in Work yet" in await bot.press("Confirm")
    assert "[Confirm]" in await bot.say("move kickoff to 11")
    [event] = await stored(bot)
    assert event.notify
    assert "T100000" in event.ical


async def test_a_read_only_calendar_is_left_alone_and_a_stale_one_says_so(bot):
    calendar = await connect(bot)
    await bot.say("schedule kickoff Friday at 10")
    locked = calendar.but(writable=False, failing=True, synced_at=bot.clock.now())
    await bot.work(lambda ctx: ctx.put(locked))
    await bot.wait(hours=3)
    assert "can only read" in await bot.say("move kickoff to 11")
    assert "can only read" in await bot.say("cancel kickoff")
    assert "copy from 3 hours ago" in await bot.say("/calendar Friday")


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("schedule sync yesterday at 3pm", "already passed"),
        ("schedule sync on February 30 at 3pm", "doesn't exist"),
        ("schedule pills every 5 minutes", "at most 48 times a day"),
        ("what's on my calendar from 2020-01-01 to 2030-01-01?", "a year at a time"),
        ("cancel the board meeting", "couldn't find"),
    ],
)
async def test_what_cannot_be_done_says_why(bot, said, answer):
    assert answer in await bot.say(said)
    assert not await stored(bot)


@pytest.mark.parametrize(
    ("said", "start"),
    [("push sync back 30 minutes", "10:30"), ("move sync to in an hour", "11:05")],
)
async def test_a_meeting_that_has_begun_can_be_put_off(bot, said, start):
    await bot.say("schedule sync today at 10")
    await bot.wait(minutes=65)
    assert f"(Wed Mar 10), {start} AM" in await bot.say(said)


async def test_a_date_that_cannot_be_read_is_asked_about(bot):
    assert "not sure which time" in await bot.say("what's on my calendar on 9999-12-31")


async def test_a_bare_meeting_keeps_its_whole_title(bot):
    assert "Added: meeting with Bob, tomorrow" in await bot.say("meeting with Bob tmrw 4pm")


async def test_guests_can_be_seen_and_taken_off(bot):
    await bot.say("schedule kickoff Friday at 10 and invite bo@example.org, cy@example.org")
    await bot.press("Confirm")
    assert "isn't on its guest list" in await bot.say("remove di@example.org from kickoff")
    await bot.say("remove bo@example.org from kickoff")
    assert str(await bot.say("who's coming to kickoff")).endswith("Invited: cy@example.org")


@pytest.mark.parametrize("words", ["move audit 30 min earlier", "audit got moved to 1:30pm"])
async def test_other_ways_to_say_a_move(bot, words):
    await bot.say("schedule audit tomorrow at 2pm")
    assert "(Thu Mar 11), 1:30 PM–2:30 PM" in await bot.say(words)


@pytest.mark.parametrize(
    "said",
    [
        "cancel standup from friday on",
        "cancel friday's standup and all following",
        "clear my calendar from friday on",
        "cancel everything from friday onwards",
        "从周五起取消standup",
        "no more standups after March 11",
        "end the standup series on Thursday",
    ],
)
async def test_a_series_is_ended_from_a_day(bot, said):
    await bot.say(STANDUP)
    [preview] = await bot.say(said)
    await bot.press(preview.buttons[0].label)
    assert str(await bot.say("what's on my calendar this month?")).count("standup") == 2


@pytest.mark.parametrize(
    "said",
    [
        "schedule flight Friday 6pm New York time to Saturday 10pm Tokyo time",
        "add flight to my calendar from March 12 6pm ET until March 13 10pm JST",
        "/event flight Friday 6pm New York time, landing 10pm Tokyo time",
    ],
)
async def test_an_event_ends_in_another_zone_and_keeps_both_when_moved(bot, said):
    assert "6:00 PM in New York, to Sat Mar 13, 10:00 PM in Tokyo" in await bot.say(said)
    assert "7:00 PM in New York, to Sat Mar 13, 11:00 PM in Tokyo" in await bot.say("make it 7pm")


async def test_an_opening_that_says_from_when_is_no_request_of_its_own(bot):
    await bot.say(STANDUP)
    [receipt] = await bot.say("starting next week, move standup to 11")
    assert "Mon Mar 15, 11:00 AM–11:15 AM · and all that follow" in receipt.text


async def test_a_series_moves_within_its_weeks_and_says_how_much_of_it_is_meant(bot):
    await bot.say("schedule dentist March 18 at 4pm")
    await bot.say("schedule retro every wednesday at 4pm")
    assert "this date only" in await bot.say("cancel March 24's retro")
    await bot.press("Confirm")
    said = await bot.say("move all retros to thursday")
    assert "the whole series\n⚠️ It clashes with:\n• dentist" in said
    days = re.findall(r"Thu Mar (\d+)", str(await bot.say("/calendar March 1 to March 31")))
    assert days == ["11", "18"]


async def test_a_series_is_skipped_for_a_week(bot):
    await bot.say(STANDUP)
    assert "Delete these 5 events" in await bot.say("skip standup next week")
    await bot.press("Confirm")
    assert "Nothing on" in await bot.say("/calendar next week")
