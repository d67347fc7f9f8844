from datetime import timedelta


async def jump(bot, **length):
    """Time passes with Steward down."""
    bot.clock.instant += timedelta(**length)
    return await bot.wait(seconds=0)


async def test_it_rings_once_at_its_time_and_stays_listed_until_done(any_bot):
    await any_bot.say("remind me in 30 seconds to check the oven")
    assert await any_bot.wait(seconds=29) == []
    assert "check the oven [Done] [Snooze 10 min]" in await any_bot.wait(seconds=1)
    assert await any_bot.wait(days=3) == []
    assert "not done yet" in await any_bot.say("/reminders")
    await any_bot.press("Done")
    assert "No reminders" in await any_bot.say("/reminders")


async def test_missed_repeats_collapse_into_one_late_ring(any_bot):
    await any_bot.say("remind me every hour to drink water")
    [ring] = await jump(any_bot, hours=5, minutes=30)
    assert "late" in ring.text and "4 more times" in ring.text
    [ring] = await any_bot.wait(minutes=30)
    assert "late" not in ring.text


async def test_a_message_handled_late_is_read_as_of_when_it_was_sent(bot):
    sent_at = bot.clock.now() - timedelta(hours=1)
    said = await bot.say("remind me in 10 minutes to move the car", sent_at=sent_at)
    assert "8:10" in said and "late" in said


async def test_each_snooze_rings_at_its_time(bot):
    await bot.say("remind me at 10am to call the bank")
    await bot.wait(hours=1)
    for label, minutes in [("Snooze 10", 10), ("Snooze 1 hour", 60), ("Snooze to", 22 * 60 - 10)]:
        await bot.press(label)
        assert await bot.wait(minutes=minutes - 1) == []
        assert "call the bank" in await bot.wait(minutes=1)


async def test_done_and_snooze_can_be_typed(bot):
    await bot.say("remind me at 10am to call the bank")
    await bot.wait(hours=1)
    assert "10:25" in await bot.say("snooze for 25 minutes")
    await bot.wait(minutes=25)
    assert "Done: call the bank" in await bot.say("done")


async def test_a_daily_reminder_keeps_its_wall_time_across_a_clock_change(bot):
    await bot.say("remind me every day at 9:30am to stretch")
    assert len(await bot.wait(days=3, minutes=30)) == 4
    assert "stretch" in await bot.wait(hours=23)


async def test_after_a_move_repeats_keep_their_wall_time_and_one_offs_their_instant(bot):
    await bot.say("remind me every day at 8pm to stretch")
    await bot.say("remind me today at 8pm to call home")
    await bot.say("set my timezone to Europe/Lisbon")
    assert [sent.text for sent in await bot.wait(hours=6)] == ["⏰ stretch"]
    assert [sent.text for sent in await bot.wait(hours=5)] == ["⏰ call home"]


async def test_nagging_has_a_cap(bot):
    await bot.say("remind me at 10am to take the tablet and nag me every 10 minutes")
    said = await bot.wait(days=2)
    assert len(said) == 13
    assert "stop nagging" in said[-1].text


async def test_quiet_hours_hold_nags_but_not_the_reminder(bot):
    await bot.say("set quiet hours from 10pm to 7am")
    await bot.say("remind me at 11pm to lock up and nag me every 30 minutes")
    assert len(await bot.wait(hours=21, minutes=59)) == 1
    assert "Still waiting" in await bot.wait(minutes=1)


async def test_us_rings_in_the_channel_and_me_rings_privately(bot):
    await bot.say("remind us at 10am to stand up", chat="ops")
    said = await bot.say("remind me at 10am to take my pill", chat="ops")
    assert "pill" not in said.to("ops")
    rung = await bot.wait(hours=1)
    assert {sent.to.chat: sent.text for sent in rung} == {
        "ops": "⏰ stand up",
        "ana": "⏰ take my pill",
    }
    assert "Done: stand up" in await bot.press("Done", user="ben", on=rung.to("ops")[0])
