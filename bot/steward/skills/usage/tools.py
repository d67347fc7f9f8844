from datetime import date, timedelta

from steward.contracts.text import Text
from steward.domain.usage.ledger import Spending, allowance, own_day, utc_day
from steward.store.items import ItemStore
from steward.store.records import Cost
from steward.tools.context import ToolContext
from steward.tools.results import Result
from steward.tools.tool import tool

MONTH = 30
"""Days."""
MOST_NAMED = 10


@tool("Show what the models have cost.", risk="read", for_model=False)
def usage_list(ctx: ToolContext) -> Result:
    if not ctx.has_model:
        return Result(text=ctx.say("usage.no_model"))
    settings, left = ctx.settings, allowance(ctx)
    parts = [_books(ctx, "yours", ctx.mine, own_day(ctx), settings.daily_budget)]
    if ctx.owner.role == "admin":
        everyone = ctx.directory.items(ctx.directory.tenant(ctx.here.tenant))
        books = _books(ctx, "everyone", everyone, utc_day(ctx), settings.total_budget)
        parts.append(Text.join("\n", [books, *_heaviest_users(ctx)]))
    parts.append(ctx.say(f"usage.{left}"))
    return Result(text=Text.join("\n\n", parts), audience="private")


def _books(ctx: ToolContext, whose: str, store: ItemStore, today: date, budget: float) -> Text:
    day, month = (_amount(ctx, _total(store, today, days)) for days in (1, MONTH))
    return ctx.say(f"usage.{whose}", today=day, month=month, days=MONTH, budget=_dollars(budget))


def _heaviest_users(ctx: ToolContext) -> list[Text]:
    people = ctx.directory.within(ctx.owner.tenant_id)
    latest = utc_day(ctx) + timedelta(days=1)
    totals = [
        (_total(ctx.directory.items(each), latest, MONTH + 1), each.profile) for each in people
    ]
    return [
        ctx.say("usage.person", name=who.name or ctx.say("usage.someone"), month=_amount(ctx, c))
        for c, who in sorted(totals, key=lambda pair: -pair[0].dollars)[:MOST_NAMED]
        if c.tokens
    ]


def _total(store: ItemStore, last: date, days: int) -> Cost:
    within = [each for each in store.all(Spending) if last - timedelta(days) < each.day <= last]
    return Cost(sum(each.tokens for each in within), sum(each.dollars for each in within))


def _amount(ctx: ToolContext, cost: Cost) -> Text:
    return ctx.say("usage.amount", tokens=f"{cost.tokens:,}", dollars=_dollars(cost.dollars))


def _dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"
