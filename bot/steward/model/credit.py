"""Tells the admins, once, that the model's account has run out of credit."""

from typing import ClassVar

from steward.contracts.model import Answer, Model, ModelRejected, Progress, Request
from steward.store.database import Tx
from steward.store.directory import Directory
from steward.store.items import Item
from steward.tools.results import Result
from steward.tools.services import Services
from steward.tools.turn_context import TurnContext


class CreditNotice(Item):
    """A tenant's admins have been told. It goes when the account answers again."""

    kind: ClassVar[str] = "credit_notice"


class CreditAlarm:
    """Wraps the first endpoint, so that the admins hear even when a fallback answers."""

    def __init__(self, model: Model, services: Services) -> None:
        self._model, self._services = model, services
        self._empty: bool | None = None

    async def ask(self, request: Request, progress: Progress | None = None) -> Answer:
        try:
            answer = await self._model.ask(request, progress)
        except ModelRejected as error:
            if error.cause == "credit":
                await self._services.database.run(self._tell)
                self._empty = True
            raise
        if self._empty is not False:
            await self._services.database.run(_clear)
            self._empty = False
        return answer

    async def close(self) -> None:
        await self._model.close()

    def _tell(self, tx: Tx) -> None:
        directory = Directory(tx)
        for tenant in filter(None, (directory.get(each.id) for each in directory.tenants())):
            store = directory.items(tenant)
            if store.all(CreditNotice):
                continue
            admins = [person for person in directory.within(tenant.id) if person.role == "admin"]
            for admin in admins:
                ctx = TurnContext.at_home(self._services, tx, admin)
                ctx.notify(Result(text=ctx.say("usage.out_of_credit")))
            if admins:
                store.put(CreditNotice())


def _clear(tx: Tx) -> None:
    directory = Directory(tx)
    for store in map(directory.items, directory.tenants()):
        for notice in store.all(CreditNotice):
            store.remove(notice)
