"""What every calendar source must do."""

from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pytest
import recurring_ical_events
from icalendar import Calendar

from steward.contracts.calendars import (
    CalDavAccount,
    Conflict,
    Down,
    FeedAccount,
    GoogleAccount,
    OutcomeUnknown,
    Refused,
)
from steward_integrations.calendars import GoogleApp, Sources
from tests.servers.feed import FeedServer, calendar, event
from tests.servers.google import CLIENT_ID, CLIENT_SECRET, GoogleServer
from tests.servers.radicale import PASSWORD, USER, RadicaleServer

SERVERS = {"caldav": RadicaleServer, "google": GoogleServer, "feed": FeedServer}
LUNCH = calendar(event("lunch@steward", "Lunch\\, 午饭"))


@asynccontextmanager
async def connected(kind):
    async with SERVERS[kind]() as server:
        app = GoogleApp(CLIENT_ID, CLIENT_SECRET, api_url=server.url)
        if kind == "caldav":
            account = CalDavAccount(url=server.url, username=USER, password=PASSWORD)
        elif kind == "google":
            account = GoogleAccount(refresh_token=server.grant())
        else:
            account = FeedAccount(url=server.url)
        async with Sources(allow_private=True, google=app).open(account) as source:
            main = (await source.calendars())[0]
            yield SimpleNamespace(server=server, source=source, id=main.id, main=main)


@pytest.fixture(params=SERVERS)
async def it(request):
    async with connected(request.param) as connection:
        yield connection


@pytest.fixture(params=["caldav", "google"])
async def two_way(request):
    async with connected(request.param) as connection:
        yield connection


def titles(resources):
    events = (found for each in resources for found in Calendar.from_ical(each.ical).events)
    return sorted(str(found["SUMMARY"]) for found in events)


def etags(changes):
    return {each.href: each.etag for each in changes.changed}


def sittings(resource):
    found = recurring_ical_events.of(Calendar.from_ical(resource.ical)).between(2027, 2028)
    return sorted((each.start, str(each["SUMMARY"])) for each in found)


def edited(resource, ical):
    return resource.model_copy(update={"ical": ical})


async def test_the_main_calendar_has_its_name(it):
    assert (it.main.name, it.main.writable) in (("Work", True), ("Team", False))


async def test_changes_are_what_was_added_edited_and_removed(it):
    for uid in ("kept1", "edited", "removed", "kept2", "kept3"):
        await it.server.put(uid, uid)
    first = await it.source.changes(it.id, "", {})
    assert titles(first.changed) == ["edited", "kept1", "kept2", "kept3", "removed"]
    quiet = await it.source.changes(it.id, first.token, etags(first))
    assert (quiet.changed, quiet.removed) == ((), ())

    await it.server.put("edited", "renamed")
    await it.server.put("added", "added")
    await it.server.remove("removed")
    for token in (quiet.token, ""):
        second = await it.source.changes(it.id, token, etags(first))
        assert titles(second.changed) == ["added", "renamed"]
        assert titles(each for each in first.changed if each.href in second.removed) == ["removed"]


async def test_get_agrees_with_changes(it):
    await it.server.put("call", "Call")
    [listed] = (await it.source.changes(it.id, "", {})).changed
    assert await it.source.get(it.id, listed.href) == listed
    await it.server.remove("call")
    assert await it.source.get(it.id, listed.href) is None


async def test_an_outage_is_not_an_empty_calendar(it):
    it.server.down = True
    with pytest.raises(Down):
        await it.source.changes(it.id, "", {"held": "1"})


async def test_a_feed_takes_no_writes():
    async with connected("feed") as it:
        with pytest.raises(Refused, match="read_only"):
            await it.source.create(it.id, LUNCH)


async def test_own_writes_do_not_come_back_as_changes(two_way):
    it = two_way
    token = (await it.source.changes(it.id, "", {})).token
    made = await it.source.create(it.id, LUNCH)
    assert titles([made]) == ["Lunch, 午饭"]
    assert Calendar.from_ical(made.ical).events[0]["UID"] == "lunch@steward"
    assert not (await it.source.changes(it.id, token, {made.href: made.etag})).changed


async def test_a_retry_after_a_lost_answer_makes_no_second_event(two_way):
    it = two_way
    it.server.lose_answers = 1
    with pytest.raises(OutcomeUnknown):
        await it.source.create(it.id, LUNCH)
    made = await it.source.create(it.id, LUNCH)
    assert await it.server.titles() == ["Lunch, 午饭"]

    it.server.lose_answers = 1
    with pytest.raises(OutcomeUnknown):
        await it.source.delete(it.id, made.href, made.etag)
    await it.source.delete(it.id, made.href, made.etag)
    assert await it.server.titles() == []


async def test_a_deleted_event_can_be_made_again(two_way):
    it = two_way
    made = await it.source.create(it.id, LUNCH)
    await it.source.delete(it.id, made.href, made.etag)
    await it.source.create(it.id, LUNCH)
    assert await it.server.titles() == ["Lunch, 午饭"]


async def test_an_edit_made_elsewhere_is_never_overwritten(two_way):
    it = two_way
    await it.server.put("call", "Call")
    [stale] = (await it.source.changes(it.id, "", {})).changed
    mine = edited(stale, stale.ical.replace("SUMMARY:Call", "SUMMARY:Mine"))
    await it.server.put("call", "Theirs")
    with pytest.raises(Conflict):
        await it.source.update(it.id, mine)
    with pytest.raises(Conflict):
        await it.source.delete(it.id, stale.href, stale.etag)
    assert await it.server.titles() == ["Theirs"]
    await it.server.remove("call")
    with pytest.raises(Conflict):
        await it.source.update(it.id, mine)
    assert await it.server.titles() == []


async def test_an_event_becomes_all_day_with_a_place_and_a_guest(two_way):
    it = two_way
    made = await it.source.create(it.id, LUNCH)
    days = (";VALUE=DATE:20270311", ";VALUE=DATE:20270313")
    more = ("LOCATION:Porto", "ATTENDEE:mailto:ben@example.com")
    trip = calendar(event("lunch@steward", "Trip", *days, *more))
    [found] = Calendar.from_ical((await it.source.update(it.id, edited(made, trip))).ical).events
    assert (found.start, found.end) == (date(2027, 3, 11), date(2027, 3, 13))
    assert (found["LOCATION"], found["ATTENDEE"]) == ("Porto", "mailto:ben@example.com")


async def test_single_occurrences_are_moved_skipped_and_put_back(two_way):
    it = two_way

    def at(day, hour):
        return f";TZID=America/New_York:202703{day}T{hour:02}0000"

    def standup(*more):
        return event("daily", "Standup", at(12, 9), at(12, 10), "RRULE:FREQ=DAILY;COUNT=3", *more)

    def utc(day, hour):
        return datetime(2027, 3, day, hour, tzinfo=UTC)

    plain = [(utc(12, 14), "Standup"), (utc(13, 14), "Standup"), (utc(14, 13), "Standup")]
    made = await it.source.create(it.id, calendar(standup()))
    assert sittings(made) == plain

    late = event("daily", "Late", at(14, 11), at(14, 12), f"RECURRENCE-ID{at(14, 9)}")
    changed = await it.source.update(
        it.id, edited(made, calendar(standup(f"EXDATE{at(13, 9)}"), late))
    )
    assert sittings(changed) == [plain[0], (utc(14, 15), "Late")]
    assert sittings(await it.source.update(it.id, edited(changed, made.ical))) == plain
