"""Imports each .ics file of a folder in chat, and checks the agenda against its expected.json."""

import asyncio
import json
import re
import sys
import tempfile
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from steward.domain.calendar import events
from steward.testing import open_harness


async def reads_back(bot, file, expected):
    user = file.stem
    await bot.say("set my timezone to UTC", user=user)
    await bot.attach(file.name, file.read_bytes(), user=user)
    await bot.press("Confirm", user=user)
    last = date.fromisoformat(expected["to"]) - timedelta(days=1)
    said = await bot.say(f"what's on my calendar from {expected['from']} to {last}?", user=user)
    start, end = (datetime.fromisoformat(f"{expected[edge]}T00:00Z") for edge in ("from", "to"))
    found = await bot.work(lambda ctx: events.agenda(ctx.mine, start, end, UTC), user=user)
    got = [(each.title, f"{each.start:{'%F' if each.all_day else '%FT%TZ'}}") for each in found]
    wanted = [(each["summary"], each["start"]) for each in expected["occurrences"]]
    shown = len(re.findall(r"(?m)^\d+\. ", str(said))) == len(wanted)
    return shown and sorted(got) == sorted(wanted) and all(title in said for title, _ in wanted)


async def main(folder, home):
    cases = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    async with open_harness(home) as bot:
        wrong = [name for name in cases if not await reads_back(bot, folder / name, cases[name])]
    print(f"{len(cases) - len(wrong)} of {len(cases)} files read back", *wrong, sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(sys.argv[1]), Path(scratch)))
