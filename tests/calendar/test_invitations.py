"""Invitations as files: their versions, cancellations and alarms."""

import pytest

from steward.domain.calendar.events import Calendar, Event, id_of
from tests.support.ics import calendar, event

AGENDA = "what's on my calendar from March 15 to March 19?"
DAILY = "RRULE:FREQ=DAILY;COUNT=4"
ALARM = ("BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:-PT15M", "END:VALARM")


def invitation(number, *lines, hour=14, day=16, method="REQUEST", stamp=1, host="bo"):
    """Leaves the times out if `hour` is None."""
    times = (f"DTSTART:202703{day}T{hour}0000Z", "DURATION:PT1H") if hour else ()
    people = (f"ORGANIZER:mailto:{host}@example.org", "ATTENDEE:mailto:ana@example.org")
    version = (f"SEQUENCE:{number}", f"DTSTAMP:202703{stamp:02}T120000Z")
    return calendar(f"METHOD:{method}", event(*times, *people, *version, *lines, title="Review"))


def cancellation(number, *lines, **more):
    return invitation(number, *lines, method="CANCEL", hour=None, **more)


async def take(bot, *files):
    for file in files:
        said = await bot.attach("invite.ics", file)
        said = await bot.press("Confirm") if "[Confirm]" in said else said
    return said


async def days(bot):
    said = await bot.say(AGENDA)
    return [day for day in range(16, 20) if f"Mar {day}\n" in said]


async def test_a_cancellation_waits_for_confirm_and_outlives_its_invitation(bot):
    await take(bot, invitation(0))
    assert "cancels this" in await bot.attach("cancel.ics", cancellation(1))
    assert await days(bot) == [16]
    assert str(await bot.press("Confirm")).startswith("Cancelled")
    assert "newer version" in await take(bot, invitation(0))
    assert await days(bot) == []
    await take(bot, invitation(2, day=17))
    assert await days(bot) == [17]


@pytest.mark.parametrize(
    ("reach", "left"), [("", [16, 17, 19]), (";RANGE=THISANDFUTURE", [16, 17])]
)
async def test_a_cancellation_of_some_occurrences_spares_the_others(bot, reach, left):
    notice = cancellation(1, f"RECURRENCE-ID{reach}:20270318T140000Z")
    assert "Mar 18" in await take(bot, invitation(0, DAILY), notice)
    await take(bot, invitation(0, DAILY))
    assert await days(bot) == left
    await bot.press("Undo")
    assert await days(bot) == [16, 17, 18, 19]


async def test_a_file_that_is_not_the_organisers_latest_word_changes_nothing(bot):
    assert "isn't on your calendar" in await take(bot, cancellation(1))
    await take(bot, invitation(2, hour=19, stamp=5))
    for file, reason in [
        (invitation(1, stamp=9), "newer version"),
        (invitation(2, stamp=4), "newer version"),
        (cancellation(1), "newer version"),
        (cancellation(3, host="cy"), "other than its organiser"),
        (invitation(3, method="REPLY"), "a guest's answer"),
        (cancellation(3, "RECURRENCE-ID:soon"), "couldn't read"),
    ]:
        assert reason in await take(bot, file)
    assert "3:00 PM" in await bot.say(AGENDA)


async def test_an_answer_stands_until_the_organiser_asks_again(bot):
    await bot.say("my email is ana@example.org")
    await take(bot, invitation(0))
    [receipt] = await bot.say("decline review")
    assert b"METHOD:REPLY" in receipt.reply.file.content
    await take(bot, invitation(0, "LOCATION:Room 4", stamp=2))
    said = await bot.say(AGENDA)
    assert ("Room 4" in said, "declined" in said) == (True, True)
    assert "[Book anyway]" not in await bot.say("schedule haircut Tuesday at 10am")
    await take(bot, invitation(1, hour=19))
    assert "not answered" in await bot.say(AGENDA)


async def test_a_file_does_not_change_a_connected_calendar(bot):
    def move_to_work(ctx):
        work = ctx.put(Calendar(name="Work", account_id="a", remote_id="r", synced_at=ctx.now))
        [held] = ctx.mine.all(Event)
        ctx.remove(held)
        ctx.put(held.but(id=id_of(ctx.mine, work.id, held.uid), calendar_id=work.id))

    await take(bot, invitation(0))
    await bot.work(move_to_work)
    assert "already on your calendar" in await take(bot, invitation(0))
    for file in (invitation(1, hour=19), cancellation(1)):
        assert "it's in Work" in await take(bot, file)
    assert await days(bot) == [16]


async def test_an_events_alarm_rings_once_for_each_occurrence_until_it_is_turned_off(bot):
    link = "CONFERENCE:https://meet.example.org/abc"
    early = [line.replace("PT15M", "P1D") for line in ALARM]
    await take(bot, invitation(0, DAILY, link, *ALARM, *early, day=20))
    [ring] = await bot.wait(days=10)  # To 10:00 on the first day, as the clocks have changed.
    assert ring.text.startswith("⏰ In 15 minutes: Review")
    assert "https://meet.example.org/abc" in ring.text
    await bot.press("Turn event alarms off")
    assert not await bot.wait(days=1, hours=1)
    await bot.say("turn event alarms on")
    assert len(await bot.wait(days=5)) == 2


@pytest.mark.parametrize(
    ("said", "rings"),
    [("remind me 10 minutes before every meeting", ["In 10 minutes"]), ("decline review", [])],
)
async def test_an_alarm_gives_way_to_the_persons_own_choice(bot, said, rings):
    await bot.say("my email is ana@example.org")
    await take(bot, invitation(0, *ALARM))
    await bot.say(said)
    assert [each.text[2:15] for each in await bot.wait(days=7)] == rings
