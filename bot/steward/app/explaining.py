"""How a sentence is understood, found out by a real turn on a scratch database."""

from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

from steward.agent import admission, rules
from steward.app.wiring import make_services
from steward.contracts.clock import SimulatedClock, SystemClock
from steward.contracts.frozen import Frozen
from steward.contracts.messages import User
from steward.settings import Settings
from steward.store.database import Database, Tx
from steward.store.keys import Key
from steward.tools.executor import Order, execute
from steward.tools.results import Call
from steward.tools.work import Work
from steward_integrations.terminal import TENANT, TerminalChat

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
        database = Database("sqlite://", Key.generate())
        self._services = make_services(settings, database, [TerminalChat(print)], self._clock)

    async def explain(self, text: str, now: datetime, zone: str) -> Explanation:
        self._clock.instant = now
        return await self._services.database.run(lambda tx: self._explain(tx, text, zone))

    def _explain(self, tx: Tx, text: str, zone: str) -> Explanation:
        with tx.db.begin_nested() as scratch:
            user = _NOBODY.model_copy(update={"zone": zone})
            person = admission.meet(self._services, tx, TENANT, user)
            assert person
            work = Work(self._services, tx, person, person.address)
            explanation = Explanation()
            if understood := rules.understand(work, text):
                work.update_profile(language=understood.language or "en")
                explanation = self._tried(work.as_for(work.owner), understood.calls[0], "rules", 1)
            scratch.rollback()
        return explanation

    def _tried(self, work: Work, call: Call, tier: str, confidence: float) -> Explanation:
        when: tuple[str, ...] = ()
        question = None
        if not self._services.toolbox.tools[call.tool].slow:
            outcome = execute(work, Order(call=call))
            question = outcome.result.text.plain if outcome.status == "asked" else None
            if schedule := outcome.result.schedule:
                first = islice(schedule.occurrences(), MOST_OCCURRENCES)
                when = tuple(at.astimezone(ZoneInfo(work.times.zone)).isoformat() for at in first)
        return Explanation(
            tier=tier,
            intent=call.tool,
            confidence=confidence,
            title=call.arguments.get("title") or None,
            when=when,
            question=question,
        )
