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
from steward.model import reports
from steward.model.catalogue import CORE, Catalogue, room_beside
from steward.model.context import Prompt
from steward.model.control_tools import STEERING, NeedsArguments, PlanArguments, steering_spec
from steward.model.masks import revealed
from steward.model.plan_tools import unusable
from steward.model.presenter import Ending, Presenter
from steward.model.prompt_files import prompt, steering
from steward.model.reports import Report, invalid
from steward.model.stream import streamed
from steward.model.turn import ModelTurn
from steward.store.records import Cost
from steward.tools.executor import CallRequest
from steward.tools.results import Call, Outcome
from steward.tools.turn_context import TurnContext

MOST_ROUNDS = 5
MOST_CALLS = 20
"""In one answer."""
MOST_SLIPS = 2
"""Rounds with bad arguments, after which the light model counts as unsure."""


class Brief(Frozen):
    context: Prompt
    role: Role | None
    depth: Depth
    may_deepen: bool
    likely: tuple[str, ...] = ()
    """The tools that the hints, the focus and similar examples point to."""


class Loop:
    def __init__(
        self, turn: ModelTurn, brief: Brief, presenter: Presenter, pictures: Sequence[Picture]
    ) -> None:
        self._turn, self._brief, self._presenter = turn, brief, presenter
        self._settings = turn.services.settings
        self._catalogue = turn.services.shared(Catalogue)
        self._variant = model_calls.variant_for(turn.journal.person_id, self._settings)
        self._system = self._variant.prompt or prompt("system")
        self._deadline = time.monotonic() + self._settings.turn_timeout
        *earlier, last = brief.context.messages
        self._messages = [*earlier, ModelMessage(role="user", blocks=(*pictures, *last.blocks))]
        self._depth, self._sources = brief.depth, brief.context.sources
        self._loaded: list[str] = []
        self._asked_for: list[str] = []
        self._changed: list[Outcome] = []
        self._unsettled: list[Outcome] = []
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
        return ending.model_copy(update=seen | {"unsettled": tuple(self._unsettled)})

    async def _rounds(self) -> Ending:
        await self._load_first()
        written = ""
        for number in range(MOST_ROUNDS):
            if self._tokens >= self._settings.turn_tokens:
                break
            answer = await self._ask(number)
            handing = next((each for each in answer.calls if each.name == "hand_over"), None)
            if self._can_deepen and (handing or answer.stop == "malformed"):
                await self._deepen(str(handing.arguments.get("needs", "")) if handing else "")
                continue
            written += answer.text
            if answer.stop != "paused" and not answer.calls:
                return Ending(why=answer.stop, text=written)
            self._messages.append(ModelMessage(role="assistant", blocks=answer.blocks))
            if answer.stop == "paused":
                continue
            await self._presenter.say_beside(f"said.{number}", written, bool(self._sources))
            written = ""
            await self._act(number, answer.calls)
            if self._ending:
                return self._ending
            if self._is_done(answer):
                return Ending(why="done")
            if self._can_deepen and self._slips >= MOST_SLIPS:
                await self._deepen()
        return Ending(why="limit")

    def _is_done(self, answer: Answer) -> bool:
        """Whether another call to the model could only bring an "OK"."""
        changes = [outcome for outcome in self._latest if outcome.status == "changed"]
        # What an outside tool returns is news to the model, and may lead to a next step.
        plain = len(changes) == len(answer.calls) and not any(map(self._source, answer.calls))
        return plain and not self._unsettled and self._presenter.is_answered_by(self._changed)

    @property
    def _can_deepen(self) -> bool:
        return self._depth == "light" and self._brief.may_deepen

    @property
    def _steering(self) -> list[str]:
        plans = self._depth == "deep" and self._turn.event.private
        last = [*["hand_over"] * self._can_deepen, *["plan"] * plans]
        return ["more_tools", "unclear", "unsupported", *last]

    @property
    def _own_tools(self) -> list[ToolSpec]:
        index = self._turn.journal.notes["index"]
        return [steering_spec(name, index) for name in self._steering]

    async def _deepen(self, needs: str = "") -> None:
        self._depth = "deep"
        self._messages = [said.without_thoughts() for said in self._messages]
        await self._load_first(needs)

    async def _load_first(self, needs: str = "") -> None:
        """The choice is kept in the journal, since thoughts are only valid with the same tools."""
        brief, notes, name = self._brief, self._turn.journal.notes, f"tools.{self._depth}"
        await self._turn.services.await_tools()
        notes.setdefault("index", self._catalogue.index(brief.role))
        if name not in notes:
            room = room_beside(self._system, self._own_tools)
            likely = [*await self._catalogue.find(brief.role, needs, ()), *brief.likely]
            notes[name] = await self._catalogue.choose(
                brief.role, room, brief.context.subject, [*self._asked_for, *likely]
            )
        self._loaded = list(notes[name])

    async def _load_more(self, step: str, needs: str) -> list[str]:
        notes, name = self._turn.journal.notes, f"tools.{step}"
        if name not in notes:
            notes[name] = await self._catalogue.find(self._brief.role, needs, self._loaded)
        found: list[str] = notes[name]
        if found:
            self._loaded += found
            self._asked_for += found
            self._messages = [said.without_thoughts() for said in self._messages]
        return found

    async def _ask(self, number: int) -> Answer:
        turn, name = self._turn, f"answer.{number}"
        turn.journal.tier = self._depth
        if name not in turn.journal.notes:
            own = self._own_tools
            request = Request(
                model=self._variant.models[self._depth],
                system=self._system,
                tools=(*own, *self._catalogue.specs(self._loaded)),
                stable_tools=len(own) + sum(each in self._loaded for each in CORE),
                messages=tuple(self._messages),
                max_tokens=LONGEST_ANSWER[self._depth],
            )
            seconds = self._deadline - time.monotonic()
            async with streamed(turn, self._presenter.draft) as progress:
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
            arguments = revealed(self._presenter.veil, written)
            # A look-up can tell a server nothing new about the text that came from it.
            cautious = bool(sources - {self._source(asked, only_reading=True) or None})
            call = Call(tool=asked.name, arguments=arguments, cautious=cautious)
            report: Report = {"error": steering()["too_many"]}
            if place < MOST_CALLS:
                report = await self._call(f"call.{number}.{place}", call)
            content = json.dumps(report, ensure_ascii=False)
            results.append(ToolResult(call_id=asked.id, content=content, failed="error" in report))
        self._slips += any(result.failed for result in results)
        self._messages.append(ModelMessage(role="user", blocks=tuple(results)))
        stuck = (each for each in self._latest if each.status in ("asked", "refused"))
        self._unsettled = reports.unsettled(self._unsettled, self._latest)
        self._unsettled += filter(self._presenter.withheld, stuck)

    def _source(self, asked: ToolCall, only_reading: bool = False) -> str:
        """The plug-in or server that the tool comes from."""
        tool = self._turn.services.registry.tools.get(asked.name)
        return tool.source if tool and (tool.risk == "read" or not only_reading) else ""

    async def _call(self, name: str, call: Call) -> Report:
        if call.tool in self._steering:
            return await self._steer(name, call)
        if not self._catalogue.allows(call.tool):
            return invalid({"error": "no such tool"})
        done = (each.call for each in self._changed)
        if any((call.tool, call.arguments) == (each.tool, each.arguments) for each in done):
            return {"status": "skipped", "note": steering()["repeated"]}
        report = await self._run(name, call)
        if "error" in report:
            # It may have guessed the arguments of a tool that it knew only by name.
            await self._load_more(name, call.tool)
        return report

    async def _steer(self, name: str, call: Call) -> Report:
        try:
            given = STEERING[call.tool].model_validate(call.arguments)
        except ValidationError as error:
            return invalid(*({"argument": e["loc"], "error": e["msg"]} for e in error.errors()))
        if isinstance(given, NeedsArguments):
            return {"loaded": await self._load_more(name, given.needs)}
        if not isinstance(given, PlanArguments):
            self._ending = Ending(why=call.tool, text="".join(given.model_dump().values()))
            return {}
        if unfit := unusable(self._turn.services, given):
            return invalid(*({"tool": each, "error": "not for plans"} for each in unfit))
        plan = {"draft": given.model_dump(), "cautious": call.cautious}
        return await self._run(name, Call(tool="plan_start", arguments=plan))

    async def _run(self, name: str, call: Call) -> Report:
        outcome = await self._turn.run(name, CallRequest(call=call), quiet=True)
        self._latest.append(outcome)
        self._changed += [outcome] * (outcome.status == "changed" or outcome.unsure)
        silent = outcome.status in ("answered", "changed") and not outcome.result.text
        planned = silent and call.tool in ("plan_start", "routine_run")
        sent = not self._presenter.withheld(outcome)
        if planned or (sent and outcome.status in ("asked", "confirming")):
            self._ending = Ending(why="waiting")
        report = reports.report(outcome, self._presenter.veil, self._turn.event.private)
        if "outside_text" in report:
            tool = self._turn.services.registry.tools.get(call.tool)
            self._sources |= {tool.source if tool else ""}
        return report
