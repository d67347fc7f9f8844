async def test_free_time_lies_within_working_hours(bot):
    await bot.say("schedule workshop tomorrow 9:30am-4pm")
    said = await bot.say("when am I free for an hour tomorrow?")
    assert "(Thu Mar 11): 4:00 PM–6:00 PM" in said
    await bot.say("set my working hours to 8am-4pm")
    assert "(Thu Mar 11): 8:00 AM–9:30 AM" in await bot.say("when am I free tomorrow?")


async def test_a_named_hour_is_answered_even_outside_them(bot):
    await bot.say("schedule dinner tomorrow at 7pm")
    assert "dinner" in await bot.say("am I free tomorrow at 7:30pm?")
    assert "You're free" in await bot.say("am I free tomorrow at 9pm?")


async def test_a_slot_keeps_the_limit_and_the_preference(bot):
    await bot.say("schedule workshop today 10am-1pm")
    said = await bot.say("Find 2 hours for the report before Friday, preferably in the morning")
    assert "Thu Mar 11), 9:00 AM–11:00 AM" in said
    assert "Fri" not in said
    assert "PM–" not in said
    assert "report, tomorrow (Thu Mar 11), 9:00 AM–11:00 AM" in await bot.press("9:00")


async def test_a_preference_that_cannot_be_met_is_owned_up_to(bot):
    await bot.say("schedule workshop every day 10am-1pm")
    said = await bot.say("find 2 hours for the report before Friday, preferably in the morning")
    assert "couldn't fit 2 hours into your preferred time" in said
    assert "1:00 PM–3:00 PM" in said
    assert "Fri" not in said


async def test_a_hard_limit_is_never_passed(bot):
    await bot.say("schedule workshop every day 10am-5pm")
    said = await bot.say("find 2 hours for the report before Friday")
    assert "no free stretch of 2 hours" in said
    assert not said[0].buttons


async def test_by_a_day_includes_it_and_the_days_before(bot):
    said = await bot.say("find 3 hours for the report by friday, ideally mornings")
    assert all(f"{day}, 9:00 AM–12:00 PM" in said for day in ("Mar 10)", "Mar 11)", "Mar 12"))
    assert "Mar 12" not in await bot.say("find 3 hours for the report before friday")


async def test_a_length_inside_the_title_is_no_part_of_the_period(bot):
    await bot.say("schedule gym on Friday at 9am")
    assert "10:00 AM–10:30 AM" in await bot.say("find a slot for a 30 minute call on friday")


async def test_hours_that_are_partly_taken_name_what_is_in_the_way(bot):
    # October 11 is a Monday too.
    assert "Mon Mar 15, 10:00 AM–11:00 AM" in await bot.say("schedule audit monday 10-11")
    assert "You're busy Mon Mar 15" in await bot.say("am I free monday 10-11?")
    said = await bot.say("am I free monday from 9 to 12?")
    assert str(said).startswith("You're busy for part of")
    assert ("• audit" in said, "11:00 AM–12:00 PM" in said) == (True, True)


async def test_now_and_a_stretch_past_midnight(bot):
    await bot.say("schedule audit today 9:15am-11am")
    await bot.wait(minutes=30)
    assert str(await bot.say("am I free right now?")).startswith("You're busy")
    await bot.say("schedule demo friday 10:30am-11am")
    said = await bot.say("am I free thursday or friday at 10am?")
    assert "10:00 AM–12:00 AM\nFri Mar 12: 12:00 AM–10:30 AM" in said
