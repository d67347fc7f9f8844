import pytest

from steward.skills.memory.glossary import Term

MEET = "remind me at 5pm to go to the usual place"


async def test_a_term_is_spelled_out_before_routing(bot):
    await bot.say("the usual place means Café Nero")
    assert "go to Café Nero" in await bot.say(MEET)
    assert "go to the usual place" in await bot.say(MEET, user="ben")


@pytest.mark.parametrize(
    ("definition", "text", "spelled"),
    [
        ("HQ stands for Canal Street", "hq, not HQs", "Canal Street, not HQs"),
        ("HQ means Canal Street", "see https://a.org/hq", "see https://a.org/hq"),
        ("HQ means Canal Street", "note: HQ", "note: HQ"),
        ("when I say PR I mean pull request", "review the PR", "review the pull request"),
        ("老地方指的是星巴克", "去老地方见面", "去星巴克见面"),
    ],
)
async def test_only_whole_terms_change(bot, definition, text, spelled):
    await bot.say(definition)
    (spell_out,) = bot.services.registry.rewrite
    assert await bot.work(lambda ctx: spell_out(ctx, text)) == spelled


async def test_a_term_can_be_changed_and_removed(bot):
    await bot.say("the usual place means Café Nero")
    await bot.say("the usual place means Bar Uno")
    assert "Bar Uno" in await bot.say("what does the usual place mean?")
    await bot.say("remove the usual place from my glossary")
    assert "go to the usual place" in await bot.say(MEET)


async def test_everyday_sentences_define_nothing(bot):
    for said in ("that means a lot", "tell me what ennui means in French", "我的意思是明天"):
        await bot.say(said)
    assert await bot.work(lambda ctx: ctx.mine.all(Term)) == []


async def test_in_a_channel_only_shared_terms_apply(bot):
    await bot.say("the usual place means Café Nero")
    assert "Nero" not in await bot.say(MEET, chat="ops")
    await bot.say("for the team, the usual place means Room 4", user="ben", chat="ops")
    assert "go to Room 4" in await bot.say(MEET, chat="ops")
    assert "go to Café Nero" in await bot.say(MEET)


async def test_only_an_admin_defines_a_term_for_everyone(bot):
    bot.users["root"] = bot.user("root").model_copy(update={"standing": "admin"})
    assert "Only an admin" in await bot.say("for everyone, the usual place means Room 9")
    await bot.say("for everyone, the usual place means Room 4", user="root")
    assert "go to Room 4" in await bot.say(MEET)
    assert "Only an admin" in await bot.say("remove the usual place from the glossary")
    assert "Room 4" not in await bot.say(MEET, tenant="test:other")
