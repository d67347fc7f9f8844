import pytest

from steward.contracts.index import IndexUnavailable
from steward.model.catalogue import size, spec_of
from steward.skills.memory.skill import SKILL
from steward.testing import ScriptedModel, calls, open_harness


@pytest.fixture
async def bot(tmp_path):
    async with open_harness(tmp_path, model=ScriptedModel(), local_ask=1, local_act=1) as harness:
        yield harness


def test_the_tools_take_little_of_the_prompt():
    offered = [tool for tool in SKILL.tools if tool.for_model]
    specs = [spec_of(t.name, t.description, t.arguments.model_json_schema()) for t in offered]
    assert sum(map(size, specs)) < 2000


async def test_keeping_and_asking_call_no_model(bot):
    await bot.say("remember that I live in Ghent")
    assert "Ghent" in await bot.say("where do I live?")
    await bot.wait(days=1)
    assert bot.services.model.requests == []


async def test_a_forgotten_fact_reaches_no_later_prompt(bot):
    model = bot.services.model
    await bot.say("remember that I'm allergic to kiwi")
    model.will("Try a salad without kiwi.")
    await bot.say("suggest a dessert that suits my allergies")
    assert "allergic to kiwi" in model.seen
    await bot.say("forget that I'm allergic to kiwi")
    await bot.press("Confirm")
    model.requests.clear()
    model.will(calls("memory_search", query="allergies", how="best"), "Anything you like.")
    await bot.say("suggest another dessert that suits my allergies")
    await bot.wait(days=1)
    assert model.requests and "kiwi" not in model.seen


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("remember that my wifi password is Tulip77", "whats the wifi password"),
        ("remember that my passport expires in 2077", "when does my passport expire?"),
        ("remember that I parked in bay 77", "wheres my car"),
        ("记住wifi密码是abc77", "wifi密码是啥"),
    ],
)
async def test_a_plain_look_up_calls_no_model(bot, fact, question):
    await bot.say(fact)
    assert "77" in await bot.say(question)
    await bot.wait(days=1)
    assert bot.services.model.requests == []


@pytest.mark.parametrize("question", ["what is coffee?", "what coffee should I like?"])
async def test_a_question_that_only_shares_words_goes_to_the_model(bot, question):
    await bot.say("remember that I like coffee")
    bot.services.model.will("A drink.")
    assert "A drink." in await bot.say(question)


async def later_prompt(bot, forgetting):
    await bot.say(forgetting)
    await bot.press("Confirm")
    bot.services.model.requests.clear()
    await bot.say("zorp the blivet")
    await bot.wait(days=1)
    return bot.services.model.seen


async def test_a_paraphrase_goes_with_the_fact_that_it_came_from(bot):
    await bot.say("remember that I'm allergic to kiwi")
    bot.services.model.will("Avoid Chinese gooseberries.")
    await bot.say("suggest a dessert that suits my allergies")
    assert "gooseberries" not in await later_prompt(bot, "forget kiwi")


async def test_an_answer_from_a_document_goes_with_it(bot):
    await bot.attach("lease.txt", b"The rent is 950 euros a month.")
    await bot.press("Confirm")
    bot.services.model.will(calls("memory_search", query="rent"), "It comes to 11,400 a year.")
    await bot.say("zorp the yearly outlay")
    await bot.say("forget lease.txt")
    await bot.press("Confirm")
    [exported] = await bot.say("export my data")
    assert b"11,400" not in exported.reply.file.content


async def test_a_noted_fact_takes_the_message_that_stated_it(bot):
    noted = '```json\n{"facts": [{"fact": "I am lactose intolerant", "quote": "milk upsets"}]}\n```'
    bot.services.model.background.append(noted)
    assert "lactose" in await bot.say("I find that milk upsets me")
    assert "upsets" not in await later_prompt(bot, "forget lactose")


async def test_what_was_only_told_to_a_model_can_be_forgotten(bot):
    await bot.say("zorp: Priya is getting divorced")
    assert "divorced" not in await later_prompt(bot, "forget what I said about Priya")


async def test_with_the_index_down_neither_person_nor_model_is_misled(bot, monkeypatch):
    def down(*_):
        raise IndexUnavailable("down")

    await bot.say("remember that I live in Ghent")
    monkeypatch.setattr(bot.services.index, "search", down)
    await bot.say("what city is home?")
    assert "cannot be searched" in bot.services.model.seen
    await bot.say("turn models off")
    assert "can't search my memory" in await bot.say("what city is home?")
