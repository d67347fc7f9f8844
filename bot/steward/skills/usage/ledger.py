"""Spending by the day, for each person and each tenant.

A tenant's books are its own, so erasing an account gives nothing back to the total cap.
"""

from datetime import UTC, date, datetime, time, timedelta
from typing import ClassVar, Literal

from steward.contracts.model import Answer
from steward.settings import Settings
from steward.store import owners
from steward.store.items import Item, Shelf
from steward.store.records import RECORDS_KEPT, Cost
from steward.tools.work import Work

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


def cost_of(answer: Answer, settings: Settings) -> Cost:
    """A model with no price counts as the dearest, so that no cap is passed unnoticed."""
    taken, written = settings.prices.get(answer.model) or max(settings.prices.values())
    used = answer.usage
    read = used.input + CACHE_READ * used.cache_read + CACHE_WRITE * used.cache_write
    return Cost(used.total, (read * taken + used.output * written) / 1e6)


def charge(work: Work, answer: Answer) -> Cost:
    cost = cost_of(answer, work.services.settings)
    tenant = owners.get(work.tx, work.owner.tenant_id)
    for owner, day in ((work.owner, own_day(work)), (tenant, utc_day(work))):
        if owner:
            shelf = Shelf(work.tx, owner)
            old = spent(shelf, day)
            shelf.put(old.but(tokens=old.tokens + cost.tokens, dollars=old.dollars + cost.dollars))
    return cost


def allowance(work: Work) -> Allowance:
    settings = work.services.settings
    own, total = spent(Shelf(work.tx, work.owner), own_day(work)).dollars, spent_by_all(work)
    if own >= settings.daily_budget:
        return "spent"
    if total >= settings.total_budget:
        return "all_spent"
    used = max(own / settings.daily_budget, total / settings.total_budget)
    return "low" if used >= NEARLY_SPENT else "ample"


def spent(shelf: Shelf, day: date) -> Spending:
    return shelf.one(Spending, day.isoformat()) or Spending(day=day)


def spent_by_all(work: Work) -> float:
    shelves = (Shelf(work.tx, tenant) for tenant in owners.tenants(work.tx))
    return sum(spent(shelf, utc_day(work)).dollars for shelf in shelves)


def own_day(work: Work) -> date:
    return work.now.astimezone(work.times.present.zone).date()


def utc_day(work: Work) -> date:
    return work.now.astimezone(UTC).date()
