"""Steward against a bare echo bot, each a real process on one loopback Telegram. Linux only.

python -m benchmarks.speed [--short] [--plot FILE.svg]
"""

import argparse
import asyncio
import os
import re
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median, quantiles

from steward.agent import admission
from steward.app.folder import open_database
from steward.app.wiring import make_services
from steward.contracts.messages import User
from steward.domain.reminders.models import Reminder
from steward.language.time import Schedule
from steward.settings import Settings
from steward.store.items import ItemStore
from tests.servers.anthropic import AnthropicServer, tool_use
from tests.servers.telegram import TelegramServer
from tests.support.processes import start_serve

REQUEST = "remind me in 3 hours to water plant-{}"
WORDY = "remind me in 3 hours to ask the landlord about the broken heater in room {}"
"""Its title is long enough for the tagger to read it too."""
AS_SHIPPED = {"STEWARD_RATE_LIMIT": "", "STEWARD_SEND_RATE": ""}
PEOPLE, TURNS, PATIENCE = 500, 200, 300
QUIET = asyncio.subprocess.DEVNULL


def serve(home, telegram, **settings):
    """No sentence can reach the real weather service."""
    return start_serve(home, [telegram], QUIET, STEWARD_WEATHER_URL=telegram.url, **settings)


@asynccontextmanager
async def running(telegram, start):
    """Yields the process, and the seconds until it first polled."""
    began, polls = time.monotonic(), telegram.calls["getUpdates"]
    process = await start
    try:
        await telegram.until(lambda: telegram.calls["getUpdates"] > polls, PATIENCE)
        yield process, time.monotonic() - began
    finally:
        process.terminate()
        await process.wait()


async def round_trip(telegram, person, text):
    began = time.monotonic()
    telegram.say(person, text)
    return (await telegram.next_post(person)).at - began


async def reply_ms(telegram, people, text=REQUEST, turns=TURNS):
    """The median, for one message at a time."""
    times = []
    for number in range(turns + 20):
        times.append(await round_trip(telegram, people[number % len(people)], text.format(number)))
        # Each message finds the bot idle, as a person's would.
        await asyncio.sleep(0.02)
    return median(times[20:]) * 1000


async def burst_rate(telegram, people):
    began, total = time.monotonic(), len(telegram.posts) + len(people)
    for number, person in enumerate(people):
        telegram.say(person, REQUEST.format(number))
    await telegram.until(lambda: len(telegram.posts) >= total, PATIENCE)
    rate = len(people) / (time.monotonic() - began)
    for person in people:
        await telegram.next_post(person)
    return rate


async def against_echo(home):
    """All the bots run at once and are asked in turn, so that a busy machine slows them alike."""
    script = Path(__file__).with_name("echo.py")

    def echo(telegram, *arguments):
        command, env = (sys.executable, script, *arguments), os.environ | telegram.env
        return asyncio.create_subprocess_exec(*command, env=env, stderr=QUIET)

    starts = {
        "echo": echo,
        "concurrent echo": lambda telegram: echo(telegram, "concurrent"),
        "shipped": lambda telegram: serve(home / "a", telegram, **AS_SHIPPED),
        "unpaced": lambda telegram: serve(home / "b", telegram),
    }
    bots, found, samples = {}, {}, defaultdict(list)
    async with AsyncExitStack() as stack:
        for name, start in starts.items():
            telegram = await stack.enter_async_context(TelegramServer())
            process, found[f"{name} start"] = await stack.enter_async_context(
                running(telegram, start(telegram))
            )
            bots[name] = (telegram, [telegram.person(f"P{n}") for n in range(PEOPLE)], process)

        asked = [
            (name, REQUEST, f"{name} reply") for name in ("echo", "concurrent echo", "shipped")
        ]
        for number in range(TURNS + 20):
            for place, (name, text, label) in enumerate([*asked, ("shipped", WORDY, "wordy")]):
                telegram, people, _ = bots[name]
                # Twenty people each, who stay within the limits on one chat.
                person = people[20 * place + number % 20]
                seconds = await round_trip(telegram, person, text.format(number))
                samples[label] += [seconds * 1000] * (number >= 20)
                await asyncio.sleep(0.04)
        for number in range(4):
            for name in ("echo", "concurrent echo", "unpaced"):
                telegram, people, process = bots[name]
                before, rate = processor_ms(process), await burst_rate(telegram, people)
                spent = (processor_ms(process) - before) / len(people)
                samples[f"{name} burst, processor ms"] += [spent] * bool(number)
                samples[f"{name} burst"] += [rate] * bool(number)
        telegram, people, process = bots["unpaced"]
        for text in ("remember that I live in Ghent", "where do I live?", WORDY):
            await round_trip(telegram, people[0], text)
        found["memory"] = resident_mb(process)
    found |= {label: median(each) for label, each in samples.items()}
    found["best reply"] = min(found["echo reply"], found["concurrent echo reply"])
    found["best burst"] = max(found["echo burst"], found["concurrent echo burst"])
    return found


async def store(home, telegram, people, times):
    """Adds a reminder at each time, straight to the database."""
    settings = Settings(home=home, telegram_allow="*")
    services = make_services(settings, open_database(settings), ())

    def fill(tx):
        stores = [
            ItemStore(tx, admission.meet(services, tx, telegram.tenant, User(id=person.id)))
            for person in people
        ]
        for number, at in enumerate(times):
            store, once = stores[number % len(stores)], Schedule.once(at, "UTC")
            title = f"due {at.timestamp()}"
            store.put(Reminder(title=title, schedule=once, next_at=at, maker=store.owner.id))

    await services.database.run(fill)
    services.database.close()


def ahead(count, seconds, step=0.0):
    start = datetime.now(UTC) + timedelta(seconds=seconds)
    return [start + timedelta(seconds=step * number) for number in range(count)]


async def lateness(telegram, people, count):
    """Seconds from each of the next rings' due time to its arrival."""
    rings = [await telegram.next_post(people[n % len(people)], "⏰") for n in range(count)]
    skew = time.time() - time.monotonic()
    return [ring.at + skew - float(re.search(r"due ([\d.]+)", ring.text)[1]) for ring in rings]


def processor_ms(process):
    """So far, in all its threads. Unlike waiting time, it varies little with the machine's load."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return 1000 * (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mb(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


async def under_load(home):
    async with TelegramServer() as telegram, AnthropicServer() as claude:
        people = [telegram.person(f"P{number}") for number in range(PEOPLE)]
        few, bystander, found = people[:20], telegram.person("Bystander"), {}

        def steward(**settings):
            return running(telegram, serve(home, telegram, **settings))

        key = {"ANTHROPIC_API_KEY": claude.key, "ANTHROPIC_BASE_URL": claude.url}
        claude.will(*[tool_use("reminder_list"), "That is all."] * 100)
        async with steward(**key):
            asked = "walrus number {} ponders the marmalade"
            found["model"] = await reply_ms(telegram, people[20:90], asked, turns=50)

        await store(home, telegram, people, ahead(10_000, 10**6, 1))
        async with steward() as (_, found["start"]):
            found["reply 10k"] = await reply_ms(telegram, few)
        await store(home, telegram, people, ahead(90_000, 10**6, 1))
        await store(home, telegram, people, ahead(300, 18, 0.05))
        async with steward():
            found["reply 100k"] = await reply_ms(telegram, people[-20:])
            found["lateness"] = quantiles(await lateness(telegram, people, 300), n=100)[-1] * 1000

        await store(home, telegram, people, ahead(5000, 12))
        async with steward():
            before, replies = len(telegram.posts), []
            await telegram.until(lambda: len(telegram.posts) > before, PATIENCE)
            while len(telegram.posts) < before + 5000 + len(replies):
                replies.append(await round_trip(telegram, bystander, REQUEST.format(0)))
                await asyncio.sleep(0.5)
            found["flood"] = 5000 / max(await lateness(telegram, people, 5000))
            found["reply in flood"] = median(replies) * 1000
    return found


def table(found):
    """Rows of work, figure, ratio, and the ratio's target: a most, or if negative a least."""

    def row(work, name, unit, base, target):
        return work, f"{found[name]:.1f} {unit}", found[name] / found.get(base, base), target

    rows = [
        ("Reply, times echo", "shipped reply", "ms", "best reply", 4),
        ("Reply with a long title, times echo", "wordy", "ms", "best reply", 4),
        ("500 people at once, of echo's rate", "unpaced burst", "a second", "best burst", -0.5),
        ("One tool call by a model, times echo", "model", "ms", "best reply", 16),
        ("Lateness p99 with 100,000 stored, of 250 ms", "lateness", "ms", 250, 1),
        ("5,000 due at once, of the burst rate", "flood", "a second", "unpaced burst", -1),
        ("Reply with 100,000 stored, times 10,000", "reply 100k", "ms", "reply 10k", 1.5),
        ("Memory with the embedder, of 300 MB", "memory", "MB", 300, 1),
        ("Start to ready, times echo", "start", "s", "echo start", 4),
    ]
    return [row(*each) for each in rows if each[1] in found]


def used(ratio, target):
    """The share of its allowance that a figure takes."""
    return ratio / target if target > 0 else -target / ratio


def plot(rows):
    left, unit, height = 330, 260, 30 * len(rows) + 40
    shapes = [f'<rect width="760" height="{height}" fill="white"/>']
    for number, (work, figure, ratio, target) in enumerate(rows):
        y, share = 30 * number + 30, used(ratio, target)
        width, colour = min(share, 1.25) * unit, "#2a7f62" if share <= 1 else "#c0392b"
        shapes += [
            f'<text x="{left - 10}" y="{y + 15}" text-anchor="end">{work}</text>',
            f'<rect x="{left}" y="{y}" width="{width:.0f}" height="20" fill="{colour}"/>',
            f'<text x="{left + max(width, unit) + 6:.0f}" y="{y + 15}">{figure}</text>',
        ]
    shapes += [
        f'<path d="M{left + unit} 24V{height - 10}" stroke="black" stroke-dasharray="4"/>',
        f'<text x="{left + unit}" y="16" text-anchor="middle">target (shorter is better)</text>',
    ]
    size = f'width="760" height="{height}" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *shapes, "</svg>\n"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path)
    parser.add_argument("--short", action="store_true", help="only replies, bursts and memory")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(against_echo(Path(folder)))
        if not options.short:
            figures |= asyncio.run(under_load(Path(folder) / "c"))
    for work, figure, ratio, target in table(figures):
        verdict = "met" if used(ratio, target) <= 1 else "MISSED"
        print(f"{work:46}{figure:>16}{ratio:8.2f}  target {abs(target):<4} {verdict}")
    for name in (each for each in figures if re.search("echo|processor|in flood", each)):
        print(f"{name}: {figures[name]:.2f}")
    if options.plot:
        options.plot.write_text(plot(table(figures)))
