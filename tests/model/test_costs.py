import asyncio

import pytest

from steward.contracts.errors import SetupError
from steward.contracts.messages import Message, User
from steward.contracts.model import Answer, BadRequest, ModelError, Request, Usage, Words
from steward.domain.usage.ledger import cost_of
from steward.domain.usage.model_calls import variant_for
from steward.model.failover import MOST_FAILURES, REST_SECONDS, Failover
from steward.settings import Settings
from steward.testing import ScriptedModel
from tests.servers.anthropic import AnthropicServer, Fails, Says, text, tool_use
from tests.support.turns import last_turn

ODD, HARD = "zorp the blivet", "zorp, compare the blivets"


def costing(dollars):
    """At the deep model's price."""
    return Answer(blocks=(Words(text="Fine."),), usage=Usage(input=round(dollars * 500_000)))


def test_cached_tokens_have_their_own_prices():
    usage = Usage(input=10**6, output=10**6, cache_read=10**6, cache_write=10**6)
    settings = Settings.load({"STEWARD_PRICES": "mine = 1/3, other=0/0"})
    prices = [
        cost_of(Answer(blocks=(), usage=usage, model=name), settings).dollars
        for name in ("mine", "other", "claude-sonnet-5-6", "claude-unpriced", "qwen3")
    ]
    assert prices == pytest.approx([5.35, 0, 14.7, 58.8, 0])


async def test_the_light_model_takes_over_and_then_only_free_tiers_answer(start, model):
    bot = await start(daily_budget=0.01)
    model.will(costing(0.009), costing(0.04))
    await bot.say(HARD)
    await bot.say(HARD)
    assert "haiku" in model.last.model and "hand_over" not in {t.name for t in model.last.tools}
    assert "used up until tomorrow" in await bot.say(ODD)
    assert "[Undo]" in await bot.say("todo: milk")
    await bot.wait(hours=3)
    assert len(model.requests) == 2
    model.will("Hello, Ben.", "Hello again.")
    assert "Ben" in await bot.say(ODD, user="ben")
    await bot.wait(hours=13)
    assert "again" in await bot.say(ODD)


async def test_the_total_cap_spans_tenants_and_outlives_an_account(start, model):
    bot = await start(total_budget=0.5)
    model.will(costing(0.6))
    await bot.say(HARD)
    await bot.say("delete my account")
    await bot.press("Confirm")
    assert "everyone shares" in await bot.say(ODD, user="ben", tenant="test:other")


async def test_usage_is_ones_own_and_an_admin_sees_the_tenants(bot, model):
    bot.users["boss"] = User(id="boss", zone="UTC", standing="admin")
    model.will(costing(0.25), costing(0.5), costing(0.1))
    await bot.say(HARD)
    await bot.say(HARD, user="ben")
    await bot.say(HARD, user="eve", tenant="test:other")
    own = await bot.say("/usage", chat="team")
    assert (
        "$0.25 (125,000 tokens)" in own.to("ana") and "Ben" not in own and "$" not in own.to("team")
    )
    everyone = await bot.say("/usage", user="boss")
    assert "$0.75" in everyone and "Ben: $0.50" in everyone and "Eve:" not in everyone


async def test_spending_is_kept_on_either_database(start, storage, model):
    bot = await start(**{name: value for name, value in storage.items() if name != "home"})
    model.will(costing(0.25))
    await bot.say(HARD)
    assert "$0.25" in await bot.say("/usage")


async def test_only_so_many_calls_run_at_once(start, model):
    bot = await start(model_calls=3)
    running, full, peak = [], asyncio.Event(), []

    async def slow(request):
        running.append(request)
        peak.append(len(running))
        await full.wait()
        running.pop()
        return "Fine."

    async def preview(to, draft, text):
        waiting.add(to.chat)
        if len(waiting) == 7:
            full.set()

    waiting, bot.chat.preview = set(), preview
    model.will(*[slow] * 7)
    for number in range(7):
        await bot.steward.accept(Message(text=ODD, **bot.envelope(f"person{number}")))
    await bot.steward.settle()
    assert max(peak) == 3 and len(bot.chat.sent) == 7


async def test_the_fallback_takes_over_in_mid_turn_with_its_own_key_and_model(start, server):
    async with AnthropicServer("other-key", {"local"}) as other:
        fallback = {"fallback_url": other.url, "fallback_api_key": other.key}
        bot = await start(**server.settings, **fallback, fallback_model="local")
        server.will(tool_use("todo_add", title="milk"), Fails(402), "Back again.")
        other.will(tool_use("todo_add", title="eggs"))
        said = await bot.say("zorp milk and eggs, and what is a blivet?")
    assert "milk" in said and "eggs" in said and "Back again." in said
    assert not server.violations and not other.violations


async def test_the_breaker_opens_and_closes():
    now, request = [0], Request(model="m", system="", messages=(), max_tokens=1)
    primary = ScriptedModel(BadRequest("400"), *[ModelError("529")] * (MOST_FAILURES + 1), "a", "b")
    failover = Failover(primary, ScriptedModel(*["spare"] * 9), now=lambda: now[0])

    async def answers(times):
        return [(await failover.ask(request)).text for _ in range(times)]

    with pytest.raises(BadRequest):
        await answers(1)
    assert await answers(5) == ["spare"] * 5 and len(primary.requests) == 1 + MOST_FAILURES
    now[0] += REST_SECONDS
    assert await answers(2) == ["spare"] * 2 and len(primary.requests) == 2 + MOST_FAILURES
    now[0] += REST_SECONDS
    assert await answers(2) == ["a", "b"]


def test_a_trial_takes_a_stable_share_of_people():
    def chosen(percent):
        settings = Settings(trial_percent=percent)
        return {n for n in range(2000) if variant_for(f"{n:024x}", settings).name == "trial"}

    assert not chosen(0) and 150 < len(chosen(10)) < 250 and chosen(10) < chosen(50)


async def test_a_trial_has_its_own_prompt_and_model(start, model, tmp_path):
    (tmp_path / "prompt.txt").write_bytes("\ufeffBe terse.\r\n".encode())
    trial = {"trial_prompt": str(tmp_path / "prompt.txt"), "trial_light_model": "new"}
    await (await start(trial_percent=100, **trial)).say(ODD)
    assert (model.last.system, model.last.model) == ("Be terse.", "new")
    bot = await start(trial_percent=0, **trial)
    await bot.say(ODD)
    assert "haiku" in model.last.model and (await last_turn(bot)).tier == "light"


@pytest.mark.parametrize(
    "content", [None, b"", "é".encode("utf-16"), "a".encode("utf-16-le"), b"a" * 7000]
)
def test_a_bad_prompt_file_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "prompt").write_bytes(content)
    with pytest.raises(SetupError, match="STEWARD_TRIAL_PROMPT"):
        Settings.load({"STEWARD_TRIAL_PROMPT": str(tmp_path / "prompt")})


@pytest.mark.parametrize("prices", ["cheap", "m=1", "m=1..2/3"])
def test_bad_prices_are_named(prices):
    with pytest.raises(SetupError, match="STEWARD_PRICES"):
        Settings.load({"STEWARD_PRICES": prices})


async def test_an_answer_that_breaks_off_is_charged(real, server):
    server.will(Says([text("It all began long ago")], breaks="closed"))
    assert "can't reach" in await real.say(ODD)
    assert (await last_turn(real)).tokens > 1000
    assert "(0 tokens)" not in await real.say("/usage")
