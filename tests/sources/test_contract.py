"""What every calendar source must do."""

from contextlib import asynccontextmanager, suppress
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
    OutlookAccount,
    Refused,
    SignedOut,
)
from steward.contracts.clock import SimulatedClock
from steward_integrations.calendars import GoogleApp, MicrosoftApp, Sources
from tests.servers.feed import FeedServer, calendar, event
from tests.servers.google import GoogleServer
from tests.servers.graph import GraphServer
from tests.servers.oauth import CLIENT_ID, CLIENT_SECRET
from tests.servers.radicale import PASSWORD, USER, RadicaleServer
from tests.support.ics import NOW

SERVERS = {
    "caldav": RadicaleServer,
    "google": GoogleServer,
    "outlook": GraphServer,
    "feed": FeedServer,
}
LUNCH = calendar(event("lunch@steward", "Lunch\\, 午饭"))


@asynccontextmanager
async def connected(kind):
    async with SERVERS[kind]() as server:
        client = (CLIENT_ID, CLIENT_SECRET, None, server.url)
        apps = {"google": GoogleApp(*client), "outlook": MicrosoftApp(*client)}
        if kind == "caldav":
            account = CalDavAccount(url=server.url, username=USER, password=PASSWORD)
        elif kind == "google":
            account = GoogleAccount(refresh_token=server.grant())
        elif kind == "outlook":
            account = OutlookAccount(refresh_token=server.grant())
        else:
            account = FeedAccount(url=server.url)
        async with Sources(True, clock=SimulatedClock(NOW), **apps).open(account) as source:
            main = (await source.calendars())[0]
            yield SimpleNamespace(server=server, source=source, id=main.id, main=main)


@pytest.fixture(params=SERVERS)
async def it(request):
    async with connected(request.param) as connection:
        yield connection


@pytest.fixture(params=["caldav", "google", "outlook"])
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
    back = await it.source.update(it.id, edited(changed, made.ical))
    # Outlook cannot bring a cancelled occurrence back, and its answer shows that.
    assert sittings(back) == (plain[::2] if isinstance(it.server, GraphServer) else plain)


async def test_a_series_move_that_is_cut_off_keeps_its_exceptions(two_way):
    def standup(hour):
        def at(day, hour):
            return f"202703{day}T{hour}0000Z"

        rule = ("RRULE:FREQ=DAILY;COUNT=3", f"EXDATE:{at(12, hour)}")
        late = event("daily", "Late", at(13, 20), at(13, 21), f"RECURRENCE-ID:{at(13, hour)}")
        return calendar(event("daily", "Standup", at(11, hour), at(11, hour + 1), *rule), late)

    it = two_way
    moved = edited(await it.source.create(it.id, standup(14)), standup(16))
    it.server.writes_left = 1
    with suppress(OutcomeUnknown):
        await it.source.update(it.id, moved)
    it.server.down, it.server.writes_left = False, None
    with suppress(Conflict):
        await it.source.update(it.id, moved)
    found = sittings(await it.source.get(it.id, moved.href))
    assert [f"{at:%d %H} {title}" for at, title in found] == ["11 16 Standup", "13 20 Late"]


async def test_an_event_ends_in_another_zone(two_way):
    times = (";TZID=America/New_York:20270311T180000", ";TZID=Asia/Tokyo:20270312T220000")
    made = await two_way.source.create(two_way.id, calendar(event("fly", "Flight", *times)))
    [found] = Calendar.from_ical(made.ical).events
    assert [f"{each:%H %z}" for each in (found.start, found.end)] == ["18 -0500", "22 +0900"]


async def test_finding_nothing_new_takes_one_request(it):
    await it.server.put("call", "Call")
    first = await it.source.changes(it.id, "", {})
    it.server.requests.clear()
    await it.source.changes(it.id, first.token, etags(first))
    assert len(it.server.requests) == 1


async def test_an_expired_token_still_finds_what_was_removed(two_way):
    it = two_way
    await it.server.put("kept", "Kept")
    await it.server.put("gone", "Gone")
    first = await it.source.changes(it.id, "", {})
    await it.server.remove("gone")
    it.server.expire_sync_tokens()
    second = await it.source.changes(it.id, first.token, etags(first))
    assert titles(each for each in first.changed if each.href in second.removed) == ["Gone"]
    assert not second.changed


async def test_throttling_says_how_long_and_a_revoked_grant_signs_out(two_way):
    it = two_way
    it.server.throttled = True
    with pytest.raises(Down) as outage:
        await it.source.create(it.id, LUNCH)
    assert (type(outage.value), outage.value.wait) == (Down, 600)
    it.server.throttled = False
    it.server.sign_out()
    with pytest.raises(SignedOut):
        await it.source.changes(it.id, "", {})
