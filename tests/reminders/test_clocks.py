"""A clock that steps back, or runs ahead and returns."""

from datetime import timedelta

import pytest

from steward.contracts.text import Text
from steward.domain.reminders.models import Reminder
from steward.language.time import Schedule
from steward.store import tables
from steward.testing import open_harness
from steward.testing.harness import START
from steward.tools.results import Result
from steward_scheduler import alarm, clock_watch
from steward_scheduler.clock_watch import ClockWatch
from tests.core.test_running import running


async def step(bot, **length):
    await bot.wait(seconds=0)
    bot.clock.instant = bot.clock.now() + timedelta(**length)
    return await bot.wait(seconds=0)


async def away_and_back(bot, days=400):
    await step(bot, days=days)
    await bot.wait(hours=30)
    return await step(bot, days=-days, hours=-30)


@pytest.mark.parametrize(
    ("requests", "words"),
    [
        (["remind me every day at 10am to stretch"], "stretch"),
        (["remind me every day at 10am for 2 days to stretch"], "stretch"),
        (["remind me tomorrow at 10am to stretch and nag me every 4 hours"], "stretch"),
        (["remind me every day at 10am to stretch", "pause my reminders until Friday"], "stretch"),
        (["todo: pay rent tomorrow at 10am"], "pay rent"),
        (["todo: water the plants every day at 10am"], "plants"),
        (["send me a briefing every day at 10am"], "Stop"),
        (["schedule retro tomorrow at 3pm", "remind me an hour before the retro"], "retro"),
        (["schedule gym every day at 3pm", "remind me 15 minutes before every meeting"], "gym"),
        (["schedule gym every day at 3pm", "remind me an hour after gym to eat"], "eat"),
    ],
)
async def test_after_a_clock_ran_ahead_all_rings_as_if_it_had_not(tmp_path, requests, words):
    heard = []
    for faulty in (False, True):
        async with open_harness(tmp_path / str(faulty)) as bot:
            for request in requests:
                await bot.say(request)
            if faulty:
                assert await away_and_back(bot) == []
            rings = [await bot.wait(hours=12) for _ in range(6)]
            heard.append([sum(words in str(sent) for sent in said) for said in rings])
    assert any(heard[0])
    assert all(0 <= faulty - sound <= 1 for sound, faulty in zip(*heard, strict=True))
    assert sum(heard[1]) - sum(heard[0]) <= 1


async def test_what_came_due_while_the_clock_was_away_rings_on_its_return(any_bot):
    await any_bot.say("remind me in 5 minutes to stir")
    await step(any_bot, days=30)
    [ring] = await step(any_bot, days=-30, minutes=10)
    assert "stir" in ring.text and "late" in ring.text


async def test_a_step_back_repeats_a_ring_once_unless_it_is_done(any_bot):
    await any_bot.say("remind me at 10am to call the bank")
    await any_bot.say("remind me at 10:05am to feed the cat")
    await any_bot.wait(minutes=70)
    await any_bot.press("Done")
    await step(any_bot, hours=-1)
    assert [sent.text for sent in await any_bot.wait(days=1)] == ["⏰ call the bank"]


async def test_a_snooze_keeps_its_length_whichever_clock_it_was_pressed_by(bot):
    await bot.say("remind me in 1 minute to stir")
    await bot.wait(minutes=2)
    await step(bot, days=9)
    await bot.press("Snooze 10")
    await step(bot, days=-9)
    assert await bot.wait(minutes=9) == []
    assert "stir" in await bot.wait(minutes=1)


async def test_a_ring_that_a_move_left_at_its_instant_outlasts_a_brief_step_back(bot):
    await bot.say("remind me every day at 8pm to take the pill")
    await bot.wait(days=1)
    await bot.work(lambda ctx: ctx.update_profile(zone="Asia/Tokyo"))
    await step(bot, days=-30)
    assert len(await step(bot, days=30)) == 1
    assert await bot.wait(hours=10, minutes=59) == []
    assert "pill" in await bot.wait(minutes=1)


async def test_a_clock_behind_the_platforms_still_counts_minutes_rightly(bot):
    await bot.say("remind me in 5 minutes to stir", sent_at=bot.clock.now() + timedelta(hours=3))
    assert "stir" in await bot.wait(minutes=5)


async def test_a_step_is_found_across_a_restart_and_only_admins_hear_of_it_once(storage):
    async with open_harness(**storage, admins=["boss"]) as bot:
        await bot.say("remind me every day at 10am to stretch")
        await step(bot, days=30)
    async with open_harness(**storage, now=START) as bot:
        said = await bot.wait(days=2)
    [notice] = said.to("boss")
    assert "went back by about 30 days" in notice.text
    assert [sent.text for sent in said.to("ana")] == ["⏰ stretch"] * 2


async def test_a_recovery_that_is_cut_off_is_finished_by_the_next_start(storage, monkeypatch):
    def put(ctx):
        once = Schedule.once(at := ctx.now + timedelta(hours=1), "UTC")
        for number in range(5):
            ctx.put(Reminder(title=f"task {number}", schedule=once, next_at=at, maker=ctx.owner.id))

    monkeypatch.setattr(clock_watch, "REWOUND_AT_ONCE", 2)
    async with open_harness(**storage) as bot:
        await bot.work(put)
        await step(bot, days=1)
        bot.clock.instant = START
        assert not await bot.services.database.run(
            ClockWatch(bot.services, bot.steward.scope).is_steady
        )
    async with open_harness(**storage) as bot:
        assert str(await bot.wait(hours=1)).count("task") == 5


async def test_a_replica_whose_clock_is_ahead_is_not_fought_but_is_undone_once_gone(bot):
    run = bot.services.database.run
    await bot.say("remind me every day at 10am to stretch")
    other = ClockWatch(bot.services, bot.steward.scope)

    async def look_ahead():
        bot.clock.instant += timedelta(days=5)
        await run(other.is_steady)
        bot.clock.instant -= timedelta(days=5)

    bot.users["boss"] = bot.user("boss").model_copy(update={"standing": "admin"})
    await bot.work(lambda _: None, "boss")
    for _ in range(4):
        await look_ahead()
        assert await step(bot, seconds=40) == []
    assert "went back by about 5 days" in await step(bot, seconds=61)


async def test_a_step_back_ends_the_waits_of_queued_messages(bot):
    await bot.work(lambda ctx: ctx.post(Result(text=Text.of("hello")), ctx.here))
    await bot.work(lambda ctx: ctx.tx.db.execute(tables.entries.update().values(ready_at=1e11)))
    assert await bot.wait(hours=1) == []
    assert "hello" in await step(bot, hours=-1)


async def test_nothing_expires_by_a_leap_until_it_has_stood_for_a_day(bot):
    watch, run = ClockWatch(bot.services, bot.steward.scope), bot.services.database.run
    await run(watch.is_steady)
    bot.clock.instant += timedelta(days=400)
    assert await run(watch.trusted_now) == START
    for hours in range(1, 25):
        await run(watch.is_steady)
        assert await run(watch.trusted_now) == START + timedelta(hours=hours - 1)
        bot.clock.instant += timedelta(hours=1)
    await run(watch.is_steady)
    assert bot.clock.now() - await run(watch.trusted_now) <= timedelta(hours=1)


async def test_a_running_steward_tells_of_both_steps_and_rings_on(tmp_path, monkeypatch):
    monkeypatch.setattr(alarm, "CHECK_SECONDS", 0.01)
    async with open_harness(tmp_path, admins=["boss"]) as bot:
        await bot.say("remind me in 1 minute to stir")
        bot.clock.instant += timedelta(minutes=1)
        async with running(bot) as texts:
            assert "stir" in await texts.get()
            bot.clock.instant += timedelta(hours=8)
            assert "leapt ahead by about 8 hours" in await texts.get()
            bot.clock.instant -= timedelta(hours=9)
            assert "went back by about 9 hours" in await texts.get()
            bot.clock.instant += timedelta(hours=1)
            assert "⏰ stir" in {await texts.get(), await texts.get()}
