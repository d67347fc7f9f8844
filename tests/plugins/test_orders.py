"""Approvals, through the example that needs them."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

import steward_orders
from steward import tool
from steward.contracts.messages import Address, Message
from steward.testing import calls

ADMINS = ("boss", "chief")


def make(bot, name, role):
    bot.users[name] = bot.user(name).model_copy(update={"standing": role})


def refunds(bot):
    file = bot.services.settings.home / "plugins/steward_orders/orders.db"
    with closing(sqlite3.connect(file)) as database:
        return database.execute("select number, cents from refunds").fetchall()


async def open_shop(start, **given):
    bot = await start(steward_orders, **given)
    for name in ADMINS:
        make(bot, name, "admin")
        await bot.say("hello", name)
    await bot.say("add sample orders")
    return bot


@pytest.fixture
async def shop(start):
    return await open_shop(start)


async def test_a_person_sees_only_their_own_orders(shop):
    assert "1002 · Desk lamp · $32.50 · on its way" in await shop.say("show my orders")
    assert "NP204990" in await shop.say("where is order #1002?")
    assert "no orders" in await shop.say("show my orders", "ben")
    for words in ("where is order 1002?", "refund order 1002"):
        assert "You have no order 1002." in await shop.say(words, "boss")
    assert "no orders" in await shop.say("show my orders", tenant="test:other")
    assert "Kettle" not in (await shop.say("show my orders", chat="room")).to("room")


@pytest.mark.parametrize(("number", "why"), [(1002, "once it has arrived"), (1003, "over 30 days")])
async def test_what_policy_forbids_troubles_no_approver(shop, number, why):
    (sent,) = await shop.say(f"refund order {number}")
    assert why in sent.text and sent.text.endswith("Nothing was changed.")


async def test_a_refund_outlives_a_restart_happens_once_and_both_sides_hear(start, storage):
    shop = await open_shop(start, **storage)
    said = await shop.say("refund order 1001 because it leaks")
    assert "isn't done yet" in said.to("ana") and not refunds(shop)
    for name in ADMINS:
        assert "Refund $49.00 for order 1001, Kettle.\nReason: it leaks [Approve]" in said.to(name)
    assert "already waiting" in await shop.say("refund order 1001 because it leaks")
    shop = await start(steward_orders, **storage)
    await shop.wait(days=3)
    await asyncio.gather(*(shop.press("Approve", name) for name in ADMINS))
    await shop.wait(seconds=1)
    heard = [sent.to.chat for sent in shop.chat.sent if "Refunded $49.00" in sent.text]
    assert sorted(heard) in (["ana", "boss"], ["ana", "chief"])
    assert sum("already decided" in sent.text for sent in shop.chat.sent) == 1
    assert refunds(shop) == [(1001, 4900)]
    assert "already been refunded" in await shop.say("refund order 1001")


async def test_a_crash_after_paying_neither_pays_again_nor_denies_it(shop, start, crash):
    await shop.say("refund order 1001")
    await crash(shop.press("Approve", "boss"))
    shop = await start(steward_orders)
    said = await shop.wait(seconds=1)
    assert all("Refunded $49.00" in said.to(name) for name in ("ana", "boss"))
    assert refunds(shop) == [(1001, 4900)]


async def test_two_tickets_for_one_order_pay_once(shop):
    first, second = [(await shop.say(f"refund order 1001 because {n}")).to("boss")[0] for n in "ab"]
    await shop.press("Approve", "boss", on=first)
    assert "already been refunded" in (await shop.press("Approve", "boss", on=second)).to("ana")
    assert len(refunds(shop)) == 1


@pytest.mark.parametrize(("label", "user"), [("Decline", "boss"), ("Undo", "ana")])
async def test_what_was_declined_or_withdrawn_cannot_be_approved(shop, label, user):
    await shop.say("refund order 1001")
    told = (await shop.press(label, user)).to("ana")
    assert ("Boss declined" if user == "boss" else "Withdrawn") in told
    assert "already decided" in await shop.press("Approve", "chief")
    assert not refunds(shop)


async def test_only_another_person_who_still_has_the_role_can_approve(shop):
    make(shop, "ana", "admin")
    said = await shop.say("refund order 1001")
    assert "[Approve]" not in said.to("ana")
    assert "[Approve]" not in await shop.say("show approvals")
    make(shop, "boss", "member")
    assert "no longer lets you" in await shop.press("Approve", "boss")
    shop.model.will(calls("approval_grant", ticket="any"), "")
    await shop.say("wave that one through", "chief")
    assert shop.model.results[0].failed and not refunds(shop)


async def test_a_ticket_stays_in_its_tenant_and_waits_for_a_later_admin(shop):
    await shop.say("refund order 1001")
    elsewhere = Address(tenant="test:other", chat="boss")
    asked = Message(text="show approvals", **shop.envelope("boss", address=elsewhere))
    assert "Nothing is waiting" in await shop.deliver(asked)
    await shop.wait(days=40)
    make(shop, "newcomer", "admin")
    assert "[Approve]" in await shop.say("/approvals", "newcomer")
    assert "over 30 days" in (await shop.press("Approve", "newcomer")).to("ana")
    assert "Nothing is waiting" in await shop.say("show my approvals")


async def test_with_nobody_to_approve_nothing_is_filed(start):
    bot = await start(steward_orders)
    await bot.say("add sample orders")
    assert "nobody but you" in await bot.say("refund order 1001")
    assert "Nothing is waiting" in await bot.say("show my approvals")


async def test_an_approval_covers_only_what_the_approver_saw(start):
    rate, spent = [10], []

    def quote(hours: int) -> str:
        return f"Spend ${hours * rate[0]}"

    @tool("Hire.", phrases=["hire for {hours:number}"], approver="member", preview=quote)
    def hire(hours: int) -> None:
        spent.append(hours)

    @tool("Buy.", phrases=["purchase {thing}"], approver="member")
    def buy(thing: str) -> None: ...

    bot = await start(hire, buy)
    await bot.say("hello", "ben")
    await bot.say("hire for 2")
    rate[0] = 1000
    assert "details have changed" in (await bot.press("Approve", "ben")).to("ana") and not spent
    assert 'Buy (buy)\nthing: "a boat"' in (await bot.say("purchase a boat")).to("ben")
    assert "too long to show" in await bot.say("purchase " + "a boat " * 500)
