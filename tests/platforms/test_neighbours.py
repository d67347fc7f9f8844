"""A service that hangs holds up only those who need it, and only until its deadline."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from steward.agent import voice
from steward.contracts.index import IndexUnavailable
from steward.contracts.lanes import Lane
from steward.contracts.messages import Attachment, Message
from steward.runtime.jobs import JOBS_AT_ONCE
from steward.runtime.outbox import SENDS_AT_ONCE
from steward.runtime.pacer import Pacer
from steward.skills.briefing import forecasts
from steward.testing import open_harness
from steward.testing.chat import ListChat
from steward.tools.results import call
from steward.tools.tool import tool
from steward_integrations import embedder
from steward_integrations.qdrant import server as qdrant
from steward_integrations.weather import OpenMeteo
from tests.servers.loopback import SilentServer
from tests.servers.weather import WeatherServer


@asynccontextmanager
async def working(bot):
    """Yields a function that waits for a message with some words, while the workers go on."""
    texts, send = asyncio.Queue(), bot.chat.send

    async def overheard(to, reply):
        texts.put_nowait(reply.text.plain)
        return await send(to, reply)

    async def hear(words):
        while words not in (text := await texts.get()):
            pass
        return text

    bot.chat.send = overheard
    running = asyncio.create_task(bot.steward.run(asyncio.Event()))
    try:
        async with asyncio.timeout(20):
            yield hear
    finally:
        running.cancel()
        await asyncio.wait([running])


async def test_jobs_that_hang_leave_other_kinds_their_places(any_bot):
    bot, begun = any_bot, []

    @tool("Never ends.", risk="read")
    async def hang(actx):
        begun.append(actx)
        await asyncio.Future()

    bot.services.registry.tools["hang"] = hang
    await bot.say("brief me every day at 10am")
    for number in range(2 * JOBS_AT_ONCE + 1):
        await bot.work(lambda ctx: ctx.later(call("hang")), f"p{number}")
    bot.clock.instant = bot.clock.instant.replace(hour=bot.clock.instant.hour + 1)
    async with working(bot) as hear:
        await hear("Your briefing")
        assert len(begun) == JOBS_AT_ONCE


async def test_a_platform_that_hangs_holds_up_no_other(bot):
    stuck, begun = ListChat(), []

    async def hang(to, _reply):
        begun.append(to)
        await asyncio.Future()

    stuck.send, bot.services.chats["stuck"] = hang, stuck
    bot.steward.scope.platforms += ("stuck",)
    for number in range(2 * SENDS_AT_ONCE + 1):
        await bot.steward.accept(Message(text="hi", **bot.envelope(f"p{number}", tenant="stuck")))
    await bot.steward.accept(Message(text="/reminders", **bot.envelope("ana")))
    async with working(bot) as hear:
        await hear("No reminders")
        assert len(begun) <= SENDS_AT_ONCE


async def test_turns_that_wait_on_a_service_leave_their_places_to_others(tmp_path, monkeypatch):
    monkeypatch.setattr("steward.app.steward.TURNS_AT_ONCE", 2)
    async with SilentServer() as silent:
        weather = OpenMeteo(silent.url, timeout=3600)
        async with open_harness(tmp_path, weather=weather) as bot:
            for user, text in (
                *((name, "weather in Paris") for name in "xy"),
                ("ana", "/reminders"),
            ):
                await bot.steward.accept(Message(text=text, **bot.envelope(user)))
            async with working(bot) as hear:
                await hear("No reminders")
                assert len(bot.chat.sent) == 1


async def test_only_the_first_briefing_waits_for_weather_that_hangs(tmp_path, monkeypatch):
    monkeypatch.setattr(forecasts, "PATIENCE", 0.3)
    async with WeatherServer() as places, SilentServer() as silent:
        weather = OpenMeteo(silent.url, places.url, timeout=3600)
        async with open_harness(tmp_path, weather=weather) as bot:
            for user, hour in (("ana", 10), ("ben", 11)):
                assert "Lisbon" in await bot.say("set my location to Lisbon", user)
                await bot.say(f"brief me every day at {hour}am", user)
            assert [each.to.chat for each in await bot.wait(hours=2)] == ["ana", "ben"]
        assert len(silent.requests) == 1


async def test_recall_goes_by_words_while_the_hub_hangs(tmp_path, monkeypatch):
    asked, released = [], threading.Event()

    def hang(model, _name):
        asked.append(model)
        released.wait()
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", hang)
    monkeypatch.setattr(embedder, "HUB_ANSWERS_WITHIN", 0.1)
    try:
        async with open_harness(tmp_path, embedder=embedder.OnnxEmbedder("no/such-model")) as bot:
            await bot.say("remember that my locker code is 4711")
            assert "4711" in await bot.say("what is my locker code?")
        assert asked == ["no/such-model"]
    finally:
        released.set()


async def test_an_index_server_that_hangs_is_left_alone_for_a_while(monkeypatch):
    monkeypatch.setattr(qdrant, "TIMEOUT_SECONDS", 1)
    async with SilentServer() as silent:
        index = qdrant.ServerIndex(silent.url)
        for _ in range(3):
            with pytest.raises(IndexUnavailable):
                await asyncio.to_thread(index.count, "ana")
        index.close()
        assert len(silent.requests) == 1


async def test_a_call_that_is_late_while_it_waits_for_a_thread_is_never_made():
    lane, released, made = Lane("test", 1, seconds=0.05), threading.Event(), []
    calls = (lane.run(released.wait), lane.run(made.append, "second"))
    ends = await asyncio.gather(*calls, return_exceptions=True)
    released.set()
    assert [type(end) for end in ends] == [TimeoutError, TimeoutError]
    assert made == []


async def test_a_voice_note_has_a_deadline(tmp_path, monkeypatch):
    released = threading.Event()

    class Stuck:
        def transcribe(self, _audio, _most_seconds):
            released.wait()

    monkeypatch.setattr(voice, "SECONDS", 0.05)
    async with open_harness(tmp_path, transcriber=Stuck()) as bot:
        bot.chat.files["note"] = b"OggS"
        said = await bot.say("", attachments=(Attachment(kind="voice", reference="note"),))
        released.set()
    assert "too long" in said


async def test_a_reply_does_not_queue_behind_other_peoples_rings():
    pacer = Pacer(rate=0.001)
    await pacer.take_turn("full")
    over_the_limit = asyncio.create_task(pacer.take_turn("full"))
    pacer, order = Pacer(rate=10), []

    async def send(name, urgent):
        await pacer.take_turn("bot", urgent)
        order.append(name)

    await asyncio.gather(*(send(f"ring {n}", False) for n in range(3)), send("reply", True))
    assert order == ["ring 0", "reply", "ring 1", "ring 2"]
    assert over_the_limit.cancel()
