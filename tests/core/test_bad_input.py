import pytest

from steward.contracts.messages import Attachment
from steward.testing import open_harness


async def test_a_message_over_the_limit_is_refused_with_the_limit(bot):
    assert "20,000" in await bot.say("remind me at 5pm to " + "x" * 20_000)
    assert "No reminders" in await bot.say("/reminders")


@pytest.mark.parametrize("kind", ["sticker", "video", "other"])
async def test_what_cannot_be_read_gets_a_sentence(bot, kind):
    assert "nothing was changed" in await bot.say("", attachments=(Attachment(kind=kind),))


@pytest.mark.parametrize(
    "title",
    ["<!channel> & <b>co</b>", "{title} **now** `x`", "'; DROP TABLE item; --", "🧑‍🚀 \0 naïve"],
)
async def test_typed_text_stays_text(any_bot, title):
    await any_bot.say(f"remind me at 10am to say {title} twice")
    [ring] = await any_bot.wait(hours=1)
    assert ring.text == f"⏰ say {title} twice"


async def test_the_rate_limit_refuses_with_one_reply_and_lifts_by_itself(tmp_path):
    async with open_harness(tmp_path, rate_limit=3) as bot:
        replies = [str(await bot.say("/reminders")) for _ in range(6)]
        assert ["No reminders" in reply for reply in replies] == [True] * 3 + [False] * 3
        assert "more than 3 messages" in replies[3]
        assert replies[4:] == ["", ""]
        assert await bot.say("/reminders", user="ben")
        await bot.wait(seconds=61)
        assert "No reminders" in await bot.say("/reminders")


async def test_half_an_emoji_loses_nothing_else(any_bot):
    any_bot.users["ana"] = any_bot.user("ana").model_copy(update={"name": "Ana \ud83d"})
    await any_bot.say("remind me at 10am to feed \ud83d the cat")
    [ring] = await any_bot.wait(hours=1)
    assert ring.text == "⏰ feed ? the cat"
