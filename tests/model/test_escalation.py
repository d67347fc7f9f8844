"""Which messages reach the model, with what, and what they get when it cannot be asked."""

import pytest

from steward.contracts.model import ModelError
from steward.settings import Settings
from steward.testing import calls
from steward.tools.history import Exchange
from tests.support.turns import prompt_of

USUAL = Settings.model_fields["local_ask"].default
PROSE = "Two eggs, some flour and a little milk."
HALF_UNDERSTOOD = "remind me at 4 to water the plants unless it rains"
AWKWARD = [
    "remind me at 4 to stretch. Also, what's the capital of Kenya?",
    "draft an invitation for a team dinner on Friday at 7",
    "todo apps, which is the best one?",
    "what should I cook for the dinner on my calendar?",
    "remind me to water the plants unless it rains",
    "remind me à 17h de sortir",
    "move my least important meeting to next week",
    "add whatever I need for lasagne to my shopping list",
    "is my week too full?",
    "schedule my flight: leaves Boston Friday 6pm, lands in Lisbon 5:30am local time",
    "give me a recipe for pancakes | add the ingredients to my shopping list",
    "add salt to my list | give me a recipe for pancakes | go back to how it was",
    "add oil to my list | give me a recipe for pancakes | undo that",
    "what's on tomorrow | give me a recipe for pancakes | Saturday",
    "give me a recipe for pancakes | yes please",
    "todo: call Jo | write a haiku about rain | delete that",
    "remind me tomorrow at 9 to call Jo | suggest a name for my cat | make it shorter",
]


@pytest.fixture
async def bot(start):
    return await start(local_ask=USUAL)


def changed(ctx):
    [last] = ctx.mine.find(Exchange, ctx.here.chat, 1)
    return bool(last.made or last.undo)


@pytest.mark.parametrize("with_model", [True, False])
async def test_an_awkward_message_reaches_the_model_and_changes_nothing(start, model, with_model):
    bot = await start(local_ask=USUAL, model=model if with_model else None)
    model.will(*[PROSE] * 2 * len(AWKWARD))
    wrong = []
    for number, case in enumerate(AWKWARD):
        for line in case.split(" | "):
            said = await bot.say(line, user=f"user{number}")
        if (PROSE in said) != with_model or await bot.work(changed, f"user{number}"):
            wrong.append(f"{case} → {said}")
    assert not wrong


@pytest.mark.parametrize(
    ("for_the_model", "free"),
    [
        ("remind me at 5 to call Jo, and tell me a joke", "remind me at 5 to call Jo and tell her"),
        ("todo: call Tom, sorry I mean Tim", "todo: say sorry to Tim"),
        ("remind me at sunset to shut the coop", "remind me to shut the coop"),
        ("remind me to nap once Jo has rung", "remind me at 5 to ask Jo when she's back"),
        ("delete the todos that look dull", "delete tomorrow's reminders"),
        ("zorp | add those to shopping", "zorp | remind me this evening to call Jo"),
        ("zorp | remember that", "zorp | remember that I like figs"),
        (
            "todo: pay rent | mark pay rent done, how long does a transfer take",
            "remind me at 5 to call Jo, and what's on tomorrow",
        ),
        ("zorp? | ok", "zorp | ok"),
        ("zorp | go on", "zorp | thanks"),
        ("zorp | say it back", "zorp | hold on"),
        ("到家的时候提醒我浇花", "提醒我浇花"),
    ],
)
async def test_a_near_neighbour_of_an_awkward_message_stays_free(bot, model, for_the_model, free):
    for user, case in (("ana", for_the_model), ("ben", free)):
        for line in case.split(" | "):
            model.steps.clear()
            model.will(PROSE + " Shall I add them?" * line.endswith("?"))
            said = await bot.say(line, user=user)
        assert (PROSE in said) == (case == for_the_model), said


async def test_a_name_that_fits_nothing_is_said_to_in_an_outage(bot, model):
    model.will(ModelError("status 529"))
    assert "couldn't find" in await bot.say("delete the zebra reminder")


@pytest.mark.parametrize(
    ("message", "step", "count"),
    [
        ("ugh, I have run out of milk", calls("todo_add", title="milk"), 1),
        ("zorp, should I worry about my roof?", PROSE, 1),
        ("I keep bees. What should I plant?", PROSE, 2),
    ],
)
async def test_facts_are_sought_only_in_what_is_told(bot, model, message, step, count):
    model.will(step)
    await bot.say(f"/ask {message}")
    assert len(model.requests) == count


async def test_the_readings_go_along_as_hints(bot, model):
    await bot.say(HALF_UNDERSTOOD)
    hints = prompt_of(model.last).partition("<hints>")[2]
    assert hints.startswith("\nreminder_create {") and '"when": "at 4"' in hints


@pytest.mark.parametrize("message", [HALF_UNDERSTOOD, "order a pizza for me"])
async def test_with_no_model_to_ask_it_offers_what_it_would_with_no_key(start, model, message):
    async def labels(why, **settings):
        said = await (await start(local_ask=USUAL, **settings)).say(message, user=f"u{len(why)}")
        assert why in said
        return [button.label for sent in said for button in sent.buttons]

    model.will(ModelError("status 529"))
    usual = await labels("", model=None)
    assert usual and usual == await labels("can't reach") == await labels("budget", daily_budget=0)


async def test_ask_goes_past_the_rules_and_memory(bot, model):
    await bot.say("remember that the boiler man is called Otto")
    model.will("No.", "Otto, I think.")
    assert "[Undo]" not in await bot.say("/ask todo: milk")
    assert model.last.messages[-1].blocks[-1].text == "todo: milk"
    assert str(await bot.say("/ASK what is the boiler man called?")) == "Otto, I think."
    assert "Put your question after it" in await bot.say("/ask")


async def test_ask_says_why_there_is_no_model(start, model):
    bot = await start()
    await bot.say("turn models off")
    assert "turn models on" in await bot.say("/ask todo: milk") and not model.requests
    assert "ANTHROPIC_API_KEY" in await (await start(model=None)).say("/ask todo: milk")


async def test_the_model_knows_the_focus_and_can_answer_the_open_draft(bot, model):
    await bot.say("schedule gym on Friday at 6pm")
    await bot.say("remind me to pack a towel")
    model.will(calls("reminder_create", title="pack a towel", when="Friday at 5pm"))
    await bot.say("/ask whenever you think")
    prompt = prompt_of(model.last)
    assert "<focus>\nevent: " in prompt
    assert "pack a towel" in prompt.partition("asked for `when`, to complete: reminder_create")[2]
    assert not await bot.work(lambda ctx: ctx.dialogue.drafts)


async def test_items_that_a_message_names_come_with_their_tools(start, model):
    bot = await start(context_tokens=0)
    await bot.say("schedule dinner with Priya on Saturday at 7pm")
    await bot.say("todo: renew passport")
    await bot.say("/ask Priya is running late")
    assert "dinner with Priya" in prompt_of(model.last).partition("<mentioned>")[2]
    assert "calendar_change" in {tool.name for tool in model.last.tools}


async def test_a_channel_learns_of_no_private_focus_draft_or_item(start, model):
    bot = await start(context_tokens=0)
    await bot.say("remind me on Friday at 4pm to see the oncologist", chat="team")
    await bot.say("remind me to take lithium", chat="team")
    await bot.say("/ask zorp Friday, see?", chat="team")
    assert "oncologist" not in model.seen and "lithium" not in model.seen
