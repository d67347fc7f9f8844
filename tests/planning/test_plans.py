"""Planning, as people talk about it. Today is Wednesday 10 March, 09:00 in New York."""

from datetime import timedelta

import pytest

from steward.domain.calendar import events
from steward.testing.harness import START

REPORT = "todo: write the report by friday, 2h"


async def say(bot, *lines):
    for line in lines:
        said = await (bot.press(line[1:-1]) if line.startswith("[") else bot.say(line))
    return said


async def blocks(bot, title=""):
    def read(ctx):
        found = events.agenda(ctx.mine, START, START + timedelta(days=30), START.tzinfo)
        return [
            f"{each.start:%a %H:%M}-{each.end:%H:%M} {each.title}"
            for each in found
            if each.is_block and title in each.title
        ]

    return await bot.work(read)


async def test_the_day_is_planned_around_the_meetings(any_bot):
    bot = any_bot
    await say(bot, "schedule standup today 10-11am", "schedule review today 2-4pm")
    await say(bot, "todo: write the report by tomorrow, 2h", "todo: sort the receipts")
    await say(bot, "add milk to my shopping list", "todo: put the bins out every friday")
    assert "I assumed 30 min for sort the receipts" in await bot.say("plan my day")
    assert await blocks(bot) == []
    await bot.wait(minutes=10)
    await bot.press("Confirm")
    planned = ["Wed 09:00-09:30 sort the receipts", "Wed 16:00-18:00 write the report"]
    assert await blocks(bot) == planned
    assert "report" in await bot.say("whats on my calendar today")
    for minutes in (0, 120, 320):
        await bot.wait(minutes=minutes)
        assert "nothing needs to move" in await bot.say("/plan")
    await bot.press("Undo")
    assert await blocks(bot) == []


async def test_what_does_not_fit_is_said_with_what_could_move(bot):
    await say(
        bot, "schedule offsite today 9:30am-5:30pm", "todo: write the report by 6pm today, 3h"
    )
    said = await bot.say("plan my day")
    assert "needs 3h, and only 1h fits" in said and "could move offsite" in said
    assert "due tomorrow" in await bot.press("write the")


async def test_what_cannot_wait_goes_before_what_is_important(bot):
    await say(bot, "schedule offsite today 10am-6pm", "schedule trip tomorrow 9am-6pm")
    await say(bot, "todo: strategy, 1h, p1", "todo: expenses by tomorrow, 1h, p3")
    assert "No room, but not due yet: strategy" in await say(bot, "plan my day", "[Confirm]")
    assert await blocks(bot) == ["Wed 09:00-10:00 expenses"]


async def test_long_work_is_split_over_the_week_with_breaks_and_lunch(bot):
    await say(bot, "todo: thesis, 9h", "plan my week", "[Confirm]")
    times = [each.removesuffix(" thesis") for each in await blocks(bot)]
    assert times == [
        *("Wed 09:00-11:00", "Wed 13:00-15:00", "Wed 15:15-17:15"),
        *("Thu 09:00-11:00", "Thu 13:00-14:00"),
    ]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("not the receipts", ["Wed 09:00-11:00 write the report"]),
        ("not 1", ["Wed 09:00-09:30 sort the receipts"]),
        (
            "report after lunch",
            ["Wed 09:00-09:30 sort the receipts", "Wed 13:00-15:00 write the report"],
        ),
        (
            "move the receipts to 4pm",
            ["Wed 09:00-11:00 write the report", "Wed 16:00-16:30 sort the receipts"],
        ),
        (
            "start with the receipts",
            ["Wed 09:00-09:30 sort the receipts", "Wed 09:45-11:45 write the report"],
        ),
        (
            "the receipts take 1h",
            ["Wed 09:00-11:00 write the report", "Wed 13:00-14:00 sort the receipts"],
        ),
    ],
)
async def test_a_plan_is_changed_in_words(bot, change, expected):
    await say(bot, REPORT, "todo: sort the receipts", "plan my day", change, "[Confirm]")
    assert await blocks(bot) == expected


async def test_a_plan_that_is_out_of_date_is_shown_again(bot):
    preview = await say(bot, REPORT, "plan my day")
    await bot.say("schedule standup today 10-11am")
    assert "out of date" in await bot.press("Confirm", on=preview[-1])
    assert await blocks(bot) == []


async def test_after_hours_the_plan_is_tomorrows(bot):
    await bot.wait(hours=10)
    await say(bot, REPORT, "plan my day", "[Confirm]")
    assert await blocks(bot) == ["Thu 09:00-11:00 write the report"]


async def test_a_block_gives_way_to_a_meeting_and_goes_when_its_todo_is_done(bot):
    await say(bot, REPORT, "plan my day", "[Confirm]")
    said = await bot.say("schedule all hands today 9:15am-1pm")
    assert "I moved your time for write the report" in said and "Book anyway" not in said
    assert await blocks(bot) == ["Wed 13:00-15:00 write the report"]
    await bot.say("mark the report as done")
    assert await blocks(bot) == []
    await bot.say("undo")
    assert await blocks(bot) == ["Wed 13:00-15:00 write the report"]


async def test_a_block_with_nowhere_to_go_says_so(bot):
    await say(bot, "todo: write the report by today, 2h", "plan my day", "[Confirm]")
    assert "found no other place" in await bot.say("schedule offsite today 9:15am-6pm")
    assert await blocks(bot) == []


async def test_a_block_that_was_moved_by_hand_stays_put(bot):
    await say(bot, REPORT, "plan my day", "[Confirm]", "move the report to 3pm")
    await say(bot, "schedule review today 4-5pm", "todo: urgent: audit by today, 4h")
    await say(bot, "plan my day", "[Confirm]")
    assert await blocks(bot, "report") == ["Wed 15:00-17:00 write the report"]
    assert "Fri Mar 12" in await bot.say("show my todos")


async def test_unfinished_work_is_offered_again_the_next_morning(bot):
    await say(bot, REPORT, "todo: sort the receipts", "plan my day", "[Confirm]")
    await bot.say("mark the receipts as done")
    assert not await bot.wait(hours=23)
    offer = await bot.wait(hours=1)
    assert "still open" in offer and "report" in offer and "receipts" not in offer
    await say(bot, "[Plan my day]", "[Confirm]")
    assert (await blocks(bot))[-1] == "Thu 09:00-11:00 write the report"


async def test_focus_time_is_kept_a_week_ahead_and_gives_way(bot):
    await say(bot, "keep two hours for deep work each day", "[Confirm]")
    await bot.say("schedule workshop tomorrow 9am-12pm")
    assert not await bot.wait(days=1)
    assert await blocks(bot) == [
        f"{day} {'13:00-15:00' if number == 1 else '09:00-11:00'} deep work"
        for number, day in enumerate(["Wed", "Thu", "Fri", "Mon", "Tue", "Wed"])
    ]
    await bot.say("stop deep work")
    assert await blocks(bot) == ["Wed 09:00-11:00 deep work"]


async def test_a_weekly_habit_is_spread_over_the_week(bot):
    await say(bot, "gym three times a week after lunch for 45 minutes", "[Confirm]")
    await bot.wait(days=4)
    assert (await blocks(bot))[3:] == [f"{day} 13:00-13:45 gym" for day in ("Mon", "Wed", "Fri")]
    assert "45 min, 3 times a week" in await bot.say("show my habits")


async def test_the_briefing_offers_the_plan_and_the_review_shows_what_slipped(bot):
    await say(bot, "todo: taxes by today", "todo: thesis, 1h", "todo: stamps", "/briefing")
    await say(bot, "[Plan my day]", "[Confirm]", "mark stamps as done", "move taxes to March 25")
    await bot.wait(days=2)
    review = str(await bot.say("review my week"))
    done, slipped = review.split("Slipped")
    assert "stamps" in done
    assert "(put off from Wed Mar 10)" in slipped and "(planned for Wed Mar 10)" in slipped


async def test_a_plan_asked_for_in_a_channel_stays_private(bot):
    await bot.say(REPORT)
    said = await bot.say("plan my day", chat="team")
    assert "report" in said.to("ana") and "report" not in said.to("team")


async def test_planning_in_chinese(bot):
    await say(bot, "待办：周五前写报告，2小时", "待办：整理发票", "每天留一小时深度工作", "[确认]")
    await say(bot, "规划我的一天", "不要发票", "报告放到午饭后", "[确认]")
    assert (await blocks(bot))[:2] == ["Wed 09:00-10:00 深度工作", "Wed 13:00-15:00 写报告"]
    assert await blocks(bot, "发票") == []


@pytest.mark.parametrize(
    ("said", "first"),
    [
        ("run three times a week for 30 minutes in the morning", "09:00-09:30 run"),
        ("swim twice a week for 45 minutes at 7am", "07:00-07:45 swim"),
        ("yoga twice a week for 30 minutes from 6-8pm", "18:00-18:30 yoga"),
    ],
)
async def test_a_habit_takes_both_a_length_and_a_time_of_day(bot, said, first):
    await say(bot, said, "[Confirm]")
    assert (await blocks(bot))[0][4:] == first


async def test_a_plan_can_be_confirmed_by_typing(bot):
    await say(bot, REPORT, "plan my day", "confirm")
    assert await blocks(bot) == ["Wed 09:00-11:00 write the report"]


async def test_time_is_found_for_one_todo_and_a_plan_is_cleared(bot):
    await say(bot, REPORT, "todo: book flights", "find time for the report tomorrow")
    await say(bot, "report after lunch", "[Confirm]")
    assert await blocks(bot) == ["Thu 13:00-15:00 write the report"]
    assert "nothing was changed" in await bot.say("clear today's plan")
    await bot.say("clear my plan")
    assert await blocks(bot) == []
    await bot.press("Undo")
    assert len(await blocks(bot)) == 1
    assert "book flights" in await bot.say("plan my day")


async def test_a_bare_name_and_time_changes_a_plan_only_straight_after_it(bot):
    said = await say(bot, "todo: call the dentist", "plan my day", "dentist tomorrow")
    assert "Left for the day that you named" in said and "no room" not in said
    assert "Your plan" not in await say(bot, "show my todos", "dentist today at 3pm")


async def test_a_plan_says_what_earlier_days_have_counted_for(bot):
    await say(bot, "todo: thesis, 9h", "plan my day", "[Confirm]")
    await bot.wait(days=1)
    assert "thesis had 7h 15 min on earlier days" in await bot.say("plan my day")


async def test_a_block_whose_chosen_hour_is_taken_stays_on_its_day(bot):
    await say(bot, "todo: slides, 90m", "plan tomorrow", "slides at 2pm", "[Confirm]")
    await bot.say("schedule talk tomorrow 2-3pm")
    assert await blocks(bot) == ["Thu 09:00-10:30 slides"]
