"""Edited messages, "that's not what I meant", and turning a guess down."""

from steward.testing import ScriptedModel, open_harness


async def edit(bot, text, message_id="m1"):
    return await bot.say(text, message_id=message_id, edited=True)


async def test_an_edit_corrects_nothing_until_the_button_is_pressed(bot):
    await bot.say("remind me at 3pm to call Jo", message_id="m1")
    offer = await edit(bot, "remind me at 4pm to call Joe")
    assert "call Jo" in offer and "Correct it" in offer
    assert "3:00" in await bot.say("show my reminders")
    await bot.press("Correct it")
    listed = await bot.say("show my reminders")
    assert "1 reminder" in listed and "call Joe" in listed and "4:00" in listed


async def test_a_second_edit_corrects_the_first_correction(bot):
    await bot.say("todo: by milk", message_id="m1")
    await bot.say("todo: post the card")
    for title in ("buy mlk", "buy milk"):
        await edit(bot, f"todo: {title}")
        await bot.say("yes")
    listed = await bot.say("show my todos")
    assert "buy milk" in listed and "post the card" in listed
    assert "by milk" not in listed and "mlk" not in listed


async def test_an_edit_that_makes_no_sense_offers_to_take_the_change_back(bot):
    await bot.say("todo: buy milk", message_id="m1")
    await edit(bot, "oops wrong chat")
    await bot.press("Take it back")
    assert "milk" not in await bot.say("show my todos")


async def test_mending_a_message_that_was_not_understood_just_works(bot):
    await bot.say("xqz at 3pm to call Jo", message_id="m1")
    assert "3:00" in await edit(bot, "remind me at 3pm to call Jo")


async def test_editing_an_old_message_asks_first(bot):
    assert "Do it" in await edit(bot, "todo: buy milk", message_id="long ago")
    assert "milk" not in await bot.say("show my todos")


async def test_a_misread_sentence_is_undone_and_learned_for_that_person_alone(bot):
    await bot.say("schedule car wash tomorrow at 5pm")
    sorry = await bot.say("that's not what I meant")
    assert "Undone" in sorry and "?" in sorry
    assert "car wash" not in await bot.say("what's on my calendar tomorrow", user="ben")
    assert "From now on" in await bot.say("remind me tomorrow at 5pm about car wash")
    assert "I'll remind you" in await bot.say("Schedule car wash tomorrow at 5pm.")
    assert "Nothing on your calendar" in await bot.say("what's on my calendar tomorrow")
    assert "remind" not in await bot.say("schedule car wash tomorrow at 5pm", user="ben")


async def teach(bot):
    await bot.say("zap olives")
    await bot.say("that's not what I meant")
    return await bot.say("add olives to my list")


async def test_a_lesson_is_offered_for_a_sentence_of_the_same_shape(bot):
    await teach(bot)
    assert "zap olives" in await bot.say("zap Feta")
    assert "Feta" in await bot.press("Yes")


async def test_a_lesson_can_be_declined(bot):
    await teach(bot)
    await bot.press("Just this once")
    assert "Undo" not in await bot.say("zap olives")


async def test_forgetting_everything_takes_the_lessons_too(bot):
    await bot.say("remember that I like capers")
    await teach(bot)
    await bot.say("forget everything")
    await bot.press("Confirm")
    assert "Undo" not in await bot.say("zap olives")


async def test_changing_the_subject_teaches_nothing(bot):
    await bot.say("todo: buy milk")
    await bot.say("that's not what I meant")
    assert "From now on" not in await bot.say("show my reminders")


async def test_only_the_last_exchange_is_taken_back(bot):
    await bot.say("todo: buy milk")
    await bot.say("show my reminders")
    await bot.say("that's not what I meant")
    assert "milk" in await bot.say("show my todos")


async def test_a_bare_time_repeats_the_request_at_that_time(bot):
    await bot.say("remind me tomorrow at 8 to call Jo")
    await bot.say("that's not what I meant")
    said = await bot.say("8pm")
    assert "call Jo" in said and "tomorrow" in said and "8:00 PM" in said


async def test_chinese_is_corrected_in_chinese(bot):
    await bot.say("安排明天下午五点洗车")
    assert "已撤销" in await bot.say("我不是这个意思")
    assert "以后" in await bot.say("明天下午五点提醒我洗车")
    assert "提醒" in await bot.say("安排明天下午五点洗车")


async def test_a_doubtful_reading_goes_to_the_model(tmp_path):
    model = ScriptedModel("That is a tape deck's job.")
    async with open_harness(tmp_path, model=model) as bot:
        assert "tape deck" in await bot.say("rewind the cassette")
        assert "No reminders" in await bot.say("show my reminders")
