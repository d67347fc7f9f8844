"""Items that are kept in memory say what the database says, whoever changed it."""

import random
from datetime import timedelta
from functools import partial

import pytest

from steward.dialogue import names
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language.time import Schedule
from steward.skills.search.ranking import SearchTerms
from steward.store.catalog import WORTH_KEEPING
from steward.store.savepoints import savepoint
from steward.store.tables import items
from steward.testing import open_harness
from steward.testing.harness import START, ZONE
from steward.tools.upkeep import Upkeep

WORDS = ["pay", "the", "rent", "rents", "dentist", "dentst", "report", "交", "房租", "🎉", "42"]
HOUR = timedelta(hours=1)
MANY = WORTH_KEEPING + 8


def title(chance):
    return " ".join(chance.sample(WORDS, chance.randint(1, 3)))


def change_some(chance, count, ctx):
    for _ in range(count):
        at, me = START + chance.randint(-50, 50) * HOUR, ctx.owner.id
        same = {"title": title(chance), "maker": me, "owner": me}
        todo = Todo(
            id=f"todo{chance.randrange(60)}",
            due=chance.choice([None, at]),
            done_at=chance.choice([None, None, START]),
            priority=chance.choice(["high", "normal", "low"]),
            note=chance.choice(["", "dentist"]),
            **same,
        )
        daily = Schedule(zone=ZONE, start=at.replace(tzinfo=None), rules=("FREQ=DAILY",))
        reminder = Reminder(
            id=f"reminder{chance.randrange(60)}",
            schedule=chance.choice([Schedule.once(at, ZONE), daily]),
            next_at=chance.choice([None, at, at]),
            rang_at=chance.choice([None, at]),
            snoozed_until=chance.choice([None, None, at - 9 * HOUR]),
            **same,
        )
        for item in (todo, reminder):
            ctx.mine.put(item) if chance.random() < 0.85 else ctx.mine.remove(item)


def compare(chance, ctx):
    """Each look-up against the same question put to every row."""
    store, name, tonight = ctx.mine, title(chance), START + 15 * HOUR
    start = START + chance.randint(-30, 60) * HOUR
    period, asked = (start, start + 12 * HOUR), SearchTerms(name)
    assert store.catalog(Todo).all() == store.all(Todo)

    def urgency(todo):
        due = todo.due or START + 999 * HOUR
        return due >= tonight, ["high", "normal", "low"].index(todo.priority), due, todo.id

    todos = sorted((todo for todo in store.all(Todo) if not todo.done_at), key=urgency)
    reminders = sorted(store.all(Reminder), key=lambda each: each.moment() or START - 999 * HOUR)
    for kind, every in ((Todo, todos), (Reminder, reminders)):
        assert kind.candidates(ctx, store) == every
        assert kind.search(ctx, store, name) == names.fitting(every, name)
        within = sorted(each.id for each in every if each.falls_within(*period))
        assert sorted(each.id for each in kind.during(ctx, store, *period)) == within
    matching = {todo.id for todo in store.all(Todo) if asked.match(todo.title, todo.note)}
    assert matching <= {todo.id for todo in asked.likely(store.catalog(Todo))}


def change_and_fail(chance, ctx):
    change_some(chance, 3, ctx)
    compare(chance, ctx)
    raise ValueError


def take_back_a_step(chance, ctx):
    with pytest.raises(ValueError), savepoint(ctx.tx.db):
        change_and_fail(chance, ctx)
    compare(chance, ctx)


async def test_it_follows_writes_rollbacks_and_another_replica(storage):
    chance = random.Random(1)
    async with open_harness(**storage) as one:
        await one.work(partial(change_some, chance, 120))
        cache = one.services.database.catalogs
        theirs = type(cache)(cache.most_items)
        for _ in range(30):
            one.services.database.catalogs = chance.choice([cache, theirs])
            match chance.randrange(3):
                case 0:
                    await one.work(partial(change_some, chance, 3))
                case 1:
                    await one.work(partial(take_back_a_step, chance))
                case 2:
                    with pytest.raises(ValueError):
                        await one.work(partial(change_and_fail, chance))
            await one.work(partial(compare, chance))
        assert len(cache) > WORTH_KEEPING < len(theirs)


def add_many(ctx):
    todos = [ctx.put(Todo(title=f"job {n}", maker=ctx.owner.id)) for n in range(MANY)]
    return todos[0].id


async def test_a_damaged_row_is_passed_over_until_it_is_put_right(bot):
    row = items.c.id == await bot.work(add_many)
    sealed = await bot.work(lambda ctx: ctx.tx.db.execute(items.select().where(row)).one().sealed)
    await bot.work(lambda ctx: ctx.tx.db.execute(items.update().where(row), {"sealed": b"x" * 40}))
    said = await bot.say("show my todos")
    assert (len(said), f"{MANY - 1} things" in said) == (2, True)
    await bot.work(lambda ctx: ctx.tx.db.execute(items.update().where(row), {"sealed": sealed}))
    assert f"{MANY} things" in await bot.say("show my todos")


async def test_memory_is_bounded_and_lets_go_of_what_was_deleted_elsewhere(tmp_path):
    async with open_harness(tmp_path, cache_items=2 * MANY) as bot:
        cache = bot.services.database.catalogs
        for user in ("ana", "ben", "cy"):
            await bot.work(add_many, user)
            assert f"{MANY} things" in await bot.say("show my todos", user)
        assert len(cache) == 2 * MANY
        await bot.work(lambda ctx: ctx.tx.db.execute(items.delete()))
        await bot.services.provide(Upkeep).tidy()
        assert len(cache) == 0
