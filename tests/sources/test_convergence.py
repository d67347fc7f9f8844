"""After any mix of changes here, changes there and failures, both sides agree.

`STEWARD_TEST_SEEDS=50` tries more mixes than the one that the suite runs for each source.
"""

import os
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from steward.domain.calendar import events

ZONE = ZoneInfo("America/New_York")
SINCE, UNTIL = datetime(2027, 3, 12, tzinfo=UTC), datetime(2027, 3, 20, tzinfo=UTC)
NAMES = ("apple", "banjo", "cactus", "dolphin", "falcon", "guitar", "harbor", "igloo")
DAYS = (13, 14, 15, 16)
"""Of March, across the clock change."""
ROUNDS, STEPS = 2, 9


class Mix:
    """Each event has a name, and an hour to itself so that none clashes."""

    def __init__(self, bot, server, seed):
        self.bot, self.server, self.chance = bot, server, Random(seed)
        self.unused = list(NAMES)
        self.expected = {}
        """By name, the minute at which it starts on each of its days."""
        self.made_there = set()
        self.unseen = set()
        """Made there since the last sync, so that nobody here would name them."""
        self.changed = defaultdict(set)
        """By name, the sides that changed it since they last agreed."""
        self.log = []

    def start(self, name, day, minute):
        return datetime(2027, 3, day, 13 + NAMES.index(name), minute, tzinfo=ZONE)

    async def say(self, name, words):
        self.changed[name].add("here")
        said = await self.bot.say(words)
        said = await self.bot.press("Confirm") if "[Confirm]" in said else said
        self.log.append(f"{words} -> {said}")

    async def add_here(self):
        name, days = self.unused.pop(), self.chance.choice([DAYS[:1], DAYS, DAYS])
        self.expected[name] = dict.fromkeys(days, 0)
        when = "every day from March 13 until March 16" if days[1:] else "March 13"
        await self.say(name, f"/event {name} {when} at {self.start(name, 13, 0):%H:%M} for 10 min")

    async def change_here(self):
        name = self.pick(self.expected)
        if name in self.unseen:
            await self.recover()
        minutes, minute = self.expected[name], self.chance.choice((15, 30, 45))
        day = self.pick(minutes)
        # A move of several spares an occurrence that was moved by itself, so only one is moved so.
        onward = self.chance.random() < 0.4 and not any(minutes.values())
        which = f"{name} from March {day} on" if onward else f"March {day}'s {name}"
        days = [each for each in minutes if each == day or (onward and each > day)]
        if self.chance.random() < 0.7:
            minutes |= dict.fromkeys(days, minute)
            await self.say(name, f"move {which} to {self.start(name, day, minute):%H:%M}")
        else:
            self.expected[name] = {each: minutes[each] for each in minutes if each not in days}
            await self.say(name, f"cancel {which}")

    async def add_there(self):
        self.made_there.add(name := self.unused.pop())
        self.unseen.add(name)
        await self.put_there(name, 0)

    async def change_there(self):
        name = self.pick(self.expected)
        if name not in await self.server.titles():
            return
        if name in self.made_there and self.chance.random() < 0.6:
            await self.put_there(name, self.chance.choice((5, 20)))
            return
        self.log.append(f"there: remove {name}")
        self.expected[name] = {}
        self.changed[name].add("there")
        while name in await self.server.titles():
            await self.server.remove_titled(name)

    async def put_there(self, name, minute):
        self.log.append(f"there: put {name} at :{minute}")
        self.expected[name] = {13: minute}
        self.changed[name].add("there")
        start = self.start(name, 13, minute).astimezone(UTC)
        edges = (f"{at:%Y%m%dT%H%M%SZ}" for at in (start, start + timedelta(minutes=10)))
        await self.server.put(name, name, *edges)

    async def fail(self):
        faults = {"down": True, "throttled": True, "lose_answers": 3, "writes_left": 1}
        fault = self.chance.choice([*faults, "lose_answers", "tokens"])
        self.log.append(f"fault: {fault}")
        if fault == "tokens":
            self.server.expire_sync_tokens()
        else:
            setattr(self.server, fault, faults[fault])

    async def recover(self):
        server = self.server
        server.down, server.throttled, server.lose_answers, server.writes_left = 0, 0, 0, None
        self.unseen.clear()
        self.log.append(f"recovered -> {await self.bot.wait(minutes=11)}")

    def pick(self, among):
        return self.chance.choice(sorted(each for each in among if among[each] != {}))

    async def step(self):
        steps = [self.fail, self.fail, self.recover]
        steps += [self.add_here, self.add_here, self.add_there] * bool(self.unused)
        steps += [*[self.change_here] * 5, *[self.change_there] * 2] * any(self.expected.values())
        await self.chance.choice(steps)()

    async def check(self):
        await self.recover()
        story = "\n".join(self.log)
        found = await self.bot.work(lambda ctx: events.agenda(ctx.mine, SINCE, UNTIL, ZONE))
        theirs = [each for each in await self.server.sittings(SINCE, UNTIL) if each[0] >= SINCE]
        assert [(each.start, each.title) for each in found] == theirs, story
        assert len({(each.title, each.start.day) for each in found}) == len(found), story
        for name, expected in self.expected.items():
            actual = {each.start.day: each.start.minute for each in found if each.title == name}
            # Where both sides changed an event, either change may stand.
            assert actual == expected or len(self.changed[name]) == 2, story
            self.expected[name] = actual
        self.changed.clear()


@pytest.mark.parametrize("seed", range(int(os.environ.get("STEWARD_TEST_SEEDS", "1"))))
async def test_both_sides_agree_and_nothing_is_doubled_or_lost(bot, server, seed):
    mix = Mix(bot, server, f"{type(server).__name__} {seed}")
    await mix.add_here()
    for _ in range(ROUNDS):
        for _ in range(STEPS):
            await mix.step()
        await mix.check()
