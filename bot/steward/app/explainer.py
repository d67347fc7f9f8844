"""How a sentence is understood, found out by a real turn on a scratch database."""

from collections.abc import Callable
from datetime import datetime
from itertools import islice
from typing import TypeVar
from zoneinfo import ZoneInfo

from steward.agent import admission, rules
from steward.agent.local import guess_at
from steward.agent.local.guessing import Guess
from steward.app.wiring import make_services
from steward.contracts.clock import SimulatedClock, SystemClock
from steward.contracts.frozen import Frozen
from steward.contracts.messages import User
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


class Explanation(Frozen):
    tier: str = "model"
    intent: str | None = None
    confidence: float = 0
    title: str | None = None
    when: tuple[str, ...] = ()
    question: str | None = None


class Explainer:
    """Knows nobody's items, changes nothing and calls no hosted model."""

    def __init__(self, settings: Settings) -> None:
        self._clock = SimulatedClock(SystemClock().now())
        self._zone = "UTC"
        database = Database("sqlite://", Key.generate())
        self._services = make_services(settings, database, [TerminalChat(print)], self._clock)

    async def explain(self, text: str, now: datetime, zone: str) -> Explanation:
        self._clock.instant, self._zone = now, zone
        understood = await self._try(lambda ctx: rules.understand(ctx, text))
        language = (understood and understood.language) or language_of(text) or FALLBACK
        if understood:
            tier, guess = "rules", Guess(calls=understood.calls, confidence=1)
        elif not text.startswith("/") and (
            found := await guess_at(self._services, self._try, text)
        ):
            tier, guess = "local", found
        else:
            return Explanation()
        return await self._try(lambda ctx: _tried(ctx, tier, guess), language)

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


def _tried(ctx: TurnContext, tier: str, guess: Guess) -> Explanation:
    call = guess.calls[0]
    when: tuple[str, ...] = ()
    question, title = None, call.arguments.get("title") or None
    if not ctx.services.registry.tools[call.tool].slow:
        outcome = execute(ctx, CallRequest(call=call))
        question = outcome.result.text.plain if outcome.status == "asked" else None
        # A todo's due date and priority are cut from its title by the tool.
        if len(made := [c.after for c in ctx.changes if isinstance(c.after, Todo)]) == 1:
            title = made[0].title
        if schedule := outcome.result.schedule:
            first = islice(schedule.occurrences(), MOST_OCCURRENCES)
            when = tuple(at.astimezone(ZoneInfo(ctx.times.zone)).isoformat() for at in first)
        if not guess.sure:
            labels = (f"[{choice.label}]" for choice in outcome.result.choices)
            question = " ".join([outcome.result.text.plain, *labels])
    return Explanation(
        tier=tier,
        intent=call.tool if guess.sure and call.tool != "small_talk" else None,
        confidence=round(guess.confidence, 3),
        title=title,
        when=when,
        question=question,
    )
