"""Whether a turn's CPU time grows faster than its message, for long runs of one thing.

python -m benchmarks.parsing

Each message is sent at two lengths, the second 8 times the first and near the limit. Linear work
grows 8 times at most, and quadratic work up to 64 times.
"""

import asyncio
import itertools
import sys
import tempfile
import time
from pathlib import Path

from steward.testing import open_harness

SHORT, LONG = 2400, 19_200
TOO_STEEP, TOO_SMALL_TO_TELL = 12, 0.1
MESSAGES = [
    "x{}y",
    "remind me at 5pm to a{}b",
    "todo: a{}b",
    "remember that my a{}b is c",
    "schedule lunch{}tomorrow at 1pm",
    "what is my a{}b?",
    "delete a{}b",
    "connect caldav a{}b",
    "提醒我明天{}八点开会",
    "Dear parents,\nThe trip is on March 19 at 9am a{}b\nForms are due March 15.\nThanks",
]
RUNS = [" ", "\n", ",", "1", "a", ".", "一", "“", " 'a", " and", " at 5", "("]


async def main():
    steep, slowest, people = 0, 0, itertools.count()
    with tempfile.TemporaryDirectory() as home:
        async with open_harness(Path(home)) as bot:

            async def cost(message, run, length):
                began = time.process_time()
                await bot.say(message.format(run * (length // len(run))), f"p{next(people)}")
                return time.process_time() - began

            for message in MESSAGES:
                await cost(message, " ", 1)
            for message, run in itertools.product(MESSAGES, RUNS):
                if (long := await cost(message, run, LONG)) > TOO_SMALL_TO_TELL:
                    # The first try may have paid for loading something.
                    long = min(long, await cost(message, run, LONG))
                    if (growth := long / await cost(message, run, SHORT)) > TOO_STEEP:
                        steep += 1
                        print(f"{message[:30]!r} of {run!r}: {long:.2f} s, {growth:.0f} times")
                slowest = max(slowest, long)
    print(f"{steep} of {len(MESSAGES) * len(RUNS)} grow too fast; the slowest took {slowest:.2f} s")
    return bool(steep)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
