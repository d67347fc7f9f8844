import pytest

from steward.contracts.chat import Rejected
from steward.testing import calls


@pytest.fixture
async def desk(start):
    bot = await start()
    bot.users["boss"] = bot.user("boss").model_copy(update={"standing": "admin"})
    await bot.say("send hand-offs here", "boss", chat="support")
    return bot


async def test_the_channel_gets_what_was_previewed_and_only_after_confirm(desk):
    await desk.say("todo: renew my passport")
    await desk.say("/conect https://example.org ana hunter2")
    (preview,) = await desk.say("I want to talk to a real person")
    assert preview.to.chat == "ana" and "renew my passport" in preview.text
    await desk.say("todo: see the doctor")
    said = await desk.press("Confirm")
    assert "Passed on" in said.to("ana")
    passed = said.to("support")
    assert "Ana would like to talk" in passed and "renew my passport" in passed
    assert "doctor" not in passed and "hunter2" not in passed
    assert not desk.model.requests


async def test_with_nothing_to_go_on_it_asks_and_cancel_sends_nothing(desk):
    assert "What do you need" in await desk.say("talk to a human")
    assert "the door badge" in await desk.say("the door badge stopped working")
    assert not (await desk.press("Cancel")).to("support")


async def test_own_words_chinese_and_the_models_summary(desk):
    assert "my invoice, please" in await desk.say("talk to a human about my invoice, please")
    desk.model.will(calls("handoff", summary="Locked out."))
    assert "Locked out." in await desk.say("this is hopeless, you are no use", "ben")
    await desk.say("转人工：订单没到", "lin")
    assert "订单没到" in (await desk.press("确认", "lin")).to("support")


async def test_a_channels_summary_holds_nothing_from_the_private_chat(desk):
    await desk.say("todo: see the doctor")
    assert "doctor" not in await desk.say("talk to a human", chat="room")


async def test_the_person_hears_if_the_channel_is_closed(desk):
    await desk.say("talk to a human about my invoice")
    desk.chat.faults["support"] = [Rejected("channel_not_found")] * 2  # Styled, then plain.
    assert "nobody has seen your message" in await desk.press("Confirm")


async def test_only_an_admin_sets_the_channel_and_only_for_their_tenant(desk):
    assert "Only an admin" in await desk.say("send hand-offs here", chat="mine")
    assert "passed nothing on" in await desk.say("talk to a human about x", tenant="test:other")
    await desk.say("stop hand-offs", "boss")
    assert "passed nothing on" in await desk.say("talk to a human about x")
