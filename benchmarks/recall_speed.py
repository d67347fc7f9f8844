"""The time of one recall, embedding included, among 10,000 and 100,000 memories of 200 a person."""

import asyncio
import random
import statistics
import tempfile
import time
from functools import cache, partial
from itertools import product
from pathlib import Path

import numpy as np

from steward.domain.memory.recall import Recall
from steward.skills.memory.models import Fact
from steward.store.directory import AsyncDirectory
from steward.testing import open_harness

EACH, QUESTIONS = 200, 400
WHO = ["Sam", "Priya", "my sister", "my neighbour", "Tom", "the plumber", "Wei", "my manager"]
DID = ["left", "bought", "repaired", "borrowed", "painted", "sold", "ordered", "lost"]
WHAT = ["a ladder", "the spare key", "a bicycle", "the tent", "a kettle", "the drill", "a violin"]
WHERE = ["in Ghent", "at the office", "last spring", "for the party", "near the station"]
FACTS = [" ".join(parts) for parts in product(WHO, DID, WHAT, WHERE)]


class Filling:
    """Spares the set-up from embedding one sentence for each of the people who hold it."""

    def __init__(self, embedder):
        self.name = embedder.name
        self._none = embedder.embed([])
        self._one = cache(lambda text: embedder.embed([text]))

    def embed(self, texts):
        return np.concatenate([self._none, *map(self._one, texts)])


def fill(texts, ctx):
    for text in texts:
        ctx.mine.put(Fact(title=text, at=ctx.now))
    return ctx.owner


async def main(home):
    chance, people, medians = random.Random(1), [], []
    async with open_harness(home) as bot:
        index, embedder = bot.services.index, bot.services.embedder
        directory = bot.services.provide(AsyncDirectory)
        filling, recall = (
            Recall(directory=directory, index=index, embedder=Filling(embedder)),
            Recall(directory=directory, index=index, embedder=embedder),
        )
        for size in (10_000, 100_000):
            while len(people) * EACH < size:
                texts = chance.sample(FACTS, EACH)
                people.append(await bot.work(partial(fill, texts), f"person{len(people)}"))
                await filling.catch_up(people[-1])
                await recall.catch_up(people[-1])
            timings = []
            for _ in range(QUESTIONS):
                question = f"who {chance.choice(DID)} {chance.choice(WHAT)}?"
                wall, cpu = time.perf_counter(), time.process_time()
                await recall.search(chance.choice(people), question, bot.clock.now(), [Fact])
                recalled = time.process_time()
                wall = time.perf_counter() - wall
                embedder.embed([question])
                timings.append((wall, recalled - cpu, time.process_time() - recalled))
            wall, cpu, alone = (1000 * statistics.median(c) for c in zip(*timings, strict=True))
            medians.append(cpu)
            print(
                f"{size:,} memories: {wall:.1f} ms, {cpu:.1f} ms of CPU, "
                f"{cpu / alone:.1f} times the embedding alone"
            )
    print(f"100,000 against 10,000: {medians[1] / medians[0]:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
