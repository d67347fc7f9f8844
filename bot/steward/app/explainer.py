"""How a sentence is understood, found out by a real turn on a scratch database."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import TypeVar
from zoneinfo import ZoneInfo

from steward.agent import admission
from steward.agent.decision import understand
from steward.agent.offers import offer_call
from steward.app.wiring import make_services
from steward.contracts.calls import Call
from steward.contracts.clock import SimulatedClock, SystemClock
from steward.contracts.frozen import Frozen
from steward.contracts.messages import User
from steward.dialogue.policy import MOST_OFFERS, Escalate, Meaning, Offer, Run
from steward.domain.todos.models import Todo
from steward.language.locales import FALLBACK
from steward.language.script import language_of
from steward.settings import Settings
from steward.store import owners
from steward.store.database import Database, Tx
from steward.store.keys import Key
from steward.tools.executor import CallRequest, execute
from steward.tools.turn_context import TurnContext
from steward_integrations.terminal import TENANT, TerminalChat

T = TypeVar("T")

MOST_OCCURRENCES = 8
_NOBODY = User(id="explain", standing="admin")


class Offered(Frozen):
    intent: str
    title: str | None = None
    when: tuple[str, ...] = ()


class Explanation(Frozen):
    tier: str = "model"
    intent: str | None = None
    confidence: float = 0
    title: str | None = None
    when: tuple[str, ...] = ()
    question: str | None = None
    offers: tuple[Offered, ...] = ()


class Explainer:
    """Knows nobody's items, changes nothing and calls no hosted model."""

    def __init__(self, settings: Settings) -> None:
        self._clock = SimulatedClock(SystemClock().now())
        self._zone = "UTC"
        database = Database("sqlite://", Key.generate())
        self._services = make_services(settings, database, [TerminalChat(print)], self._clock)

    async def explain(self, text: str, now: datetime, zone: str) -> Explanation:
        self._clock.instant, self._zone = now, zone
        decision = await self._try(lambda ctx: understand(ctx, text))
        if isinstance(decision, Escalate):
            decision = decision.otherwise
        language = language_of(text) or FALLBACK
        if isinstance(decision, Run):
            return await self._with_its_buttons(decision.meaning, language)
        if not isinstance(offer := decision, Offer):
            return Explanation()
        each = [(await self._explained(meaning, language))[0] for meaning in offer.meanings]
        return Explanation(
            tier="local",
            confidence=each[0].confidence,
            question=await self._try(lambda ctx: _asked(ctx, text, offer), language),
            offers=_offered(each),
        )

    async def _with_its_buttons(self, meant: Meaning, language: str) -> Explanation:
        """A question's buttons are readings too, if they make the same request complete."""
        explanation, buttons = await self._explained(meant, language)
        same = [call for call in buttons if call.tool == explanation.intent][:MOST_OFFERS]
        each = [await self._explained(replace(meant, calls=(call,)), language) for call in same]
        return explanation.model_copy(update={"offers": _offered([one for one, _ in each])})

    async def _explained(self, meant: Meaning, language: str) -> tuple[Explanation, list[Call]]:
        return await self._try(lambda ctx: _tried(ctx, meant), meant.candidate.language or language)

    async def _try(self, step: Callable[[TurnContext], T], language: str = FALLBACK) -> T:
        """Runs `step` as a newcomer, and takes back all that it did."""

        def run(tx: Tx) -> T:
            with tx.db.begin_nested() as scratch:
                user = _NOBODY.model_copy(update={"zone": self._zone})
                person = admission.meet(self._services, tx, TENANT, user)
                assert person
                person = owners.update(tx, person, language=language)
                result = step(TurnContext(self._services, tx, person, person.address))
                scratch.rollback()
            return result

        return await self._services.database.run(run)


def _asked(ctx: TurnContext, text: str, offer: Offer) -> str:
    result = execute(ctx, CallRequest(call=offer_call(ctx, text, offer))).result
    return " ".join([result.text.plain, *(f"[{choice.label}]" for choice in result.choices)])


def _offered(readings: list[Explanation]) -> tuple[Offered, ...]:
    return tuple(Offered(intent=e.intent, title=e.title, when=e.when) for e in readings if e.intent)


def _tried(ctx: TurnContext, meant: Meaning) -> tuple[Explanation, list[Call]]:
    """Also returns the calls behind its question's buttons."""
    call, buttons = meant.calls[0], []
    when: tuple[str, ...] = ()
    question, title = None, call.arguments.get("title") or None
    if not ctx.services.registry.tools[call.tool].slow:
        outcome = execute(ctx, CallRequest(call=call))
        question = outcome.result.text.plain if outcome.status == "asked" else None
        buttons = [choice.call for choice in outcome.result.choices if question]
        # A todo's due date and priority are cut from its title by the tool.
        if len(made := [c.after for c in ctx.changes if isinstance(c.after, Todo)]) == 1:
            title = made[0].title
        if schedule := outcome.result.schedule:
            first = islice(schedule.occurrences(), MOST_OCCURRENCES)
            when = tuple(at.astimezone(ZoneInfo(ctx.times.zone)).isoformat() for at in first)
    explanation = Explanation(
        tier=meant.candidate.source,
        intent=call.tool if call.tool != "small_talk" else None,
        confidence=round(meant.candidate.confidence, 3),
        title=title,
        when=when,
        question=question,
    )
    return explanation, buttons
