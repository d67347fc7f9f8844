"""How long another person waits for a reply while a large calendar syncs.

python benchmarks/calendar_sync.py [EVENTS]
"""

import asyncio
import sys
import time
from datetime import timedelta
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.test_utils import TestServer

from steward.contracts.messages import Address, Message, Reply
from steward.testing import open_harness
from steward.testing.chat import ListChat
from steward.testing.harness import START, Harness

PAUSE = 0.2


class AwaitedChat(ListChat):
    def __init__(self) -> None:
        super().__init__()
        self.replies = {"ana": asyncio.Queue[Reply](), "ben": asyncio.Queue[Reply]()}

    async def send(self, to: Address, reply: Reply) -> str:
        self.replies[to.chat].put_nowait(reply)
        return await super().send(to, reply)


def feed(count: int) -> str:
    """One event in twenty repeats weekly."""
    starts = (START + timedelta(hours=2 * number - count) for number in range(count))
    events = "".join(
        f"BEGIN:VEVENT\r\nUID:{number}\r\nSUMMARY:Meeting {number}\r\nDURATION:PT1H\r\n"
        f"DTSTART;TZID=America/New_York:{start:%Y%m%dT%H%M%S}\r\n"
        + "RRULE:FREQ=WEEKLY\r\n" * (number % 20 == 0)
        + "END:VEVENT\r\n"
        for number, start in enumerate(starts)
    )
    return f"BEGIN:VCALENDAR\r\nX-WR-CALNAME:Large\r\n{events}END:VCALENDAR\r\n"


async def measure(bot: Harness, chat: AwaitedChat, count: int, url: str) -> None:
    async def ask(text: str, user: str) -> float:
        started = time.perf_counter()
        await bot.steward.accept(Message(text=text, **bot.envelope(user)))
        reply = await chat.replies[user].get()
        assert text != f"/connect {url}" or f"{count} events" in reply.text.plain, reply
        return time.perf_counter() - started

    async def replies_during(label: str, busy: asyncio.Task[float]) -> None:
        waits = []
        while not busy.done() or len(waits) < 2:
            waits.append(1000 * await ask("show my reminders", "ben"))
            await asyncio.sleep(PAUSE)
        p95 = quantiles(waits, n=20, method="inclusive")[-1]
        print(
            f"{label:<22}{busy.result():6.1f} s   others' replies: median {median(waits):4.0f} ms,"
            f" p95 {p95:4.0f} ms, worst {max(waits):4.0f} ms"
        )

    await ask("show my reminders", "ben")
    await replies_during("idle", asyncio.create_task(asyncio.sleep(5, 5.0)))
    await replies_during("first sync", asyncio.create_task(ask(f"/connect {url}", "ana")))
    await replies_during("sync with no change", asyncio.create_task(ask("/sync", "ana")))


async def main(count: int) -> None:
    text = feed(count)

    async def serve(request: web.Request) -> web.Response:
        if "If-None-Match" in request.headers:
            return web.Response(status=304)
        return web.Response(text=text, headers={"ETag": '"1"'})

    app, chat, stop = web.Application(), AwaitedChat(), asyncio.Event()
    app.router.add_get("/large.ics", serve)
    with TemporaryDirectory() as home:
        async with (
            TestServer(app, host="127.0.0.1") as server,
            open_harness(Path(home), chat=chat, allow_private_urls=True) as bot,
        ):
            running = asyncio.create_task(bot.steward.run(stop))
            await measure(bot, chat, count, str(server.make_url("/large.ics")))
            stop.set()
            await running


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
