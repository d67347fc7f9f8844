import pytest

from steward.domain.calendar.events import Event
from steward.store.catalog import WORTH_KEEPING
from steward.testing import open_harness
from tests.support.ics import calendar, event

WEEKLY = event("DTSTART:20270311T150000Z", "DURATION:PT30M", "RRULE:FREQ=WEEKLY;COUNT=3")
OLD = event("DTSTART;VALUE=DATE:20241028", uid="old", title="Harvest fair")


async def take(bot, data, **who):
    await bot.attach("team.ics", data, **who)
    return await bot.press("Confirm", **who)


async def test_a_file_is_previewed_then_imported_once(bot):
    data = calendar(WEEKLY, OLD, event("DTSTART:soon", uid="bad", title="Odd one"))
    preview = await bot.attach("team.ics", data)
    assert "Import 2 events" in preview
    assert "Skipped Odd one" in preview
    assert "Nothing" in await bot.say("/calendar")
    assert "Imported 2 events" in await bot.press("Confirm")
    assert "already on your calendar" in await bot.attach("again.ics", data)
    assert str(await bot.say("/calendar this month")).count("Standup") == 3
    past = await bot.say("what's on my calendar from 2024-10-26 to 2024-10-30?")
    assert "Oct 28, 2024\n1. All day: Harvest fair" in past


async def test_an_update_to_one_occurrence_keeps_the_series(bot):
    await take(bot, calendar(WEEKLY))
    moved = event("RECURRENCE-ID:20270318T150000Z", "DTSTART:20270319T150000Z")
    await take(bot, calendar(moved))
    agenda = await bot.say("/calendar this month")
    assert str(agenda).count("Standup") == 3
    assert "Fri Mar 19" in agenda


async def test_an_export_reads_back_for_someone_else(bot):
    await take(bot, calendar(WEEKLY))
    await bot.say("schedule retro; part 2 Friday at 3pm")
    await bot.say("schedule yoga every Monday at 7am")
    [sent] = await bot.say("export my calendar")
    await take(bot, sent.reply.file.content, user="ben")
    hers, his = [await bot.say("/calendar this month", user=user) for user in ("ana", "ben")]
    assert str(his) == str(hers)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * (10 * 2**20 + 1), "over 10 MB"),
        (b"<html>", "no calendar in it"),
        (calendar(), "no events"),
        (calendar(event("DTSTART:20270311T150000Z", "RRULE:FREQ=SECONDLY")), "too often"),
    ],
    ids=["large", "html", "empty", "endless"],
)
async def test_a_file_that_cannot_be_imported_names_the_cause(bot, data, cause):
    said = await bot.attach("team.ics", data)
    assert cause in said
    assert "[Confirm]" not in said


async def test_an_all_day_event_that_ends_as_it_starts_lasts_the_day(bot):
    await take(bot, calendar(event("DTSTART;VALUE=DATE:20270310", "DTEND;VALUE=DATE:20270310")))
    assert "Standup, today (Wed Mar 10), all day" in await bot.say("when is standup?")


async def test_outlooks_all_day_events_stay_days_in_any_zone(bot):
    edges = ("DTSTART;TZID=Tokyo Standard Time:20270316T000000", "DURATION:P1D")
    await take(bot, calendar(event(*edges, "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE")))
    assert "Tue Mar 16\n1. All day: Standup" in await bot.say("/calendar next week")


def many(count):
    return calendar(
        *(event("DTSTART:20270311T150000Z", uid=n, title=f"Talk {n}") for n in range(count))
    )


async def test_a_large_file_is_stored_in_steps_and_only_after_confirm(bot):
    assert "Import 110 events" in await bot.attach("team.ics", many(110))
    assert await bot.work(lambda ctx: ctx.mine.count(Event)) == 0
    assert "📅 Imported 110 events from team.ics." in await bot.press("Confirm")
    assert await bot.work(lambda ctx: ctx.mine.count(Event)) == 110


async def test_a_file_that_does_not_fit_is_refused_before_the_preview(tmp_path):
    async with open_harness(tmp_path, item_limit=5) as bot:
        assert "[Confirm]" not in await bot.attach("team.ics", many(6))


async def test_names_in_a_large_calendar_follow_changes_and_stay_their_owners(bot):
    await take(bot, many(WORTH_KEEPING + 1))
    assert "Talk 17," in await bot.say("when is talk 17?")
    assert "Talk 17" not in await bot.say("when is talk 17?", "ben")
    await bot.say("rename talk 17 to keynote")
    assert "keynote," in await bot.say("when is the keynote?")
    await bot.press("Undo")
    assert "Changed: Talk 17" in await bot.say("move talk 17 to Friday")
    await bot.say("delete my account")
    await bot.press("Confirm")
    assert not bot.services.database.catalogs
