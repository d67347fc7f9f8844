from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from steward.agent.journal import Journal
from steward.app.evaluation.cases import NONE, Case
from steward.language.script import fold
from steward.tools.results import Outcome

FREE_TIERS = ("rules", "local")
NO_INTENT = ("offer", "small_talk")
"""Tools that neither change nor show anything."""


@dataclass(frozen=True)
class Score:
    case: Case
    intent: str
    fault: str
    """Empty if all is right."""
    asked: bool
    acted: bool
    tier: str
    dollars: float

    @property
    def wanted(self) -> str:
        return self.intent if self.intent in self.case.intent else self.case.intent[0]

    @property
    def wrong_action(self) -> bool:
        return self.acted and bool(self.fault)


def score(case: Case, journal: Journal | None) -> Score:
    if journal is None:
        return Score(case, NONE, "the turn broke down", False, False, NONE, 0)
    outcomes = list(journal.outcomes.values())
    calls = [outcome for outcome in outcomes if outcome.call.tool not in NO_INTENT]
    if journal.tier not in FREE_TIERS:
        # A model may look things up before it acts.
        calls = [outcome for outcome in calls if outcome.status != "answered"] or calls[-1:]
    intent = "+".join(outcome.call.tool for outcome in calls) or NONE
    asked = any(outcome.status == "asked" for outcome in outcomes)
    acted = any(outcome.status in ("changed", "confirming") for outcome in outcomes)
    fault = f"taken for {intent}" if intent not in case.intent else _slot_fault(case, calls)
    if not fault and calls and asked != case.question:
        fault = "asked a question" if asked else "asked no question"
    if not fault and case.reply not in (said := "\n".join(journal.said_here)):
        fault = f"said {said!r}"
    return Score(case, intent, fault, asked, acted, journal.tier, journal.cost.dollars)


def report(scores: Sequence[Score]) -> str:
    slotted = [s for s in scores if (s.case.slots or s.case.when) and s.intent == s.wanted]
    answered = [s for s in scores if s.wanted != NONE]
    figures = {
        "Right": _share(not s.fault for s in scores),
        "Intent right": _share(s.intent == s.wanted for s in scores),
        "Slots right": _share(not s.fault.startswith("slot") for s in slotted),
        "Wrong actions": _share(s.wrong_action for s in scores),
        "Questions": _share(s.asked for s in scores),
        "Requests answered with no model": _share(s.tier in FREE_TIERS for s in answered),
        "Model cost": f"${sum(s.dollars for s in scores):.4f}",
    }
    by_intent = {
        intent: _share(not s.fault for s in scores if s.wanted == intent)
        for intent in sorted({s.wanted for s in scores})
    }
    mixed = Counter(f"{s.wanted} → {s.intent}" for s in scores if s.intent != s.wanted)
    tables = [
        _table("Overall", figures),
        _table("By intent", by_intent),
        _table("Confusions (wanted → got)", dict(mixed.most_common())),
    ]
    faults = [f"  {s.case.text}: {s.fault}" for s in scores if s.fault]
    return "\n\n".join([*tables, "\n".join(["Faults", *(faults or ["  none"])])])


def _slot_fault(case: Case, calls: Sequence[Outcome]) -> str:
    got = {name: value for each in calls[::-1] for name, value in each.call.arguments.items()}
    for name, wanted in case.slots.items():
        if fold(str(got.get(name, ""))) != fold(str(wanted)):
            return f"slot {name} is {got.get(name)!r}"
    schedule = next(filter(None, (each.result.schedule for each in calls)), None)
    when = schedule.first.astimezone(case.tz).isoformat() if schedule else ""
    return "" if when.startswith(case.when) else f"slot when is {when or None}"


def _share(hits: Iterable[bool]) -> str:
    counts = Counter(hits)
    return f"{counts[True] / max(counts.total(), 1):6.1%}  {counts[True]}/{counts.total()}"


def _table(heading: str, rows: dict[str, str] | dict[str, int]) -> str:
    width = max(map(len, rows), default=0)
    lines = [f"  {name:{width}}  {value}" for name, value in rows.items()]
    return "\n".join([heading, *(lines or ["  none"])])
