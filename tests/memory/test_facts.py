import json

import pytest

from steward.skills.memory import models
from steward.skills.memory.models import Fact
from steward.tools.history import Exchange


async def kept(bot, user="ana"):
    return await bot.work(lambda ctx: [fact.title for fact in ctx.mine.all(Fact)], user)


async def mine(bot, text):
    return await bot.work(lambda ctx: models.keep(ctx.mine, text, ctx.now, "mined"))


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("remember that I like tea", "I like tea"),
        ("Please remember I like tea.", "I like tea."),
        ("remember: the code is A1!", "the code is A1!"),
        ("/remember I like tea", "I like tea"),
        ("don't forget that I like tea", "I like tea"),
        ("remember that I bring pens and notes", "I bring pens and notes"),
        (
            "Note: *a* <b>\n  b, and remind me at 5pm to go",
            "*a* <b>\n  b, and remind me at 5pm to go",
        ),
        ("记住我对花生过敏", "我对花生过敏"),
        ("笔记：锅炉五月保养过", "锅炉五月保养过"),
    ],
)
async def test_a_fact_is_kept_as_typed(bot, said, fact):
    assert fact in await bot.say(said)
    assert await kept(bot) == [fact]


async def test_near_misses_keep_nothing(bot):
    for said in ("remember to call mum", "remember when we met?", "你记住了吗", "remember that"):
        await bot.say(said)
    assert await kept(bot) == []
    await bot.say("I like tea")
    assert await kept(bot) == ["I like tea"]


async def test_a_reminder_after_a_fact_is_not_swallowed(bot):
    await bot.say("remember that I like tea and remind me at 5pm to buy some")
    assert await kept(bot) == ["I like tea"]
    assert "buy some" in await bot.wait(hours=9)


async def test_a_repeat_is_stored_once(bot):
    await bot.say("remember that I'm allergic to kiwi")
    assert "already" in await bot.say("remember that I am allergic to kiwi.")
    assert len(await kept(bot)) == 1


async def test_a_new_value_replaces_the_old_with_undo(bot):
    await bot.say("remember that I live in Porto")
    assert "replaces: I live in Porto" in await bot.say("remember that I moved to Ghent")
    answer = await bot.say("where do I live?")
    assert "Ghent" in answer and "Porto" not in answer
    await bot.press("Undo")
    answer = await bot.say("where do I live?")
    assert "Porto" in answer and "Ghent" not in answer


async def test_a_note_neither_replaces_nor_is_replaced(bot):
    for said in ("note: I live in Porto", "remember I live in Ghent", "note: I live in Lyon"):
        await bot.say(said)
    assert len(await kept(bot)) == 3


async def test_a_card_is_masked_everywhere_but_a_phone_number_is_kept(bot):
    said = await bot.say("note: card 4242 4242 4242 4242, phone 415-555-0132")
    assert "last four digits" in said
    assert await kept(bot) == ["card ••••4242, phone 415-555-0132"]
    assert "4242 4242" not in await bot.work(lambda ctx: repr(ctx.mine.all(Exchange)))


async def test_a_mined_fact_is_masked_and_never_displaces_the_whole_number(bot):
    await bot.say("remember that my phone number is 415-555-0132")
    assert (await mine(bot, "my phone number is 415-555-0132")).repeat
    assert (await mine(bot, "Sam's number is 415-555-0199")).fact.title.endswith(" ••••0199")
    assert "••••0199 (noticed)" in await bot.say("/memory")


async def test_noticing_can_be_switched(bot):
    for said, on in [("stop noting facts", False), ("turn on automatic memory", True)]:
        await bot.say(said)
        assert await bot.work(lambda ctx: models.noticing(ctx.mine)) is on


async def test_standing_preferences_are_told_from_other_facts(bot):
    for fact in ("I prefer short answers", "I like tea", "叫我小安"):
        await mine(bot, fact)
    standing = await bot.work(lambda ctx: models.standing(ctx.mine))
    assert [fact.title for fact in standing] == ["I prefer short answers", "叫我小安"]


async def test_the_list_is_paged_and_a_fact_is_corrected_by_its_number(bot):
    for number in range(1, 23):
        await mine(bot, f"shelf {number} holds jars")
    first = await bot.say("what do you remember about me?")
    assert "20. shelf 20" in first and "shelf 21" not in first
    assert "22. shelf 22" in await bot.press("More")
    await bot.say("correct 21: shelf 21 holds tins")
    assert (await kept(bot))[-2:] == ["shelf 22 holds jars", "shelf 21 holds tins"]


async def test_a_fact_is_corrected_by_its_words(bot):
    await bot.say("remember that my dog is called Biscit")
    await bot.say("correct the memory about my dog to say my dog is called Biscuit")
    assert await kept(bot) == ["my dog is called Biscuit"]


async def test_a_corrected_value_keeps_its_subject(bot):
    await bot.say("remember that my dentist is Dr. Lee")
    await bot.say("change my dentist to Friday at 3pm")
    assert await kept(bot) == ["my dentist is Dr. Lee"]
    await bot.say("change my dentist to Dr. Okafor")
    assert await kept(bot) == ["my dentist is Dr. Okafor"]


async def test_a_channel_shares_its_own_memory_and_nobody_elses(bot):
    await bot.say("remember that my locker code is 4821")
    await bot.say("remember for the team that the door code is 9034", chat="ops")
    assert "9034" in (await bot.say("what's the door code?", user="ben", chat="ops")).to("ops")
    assert "9034" not in await bot.say("what's the door code?", user="ben", chat="sales")
    answer = await bot.say("what's my locker code?", chat="ops")
    assert "4821" in answer.to("ana") and "4821" not in answer.to("ops")


async def test_the_export_holds_memories(bot):
    await bot.say("remember that I like tea")
    (sent,) = await bot.say("export my data")
    assert json.loads(sent.reply.file.content)["fact"][0]["title"] == "I like tea"


@pytest.mark.parametrize(
    "said",
    [
        "my dentist is Dr Patel, remember that",
        "save this: my dentist is Dr Patel",
        "note - my dentist is Dr Patel",
        "Note my dentist is Dr Patel",
    ],
)
async def test_hurried_ways_to_keep_and_to_ask(bot, said):
    await bot.say(said)
    assert "“my dentist is Dr Patel”" in await bot.say("remind me who my dentist is")


async def test_a_chinese_fact_is_kept_corrected_and_forgotten(bot):
    await bot.say("我的车位是B2-118，记住")
    await bot.say("把我的车位改成B3-001")
    assert "我的车位是B3-001" in await bot.say("你都记了些啥")
    assert "[确认]" not in await bot.say("忘记车位了怎么办")
    assert "[确认]" in await bot.say("删掉关于车位的记忆")


async def test_help_takes_a_subject(bot):
    said = await bot.say("/help memory")
    assert "search my memory" in said and "remind me" not in said


@pytest.mark.parametrize(
    "said",
    [
        "I can't remember that",
        "I still remember that",
        "it was great, you should remember that",
        "note the time",
        "我的问题是没记住",
    ],
)
async def test_talk_of_remembering_keeps_nothing(bot, said):
    await bot.say(said)
    assert await bot.work(lambda ctx: ctx.mine.all(Fact)) == []


async def test_tell_me_asks_memory_only_for_what_it_holds(bot):
    await bot.say("remember that my locker code is 4471")
    assert "4471" in await bot.say("tell me my locker code")
    assert "I don't know that yet" not in await bot.say("tell me what my schedule is")
