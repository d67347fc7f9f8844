from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

from steward.agent.journal import Journal
from steward.agent.router import Router
from steward.app.evaluation.cases import Case
from steward.app.wiring import make_services, tiers
from steward.contracts.clock import SimulatedClock, SystemClock
from steward.contracts.messages import Address, Message, User
from steward.contracts.weather import WeatherDown
from steward.runtime import inbox
from steward.runtime.worker import Worker
from steward.settings import Settings
from steward.store.database import Database
from steward.store.ids import new_id
from steward.store.keys import Key
from steward.store.queues import Scope
from steward_integrations.terminal import TENANT, TerminalChat


class _NoWeather:
    """The call is what is scored, so the forecast service is spared."""

    async def find(self, *_: Any) -> NoReturn:
        raise WeatherDown("not asked")

    forecast = find


async def run_cases(settings: Settings, cases: Sequence[Case], live: bool) -> list[Journal | None]:
    """The last turn of each case, or None if it broke down. Each case is a new person."""
    with TemporaryDirectory() as home:
        scratch = {"home": Path(home), "qdrant_url": None, "rate_limit": 0}
        no_model = {"anthropic_api_key": "", "anthropic_base_url": None}
        settings = settings.model_copy(update=scratch | ({} if live else no_model))
        clock, database = SimulatedClock(SystemClock().now()), Database("sqlite://", Key.generate())
        services = make_services(settings, database, [TerminalChat(lambda *_: None)], clock)
        services.weather = _NoWeather()
        closed: dict[str, Journal] = {}
        router = Router(services, tiers(services), lambda j: closed.update({j.event.key: j}))
        worker = Worker(database, "inbox", Scope((TENANT,)), router, at_once=1)

        async def say(text: str, user: User) -> Journal | None:
            here = Address(tenant=TENANT, chat=user.id)
            sent = Message(text=text, key=new_id(), address=here, sender=user, sent_at=clock.now())
            await database.run(lambda tx: inbox.accept(services, tx, sent))
            await worker.drain()
            return closed.pop(sent.key, None)

        journals = []
        try:
            for case in cases:
                clock.instant = case.now.replace(tzinfo=case.now.tzinfo or case.tz)
                user = User(id=new_id(), zone=case.tz.key, standing="member")
                journals.append([await say(text, user) for text in (*case.before, case.text)][-1])
        finally:
            services.index.close()
            if services.model:
                await services.model.close()
            database.close()
        return journals
