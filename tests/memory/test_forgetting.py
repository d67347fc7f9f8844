from typing import ClassVar

import pytest

from steward.domain.memory.searchable import Searchable
from steward.skills.memory.models import Fact
from steward.skills.memory.scrub import Echo
from steward.store import owners
from steward.store.items import KINDS, ItemStore


class Digest(Searchable, Echo):
    kind: ClassVar[str] = "test-digest"


async def everything_held(bot):
    def unseal(ctx):
        tenant = ctx.owner.tenant_id
        everyone = [*owners.within(ctx.tx, tenant), *owners.within(ctx.tx, tenant, "space")]
        stores = [ItemStore(ctx.tx, owner) for owner in everyone]
        return repr([store.all(kind) for store in stores for kind in KINDS.values()])

    return await bot.work(unseal)


async def points(bot):
    return bot.services.index.count(await bot.work(lambda ctx: ctx.owner.id))


@pytest.mark.parametrize(
    "request_",
    ["forget where I live", "forget that I live in Ghent", "forget Ghent", "forget that"],
)
async def test_a_forgotten_fact_leaves_no_trace(bot, request_):
    for text in ("Looked for flats in Ghent", "Chose a blue kettle"):
        await bot.work(lambda ctx, text=text: ctx.put(Digest(title=text, at=ctx.now)))
    await bot.say("remember that I like tea")
    await bot.say("remember that I live in Ghent")
    assert "I live in Ghent" in await bot.say(request_)
    assert await points(bot) == 4
    assert "[Undo]" not in await bot.press("Confirm")
    held = await everything_held(bot)
    assert "Ghent" not in held
    assert "I like tea" in held and "kettle" in held
    assert await points(bot) == 2


async def test_undoing_an_earlier_change_cannot_bring_it_back(bot):
    await bot.say("remember that I live in Ghent")
    (moved,) = await bot.say("remember that I live in Porto")
    await bot.say("remember that I live in Ghent")
    await bot.say("forget Ghent")
    await bot.press("Confirm")
    await bot.press("Undo", on=moved)
    assert "Ghent" not in await everything_held(bot)


async def test_cancel_and_an_unknown_name_change_nothing(bot):
    await bot.say("remember that I like tea")
    assert "nothing was changed" in await bot.say("forget about unicorns")
    await bot.say("forget tea")
    await bot.press("Cancel")
    assert "I like tea" in await bot.say("/memory")


async def test_a_fact_is_found_by_meaning_when_no_word_fits(bot):
    await bot.say("remember that my dog is called Biscuit")
    assert "Biscuit" in await bot.say("forget my pet's name")


async def test_forget_everything_spares_reminders_and_other_people(bot):
    await bot.say("remember that I like tea", user="ben")
    await bot.say("remind me at 5pm to stretch")
    await bot.say("remember that I like kiwi")
    await bot.say("HQ means Canal Street")
    await bot.attach("lease.txt", b"The rent is 950 euros.")
    await bot.press("Confirm")
    await bot.say("forget everything")
    await bot.press("Confirm")
    held = await everything_held(bot)
    assert [word for word in ("kiwi", "Canal", "euros", "lease") if word in held] == []
    assert await points(bot) == 0
    assert len(await bot.work(lambda ctx: ctx.mine.all(Fact), "ben")) == 1
    assert "stretch" in await bot.wait(hours=9)


async def test_a_channels_fact_leaves_every_members_history(bot):
    await bot.say("remember for the team that the door code is x9034", chat="ops")
    await bot.say("what's the door code?", user="ben", chat="ops")
    await bot.say("forget the door code", user="cai", chat="ops")
    await bot.press("Confirm", user="cai")
    assert "x9034" not in await everything_held(bot)


async def test_deleting_an_account_removes_its_points(bot):
    await bot.say("remember that I like tea")
    owner = await bot.work(lambda ctx: ctx.owner.id)
    assert bot.services.index.count(owner) == 1
    await bot.say("delete my account")
    await bot.press("Confirm")
    assert bot.services.index.count(owner) == 0


async def test_the_values_that_a_fact_replaced_go_with_it(any_bot):
    for password in ("Sunflower42", "Tulip77", "Aster19"):
        await any_bot.say(f"remember that my wifi password is {password}")
    await any_bot.say("zorp Aster19 blivet")
    await any_bot.say("forget my wifi password")
    await any_bot.press("Confirm")
    held = await everything_held(any_bot)
    assert [word for word in ("Sunflower", "Tulip", "Aster") if word in held] == []


async def test_a_value_that_was_replaced_can_be_forgotten_alone(bot):
    await bot.say("remember that my locker code is x4471")
    await bot.say("remember locker code: x5582")
    assert "chat history" in await bot.say("forget x4471")
    await bot.press("Confirm")
    assert "x4471" not in await everything_held(bot)
    assert "x5582" in await bot.say("/memory")


async def test_several_lines_of_a_list_are_forgotten_at_once(bot):
    for drink in ("tea", "cocoa", "cider"):
        await bot.say(f"remember that I like {drink}")
    await bot.say("/memory")
    await bot.say("forget 1 and 3")
    await bot.press("Confirm")
    assert str(await bot.say("/memory")).endswith("one thing:\n1. I like cocoa")


@pytest.mark.parametrize(
    ("request_", "yes"), [("clear my history", "Con"), ("清空聊天记录", "确认")]
)
async def test_the_history_can_go_while_memories_stay(bot, request_, yes):
    await bot.say("remember that I like tea")
    await bot.say("zorp?")
    await bot.say(request_)
    await bot.press(yes)
    held = await everything_held(bot)
    assert "zorp" not in held and "I like tea" in held
