"""One conversation means the same in the built-in calendar and in each connected one."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from steward.domain.calendar import events
from tests.servers.graph import GraphServer

ZONE = ZoneInfo("America/New_York")
SINCE, UNTIL = datetime(2027, 3, 12, tzinfo=UTC), datetime(2027, 4, 16, tzinfo=UTC)


@pytest.fixture(params=["built_in", "caldav", "signed_in", "outlook"])
def home(request):
    return None if request.param == "built_in" else request.getfixturevalue(request.param)


async def shown(bot, server):
    """The day and hour of each occurrence, once both sides are known to agree on them."""
    found = await bot.work(lambda ctx: events.agenda(ctx.mine, SINCE, UNTIL, ZONE))
    if server:
        theirs = [each for each in await server.sittings(SINCE, UNTIL) if each[0] >= SINCE]
        assert [(each.start, each.title) for each in found] == theirs
    return " ".join(f"{each.start:%d@%H}" for each in found)


async def test_each_scope_of_a_change_and_of_a_cancellation(bot, home):
    await bot.say("schedule standup every wednesday at 10am")
    for said, left in [
        ("move March 17's standup to March 18 at 3pm", "18@15 24@10 31@10 07@10 14@10"),
        ("cancel April 7's standup", "18@15 24@10 31@10 14@10"),
        ("move all standups to 11am", "18@15 24@11 31@11 14@11"),
        ("move standup to 2pm from March 31 on", "18@15 24@11 31@14 14@14"),
        ("cancel standup from April 10 on", "18@15 24@11 31@14"),
        ("cancel standup from March 20 on", "18@15"),
        ("cancel all standups", ""),
    ]:
        reply = await bot.say(said)
        reply = await bot.press("Confirm") if said.startswith("cancel") else reply
        assert (len(reply), await shown(bot, home)) == (1, left), reply
        is_final = isinstance(home, GraphServer) and said == "cancel April 7's standup"
        assert ("[Undo]" in reply) != is_final


async def test_days_away_are_busy_until_they_are_marked_free(bot, home):
    await bot.say("schedule vacation from March 15 to March 16")
    await bot.say("/sync")
    assert "You're busy" in await bot.say("am I free on Monday?")
    assert "leaves that time free" in await bot.say("mark vacation as free")
    assert "9:00 AM–6:00 PM" in await bot.say("am I free on Monday?")


async def test_a_series_that_google_has_split_is_changed_in_its_second_half(bot, signed_in):
    times = ("20270317T150000Z", "20270317T160000Z")
    await signed_in.put("weekly", "Retro", *times, "RRULE:FREQ=WEEKLY")
    signed_in.split("weekly", "20270331T150000Z")
    await bot.say("/sync")
    assert "Changed" in await bot.say("move April 7's retro to 4pm")
    assert await shown(bot, signed_in) == "17@11 24@11 31@11 07@16 14@11"


async def test_a_repeat_that_outlook_cannot_hold_is_refused_in_words(bot, outlook):
    said = await bot.say("schedule payroll every month on the 1st and 15th at 4pm")
    assert "built-in calendar" in said
    assert "Added" not in said
    assert await outlook.titles() == ["Supplier call"]


async def test_half_of_a_split_is_not_called_saved(bot, signed_in):
    await bot.say("schedule retro every wednesday at 10am")
    signed_in.writes_left = 1
    said = await bot.say("move retro to 2pm from March 31 on")
    assert ("Saved" in said, "isn't there yet" in said) == (False, True)
