"""Another person's replies while 5,000 Todoist rows are imported, against the same when idle."""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from steward.contracts.messages import Attachment, Message, Press
from steward.domain.todos.models import Todo
from steward.testing import open_harness

ROWS = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
PAUSE, IDLE_REPLIES = 0.1, 100
DATES = ["", "Mar 19 2027", "every monday at 7pm", "Apr 2"]


def todoist_file():
    rows = (f"task,Task {n} @home,A note,4,1,{DATES[n % len(DATES)]}" for n in range(ROWS))
    return "\n".join(["TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,DATE", *rows]).encode()


async def reply_to(bot, event, user, words=""):
    """Accepts the event, and waits for a message to that person that holds the words."""
    seen = len(bot.chat.sent)
    await bot.steward.accept(event)
    while True:
        for sent in bot.chat.sent[seen:]:
            if sent.to.chat == user and words in sent.text:
                return sent
        await asyncio.sleep(0.001)


async def reply_ms(bot, number):
    await asyncio.sleep(PAUSE)
    began = time.perf_counter()
    text = f"remind me tomorrow at 3pm to ring number {number}"
    await reply_to(bot, Message(text=text, **bot.envelope("ben")), "ben")
    return (time.perf_counter() - began) * 1000


async def import_file(bot):
    bot.chat.files["f"] = content = todoist_file()
    file = Attachment(kind="file", reference="f", name="Big.csv", size=len(content))
    preview = await reply_to(bot, Message(attachments=(file,), **bot.envelope("ana")), "ana")
    confirm = Press(button=preview.buttons[0].id, **bot.envelope("ana"))
    await reply_to(bot, confirm, "ana", "Imported")


async def main(home):
    async with open_harness(home) as bot:
        await bot.say("remind me tomorrow at 3pm to warm up", "ben")
        serving = asyncio.create_task(bot.steward.run(stop := asyncio.Event()))
        idle = [await reply_ms(bot, number) for number in range(IDLE_REPLIES)]
        began, importing, busy = time.perf_counter(), asyncio.create_task(import_file(bot)), []
        while not importing.done():
            busy.append(await reply_ms(bot, IDLE_REPLIES + len(busy)))
        seconds = time.perf_counter() - began
        assert await bot.work(lambda ctx: ctx.mine.count(Todo)) == ROWS
        stop.set()
        await serving
    print(f"{ROWS} rows previewed and imported in {seconds:.0f} s, beside {len(busy)} replies")
    for name, at in (("p50", 49), ("p99", 98)):
        quiet, loaded = (
            statistics.quantiles(ms, n=100, method="inclusive")[at] for ms in (idle, busy)
        )
        print(f"{name}: idle {quiet:.0f} ms, importing {loaded:.0f} ms, {loaded / quiet:.1f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "home"))
