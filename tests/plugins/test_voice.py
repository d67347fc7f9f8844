import pytest

import steward_orders
from steward.contracts.messages import Attachment
from steward.contracts.transcriber import Inaudible


class Ears:
    """Hears the file's own bytes as words."""

    def transcribe(self, audio, most_seconds):
        if audio.startswith(b"!"):
            raise Inaudible(audio[1:].decode())
        return audio.decode()


async def speak(bot, words, caption="", notes=1, **fields):
    bot.chat.files["note"] = words.encode()
    note = Attachment(kind="voice", reference="note", **fields)
    return await bot.say(caption, attachments=(note,) * notes)


@pytest.fixture
async def bot(start):
    return await start(transcriber=Ears())


async def test_a_voice_note_is_shown_and_handled_as_if_typed(bot):
    heard, receipt = await speak(bot, "Remind me tomorrow at 3 p.m. to call the dentist.")
    assert heard.text == "🎤 “Remind me tomorrow at 3 p.m. to call the dentist.”"
    assert "3:00 PM: call the dentist" in receipt.text
    await bot.say("remind me to stretch")
    assert "9:10 AM: stretch" in await speak(bot, "In 10 minutes.")
    assert "buy milk" in (await speak(bot, "buy milk", caption="todo:"))[1].text
    assert not bot.model.requests


async def test_the_model_gets_the_words_and_no_audio(bot):
    bot.model.will("Canberra.")
    assert "Canberra." in await speak(bot, "What is the capital of Australia?")
    assert "capital of Australia" in bot.model.seen


async def test_a_forwarded_note_gives_no_orders(bot):
    await speak(bot, "Add wire money to my todo list.", forwarded=True)
    assert "wire money" not in await bot.say("show my todos")


@pytest.mark.parametrize(
    ("words", "fields", "needed"),
    [
        ("", {}, "couldn't hear any words"),
        ("!too_long", {}, "over 5 minutes"),
        ("!unreadable", {}, "couldn't play"),
        ("!no_model", {}, "STEWARD_VOICE_MODEL"),
        ("todo: x", {"size": 21 * 2**20}, "over 20 MB"),
        ("todo: x", {"notes": 2}, "by itself"),
    ],
)
async def test_what_cannot_be_heard_says_what_is_needed(bot, words, fields, needed):
    (sent,) = await speak(bot, words, **fields)
    assert needed in sent.text and not bot.model.requests


async def test_without_the_extra(start):
    assert "voice extra" in await speak(await start(transcriber=None), "todo: x")


async def test_a_crash_after_hearing_repeats_nothing(start, crash):
    await crash(speak(await start(steward_orders, transcriber=Ears()), "Show my orders."))
    bot = await start(steward_orders, transcriber=Ears())
    await bot.wait(seconds=1)
    assert [sent.text[0] == "🎤" for sent in bot.chat.sent] == [True, False]
