"""No turn opens an account's worth of items, and a change to all of them goes in slices."""

from datetime import timedelta

from benchmarks import scale_turns
from steward.app.wiring import built_in
from steward.domain.reminders.models import Reminder
from steward.language.time import Schedule
from steward.testing.harness import START, ZONE
from steward.tools.turn_context import SLICE


def test_the_benchmark_has_a_turn_for_every_tool():
    registry = built_in()
    assert {turn.tool for turn in scale_turns.turns(registry)} - {""} == registry.tools.keys()


async def test_a_change_of_zone_reaches_every_one_of_many_series(bot):
    at = START + timedelta(hours=9)
    daily = Schedule(zone=ZONE, start=at.replace(tzinfo=None), rules=("FREQ=DAILY",))

    def add(ctx):
        for number in range(SLICE + 5):
            ctx.put(
                Reminder(title=f"pill {number}", schedule=daily, next_at=at, maker=ctx.owner.id)
            )

    async def rings():
        return {each.next_at for each in await bot.work(lambda ctx: ctx.mine.all(Reminder))}

    await bot.work(add)
    assert len(await bot.say("set my timezone to Chicago")) == 1
    assert await rings() == {at + timedelta(hours=1)}
    await bot.press("Undo")
    assert await rings() == {at}
