"""The ordinary things that people say in their first week."""

import pytest

SHOPPING = "add milk to shopping"
BIRTHDAY = "add mom's birthday on June 5 to my calendar"
TWO_TODOS = "add wash car to my list | add mow lawn to my list | my list"


async def talk(bot, conversation):
    return [await bot.say(text) for text in conversation.split(" | ")][-1]


@pytest.mark.parametrize(
    ("conversation", "reply"),
    [
        ("remind me 2 call mum at 5", "5:00 PM: call mum"),
        ("remind me 2 pills at 6pm", "6:00 PM: 2 pills"),
        ("remind me to call mum at 5 and cook at 6", "6:00 PM: cook"),
        ("remind me to call mum tomorrow at 7pm and make tea at 8", "11) at 8:00 PM: make tea"),
        ("remind me to call mum at 5 and check if dinner is at 7", "which time"),
        ("remind me to call Jo tomorrow | in the afternoon", "11) at 3:00 PM: call Jo"),
        ("remind me at 4 to run | remind me to call Jo | at 6pm", "6:00 PM: call Jo"),
        ("remind me Friday to pay | remind me the day before", "Thu Mar 11"),
        ("remind me daily at 10pm to sleep | turn it off", "Deleted"),
        ("i need to pick up the kids at 3", "3:00 PM: pick up the kids"),
        ("set a timer for 10 minutes", "9:10 AM: Timer"),
        ("set a 5 minute timer | stop the timer", "Deleted"),
        ("set an alarm for 7am | cancel the alarm", "Deleted"),
        ("i need to buy batteries | yes", "your list: buy batteries"),
        ("we're out of coffee | yes | what do i need to buy", "1. coffee"),
        ("i'm out of the office", "nothing was changed"),
        (f"{SHOPPING} | show shopping | also butter", "shopping list: butter"),
        (f"{SHOPPING} | is milk on my shopping list | add jam", "shopping list: jam"),
        (f"{SHOPPING} | change milk to oat milk", "Changed: oat milk"),
        (f"{TWO_TODOS} | 1 and 2 are done", "Done: wash car\n✓ Done: mow lawn"),
        ("add call bank to my list | i called the bank | yes", "Done: call bank"),
        ("remind me at 2 to email Sarah | I already emailed Sarah | yes", "Done: email Sarah"),
        (f"{BIRTHDAY} | remind me the day before", "Jun 4"),
        ("schedule gym tomorrow at 9am | in the evening", "6:00 PM–7:00 PM"),
        ("schedule call tomorrow at 2 | add location Zoom", "· Zoom"),
        ("schedule haircut saturday 11am | i can't make the haircut", "Delete this"),
        ("i'm on vacation from march 20 to march 27", "vacation, Sat Mar 20 to Sat Mar 27"),
        ("send me a summary every morning at 7", "briefing every day at 7:00 AM"),
        ("remember my manager is ann | my manager is tom | yes", "replaces: my manager is ann"),
        ("what time is it", "9:00 AM"),
        ("how do i set a reminder", "remind me"),
    ],
)
async def test_a_conversation_ends_as_meant(bot, conversation, reply):
    assert reply in await talk(bot, conversation)


async def test_a_day_shows_its_reminders_and_todos_but_no_others(bot):
    await talk(bot, "remind me at 5 to run | remind me Friday to swim | todo: pay bill by today")
    today = await bot.say("what do I have today")
    assert "run" in today and "pay bill" in today and "swim" not in today


async def test_a_remark_is_remembered_only_after_a_yes(bot):
    assert "Shall I remember" in await bot.say("i'm vegetarian")
    assert "nothing was changed" in await bot.press("Something else")
    assert "vegetarian" not in await bot.say("what do you know about me")


async def test_a_state_in_lower_case_replaces_no_name(bot):
    assert "replaces" not in await talk(bot, "remember my boss is ann | remember my boss is sick")


@pytest.mark.parametrize(("answer", "until"), [("later", "10:10"), ("snooze 30", "10:30")])
async def test_a_ring_is_put_off_in_a_word(bot, answer, until):
    await bot.say("remind me at 10 to stretch")
    await bot.wait(hours=1)
    assert until in await bot.say(answer)
