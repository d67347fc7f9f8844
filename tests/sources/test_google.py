import pytest
from yarl import URL

from steward.contracts.calendars import Conflict, Down, GoogleAccount, Refused, SignedOut
from steward_integrations.calendars import GoogleApp, Sources
from tests.servers.feed import calendar, event
from tests.servers.google import HOLIDAYS
from tests.servers.oauth import CLIENT_ID, CLIENT_SECRET, ME

VERIFIER = "v" * 43
DAILY = ("20270311T150000Z", "20270311T160000Z", "RRULE:FREQ=DAILY")


@pytest.fixture
def app(google):
    return GoogleApp(CLIENT_ID, CLIENT_SECRET, api_url=google.url)


@pytest.fixture
async def source(google, app):
    async with Sources(google=app).open(GoogleAccount(refresh_token=google.grant())) as opened:
        yield opened


async def held(source):
    first = await source.changes(ME, "", {})
    return first.token, {each.href: each.etag for each in first.changed}


async def test_a_code_works_once_and_only_with_its_verifier(google, app):
    def code():
        return URL(google.consent(app.link("state", VERIFIER))).query["code"]

    with pytest.raises(SignedOut):
        await app.finish(code(), "w" * 43)
    account = (await app.finish(used := code(), VERIFIER)).grant
    assert google.grants == {account.refresh_token}
    with pytest.raises(SignedOut):
        await app.finish(used, VERIFIER)


async def test_consent_without_the_calendar_is_no_sign_in(google, app):
    back = google.consent(app.link("state", VERIFIER), scope="openid")
    with pytest.raises(SignedOut):
        await app.finish(URL(back).query["code"], VERIFIER)


async def test_unticked_calendars_are_left_out(source):
    found = [(each.name, each.writable, each.address) for each in await source.calendars()]
    assert found == [("Work", True, ME), ("Holidays", False, ME)]
    with pytest.raises(Refused, match="read_only"):
        await source.create(HOLIDAYS, calendar(event("a", "A")))


async def test_access_is_reused_then_refreshed_until_the_grant_is_revoked(google, source):
    await source.calendars()
    assert len(google.access_tokens) == 1
    google.access_tokens.clear()
    assert await source.calendars()
    google.grants.clear()
    with pytest.raises(SignedOut):
        await source.calendars()


async def test_a_rate_limit_is_an_outage(google, source):
    google.rate_limited = True
    with pytest.raises(Down):
        await source.create(ME, calendar(event("a", "A")))


async def test_an_expired_sync_token_still_finds_what_was_removed(google, source):
    await google.put("kept", "Kept")
    await google.put("gone", "Gone")
    token, known = await held(source)
    await source.changes(ME, token, known)
    assert google.full_listings == 1
    await google.remove("gone")
    google.expire_sync_tokens()
    changes = await source.changes(ME, token, known)
    assert (changes.changed, changes.removed, google.full_listings) == ((), ("gone",), 2)


async def test_a_change_to_one_occurrence_brings_the_whole_series(google, source):
    await google.put("daily", "Standup", *DAILY)
    google.change("daily_20270312T150000Z", summary="Demo")
    token, known = await held(source)
    before = await source.get(ME, "daily")
    await google.remove("daily_20270313T150000Z")
    [series] = (await source.changes(ME, token, known)).changed
    assert "SUMMARY:Demo" in series.ical
    assert "20270313T150000" in series.ical.partition("EXDATE")[2].splitlines()[0]
    with pytest.raises(Conflict):
        await source.update(ME, before)
    await google.remove("daily")
    changes = await source.changes(ME, token, known)
    assert (changes.changed, changes.removed) == ((), ("daily",))


async def test_an_invitation_to_one_occurrence_is_an_event(google, source):
    token, known = await held(source)
    await google.put("theirs_20270311T150000Z", "Guest spot")
    google.change("theirs_20270311T150000Z", recurringEventId="theirs")
    [found] = (await source.changes(ME, token, known)).changed
    assert "SUMMARY:Guest spot" in found.ical


async def test_an_edit_keeps_what_icalendar_did_not_carry(google, source):
    ben = {"email": "ben@example.com", "responseStatus": "accepted", "comment": "late"}
    rules = ["EXDATE;TZID=Europe/Lisbon:20270312T150000,20270313T150000", "RRULE:FREQ=DAILY"]
    await google.put("call", "Call", *DAILY[:2], *rules)
    google.change("call", colorId="5", attendees=[ben])
    found = await source.get(ME, "call")
    ical = found.ical.replace("SUMMARY:Call", "SUMMARY:Sync\r\nATTENDEE:mailto:cy@example.com")
    await source.update(ME, found.model_copy(update={"ical": ical}), notify=True)
    [stored] = google.stored[ME].values()
    assert (stored["summary"], stored["colorId"], stored["recurrence"]) == ("Sync", "5", rules)
    assert stored["attendees"] == [{"email": "cy@example.com"}, ben]
    assert google.mailed == ["PATCH"]


async def test_a_floating_time_takes_the_calendars_zone_and_nobody_is_mailed(google, source):
    await source.create(ME, calendar(event("a", "A", "20270311T090000", "20270311T100000")))
    [stored] = google.stored[ME].values()
    assert stored["start"]["dateTime"] == "2027-03-11T14:00:00+00:00"
    assert google.mailed == []


async def test_a_declined_invitation_leaves_the_time_free(google, source):
    await google.put("party", "Party")
    google.change("party", attendees=[{"email": ME, "self": True, "responseStatus": "declined"}])
    assert "TRANSP:TRANSPARENT" in (await source.get(ME, "party")).ical
