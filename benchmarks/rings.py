"""Many rings through real processes that are killed now and then. Counts losses and repeats.

python -m benchmarks.rings sqlite|postgresql [RINGS]

Each person has series that ring every minute. The processes share a simulated clock, which moves
on by a minute once nothing is due and the outbox is empty. PostgreSQL gets two replicas.
After Ctrl-C it reports on the minutes that were finished.
"""

import asyncio
import multiprocessing
import os
import random
import re
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import func, select

from steward.app import open_steward
from steward.app.folder import KEY_FILE, engine_of
from steward.contracts.clock import SystemClock
from steward.settings import Settings
from steward.store import tables
from steward.store.database import READING
from steward.testing import ListChat, open_harness
from steward.tools.results import call
from tests.servers.postgres import Postgres

START = datetime(2027, 3, 10, 14, tzinfo=UTC)
PEOPLE, SERIES = 250, 40
KILLS = 10
_TITLE = re.compile(r"thing(\d+)")


class SharedClock(SystemClock):
    def __init__(self, minute):
        self._minute = minute

    def now(self):
        return START + timedelta(minutes=self._minute.value)


class Platform(ListChat):
    """Writes each message down as it arrives, where a kill cannot take it back."""

    def __init__(self, file, minute):
        super().__init__()
        self._file, self._minute = os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT), minute

    async def send(self, to, reply):
        rung = _TITLE.findall(reply.text.plain)
        os.write(self._file, f"{self._minute.value} {' '.join(rung)}\n".encode())
        return str(time.monotonic_ns())


def replica(settings, file, minute):
    async def serve():
        async with open_steward(settings, [Platform(file, minute)], SharedClock(minute)) as steward:
            await steward.run(asyncio.Event())

    asyncio.run(serve())


async def fill(storage):
    def add(ctx, person):
        for number in range(person * SERIES, (person + 1) * SERIES):
            ctx.run(call("reminder_create", title=f"thing{number}", when="every minute"))

    async with open_harness(**storage, now=START) as bot:
        for person in range(PEOPLE):
            await bot.work(lambda ctx, person=person: add(ctx, person), f"person{person}")


def is_busy(engine, now):
    due = select(func.count()).where(tables.items.c.due_at <= now.timestamp())
    queued = select(func.count()).where(tables.entries.c.queue == "outbox")
    with engine.connect().execution_options(**READING[engine.dialect.name]) as db:
        return any(db.execute(select(due.scalar_subquery(), queued.scalar_subquery())).one())


def ring(replicas, file, minutes):
    """Kills come at random moments of the work, in minutes that are spread over the run.

    Returns the numbers of minutes that were finished, and of kills.
    """
    context, chance = multiprocessing.get_context("spawn"), random.Random(0)
    minute, processes = context.RawValue("i", 0), {}
    kills = chance.sample(range(1, minutes + 1), min(KILLS, minutes))

    def start(which):
        processes[which] = context.Process(target=replica, args=(replicas[which], file, minute))
        processes[which].start()

    def kill(which):
        processes[which].kill()
        processes[which].join()

    try:
        for which in range(len(replicas)):
            start(which)
        with engine_of(replicas[0]) as engine:
            for minute.value in range(1, minutes + 1):
                if minute.value in kills:
                    size = file.stat().st_size + chance.randrange(1, PEOPLE * SERIES * 3)
                    while file.stat().st_size < size and is_busy(engine, SharedClock(minute).now()):
                        time.sleep(0.05)
                    kill(which := chance.randrange(len(replicas)))
                    start(which)
                while is_busy(engine, SharedClock(minute).now()):
                    assert all(each.is_alive() for each in processes.values())
                    time.sleep(0.25)
                print(f"minute {minute.value} of {minutes}", end="\r", file=sys.stderr)
    except KeyboardInterrupt:
        minutes = minute.value - 1
    finally:
        for which in processes:
            kill(which)
    return minutes, sum(each <= minutes for each in kills)


def main(database, rings=1_000_000):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Also as a background job.
    minutes = max(int(rings) // (PEOPLE * SERIES), 1)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        storage, homes = {"home": folder / "0"}, ["0"]
        if database == "postgresql":
            storage["database_url"] = stack.enter_context(Postgres()).new_database()
            homes.append("1")
        asyncio.run(fill(storage))
        key = (folder / "0" / KEY_FILE).read_text().strip()
        common = {**storage, "send_rate": 0, "master_key": key}
        (file := folder / "sent").touch()
        began = time.monotonic()
        replicas = [Settings(**common | {"home": folder / home}) for home in homes]
        minutes, kills = ring(replicas, file, minutes)
        seconds, used = time.monotonic() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
        messages = [[*map(int, line.split())] for line in file.read_text().splitlines()]
    messages = [each for each in messages if each[0] <= minutes]
    heard = Counter((minute, thing) for minute, *things in messages for thing in things)
    due = [(minute + 1, thing) for minute in range(minutes) for thing in range(PEOPLE * SERIES)]
    lost, repeated = sum(each not in heard for each in due), heard.total() - len(heard)
    print(f"{database}: {len(due):,} rings in {len(messages):,} messages, through {kills} kills")
    print(f"lost {lost:,}, repeated {repeated:,}, not due {len(heard) + lost - len(due):,}")
    cpu = (used.ru_utime + used.ru_stime) / len(due) * 1000
    print(f"{seconds:.0f} s, and {cpu:.2f} ms of Steward's CPU time a ring")
    return bool(lost)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
