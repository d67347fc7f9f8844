"""hit@5 through the chat: "remember that …" for each fact, "search my memory: …" for each question.

    python benchmarks/recall.py FILE.jsonl

A line holds one person's `facts` and `questions`, each with its `text` and the `turns` it is from.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

import numpy as np

from steward.testing import open_harness


async def measure(bot, person):
    facts, questions = person["facts"], person["questions"]
    for fact in facts:
        await bot.say(f"remember that {fact['text']}", user=person["id"])
    vectors = bot.services.embedder.embed([fact["text"] for fact in facts])
    for question in questions:
        right = {fact["text"] for fact in facts if set(fact["turns"]) & set(question["turns"])}
        shown = await bot.say(f"search my memory: {question['text']}", user=person["id"])
        nearest = np.argsort(vectors @ -bot.services.embedder.embed([question["text"]])[0])[:5]
        yield any(text in shown for text in right), any(facts[n]["text"] in right for n in nearest)


async def main(people):
    with tempfile.TemporaryDirectory() as home:
        async with open_harness(Path(home)) as bot:
            hits = [hit for person in people async for hit in measure(bot, person)]
    ours, dense = np.mean(hits, axis=0)
    print(f"hit@5 on {len(hits)} questions: {ours:.1%}; the embedder alone: {dense:.1%}")


if __name__ == "__main__":
    asyncio.run(main(map(json.loads, Path(sys.argv[1]).read_bytes().splitlines())))
