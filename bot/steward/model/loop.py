"""The tool loop. Each answer is saved before its calls run, so after a crash the loop retraces
its steps from the journal, without asking or doing anything twice."""

import json
import time
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Role
from steward.contracts.model import (
    Answer,
    ModelError,
    ModelMessage,
    Picture,
    Request,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from steward.domain.usage import ledger, model_calls
from steward.domain.usage.model_calls import LONGEST_ANSWER, Depth
from steward.model.catalogue import Catalogue, room_beside
from steward.model.context import Prompt
from steward.model.control_tools import STEERING, PlanArguments, steering_spec
from steward.model.masks import revealed
from steward.model.plan_tools import unusable
from steward.model.prompt_files import prompt, steering
from steward.model.streaming import streamed
from steward.model.turn import ModelTurn
from steward.model.verdict import Ending, Voice
from steward.store.records import Cost
from steward.tools.executor import CallRequest
from steward.tools.results import Call, Outcome
from steward.tools.turn_context import TurnContext

MOST_ROUNDS = 5
MOST_CALLS = 20
"""In one answer."""
MOST_SLIPS = 2
"""Rounds with bad arguments, after which the light model counts as unsure."""
LONGEST_RESULT = 6000


class Brief(Frozen):
    context: Prompt
    role: Role | None
    depth: Depth
    may_deepen: bool
    likely: tuple[str, ...] = ()
    """The tools of similar examples."""


class Loop:
    def __init__(
        self, turn: ModelTurn, brief: Brief, voice: Voice, pictures: Sequence[Picture]
    ) -> None:
        self._turn, self._brief, self._voice = turn, brief, voice
        self._settings = turn.services.settings
        self._catalogue = turn.services.shared(Catalogue)
        self._variant = model_calls.variant_for(turn.journal.person_id, self._settings)
        self._system = self._variant.prompt or prompt("system")
        self._deadline = time.monotonic() + self._settings.turn_timeout
        *earlier, last = brief.context.messages
        self._messages = [*earlier, ModelMessage(role="user", blocks=(*pictures, *last.blocks))]
        self._depth, self._sources = brief.depth, brief.context.sources
        self._changed: list[Call] = []
        self._latest: list[Outcome] = []
        self._ending: Ending | None = None
        self._tokens = self._slips = 0

    async def run(self) -> Ending:
        self._turn.journal.variant = self._variant.name
        try:
            ending = await self._rounds()
        except ModelError as error:
            ending = Ending(why=model_calls.failure(error))
            if unfinished := error.unfinished:
                await self._turn.once("broke off", lambda ctx: self._pay(ctx, unfinished))
        seen = {"sources": self._sources, "slips": self._slips, "latest": tuple(self._latest)}
        return ending.model_copy(update=seen)

    async def _rounds(self) -> Ending:
        tools, written = await self._tools(), ""
        for number in range(MOST_ROUNDS):
            if self._tokens >= self._settings.turn_tokens:
                break
            answer = await self._ask(number, tools)
            handing = next((each for each in answer.calls if each.name == "hand_over"), None)
            if self._can_deepen and (handing or answer.stop == "malformed"):
                tools = await self._deepen(
                    str(handing.arguments.get("needs", "")) if handing else ""
                )
                continue
            if answer.stop != "paused" and not answer.calls:
                return Ending(why=answer.stop, text=written + answer.text)
            self._messages.append(ModelMessage(role="assistant", blocks=answer.blocks))
            if answer.stop == "paused":
                written += answer.text
                continue
            await self._act(number, answer.calls)
            if self._ending:
                return self._ending
            if self._can_deepen and self._slips >= MOST_SLIPS:
                tools = await self._deepen()
        return Ending(why="limit")

    @property
    def _can_deepen(self) -> bool:
        return self._depth == "light" and self._brief.may_deepen

    @property
    def _steering(self) -> list[str]:
        plans = self._depth == "deep" and self._turn.event.private
        return ["unclear", "unsupported", *["hand_over"] * self._can_deepen, *["plan"] * plans]

    async def _deepen(self, needs: str = "") -> tuple[ToolSpec, ...]:
        self._depth = "deep"
        self._messages = [said.without_thoughts() for said in self._messages]
        return await self._tools(needs)

    async def _tools(self, needs: str = "") -> tuple[ToolSpec, ...]:
        brief, notes, name = self._brief, self._turn.journal.notes, f"tools.{self._depth}"
        own = [steering_spec(each) for each in self._steering]
        if name not in notes:
            room, about = room_beside(self._system, own), f"{needs} {brief.context.subject}"
            notes[name] = await self._catalogue.choose(brief.role, room, about, brief.likely)
        return (*self._catalogue.specs(notes[name]), *own)

    async def _ask(self, number: int, tools: tuple[ToolSpec, ...]) -> Answer:
        turn, name = self._turn, f"answer.{number}"
        turn.journal.tier = self._depth
        if name not in turn.journal.notes:
            request = Request(
                model=self._variant.models[self._depth],
                system=self._system,
                tools=tools,
                messages=tuple(self._messages),
                max_tokens=LONGEST_ANSWER[self._depth],
            )
            seconds = self._deadline - time.monotonic()
            async with streamed(turn, self._voice.draft) as progress:
                fresh = await model_calls.ask(turn.services.ask_model, request, seconds, progress)
            await turn.once(name, lambda ctx: self._pay(ctx, fresh))
        answer = Answer.model_validate(turn.journal.notes[name])
        self._tokens += answer.usage.total
        return answer

    def _pay(self, ctx: TurnContext, answer: Answer) -> dict[str, Any]:
        before, cost = self._turn.journal.cost, ledger.charge(ctx, answer)
        self._turn.journal.cost = Cost(before.tokens + cost.tokens, before.dollars + cost.dollars)
        return answer.model_dump(mode="json")

    async def _act(self, number: int, calls: Sequence[ToolCall]) -> None:
        # These calls were written before any of their results could be read.
        sources, results, self._latest = self._sources, [], []
        for place, asked in enumerate(calls):
            written = self._catalogue.arguments(asked.name, asked.arguments)
            arguments = revealed(self._voice.veil, written)
            cautious = bool(sources - self._own_source(asked.name))
            call = Call(tool=asked.name, arguments=arguments, cautious=cautious)
            report = {"error": steering()["too_many"]}
            if place < MOST_CALLS:
                report = await self._call(f"call.{number}.{place}", call)
            content = json.dumps(report, ensure_ascii=False)
            results.append(ToolResult(call_id=asked.id, content=content, failed="error" in report))
        self._slips += any(result.failed for result in results)
        self._messages.append(ModelMessage(role="user", blocks=tuple(results)))

    def _own_source(self, name: str) -> set[str]:
        """A look-up can tell a server nothing new about the text that came from it."""
        tool = self._turn.services.registry.tools.get(name)
        return {tool.source} if tool and tool.source and tool.risk == "read" else set()

    async def _call(self, name: str, call: Call) -> dict[str, Any]:
        if call.tool in self._steering:
            try:
                given = STEERING[call.tool].model_validate(call.arguments)
            except ValidationError as error:
                return _invalid([{"argument": e["loc"], "error": e["msg"]} for e in error.errors()])
            if not isinstance(given, PlanArguments):
                self._ending = Ending(why=call.tool, text="".join(given.model_dump().values()))
                return {}
            if unfit := unusable(self._turn.services, given):
                return _invalid([{"tool": each, "error": "not for plans"} for each in unfit])
            plan = {"draft": given.model_dump(), "cautious": call.cautious}
            call = Call(tool="plan_start", arguments=plan)
        elif not self._catalogue.allows(call.tool):
            return _invalid([{"error": "no such tool"}])
        elif any((call.tool, call.arguments) == (c.tool, c.arguments) for c in self._changed):
            return {"status": "skipped", "note": steering()["repeated"]}
        outcome = await self._turn.run(name, CallRequest(call=call), quiet=True)
        self._latest.append(outcome)
        self._changed += [call] * (outcome.status == "changed" or outcome.unsure)
        planned = outcome.status in ("answered", "changed") and not outcome.result.text
        if (planned and call.tool in ("plan_start", "routine_run")) or outcome.status in (
            "asked",
            "confirming",
        ):
            self._ending = Ending(why="waiting")
        return self._report(outcome)

    def _report(self, outcome: Outcome) -> dict[str, Any]:
        if outcome.status == "invalid":
            return _invalid(json.loads(outcome.problem))
        if outcome.private and not self._turn.event.private:
            return {"status": "shown", "note": steering()["private"]}
        if outcome.result.outside:
            tool = self._turn.services.registry.tools.get(outcome.call.tool)
            self._sources |= {tool.source if tool else ""}
        text = self._voice.veil.hide(outcome.result.text.plain)
        return {
            "status": "unknown" if outcome.unsure else outcome.status,
            "shown": not self._voice.withheld(outcome),
            "outside_text" if outcome.result.outside else "text": text[:LONGEST_RESULT],
            **({"cut_short": True} if len(text) > LONGEST_RESULT else {}),
        }


def _invalid(faults: list[dict[str, Any]]) -> dict[str, Any]:
    return {"error": "invalid_call", "faults": faults}
