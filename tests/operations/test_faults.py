"""Real processes, through seeded faults. For a long run:

STEWARD_FAULT_ROUNDS=40 STEWARD_FAULT_SEED=7 pytest tests/operations/test_faults.py
"""

import asyncio
import os
import random
import re
import signal
import socket
import sqlite3
import time
from base64 import urlsafe_b64encode
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from itertools import cycle, islice

import aiohttp
import pytest

from steward.app.server import LONGEST_STOP
from steward.runtime.outbox import SENDS_AT_ONCE
from tests.servers.anthropic import KEY, AnthropicServer, Fails
from tests.servers.postgres import Postgres
from tests.servers.slack import SlackServer
from tests.servers.telegram import TelegramServer
from tests.support.processes import start_serve

ROUNDS = int(os.environ.get("STEWARD_FAULT_ROUNDS", 0))
SEED = int(os.environ.get("STEWARD_FAULT_SEED", 1))
PATIENCE = 120


class Trial:
    def __init__(self, folder, servers, database, **settings):
        self.folder, self.servers, self.database = folder, servers, database
        self.settings = settings
        self.random = random.Random(SEED)
        self.people = [(server, server.person(f"P{n}")) for server in servers for n in range(4)]
        self.replicas = {}
        self.tasks, self.questions, self.kills = [], 0, []

    async def start(self, name):
        with (self.folder / "log").open("ab") as log:
            home = self.folder / name
            self.replicas[name] = await start_serve(home, self.servers, log, **self.settings)

    async def all_up(self):
        telegram, starts = self.servers[-1], len(self.replicas) + len(self.kills)
        await telegram.until(lambda: telegram.calls["getMe"] >= starts, PATIENCE)

    async def traffic(self):
        """Returns part of the way through the replies."""
        server = self.random.choice(self.servers)
        enough = len(server.posts) + self.random.randint(1, 4)
        for platform, person in self.people:
            self.tasks.append(task := f"task{len(self.tasks)}")
            platform.say(person, f"remind me in {self.random.randint(1, 3)} seconds to {task}")
        platform, person = self.random.choice(self.people)
        platform.say(person, "write a limerick about a walrus")
        self.questions += 1
        await server.until(lambda: len(server.posts) >= enough, PATIENCE)

    async def kill(self):
        name = self.random.choice(sorted(self.replicas))
        self.replicas[name].kill()
        await self.replicas[name].wait()
        self.kills.append(time.monotonic())
        await self.start(name)

    async def refuse(self):
        for server in self.servers:
            for status in (429, 502):
                server.fail(status, server.send_method, times=self.random.randint(1, 3))

    async def restart_database(self):
        await asyncio.to_thread(self.database.stop)
        await asyncio.to_thread(self.database.start)
        self.servers[0].retry()

    def copies(self):
        """Each distinct message's copies. Buttons tell two receipts of one task apart."""
        found = defaultdict(list)
        for post in (post for server in self.servers for post in server.posts if post.buttons):
            kind = "Undo" if "Undo" in post.labels else post.labels[0].split()[0]
            # Rings that are due together share a message, and a second try may hold more of them.
            for task in re.findall(r"task\d+", post.text):
                found[task, kind, *(post.buttons if kind == "Undo" else ())].append(post)
        return found

    def unanswered(self, server):
        tasks = [
            t for n, t in enumerate(self.tasks) if self.people[n % len(self.people)][0] is server
        ]
        wanted = {(task, label) for task in tasks for label in ("Undo", "Done")}
        return wanted - {key[:2] for key in self.copies()}

    def apologies(self):
        posts = (post for server in self.servers for post in server.posts)
        return sum(not post.buttons and "can't save" not in post.text for post in posts)


@pytest.mark.parametrize("replicas", [1, 2], ids=["sqlite", "postgresql"])
async def test_nothing_is_lost_and_no_effect_happens_twice(tmp_path, request, replicas):
    async with AsyncExitStack() as stack:
        slack, telegram, claude = [
            await stack.enter_async_context(server())
            for server in (SlackServer, TelegramServer, AnthropicServer)
        ]
        claude.will(*[Fails(529, headers={"retry-after-ms": "1"})] * 10_000)
        settings = {"ANTHROPIC_API_KEY": KEY, "ANTHROPIC_BASE_URL": claude.url}
        settings["STEWARD_MASTER_KEY"] = urlsafe_b64encode(bytes(32)).decode()
        database = None
        if replicas > 1:
            request.getfixturevalue("postgres")
            database = stack.enter_context(Postgres())
            settings["STEWARD_DATABASE_URL"] = database.new_database()
        trial = Trial(tmp_path, (slack, telegram), database, **settings)
        stack.callback(lambda: [p.kill() for p in trial.replicas.values() if p.returncode is None])
        for number in range(replicas):
            await trial.start(f"replica{number}")

        faults = [trial.refuse, trial.kill, *([trial.restart_database] if database else [])]
        for fault in islice(cycle(faults), ROUNDS or len(faults)):
            await trial.all_up()
            await trial.traffic()
            await fault()
        await trial.traffic()
        for server in trial.servers:
            await server.until(lambda server=server: not trial.unanswered(server), PATIENCE)
        await trial.all_up()
        for process in trial.replicas.values():
            process.send_signal(signal.SIGTERM)
        assert [await process.wait() for process in trial.replicas.values()] == [0] * replicas

    copies = trial.copies()
    assert len(copies) == 2 * len(trial.tasks), "one receipt and one ring for each task"
    repeated = {posts[0].at: posts for posts in copies.values() if len(posts) > 1}.values()
    assert len(repeated) <= SENDS_AT_ONCE * len(trial.kills)
    for first, *_ in repeated:
        assert any(abs(first.at - kill) < 5 for kill in trial.kills), "repeated with no crash"
    assert trial.apologies() >= trial.questions - 1
    assert "task" not in re.sub(r"\w+\.py:\d+ \w+", "", (tmp_path / "log").read_text())


async def test_serve_waits_for_a_postgresql_that_is_down_at_the_start(tmp_path, postgres):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"STEWARD_DATABASE_URL": postgres.new_database(), "STEWARD_PORT": str(port)}
    settings["STEWARD_BACKUP_DIR"] = str(tmp_path / "backups")
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(TelegramServer())
        web = await stack.enter_async_context(aiohttp.ClientSession(f"http://127.0.0.1:{port}"))
        postgres.stop()
        try:
            process = await start_serve(tmp_path, [telegram], **settings)
            stack.push_async_callback(process.wait)
            stack.callback(process.kill)
            await asyncio.wait_for(process.stdout.readuntil(b"waiting for the data"), PATIENCE)
            assert (await web.get("/healthz")).status == 200
            ready = await web.get("/readyz")
            assert (ready.status, await ready.text()) == (503, "waiting for the database\n")
        finally:
            postgres.start()
        await asyncio.wait_for(process.stdout.readuntil(b"backed up"), PATIENCE)
        await telegram.until(lambda: telegram.calls["getUpdates"], PATIENCE)
        assert (await web.get("/readyz")).status == 200


async def test_a_second_signal_ends_a_stop_that_hangs(tmp_path):
    async with TelegramServer() as telegram:
        process = await start_serve(tmp_path, [telegram])
        try:
            await telegram.until(lambda: telegram.calls["getUpdates"], PATIENCE)
            with closing(sqlite3.connect(tmp_path / "steward.db", timeout=PATIENCE)) as other:
                other.execute("BEGIN IMMEDIATE")
                process.terminate()
                await asyncio.wait_for(process.stdout.readuntil(b"stopping"), PATIENCE)
                process.terminate()
                assert await asyncio.wait_for(process.wait(), LONGEST_STOP / 2) == 0
        finally:
            if process.returncode is None:
                process.kill()
