"""Conversations as hurried people type them, where a button or the clock matters."""

import pytest


@pytest.mark.parametrize(
    ("answer", "minutes"),
    [
        ("not now", 10),
        ("give me 5 more minutes", 5),
        ("in an hour", 60),
        ("not now, in 20 minutes", 20),
        ("过5分钟再提醒我", 5),
    ],
)
async def test_a_ring_is_put_off_in_plain_words_and_its_series_stays(bot, answer, minutes):
    await bot.say("remind me every day at 9:30am to stand")
    await bot.wait(minutes=30)
    await bot.say(answer)
    assert not await bot.wait(minutes=minutes - 1)
    assert "stand" in await bot.wait(minutes=1)
    assert "every day at 9:30 AM" in await bot.say("show my reminders")


async def test_stop_after_a_ring_changes_nothing_but_offers_to_delete_it(bot):
    await bot.say("remind me every 2 hours to drink water")
    await bot.wait(hours=2)
    assert "nothing was changed" in await bot.say("stop")
    await bot.press("Delete it")
    assert not await bot.wait(hours=5)


async def test_a_request_after_other_words_is_asked_about_first(bot):
    await bot.say("remind me daily at 7pm to water plants")
    asked = await bot.say("im on vacation, pause my reminders til monday")
    assert "Did you mean “pause my reminders til monday”?" in asked
    assert "Paused" in await bot.say("yes")


async def test_a_title_in_the_past_tense_is_one_press_from_done(bot):
    await bot.say("add pay the electric bill to my list")
    assert "mark this as done?" in await bot.say("paid the electric bill")
    await bot.press("✓ Done")
    assert "electric" not in await bot.say("show my todos")


async def test_a_new_time_after_a_clash_is_for_the_new_event(bot):
    await bot.say("schedule dentist tomorrow 3-4pm")
    await bot.say("schedule review tomorrow at 3:30pm")
    assert "Added: review, tomorrow (Thu Mar 11), 4:00 PM" in await bot.say("ok move it to 4")


@pytest.mark.parametrize(("overview", "ask"), [("/help", "/help {}"), ("帮助", "{}怎么用")])
async def test_help_is_short_and_each_heading_has_a_page(bot, overview, ask):
    lines = str(await bot.say(overview)).splitlines()
    assert len(lines) <= 14
    headings = [line.partition(" · ")[0] for line in lines if " · " in line]
    assert len(headings) > 5
    for heading in headings:
        assert str(await bot.say(ask.format(heading))).startswith(f"{heading}\n")
