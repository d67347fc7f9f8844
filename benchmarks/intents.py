"""How many public sentences are understood with no hosted model, and how fast.

python benchmarks/intents.py [intents.jsonl]

The file holds CLINC150 and HWU64 sentences, described in docs/tagger.md. The tagger is trained on
its `train` rows, so only the others are scored.
"""

import asyncio
import json
import sys
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from dateutil import parser

from steward.agent.decision import understand
from steward.app.evaluation.cases import OWN_CASES, read_cases
from steward.app.explainer import Explainer, Explanation
from steward.language import time
from steward.settings import Settings
from steward.testing import open_harness
from steward.tools.context import ToolContext

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)
BANDS = ((0.6, 0.85), (0.85, 0.95), (0.95, 1.01))
Case = dict[str, Any]


def is_right(case: Case, intent: str | None) -> bool:
    names = {intent, intent.replace("_delete", "_change")} if intent else {"other"}
    return not names.isdisjoint(case["intent"])


def share(hits: list[bool]) -> str:
    return f"{sum(hits) / max(len(hits), 1):.1%} ({sum(hits)}/{len(hits)})"


async def explained(cases: list[Case], home: Path, **settings: float) -> list[Explanation]:
    explainer = Explainer(Settings.model_validate({"home": home, **settings}))
    return [await explainer.explain(case["text"], NOW, "UTC") for case in cases]


async def accuracy(name: str, cases: list[Case], home: Path) -> None:
    rows: dict[str, list[bool]] = defaultdict(list)
    for case, answer in zip(cases, await explained(cases, home), strict=True):
        asked, right = bool(answer.question) and not answer.intent, is_right(case, answer.intent)
        if case["intent"] == ["other"]:
            rows["others taken for a command"].append(not right)
            rows["others asked about"].append(asked)
        else:
            rows["ours recognised"].append(right)
            rows[f"ours recognised, {case['source']}"].append(right)
            rows["ours recognised by rules"].append(right and answer.tier == "rules")
            rows["ours asked about"].append(asked)
    # Acting on every guess shows how often the unsure ones would have been right.
    for case, answer in zip(cases, await explained(cases, home, local_act=0), strict=True):
        for low, high in BANDS:
            if answer.tier == "local" and low <= answer.confidence < high:
                rows[f"right at confidence from {low}"].append(is_right(case, answer.intent))
    print(name, *(f"  {label}: {share(rows[label])}" for label in sorted(rows)), sep="\n")


def speed(ctx: ToolContext, texts: list[str]) -> None:
    """CPU time, once the phrases are compiled, beside dateutil's fuzzy scan of the same text."""
    for text in texts:
        understand(ctx, text)
    ours, baseline = [], []
    for text in texts:
        time.facts._readings.cache_clear()
        began = process_time()
        understand(ctx, text)
        between = process_time()
        with suppress(ValueError, OverflowError):
            parser.parse(text, fuzzy=True, ignoretz=True)
        ours.append(between - began)
        baseline.append(process_time() - between)
    cuts, median = quantiles(ours, n=100), quantiles(baseline, n=2)[0]
    print(f"{len(texts)} sentences: median {cuts[49] * 1e3:.2f} ms", end=", ")
    print(f"99th percentile {cuts[98] * 1e3:.2f} ms, {cuts[49] / median:.1f} times dateutil")


async def main(home: Path) -> None:
    sets = [[case.text for case in read_cases(OWN_CASES.read_bytes())]]
    for path in sys.argv[1:]:
        cases = [json.loads(line) for line in Path(path).read_bytes().splitlines()]  # noqa: ASYNC240
        await accuracy(path, [case for case in cases if case["split"] != "train"], home)
        sets.append([case["text"] for case in cases if case["intent"] != ["other"]])
    async with open_harness(home) as bot:
        for texts in sets:
            await bot.work(lambda ctx, texts=texts: speed(ctx, texts))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
