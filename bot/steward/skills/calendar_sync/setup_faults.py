"""Faults in the operator's apps that show only when someone signs in, kept for `steward doctor`."""

from datetime import datetime, timedelta
from typing import ClassVar

from steward.contracts.calendars import Service, SetupFault
from steward.contracts.text import Text
from steward.store.directory import Directory
from steward.store.items import Item, ItemStore
from steward.tools.context import ToolContext

KEPT = timedelta(days=14)


class SeenFault(Item):
    """The tenant's latest for one service. It names nobody."""

    kind: ClassVar[str] = "calendar_setup_fault"
    service: Service
    fault: SetupFault
    at: datetime

    def key(self) -> str:
        return self.service

    def expires_at(self) -> datetime:
        return self.at + KEPT


def note(ctx: ToolContext, service: Service, fault: SetupFault) -> None:
    clear(ctx, service)
    _tenants_items(ctx).put(SeenFault(service=service, fault=fault, at=ctx.now))


def clear(ctx: ToolContext, service: Service) -> None:
    store = _tenants_items(ctx)
    for seen in store.find(SeenFault, service):
        store.remove(seen)


def explain(ctx: ToolContext, service: Service, fault: SetupFault) -> Text:
    return ctx.say(f"connections.fault_{fault}", service=ctx.say(f"connections.source_{service}"))


def seen(directory: Directory) -> list[SeenFault]:
    return [each for owner in directory.tenants() for each in directory.items(owner).all(SeenFault)]


def _tenants_items(ctx: ToolContext) -> ItemStore:
    return ctx.directory.items(ctx.directory.tenant(ctx.owner.address.tenant))
