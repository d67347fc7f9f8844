import time

import pytest

from steward.contracts.messages import Address
from steward.contracts.text import Span
from steward.store import owners, queues
from steward.store.queues import LeaseLost, Scope

SCOPE = Scope(("test",))


@pytest.fixture
def run(any_bot):
    return any_bot.services.database.run


def push(chat, label, **options):
    def step(tx):
        address = Address(tenant=options.pop("tenant", "test"), chat=chat)
        queues.push(tx, "jobs", owners.tenant(tx, "test"), address, Span(text=label), **options)

    return step


def claim(tx):
    tenant = owners.tenant(tx, "test")
    claimed = queues.claim(tx, "jobs", SCOPE, 10)
    return {Span.model_validate_json(entry.open(tenant)).text: entry for entry in claimed}


async def test_a_lane_runs_in_order_and_lanes_run_side_by_side(run):
    for chat, label in [("a", "a1"), ("a", "a2"), ("b", "b1")]:
        await run(push(chat, label))
    first = await run(claim)
    assert list(first) == ["a1", "b1"]
    assert await run(claim) == {}
    await run(lambda tx: queues.finish(tx, first["a1"]))
    assert list(await run(claim)) == ["a2"]


async def test_an_entry_that_is_put_off_holds_its_lane_and_a_dead_one_frees_it(run, monkeypatch):
    await run(push("a", "a1"))
    await run(push("a", "a2"))
    entry = (await run(claim))["a1"]
    await run(lambda tx: queues.put_off(tx, entry, 60))
    assert await run(claim) == {}
    monkeypatch.setattr(time, "time", lambda later=time.time() + 61: later)  # noqa: B008
    again = (await run(claim))["a1"]
    assert again.attempts == 1
    await run(lambda tx: queues.bury(tx, again))
    assert list(await run(claim)) == ["a2"]


async def test_a_lapsed_lease_is_taken_over_and_its_old_holder_can_commit_nothing(run, monkeypatch):
    await run(push("a", "a1"))
    stale = (await run(claim))["a1"]
    later = time.time() + queues.LEASE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert list(await run(claim)) == ["a1"]
    with pytest.raises(LeaseLost):
        await run(lambda tx: queues.finish(tx, stale))


async def test_replies_go_before_bulk_and_other_platforms_are_left_alone(run):
    await run(push("a", "ring", urgent=False))
    await run(push("b", "reply"))
    await run(push("c", "elsewhere", tenant="slack:T1"))
    assert list(await run(claim)) == ["reply", "ring"]
