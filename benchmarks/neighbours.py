"""Bystanders' replies and rings while others import, send large PDFs, and every service hangs.

python -m benchmarks.neighbours [--local]

`steward serve` runs as a real process with its default limits. The model, the weather, calendar
feeds, the model hub and Qdrant are one loopback server that never answers. With `--local` the
embedder and the index are Steward's own, so the PDFs are indexed on this machine.
"""

import argparse
import asyncio
import itertools
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import quantiles

from benchmarks.speed import AS_SHIPPED, PATIENCE, QUIET, REQUEST, round_trip, running
from tests.servers.feed import FeedServer
from tests.servers.loopback import SilentServer
from tests.servers.telegram import TelegramServer
from tests.servers.weather import WeatherServer
from tests.support.documents import pdf
from tests.support.imports import todoist
from tests.support.processes import start_serve

BYSTANDERS, STUCK = 50, 12
"""Enough bystanders that none reaches a limit, and enough others to fill any one pool of jobs."""
IDLE_SECONDS, LEAST_BUSY_SECONDS, PAUSE = 30, 70, 0.1
ROWS, PDFS, PAGES = 5000, 3, 300
DATES = ("", "Mar 19", "every monday at 7pm", "Apr 2")
RING_SECONDS = 5
KEPT, STARTED = "I've kept {}", "{} is long"


def large_pdf(number):
    line = "Clause {} of lease {} says that the tenant pays for water and keeps the garden. "
    return pdf(
        *("".join(line.format(page * 25 + n, number) for n in range(25)) for page in range(PAGES))
    )


class Town:
    def __init__(self, telegram):
        self.telegram = telegram
        self.bystanders = [telegram.person(f"B{number}") for number in range(BYSTANDERS)]
        self.briefed = [telegram.person(f"S{number}") for number in range(STUCK)]
        self.waiting = [telegram.person(f"W{number}") for number in range(STUCK)]

    async def hear(self, person, words, button=""):
        def found():
            posts = (p for p in self.telegram.posts_in(person) if button in ["", *p.labels])
            return next((post for post in posts if words in post.text), None)

        while not (post := found()):  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        return post

    async def ask(self, person, text):
        self.telegram.say(person, text)
        return await self.telegram.next_post(person)

    async def replies(self, until):
        """Milliseconds for each, until the task is done."""
        times = []
        for number, person in enumerate(itertools.cycle(self.bystanders)):
            if until.done():
                break
            times.append(1000 * await round_trip(self.telegram, person, REQUEST.format(number)))
            await asyncio.sleep(PAUSE)
        return times

    async def rings(self, until):
        """Milliseconds from each ring's due time to its arrival."""
        person, late = self.telegram.person("Rung"), []
        while not until.done():
            number = len(late)
            text = f"remind me in {RING_SECONDS} seconds to nod at desk {number}x"
            said = self.telegram.say(person, text)
            ring = await self.hear(person, f"⏰ nod at desk {number}x")
            arrived = ring.at + time.time() - time.monotonic()
            late.append(1000 * (arrived - said.wire["date"] - RING_SECONDS))
            await asyncio.sleep(1.1)
        return late

    async def briefings(self):
        """Milliseconds from the minute in which they are all due to the last one's arrival."""
        due = (time.time() + 10) // 60 * 60 + 60
        for person in self.briefed:
            at = datetime.fromtimestamp(due, UTC)
            self.telegram.say(person, f"send me a briefing every day at {at:%I:%M%p}")
            await asyncio.sleep(0.3)
        posts = [await self.hear(person, "Your briefing") for person in self.briefed]
        return 1000 * (max(post.at for post in posts) + time.time() - time.monotonic() - due)

    async def send_file(self, person, name, content, ends_with):
        self.telegram.attach(person, name, content)
        self.telegram.press(person, await self.hear(person, name, "Confirm"), "Confirm")
        await self.hear(person, ends_with)

    async def send_pdfs(self, files, ends_with):
        person = self.telegram.person("Reader")
        for number, content in enumerate(files):
            name = f"lease-{number}.pdf"
            await self.send_file(person, name, content, ends_with.format(name))

    async def wait_on_services(self):
        """People whose every request needs a service that hangs."""
        texts = ("/sync", "weather in Paris", "what is my locker code?", "write me a poem")
        for text in texts:
            for person in self.waiting:
                self.telegram.say(person, text)
                await asyncio.sleep(0.5)

    async def move_in(self, feed):
        async def settle(person, *texts):
            for text in texts:
                await self.ask(person, text)

        theirs = (f"/connect {feed.url}", "remember that my locker code is 4711")
        await asyncio.gather(
            *(settle(person, REQUEST.format(0)) for person in self.bystanders),
            *(settle(person, "set my location to Lisbon") for person in self.briefed),
            *(settle(person, *theirs) for person in self.waiting),
        )

    async def observe(self, work):
        task = asyncio.ensure_future(work)
        return await asyncio.gather(self.replies(task), self.rings(task), task)


async def measure(home, local):
    files = [large_pdf(number) for number in range(PDFS)]
    rows = todoist(*((f"Task {n} @home", DATES[n % len(DATES)]) for n in range(ROWS)))
    async with (
        TelegramServer() as telegram,
        WeatherServer() as places,
        FeedServer() as feed,
        SilentServer() as silent,
    ):
        settings = AS_SHIPPED | {"ANTHROPIC_API_KEY": "unused", "ANTHROPIC_BASE_URL": silent.url}
        settings |= {"STEWARD_WEATHER_URL": silent.url, "STEWARD_GEOCODING_URL": places.url}
        settings |= {"STEWARD_ALLOW_PRIVATE_URLS": "1"}
        if not local:
            settings |= {"HF_ENDPOINT": silent.url, "HF_HOME": str(home / "hub")}
            settings |= {"STEWARD_QDRANT_URL": silent.url}
        town = Town(telegram)
        async with running(telegram, start_serve(home, [telegram], QUIET, **settings)):
            await town.move_in(feed)
            await asyncio.sleep(5)
            idle = await town.observe(asyncio.sleep(IDLE_SECONDS))
            feed.handler = silent.hang
            importer, began = telegram.person("Importer"), time.monotonic()
            trouble = asyncio.gather(
                town.briefings(),
                town.send_file(importer, "Big.csv", rows, "Imported"),
                town.send_pdfs(files, KEPT if local else STARTED),
                town.wait_on_services(),
                asyncio.sleep(LEAST_BUSY_SECONDS),
            )
            busy = await town.observe(asyncio.wait_for(trouble, 3 * PATIENCE))
            seconds = time.monotonic() - began
            silent.release()
    print(f"{seconds:.0f} s, {len(busy[0])} replies, {len(silent.requests)} requests left hanging")
    for name, at in (("median", 49), ("p95", 94), ("p99", 98)):
        quiet, loaded = (quantiles(each[0], n=100, method="inclusive")[at] for each in (idle, busy))
        print(
            f"reply {name}: idle {quiet:.0f} ms, busy {loaded:.0f} ms, {loaded / quiet:.1f} times"
        )
    print(f"latest of {len(busy[1])} rings: idle {max(idle[1]):.0f} ms, busy {max(busy[1]):.0f} ms")
    print(f"latest of {STUCK} briefings: {busy[2][0]:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--local", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), parser.parse_args().local))
