"""`steward serve` as a real process, on both platforms at once."""

import asyncio
import re
import signal
from collections import Counter
from contextlib import asynccontextmanager

import pytest

from steward.runtime.outbox import SENDS_AT_ONCE
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer
from tests.support.processes import start_serve

# Starting a process on a busy machine takes a while.
PATIENCE = 90


@pytest.fixture
async def servers():
    async with SlackServer() as slack, TelegramServer() as telegram:
        yield slack, telegram


@asynccontextmanager
async def serve(home, servers, **settings):
    process = await start_serve(home, servers, **settings)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def ending(process):
    output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
    assert b"Traceback" not in output
    assert b"secret" not in output
    return process.returncode, output.decode()


@pytest.mark.parametrize("setting", ["TELEGRAM_BOT_TOKEN", "STEWARD_TIMEZONE"])
async def test_a_bad_setting_is_named(tmp_path, servers, setting):
    async with serve(tmp_path, servers, **{setting: "1:wrong-secret"}) as process:
        status, output = await ending(process)
    assert status == 1
    assert setting in output


async def test_reminders_ring_through_outages_and_sigterm_is_clean(tmp_path, servers):
    for server in servers:
        server.fail(503)
        server.fail(502, server.send_method)
        server.fail(429, server.send_method)
        server.paced = True
        server.say(server.person("Ana"), "remind me in 2 seconds to feed the axolotl")
    async with serve(tmp_path, servers, STEWARD_SEND_RATE="30") as process:
        for server in servers:
            await server.until(lambda server=server: len(server.posts) == 2, PATIENCE)
            assert server.posts[1].text.startswith("⏰ feed the axolotl")
            assert len(server.refusals) == 1
        process.send_signal(signal.SIGTERM)
        status, output = await ending(process)
    assert status == 0
    assert "axolotl" not in output
    assert "Unclosed" not in output


async def test_being_killed_loses_nothing_and_repeats_no_effect(tmp_path, servers):
    tasks = [f"task{number}" for number in range(8)]
    people = [(server, server.person(f"P{n}")) for server in servers for n in range(6)]
    for task in tasks:
        for server, person in people:
            server.say(person, f"remind me tomorrow to {task}")
    slack, telegram = servers
    # While events are being stored, and then while replies are going out.
    moments = [
        (slack, lambda: len(slack.unacknowledged) < 40),
        (telegram, lambda: telegram.posts[20:]),
    ]
    for server, moment in moments:
        async with serve(tmp_path, servers):
            await server.until(moment, PATIENCE)
    async with serve(tmp_path, servers):
        for server, person in people:
            await server.until(lambda s=server: not s.unacknowledged, PATIENCE)
            server.say(person, "show my reminders")
            listed = await server.next_post(person, "8 reminders")
            assert sorted(re.findall(r"task\d", listed.text)) == tasks
    receipts = Counter(
        (server.tenant, post.chat, post.text) for server in servers for post in server.posts
    )
    assert len(receipts) == len(people) * (len(tasks) + 1)
    assert receipts.total() - len(receipts) <= SENDS_AT_ONCE * len(moments)
