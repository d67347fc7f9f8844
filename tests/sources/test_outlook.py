from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from icalendar import Calendar

from steward.contracts.calendars import Down, OutlookAccount, Refused
from steward.contracts.clock import SimulatedClock
from steward_integrations.calendars import MicrosoftApp, Sources
from tests.servers.feed import calendar, event
from tests.servers.graph import MAIN, starts
from tests.servers.oauth import CLIENT_ID, CLIENT_SECRET, ME
from tests.support.ics import NOW

START = datetime(2027, 3, 31, 21, tzinfo=ZoneInfo("America/New_York"))
"""The last Wednesday of a month, and already the next month in UTC."""
TIMES = (";TZID=America/New_York:20270331T210000", ";TZID=America/New_York:20270331T220000")


def opened(graph, *keep, now=NOW):
    app = MicrosoftApp(CLIENT_ID, CLIENT_SECRET, api_url=graph.url)
    sources = Sources(outlook=app, clock=SimulatedClock(now))
    return sources.open(OutlookAccount(refresh_token=graph.grant()), *keep)


@pytest.fixture
async def source(graph):
    async with opened(graph) as outlook:
        yield outlook


async def held(source):
    first = await source.changes(MAIN, "", {})
    return first.token, {each.href: each.etag for each in first.changed}


async def test_a_colleagues_calendar_is_told_from_ones_own(source):
    found = [(each.name, each.shared, each.address) for each in await source.calendars()]
    assert found == [("Work", False, ME), ("Ben", True, ME)]


async def test_nothing_is_asked_with_a_refresh_token_that_could_not_be_stored(graph):
    async def keep(_grant):
        raise Down("no room")

    async with opened(graph, keep) as source:
        with pytest.raises(Down):
            await source.calendars()
    assert graph.requests == []


@pytest.mark.parametrize(
    "rule",
    [
        "DAILY;INTERVAL=3;COUNT=5",
        "DAILY;BYDAY=MO,TU,WE,TH,FR",
        "WEEKLY;INTERVAL=2;BYDAY=SU,WE",
        "WEEKLY;UNTIL=20270415T005959Z",
        "WEEKLY;UNTIL=20270415T010000Z;BYHOUR=21;BYMINUTE=0",
        "MONTHLY;BYMONTHDAY=-1",
        "MONTHLY;BYMONTHDAY=28,29,30,31;BYSETPOS=-1",
        "MONTHLY;BYDAY=-1WE",
        "MONTHLY;INTERVAL=3;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
        "YEARLY",
        "YEARLY;BYMONTH=3;BYDAY=-1WE",
    ],
)
async def test_a_repeat_means_the_same_there_and_back(graph, source, rule):
    made = await source.create(MAIN, calendar(event("a", "A", *TIMES, f"RRULE:FREQ={rule}")))
    back = Calendar.from_ical(made.ical).events[0]["RRULE"].to_ical().decode()
    expected = rrulestr(f"FREQ={rule}", dtstart=START)[:8]
    assert starts(graph.stored[made.href])[:8] == rrulestr(back, dtstart=START)[:8] == expected


@pytest.mark.parametrize(
    "line",
    [
        "RRULE:FREQ=HOURLY",
        "RRULE:FREQ=DAILY;BYHOUR=9,21",
        "RRULE:FREQ=MONTHLY",  # It skips the months with no 31st, which Outlook cannot.
        "RRULE:FREQ=MONTHLY;BYMONTHDAY=15,31",
        "RRULE:FREQ=MONTHLY;BYDAY=5WE",
        "RRULE:FREQ=YEARLY;BYMONTH=3,5",
        "RDATE:20270501T010000Z",
    ],
)
async def test_a_repeat_that_graph_cannot_hold_is_refused(graph, source, line):
    with pytest.raises(Refused, match="repeat"):
        await source.create(MAIN, calendar(event("a", "A", *TIMES, line)))
    assert graph.stored == {}


async def test_a_removed_occurrence_is_found_though_graph_names_no_series(graph, source):
    made = await source.create(MAIN, calendar(event("a", "A", *TIMES, "RRULE:FREQ=DAILY")))
    token, known = await held(source)
    await graph.remove(f"{made.href}#2027-04-02"[::-1])
    [series] = (await source.changes(MAIN, token, known)).changed
    assert "EXDATE;TZID=America/New_York:20270402T210000" in series.ical


async def test_moving_the_window_drops_only_what_is_long_past(graph, source):
    await graph.put("old", "Old")
    await graph.put("far", "Far")
    token, known = await held(source)
    await graph.put("far", "Far", "20320311T150000Z", "20320311T160000Z")
    async with opened(graph, now=NOW + timedelta(days=100)) as later:
        changes = await later.changes(MAIN, token, known)
    assert ([each.href for each in changes.changed], changes.removed) == (["far"], ("old",))
    assert graph.full_listings == 2


async def test_an_edit_keeps_what_icalendar_did_not_carry(graph, source):
    ben = {"emailAddress": {"address": "ben@example.com"}, "type": "optional"}
    await graph.put("call", "Call", categories=["Red"], showAs="oof", attendees=[ben])
    found = await source.get(MAIN, "call")
    ical = found.ical.replace("SUMMARY:Call", "SUMMARY:Sync\r\nATTENDEE:mailto:cy@example.com")
    await source.update(MAIN, found.model_copy(update={"ical": ical}))
    stored = graph.stored["call"]
    assert (stored["subject"], stored["categories"], stored["showAs"]) == ("Sync", ["Red"], "oof")
    assert (stored["attendees"][1], graph.mailed) == (ben, ["PATCH"])


async def test_each_new_refresh_token_is_stored(bot, graph):
    [sent] = await bot.say("/connect outlook")
    said = await bot.say(graph.consent(sent.text.split()[-1]))
    assert "Events in Ben are shown but leave you free" in said
    for _ in range(2):
        graph.access_tokens.clear()
        assert not await bot.wait(minutes=5)
    await bot.say("schedule dentist tomorrow at 2pm")
    when = datetime(2027, 3, 11, 19, tzinfo=UTC)
    assert await graph.sittings(NOW, START) == [(when, "dentist")]
