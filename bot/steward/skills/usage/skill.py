from datetime import date, timedelta

from steward.contracts.text import Text
from steward.skills.usage.ledger import Spending, allowance, own_day, utc_day
from steward.store import owners
from steward.store.items import Shelf
from steward.store.records import Cost
from steward.tools.results import Result
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

MONTH = 30
"""Days."""
MOST_NAMED = 10


@tool("Show what the models have cost.", risk="read", for_model=False)
def usage_list(work: Work) -> Result:
    if not work.services.model:
        return Result(text=work.say("usage.no_model"))
    settings, left = work.services.settings, allowance(work)
    parts = [_books(work, "yours", work.mine, own_day(work), settings.daily_budget)]
    if work.owner.role == "admin":
        everyone = Shelf(work.tx, owners.tenant(work.tx, work.here.tenant))
        books = _books(work, "everyone", everyone, utc_day(work), settings.total_budget)
        parts.append(Text.join("\n", [books, *_heaviest_users(work)]))
    parts.append(work.say(f"usage.{left}"))
    return Result(text=Text.join("\n\n", parts), audience="private")


def _books(work: Work, whose: str, shelf: Shelf, today: date, budget: float) -> Text:
    day, month = (_amount(work, _total(shelf, today, days)) for days in (1, MONTH))
    return work.say(f"usage.{whose}", today=day, month=month, days=MONTH, budget=_dollars(budget))


def _heaviest_users(work: Work) -> list[Text]:
    people = owners.within(work.tx, work.owner.tenant_id)
    latest = utc_day(work) + timedelta(days=1)
    totals = [(_total(Shelf(work.tx, each), latest, MONTH + 1), each.profile) for each in people]
    return [
        work.say("usage.person", name=who.name or work.say("usage.someone"), month=_amount(work, c))
        for c, who in sorted(totals, key=lambda pair: -pair[0].dollars)[:MOST_NAMED]
        if c.tokens
    ]


def _total(shelf: Shelf, last: date, days: int) -> Cost:
    within = [each for each in shelf.all(Spending) if last - timedelta(days) < each.day <= last]
    return Cost(sum(each.tokens for each in within), sum(each.dollars for each in within))


def _amount(work: Work, cost: Cost) -> Text:
    return work.say("usage.amount", tokens=f"{cost.tokens:,}", dollars=_dollars(cost.dollars))


def _dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


SKILL = Skill("steward.skills.usage", tools=[usage_list], commands=["usage"], exported=[Spending])
