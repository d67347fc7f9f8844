"""Summaries and noted facts."""

import json

import pytest

from steward.contracts.model import ModelError
from steward.model.summaries import BATCH
from tests.support.turns import prompt_of


def gist(goal="", done=()):
    return json.dumps({"goal": goal, "done": list(done), "open": [], "constraints": []})


def found(fact, quote):
    return json.dumps({"facts": [{"fact": fact, "quote": quote}]})


def background(model):
    return [request for request in model.requests if request.shape]


async def test_a_summary_outlives_the_turns_and_can_be_found_and_forgotten(real, server):
    await real.say("todo: see the urologist")
    server.will("Try Dune.", gist("find a novel", ["Suggested the novel Dune"]))
    await real.say("zorp, any good novel?")
    assert not await real.wait(days=30)
    _, summarising = server.requests
    assert "haiku" in summarising["model"] and "urologist" not in json.dumps(summarising)
    await real.say("zorp, which novel was suggested last month?")
    prompt = json.dumps(server.requests[-1]["messages"])
    assert "1 month ago" in prompt and "novel Dune" in prompt and "Try Dune." not in prompt
    said = await real.say("search my memory: novel")
    assert "Mar 10, 2027" in said and "Dune" in said
    await real.say("forget the novel Dune")
    await real.press("Confirm")
    assert "Dune" not in await real.say("what do you remember about me?")


async def test_a_long_chat_is_summarised_before_it_leaves_the_prompt(bot, model):
    model.background += [gist("first part"), gist("both parts")]
    for number in range(BATCH + 1):
        await bot.say(f"zorp{number}")
    [first] = background(model)
    assert "zorp0" in prompt_of(first)
    await bot.wait(hours=5)
    _, second = background(model)
    assert "first part" in prompt_of(second) and "zorp0" not in prompt_of(second)
    listed = await bot.say("what do you remember about me?")
    assert "both parts" in listed and "first part" not in listed


async def test_a_summary_waits_out_an_outage_in_silence(bot, model):
    model.background += [ModelError("status 529"), gist("find a novel")]
    await bot.say("zorp a novel")
    assert not await bot.wait(days=1) and len(background(model)) == 2
    assert "find a novel" in await bot.say("search my memory: novel")


async def test_forgetting_a_fact_takes_it_out_of_summaries(bot, model):
    await bot.say("remember that I live in Ghent")
    model.background.append(gist("find a gym", ["Suggested a pool in Ghent"]))
    await bot.say("zorp a gym")
    await bot.wait(hours=2)
    await bot.say("forget that I live in Ghent")
    await bot.press("Confirm")
    await bot.say("zorp")
    assert "find a gym" in prompt_of(model.last) and "Ghent" not in prompt_of(model.last)


async def test_a_channel_is_given_no_private_summary(bot, model):
    model.background.append(gist("find a divorce lawyer"))
    await bot.say("zorp lawyers")
    await bot.wait(hours=2)
    await bot.say("zorp, find a lawyer", chat="team")
    assert "divorce" not in prompt_of(model.last)


async def test_a_noted_fact_is_shown_and_can_be_undone(bot, model):
    await bot.say("remember that I live in Porto")
    model.will("Try the Bourgoyen.")
    model.background.append(found("I live in Ghent", "now that I live in Ghent"))
    notice = (await bot.say("zorp a walk, now that I live in Ghent"))[-1]
    assert "Noted" in notice.text and "Porto" in notice.text
    assert prompt_of(background(model)[0]) == "zorp a walk, now that I live in Ghent"
    assert "Ghent" in await bot.say("where do I live?")
    await bot.press("Undo", on=notice)
    assert "Porto" in await bot.say("where do I live?")


async def test_a_typed_undo_takes_back_the_note_and_not_the_change_before(bot, model):
    await bot.say("todo: taxes")
    model.background.append(found("I am vegan", "I am vegan"))
    await bot.say("zorp dinner, I am vegan")
    assert "vegan" in await bot.say("undo")
    assert "taxes" in await bot.say("show my todos")


async def test_noting_can_be_switched_off_from_its_notice(bot, model):
    model.background.append(found("I am vegan", "I am vegan"))
    await bot.say("zorp dinner, I am vegan")
    await bot.press("Stop noting")
    await bot.say("zorp lunch, I am coeliac")
    assert len(background(model)) == 1


@pytest.mark.parametrize("written", [found("I am rich", "I am rich"), "not JSON", ModelError("x")])
async def test_only_the_persons_own_words_are_noted(bot, model, written):
    model.will("Sure.")
    model.background.append(written)
    assert str(await bot.say("zorp dinner for my aunt")).startswith("Sure.")
    assert "rich" not in await bot.say("what do you remember about me?")


async def test_nothing_is_mined_in_a_channel_or_from_an_impersonal_message(bot, model):
    await bot.say("zorp dinner, I am vegan", chat="team")
    for line in ("zorp the blivet", "which zorp suits my blivet?", "帮我想个笑话"):
        await bot.say(line)
    assert not background(model)


async def test_numbers_are_masked_for_good_in_what_is_noted(bot, model):
    model.background.append(found("My phone is ••••0123", "my phone is"))
    assert "••••0123" in await bot.say("zorp, my phone is +44 7700 900123")
    assert "900123" not in model.seen
