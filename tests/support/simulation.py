"""Runs the real scheduler, store and outbox through seeded faults, on simulated time.

Every stop first passes time, then brings one thing about, then lets Steward do all that it can.
Whenever nothing is wrong, what has arrived is checked against `ring_model`.
"""

import asyncio
import itertools
import random
from collections import Counter
from contextlib import AsyncExitStack
from datetime import UTC, datetime, time, timedelta
from unittest.mock import patch

from steward.contracts.chat import RetryLater
from steward.testing import ListChat, open_harness
from steward.tools.results import call
from tests.support.ring_model import DAY, Expected

START = datetime(2027, 3, 12, 14, tzinfo=UTC)
"""Two days before the clocks change in America."""
PEOPLE = ("ana", "ben", "cy")
ZONES = ("America/New_York", "America/Los_Angeles", "Europe/London", "Asia/Kolkata", "Asia/Tokyo")
MINUTE = timedelta(minutes=1)
RECOVERY = 2 * MINUTE
"""After a fault, enough for a lease to lapse and for the longest wait between two tries."""


class Platform(ListChat):
    def __init__(self, world):
        super().__init__()
        self._world = world

    async def send(self, to, reply):
        world = self._world
        if world.is_on("outage"):
            raise RetryLater("down")
        if world.is_on("rate limit") and world.chance.random() < 0.7:
            raise RetryLater("slow down", after=world.chance.randrange(1, 60))
        world.heard(to.chat, reply.text.plain)
        return await super().send(to, reply)


class Simulation:
    def __init__(self, seed, storage):
        self.chance, self.counts, self.transcript = random.Random(seed), Counter(), []
        self._storage, self._chat, self._process = storage, Platform(self), AsyncExitStack()
        self._now, self._offset, self._bot = START, timedelta(), None
        self._faults = {}
        """When each ends."""
        self._calm_from, self._lives = START, None
        self._zones = dict.fromkeys(PEOPLE, ZONES[0])
        self._expected = {person: [] for person in PEOPLE}

    async def run(self, days):
        ticks = itertools.count()
        # Leases, retries and ids go by the system's clock, which is as wrong as Steward's.
        with (
            patch("time.time", lambda: self._clock.timestamp()),
            patch("time.time_ns", lambda: int(self._clock.timestamp()) * 10**9 + next(ticks)),
        ):
            async with self._process:
                await self._start()
                for person in PEOPLE * 3:
                    await self._set_reminder(person)
                while self._now < START + days * DAY:
                    await self._stop(disturb=True)
                while self._faults or self._now < self._calm_from:
                    await self._stop(disturb=False)

    def is_on(self, fault):
        return fault in self._faults

    def heard(self, person, text):
        self.transcript.append((self._now, person, text))
        for expected in self._expected[person]:
            if expected.title in text:
                self.counts["rings"] += 1
                expected.rings.append((self._now, self._clock))

    @property
    def _clock(self):
        return self._now + self._offset

    def _all(self):
        return [each for theirs in self._expected.values() for each in theirs]

    async def _stop(self, disturb):
        whim = self._now + self.chance.randrange(1, 180) * MINUTE
        stops = [whim, self._calm_from, *self._faults.values(), *(e.due for e in self._all())]
        self._now = min(at for at in stops if at and at > self._now)
        for person, theirs in self._expected.items():
            for expected in theirs:
                expected.pass_time(self._zones[person], self._now)
        for fault in [fault for fault, end in self._faults.items() if end <= self._now]:
            await self._end(fault)
        if disturb and self.chance.random() < 0.4:
            await self._disturb()
        if self._bot:
            await self._settle()
        if self._is_calm():
            self.counts["checks"] += 1
            self.counts["repeats"] += sum(expected.check() for expected in self._all())

    def _is_calm(self):
        return not self._faults and self._now >= self._calm_from

    async def _disturb(self):
        chance, person = self.chance, self.chance.choice(PEOPLE)
        what = chance.choice(["crash", "clock", "outage", "rate limit", "move", "reminder"])
        if self.is_on(what) or (what in ("move", "reminder") and not self._is_calm()):
            return
        if what == "crash":
            self._lives = chance.randrange(16)
        elif what in ("move", "reminder"):
            await self._settle()
            if self._bot:
                await (self._move if what == "move" else self._set_reminder)(person)
        else:
            self._begin(what)

    def _begin(self, fault):
        self.counts[fault] += 1
        self._faults[fault] = self._now + self.chance.choice([1, 5, 30, 120, 360]) * MINUTE
        if fault == "clock":
            size = self.chance.choice([5, 60, 8 * 60, 3 * 1440, 400 * 1440]) * MINUTE
            self._offset = self.chance.choice([size, -size])

    async def _end(self, fault):
        del self._faults[fault]
        self._calm_from = self._now + RECOVERY
        if fault == "clock":
            self._offset = timedelta()
        elif fault == "crash":
            await self._start()
        if fault in ("clock", "crash"):
            for expected in self._all():
                expected.may_repeat.append(self._now + DAY)

    async def _set_reminder(self, person):
        chance, title = self.chance, f"thing{len(self._all())}x"
        hours, minutes = chance.choice([1, 3, 7]), chance.randrange(1, 1500)
        wall = chance.choice([time(2, 30), time(chance.randrange(24), chance.randrange(60))])
        every = timedelta(hours=hours)
        daily = Expected.daily(title, wall, self._zones[person], self._now)
        when, expected = chance.choice(
            [
                (f"in {minutes} minutes", Expected(title, self._now + minutes * MINUTE)),
                (f"every {hours} hours", Expected(title, self._now + every, every)),
                (f"every day at {wall:%I:%M %p}", daily),
            ]
        )
        create = call("reminder_create", title=title, when=when)
        await self._bot.work(lambda ctx: ctx.run(create), person)
        self._expected[person].append(expected)

    async def _move(self, person):
        self.counts["move"] += 1
        zone = self._zones[person] = self.chance.choice(ZONES)
        await self._bot.work(lambda ctx: ctx.update_profile(zone=zone), person)
        for expected in self._expected[person]:
            expected.move(zone, self._now)

    async def _start(self):
        opening = open_harness(**self._storage, now=self._clock, chat=self._chat)
        self._bot = await self._process.enter_async_context(opening)
        self._dead, self._fuse, turn = asyncio.Event(), None, asyncio.Lock()
        database = self._bot.services.database
        real = database.run

        async def run(step, **options):
            # One at a time, once every task has come to rest, so that threads decide no order.
            async with turn:
                for _ in range(8):
                    await asyncio.sleep(0)
                if self._fuse == 0:
                    self._dead.set()
                    await asyncio.Event().wait()
                self._fuse = self._fuse and self._fuse - 1
                return await real(step, **options)

        database.run = run

    async def _settle(self):
        """A crash waits for a stop with enough transactions, and so for one with work."""
        self._bot.clock.instant, self._fuse = self._clock, self._lives
        before = asyncio.all_tasks()
        ends = (self._bot.steward.settle(), self._dead.wait())
        work = [asyncio.create_task(each) for each in ends]
        await asyncio.wait(work, return_when="FIRST_COMPLETED")
        if work[0].done():
            work[0].result()
        for task in (left := asyncio.all_tasks() - before):
            task.cancel()
        await asyncio.gather(*left, return_exceptions=True)
        self._fuse = None
        if self._dead.is_set():
            await self._process.aclose()
            self._bot = self._lives = None
            self._begin("crash")
