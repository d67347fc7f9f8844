"""How often whole sentences get the right time, through `steward explain`, and how fast.

python benchmarks/times.py [FILE ...]

A file holds sentences, as tests/time/*.jsonl do, or phrases: times_en.jsonl and times_zh.jsonl
from Recognizers-Text, described in docs/times.md.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any
from zoneinfo import ZoneInfo

from dateutil import parser

from steward.language import time

OWN = Path(__file__).parent.parent / "tests" / "time"
CARRIERS = {"en": "remind me {} to call Sam", "zh": "{}提醒我买牛奶"}
PRECISION = {"date": slice(10), "time": slice(11, 16), "datetime": slice(16)}
Case = dict[str, Any]


def load(path: Path) -> list[Case]:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for case in cases:
        if "phrase" in case:
            case |= {"text": CARRIERS[path.stem[-2:]].format(case["phrase"]), "tz": "UTC"}
    return cases


def explain(cases: list[Case]) -> list[Case]:
    lines = [json.dumps({key: case[key] for key in ("text", "now", "tz")}) for case in cases]
    with tempfile.TemporaryDirectory() as home:
        answers = subprocess.run(
            [Path(sys.executable).with_name("steward"), "explain", "--jsonl"],
            input="\n".join(lines),
            env=os.environ | {"STEWARD_HOME": home},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
        )
    return [json.loads(line) for line in answers.stdout.splitlines()]


def verdict(case: Case, answer: Case) -> str:
    """right, wrong, or asked: a question or a pass to a model where an action was due."""
    creates, when = answer["intent"] == "reminder_create", answer["when"] or []
    acted = creates and bool(when) and not answer["question"]
    if case.get("expect") == "no reminder":
        return "wrong" if acted else "right"
    if case.get("expect") == "question":
        return "wrong" if acted else "right" if answer["question"] else "asked"
    if not acted:
        return "asked"
    if "accept" in case:
        return "right" if when[0][PRECISION[case["type"]]] in case["accept"] else "wrong"
    compared = when if case["ends"] else when[: len(case["when"])]
    return "right" if compared == case["when"] and case["title"] in answer["title"] else "wrong"


def microseconds(cases: list[Case]) -> tuple[float, float]:
    """Median CPU time to cut and read a sentence, and for dateutil's fuzzy parser to scan it."""
    ours, baseline = [], []
    for case in cases:
        zone = ZoneInfo(case["tz"])
        frame = time.Frame(datetime.fromisoformat(case["now"]).replace(tzinfo=zone), zone)
        fragments = case["text"].replace("提醒我", "remind me").split("remind me")
        time.facts._readings.cache_clear()
        began = process_time()
        with suppress(time.Unclear):
            time.read(time.cut(*fragments).when, frame)
        between = process_time()
        with suppress(ValueError, OverflowError):
            parser.parse(case["text"], fuzzy=True, ignoretz=True)
        ours.append(between - began)
        baseline.append(process_time() - between)
    return median(ours) * 1e6, median(baseline) * 1e6


def main() -> None:
    for path in [*map(Path, sys.argv[1:])] or sorted(OWN.glob("*.jsonl")):
        cases, tally = load(path), Counter[str]()
        for case, answer in zip(cases, explain(cases), strict=True):
            tally[outcome := verdict(case, answer)] += 1
            if outcome != "right":
                print(f"  {outcome}: {case['text']} -> {answer['question'] or answer}")
        shares = (f"{tally[k] / len(cases):.1%} {k}" for k in ("right", "asked", "wrong"))
        ours, baseline = microseconds(cases)
        print(f"{path.name} ({len(cases)}): {', '.join(shares)}", end="; ")
        print(f"{ours:.0f} µs a sentence, {ours / baseline:.1f} times dateutil's parser")


if __name__ == "__main__":
    main()
