"""Whether awkward messages reach the model untouched, and what a turn then sends.

python -m benchmarks.escalation [--cases FILE] [--answers FILE] [--record FILE] [--no-key]

The model is the loopback stand-in. It writes a fixed paragraph, unless `--answers` has rounds for
the message: a YAML map from messages to lists of answers, each a list of texts and of
`{tool: arguments}`. With it, only those messages are run, and every reply is printed. `--record`
saves each message's requests, for whoever plays the model.
"""

import argparse
import asyncio
import json
import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from steward.testing import Harness, open_harness
from steward.tools.history import Exchange
from steward.tools.turn_context import TurnContext
from tests.servers.anthropic import AnthropicServer, Says, text, tool_use
from tests.servers.weather import WeatherServer

CASES = Path(__file__).parent / "requests" / "awkward.txt"
PROSE = "Here are three:\n1. Red lentils\n2. A long walk\n3. An early night"
VERDICTS = ("was changed.", "更改。")
ACCOUNT = (
    "schedule standup every weekday at 9:30am for 15 minutes",
    "schedule 1:1 with Marco tomorrow at 11am for 30 minutes",
    "schedule budget review tomorrow at 2pm",
    "schedule dentist Friday at 3pm",
    "schedule dinner with Priya Saturday at 7pm",
    "todo: file taxes by Friday",
    "todo: renew passport",
    "todo: call the plumber",
    "add milk, eggs and bread to shopping",
    "remind me every day at 8am to take vitamins",
    "remember that I am allergic to peanuts",
    "remember that my sister is called Ines",
)
Request = dict[str, Any]


@dataclass
class Case:
    before: list[str]
    message: str
    tools: set[str]
    right_alone: str


@dataclass
class Turn:
    case: Case
    reply: str
    requests: list[Request]
    changed: bool
    asked: bool

    @property
    def route(self) -> str:
        if self.requests:
            return "reached the model"
        if self.case.right_alone and self.case.right_alone in self.reply:
            return "right without it"
        return "changed data" if self.changed else "asked" if self.asked else "answered alone"


def load(path: Path) -> list[Case]:
    cases = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            line, _, right = line.partition(" == ")
            said, _, tools = line.partition(" => ")
            *before, message = said.split(" | ")
            cases.append(Case(before, message, set(tools.split()), right))
    return cases


def scripted(rounds: list[list[Any]]) -> list[Says]:
    def block(part: Any) -> Any:
        if isinstance(part, str):
            return text(part)
        [(tool, arguments)] = part.items()
        return tool_use(tool, **arguments)

    return [Says(list(map(block, answer))) for answer in rounds]


def effects(ctx: TurnContext) -> tuple[bool, bool]:
    [last] = ctx.mine.find(Exchange, ctx.here.chat, 1)
    asked = any(draft.turn == last.id for draft in ctx.dialogue.drafts) or ctx.dialogue.previewed
    return bool(last.made or last.undo), asked


async def play(bot: Harness, server: AnthropicServer, case: Case, answers: dict[str, Any]) -> Turn:
    for message in (*case.before, case.message):
        server.requests.clear()
        server.script.clear()
        server.will(*scripted(answers.get(message, [[PROSE]])))
        reply = str(await bot.say(message))
    return Turn(case, reply, server.requests[:], *await bot.work(effects))


async def run(cases: list[Case], answers: dict[str, Any], key: bool, folder: Path) -> list[Turn]:
    async with open_harness(folder / "account") as bot:
        for line in ACCOUNT:
            assert "[Undo]" in await bot.say(line), line
        await bot.wait(hours=3)
        shared: dict[str, Any] = {"embedder": bot.services.embedder, "now": bot.clock.now()}
    turns = []
    async with AnthropicServer() as server, WeatherServer() as weather:
        shared["weather_url"] = weather.url
        for case in cases:
            home = shutil.copytree(folder / "account", folder / "home", copy_function=sparse_copy)
            async with open_harness(home, **shared, **(server.settings if key else {})) as bot:
                turns.append(await play(bot, server, case, answers))
            shutil.rmtree(home)
        assert not server.violations
    return turns


def sparse_copy(source: str, target: str) -> None:
    """The search index's files are mostly holes."""
    with Path(source).open("rb") as old, Path(target).open("wb") as new:
        while block := old.read(2**16):
            new.seek(len(block), 1) if block == bytes(len(block)) else new.write(block)
        new.truncate()
    shutil.copymode(source, target)


def size(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False))


def report(turns: list[Turn], every_reply: bool) -> None:
    for turn in turns:
        if every_reply or turn.route in ("changed data", "asked", "answered alone"):
            calls = f"{len(turn.requests)} calls" if turn.requests else turn.route
            print(f"[{calls}] {' | '.join([*turn.case.before, turn.case.message])}")
            print("    " + turn.reply.replace("\n", "\n    "))
    for route, count in Counter(turn.route for turn in turns).most_common():
        print(f"{route}: {count} of {len(turns)}")
    if not (reached := [turn for turn in turns if turn.requests]):
        return
    needy = [turn for turn in reached if turn.case.tools]
    lacking = [t for t in needy if t.case.tools - {each["name"] for each in t.requests[0]["tools"]}]
    for turn in lacking:
        print(f"lacked {' '.join(turn.case.tools)}: {turn.case.message}")
    fixed = [size([turn.requests[0]["system"], turn.requests[0]["tools"]]) for turn in reached]
    print(f"had the tools in the first request: {len(needy) - len(lacking)} of {len(needy)}")
    print(f"prompt and tools, at most: {max(fixed):,} characters")
    print(f"a turn, median: {median(size(turn.requests) for turn in reached):,.0f} characters")
    print(f"calls in a turn: {sorted(Counter(len(turn.requests) for turn in reached).items())}")
    judged = [turn for turn in reached if any(each in turn.reply for each in VERDICTS)]
    print(f"replies with a verdict: {len(judged)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path, default=CASES)
    parser.add_argument("--answers", type=Path)
    parser.add_argument("--record", type=Path)
    parser.add_argument("--no-key", action="store_true")
    given = parser.parse_args()
    answers = yaml.safe_load(given.answers.read_text(encoding="utf-8")) if given.answers else {}
    cases = [case for case in load(given.cases) if not answers or case.message in answers]
    with TemporaryDirectory() as folder:
        turns = asyncio.run(run(cases, answers, not given.no_key, Path(folder)))
    report(turns, every_reply=bool(answers))
    if given.record:
        recorded = {turn.case.message: turn.requests for turn in turns}
        given.record.write_text(json.dumps(recorded, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main()
