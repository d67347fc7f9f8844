"""Spending by the day, for each person and each tenant.

A tenant's books are its own, so erasing an account gives nothing back to the total cap.
"""

from datetime import UTC, date, datetime, time, timedelta
from typing import ClassVar, Literal

from steward.contracts.model import Answer
from steward.settings import Settings
from steward.store.items import Item, ItemStore
from steward.store.records import RECORDS_KEPT, Cost
from steward.tools.context import ToolContext

LIST_PRICES = {
    "claude-haiku-5-5": (0.1, 0.5),
    "claude-sonnet-5-6": (2.0, 10.0),
    "claude-opus-5-6": (4.0, 20.0),
    "claude-fable-5-2": (8.0, 40.0),
}
"""Dollars for a million tokens in, and out."""
NEARLY_SPENT = 0.8
CACHE_READ, CACHE_WRITE = 0.1, 1.25
"""Of the price of input."""

Allowance = Literal["ample", "low", "spent", "all_spent"]


class Spending(Item):
    """A person's day is their own, and a tenant's is UTC's."""

    kind: ClassVar[str] = "spending"
    day: date
    tokens: int = 0
    dollars: float = 0

    def key(self) -> str:
        return self.day.isoformat()

    def expires_at(self) -> datetime:
        return datetime.combine(self.day, time(), UTC) + RECORDS_KEPT + timedelta(days=1)


def price_of(answer: Answer, settings: Settings) -> tuple[float, float]:
    """A paid Claude model with no known price counts as the dearest, so that no cap is passed
    unnoticed. Any other is free until it is given a price."""
    if answer.model in settings.prices:
        return settings.prices[answer.model]
    if answer.billed and "claude" in answer.model:
        return LIST_PRICES.get(answer.model) or max(LIST_PRICES.values())
    return 0, 0


def cost_of(answer: Answer, settings: Settings) -> Cost:
    taken, written = price_of(answer, settings)
    used = answer.usage
    read = used.input + CACHE_READ * used.cache_read + CACHE_WRITE * used.cache_write
    return Cost(used.total, (read * taken + used.output * written) / 1e6)


def charge(ctx: ToolContext, answer: Answer) -> Cost:
    cost = cost_of(answer, ctx.settings)
    tenant = ctx.directory.get(ctx.owner.tenant_id)
    for owner, day in ((ctx.owner, own_day(ctx)), (tenant, utc_day(ctx))):
        if owner:
            store = ctx.directory.items(owner)
            old = spent(store, day)
            store.put(old.but(tokens=old.tokens + cost.tokens, dollars=old.dollars + cost.dollars))
    return cost


def allowance(ctx: ToolContext) -> Allowance:
    settings = ctx.settings
    own, total = spent(ctx.directory.items(ctx.owner), own_day(ctx)).dollars, spent_by_all(ctx)
    if own >= settings.daily_budget:
        return "spent"
    if total >= settings.total_budget:
        return "all_spent"
    used = max(own / settings.daily_budget, total / settings.total_budget)
    return "low" if used >= NEARLY_SPENT else "ample"


def spent(store: ItemStore, day: date) -> Spending:
    return store.one(Spending, day.isoformat()) or Spending(day=day)


def spent_by_all(ctx: ToolContext) -> float:
    stores = (ctx.directory.items(tenant) for tenant in ctx.directory.tenants())
    return sum(spent(store, utc_day(ctx)).dollars for store in stores)


def own_day(ctx: ToolContext) -> date:
    return ctx.now.astimezone(ctx.times.present.zone).date()


def utc_day(ctx: ToolContext) -> date:
    return ctx.now.astimezone(UTC).date()
