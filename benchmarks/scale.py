"""What each turn costs with 10,000 items of each kind, against the same turn with 100.

python -m benchmarks.scale [--items N] [--only WORD] [--database URL URL]

Both accounts have the same fortnight around today. The larger one has more of everything else.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import select

from benchmarks.scale_turns import FILES, Turn, turns
from steward.contracts.calls import Call, Choice
from steward.contracts.text import Text
from steward.domain.calendar import events, ical, parser
from steward.domain.history.completions import Completion
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Step, Todo
from steward.language.time import Schedule
from steward.skills.memory.models import Fact
from steward.store.tables import audit
from steward.testing import open_harness
from steward.testing.harness import START, ZONE
from steward.tools.results import Result
from steward.tools.upkeep import Upkeep

SMALL, ROUNDS, TARGET = 100, 3, 5
DAY, HOUR = timedelta(days=1), timedelta(hours=1)
VERBS = ["call", "pay", "book", "send", "review", "fix", "order", "draft", "renew", "clean"]
THINGS = ["invoice", "report", "tickets", "boiler", "contract", "slides", "permit", "gutters"]
SYLLABLES = [first + second for first in "bdfglmnprst" for second in "aeiou"]


def reminder(ctx, title, at, **fields):
    return Reminder(
        title=title, schedule=Schedule.once(at, ZONE), next_at=at, maker=ctx.owner.id, **fields
    )


def add_events(ctx, planned):
    text = ical.wrap(
        f"BEGIN:VEVENT\r\nUID:{uid}\r\nSUMMARY:{title}\r\nDURATION:PT30M\r\n"
        f"DTSTART;TZID={ZONE}:{at:%Y%m%dT%H%M%S}\r\nEND:VEVENT\r\n"
        for uid, title, at in planned
    )
    for entry in parser.read_calendar(text.encode(), ctx.now).entries:
        events.keep(ctx.mine, events.BUILT_IN, entry, own=True)


def fill(numbers, ctx):
    """A todo, a reminder, an event, a record of something done and a fact for each number."""
    planned = []
    for number in numbers:
        chance = random.Random(number)
        name = "".join(chance.choices(SYLLABLES, k=3)).title()
        title = f"{chance.choice(VERBS)} the {chance.choice(THINGS)} for {name}"
        days = chance.randrange(1, 14) if number < SMALL else chance.randrange(30, 700)
        away = days * DAY + chance.randrange(8) * HOUR
        due = START + away if chance.random() < 0.6 else None
        todo = Todo(
            title=title,
            maker=ctx.owner.id,
            due=due,
            tell_at=due,
            priority=chance.choice(["high", "normal", "normal", "low"]),
            list_name=chance.choice(["", "", "", "shopping", "house"]),
            tags=chance.choice([(), (), ("work",), ("home",)]),
        )
        past = START - away
        done = Completion(title=title, item_id=str(number), at=past, until=START + 730 * DAY)
        fact = Fact(title=f"{name} keeps the {chance.choice(THINGS)} upstairs", at=past)
        for item in (todo, reminder(ctx, title, START + away), done, fact):
            ctx.mine.put(item)
        planned.append((number, f"meeting with {name}", START + away * chance.choice([1, -1])))
    add_events(ctx, planned)


def put_back(ctx):
    """The few items that the turns name."""
    mine, noon = {"owner": ctx.owner.id}, START + 3 * HOUR
    steps = (Step(title="buy polish"),)
    kettle = Todo(id="kettle", title="polish the kettle", maker=ctx.owner.id, steps=steps, **mine)
    for item in (
        kettle.but(due=noon + DAY, priority="high"),
        reminder(ctx, "ring the vet", noon + timedelta(minutes=250), id="vet", **mine),
        Fact(id="passport", title="my passport is in the blue drawer", at=START, **mine),
        Completion(id="iron", title="take my iron", item_id="", at=START, until=noon, **mine),
    ):
        ctx.mine.put(item)
    add_events(ctx, [("dentist", "dentist", noon + 2 * DAY + 8 * HOUR)])


class Account:
    def __init__(self, bot):
        self.bot, self.longest = bot, 0.0
        """The longest transaction, which on SQLite everyone else waits for."""
        run = bot.services.database.run

        def timed(work, tx):
            began = time.thread_time()
            try:
                return work(tx)
            finally:
                self.longest = max(self.longest, time.thread_time() - began)

        bot.services.database.run = lambda work, durable=True: run(partial(timed, work), durable)

    async def fill(self, size):
        self.bot.chat.files.update(FILES)
        await self.bot.say("hello", "ben")
        for start in range(0, size, 500):
            await self.bot.work(partial(fill, range(start, min(start + 500, size))))

    async def ready(self, step):
        """Return what to type or press for the step."""
        if not isinstance(step, Call):
            return step
        button = Result(text=Text.of("?"), choices=(Choice(label="Go", call=step),))
        await self.bot.work(lambda ctx: ctx.post(button, ctx.here))
        await self.bot.steward.settle()
        return "[Go]"

    async def do(self, step):
        return await (self.bot.press(step[1:-1]) if step.startswith("[") else self.bot.say(step))

    async def each(self, steps):
        for step in steps:
            with suppress(LookupError):  # A plan that stands from last time has no Confirm.
                await self.do(await self.ready(step))

    async def cost(self, turn, meter=time.process_time):
        """What `meter` counts for the turn with its jobs, and how the turn's tool ended."""
        await self.bot.work(put_back)
        await self.each(turn.before)
        step = await self.ready(turn.step)
        await self.bot.work(lambda ctx: ctx.tx.db.execute(audit.delete()))
        self.longest, began = 0.0, meter()
        said = await self.do(step)
        if turn.confirm and "[Confirm]" in said:
            said = await self.do("[Confirm]")
        spent, longest = meter() - began, self.longest
        ran = select(audit.c.status).where(audit.c.tool == turn.tool).order_by(audit.c.id.desc())
        status = await self.bot.work(lambda ctx: ctx.tx.db.scalar(ran))
        tidying = [f"[{label}]" for label in ("Undo", "Cancel") if f"[{label}]" in said]
        asked = [Call(tool="cancel")] if status == "asked" else []
        await self.each([*tidying[:1], *asked, *turn.after])
        del self.bot.chat.sent[:]
        return spent, longest, status or ("NOT RUN" if turn.tool else "no tool")


class NoWeather:
    async def find(self, name, language):
        return None


async def open_account(stack, home, size, **settings):
    settings["weather"] = NoWeather()
    bot = await stack.enter_async_context(open_harness(home, admins=["ana"], **settings))
    account = Account(bot)
    await account.fill(size)
    await bot.say("/find passport")  # Builds the memory index, which upkeep then compacts.
    await bot.services.provide(Upkeep).tidy()
    for place in bot.services.database.catalogs.places():
        bot.services.database.catalogs.take(place)  # As after a restart.
    return account


async def spaces(account):
    for count in (4_000, 16_000):
        spent, *_ = await account.cost(Turn("", f"remind me{' ' * count}tomorrow to call Jo"))
        print(f"a message with a run of {count:,} spaces: {spent * 1e3:.0f} ms")


async def main(home, options):
    async with AsyncExitStack() as stack:
        accounts = [
            await open_account(
                stack, home / str(size), size, **{"database_url": url} if url else {}
            )
            for size, url in zip((SMALL, options.items), options.database, strict=True)
        ]
        print(f"CPU ms at {SMALL} and {options.items}; ratio; the first time; longest transaction")
        ratios = {}
        for turn in turns(accounts[0].bot.services.registry):
            if not any(word in turn.name for word in options.only):
                continue
            count = 1 if turn.whole else 1 + ROUNDS
            runs = [[await each.cost(turn) for _ in range(count)] for each in accounts]
            small, large = (statistics.median(run[0] for run in r[-ROUNDS:]) * 1e3 for r in runs)
            first, longest, status = runs[1][0][0] * 1e3, runs[1][-1][1] * 1e3, runs[1][-1][2]
            ratios |= {} if turn.whole else {turn.name: large / small}
            status += ", all items" * turn.whole
            figures = f"{small:6.0f} {large:6.0f} {large / small:5.1f}x {first:6.0f} {longest:5.0f}"
            print(f"{turn.name[:58]:58} {figures}  {status}", flush=True)
        if options.only == [""]:
            await spaces(accounts[0])
    if ratios:
        over = [name for name, ratio in ratios.items() if ratio > TARGET]
        median, worst = statistics.median(ratios.values()), max(ratios.values())
        print(
            f"{len(ratios)} turns: median {median:.1f}x, worst {worst:.1f}x; over {TARGET}x: {over}"
        )


if __name__ == "__main__":
    arguments = argparse.ArgumentParser()
    arguments.add_argument("--items", type=int, default=10_000)
    arguments.add_argument("--only", nargs="+", default=[""], help="turns with one of these words")
    arguments.add_argument("--database", nargs=2, default=["", ""], help="two empty databases")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), arguments.parse_args()))
