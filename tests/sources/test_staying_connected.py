"""Large answers, throttling, the operator's mistakes, and giving grants up."""

import pytest
from yarl import URL

from steward.app.checks import Checks
from steward.contracts.calendars import Refused
from steward.contracts.errors import SetupError
from steward.contracts.messages import Notice
from steward.skills.calendar_sync.models import Connection
from steward.tools.upkeep import Upkeep
from steward_integrations.calendars import feed as feeds
from steward_integrations.calendars import web
from tests.servers.oauth import CLIENT_SECRET
from tests.servers.radicale import PASSWORD, USER

AGENDA = "what's on my calendar tomorrow?"
LAST_YEAR = ("20260311T150000Z", "20260311T160000Z")


async def sign_in(bot, server, service):
    [sent] = await bot.say(f"/connect {service}")
    return await bot.say(server.consent(sent.text.split()[-1]))


async def doctor(bot):
    try:
        return await dict(Checks(bot.services.settings))["Calendars"]()
    except SetupError as error:
        return f"✗ {error}"


@pytest.fixture
def small_answers(monkeypatch):
    read = web._read
    monkeypatch.setattr(web, "_read", lambda response, _most: read(response, 2500))


async def test_caldav_narrows_its_listing_and_skips_one_huge_event(bot, radicale, small_answers):
    for number in range(12):
        await radicale.put(f"old{number}", "Old", *LAST_YEAR)
    for name in ("a", "b", "c", "d"):
        await radicale.put(name, f"Call {name}")
    await radicale.put("huge", "Huge", "20270311T150000Z", "20270311T160000Z", "X-A:" + "x" * 3000)
    said = await bot.say(f"/connect caldav {radicale.url} {USER} {PASSWORD}")
    assert "with 4 events" in said
    assert "couldn't read one event" in said


async def test_pages_shrink_until_they_fit():
    async def fetch(size):
        if size > 70:
            raise Refused("too_large")
        return size

    assert await web.PageSize(1000).fitting(fetch) == 62


async def test_a_large_feed_leaves_out_what_is_long_past(bot, feed, monkeypatch):
    monkeypatch.setattr(feeds, "MOST_BYTES", 100)
    await feed.put("old", "Old", *LAST_YEAR)
    await feed.put("ended", "Ended", *LAST_YEAR, "RRULE:FREQ=DAILY;UNTIL=20260401T000000Z")
    await feed.put("yearly", "Anniversary", *LAST_YEAR, "RRULE:FREQ=YEARLY")
    assert "with 1 event." in await bot.say(f"/connect {feed.url}")
    assert "Anniversary" in await bot.say(AGENDA)


async def test_a_throttling_service_is_left_alone_for_as_long_as_it_asks(bot, graph):
    await sign_in(bot, graph, "outlook")
    graph.throttled = True
    assert "isn't there yet" in await bot.say("schedule dentist tomorrow at 2pm")
    graph.throttled = False
    graph.requests.clear()
    await bot.say("/sync")
    await bot.wait(minutes=9)
    assert graph.requests == []
    assert "all your changes are there" in await bot.wait(minutes=2)


async def test_doctor_finds_a_wrong_secret_and_a_wrong_redirect(bot, google, graph):
    assert "Microsoft answers. Redirect address: http://localhost:1" in await doctor(bot)
    google.redirects, graph.secret = [], "another"
    found = await doctor(bot)
    assert "Google does not know the redirect address. Register http://127.0.0.1:1" in found
    assert "rejects MICROSOFT_CLIENT_ID or MICROSOFT_CLIENT_SECRET" in found


async def test_a_disabled_api_and_an_app_in_testing_reach_the_person_and_doctor(bot, google):
    google.api_enabled = False
    assert "API isn't enabled" in await sign_in(bot, google, "google")
    assert "API is off" in await doctor(bot)
    google.api_enabled = google.testing = True
    assert "sign you out within 7 days" in await sign_in(bot, google, "google")
    found = await doctor(bot)
    assert ("API is off" in found, "in testing" in found) == (False, True)


async def test_an_expired_secret_is_said_once_and_is_no_sign_out(bot, graph):
    await sign_in(bot, graph, "outlook")
    graph.secret = "another"
    graph.access_tokens.clear()
    assert "client id and secret" in await bot.wait(minutes=5)
    assert not await bot.wait(minutes=20)
    graph.secret = CLIENT_SECRET
    await bot.wait(minutes=5)
    assert "✗" not in await doctor(bot)


async def test_a_tenant_that_wants_an_admins_consent_is_named(bot, graph):
    [sent] = await bot.say("connect my microsoft 365 calendar")
    back = URL(graph.consent(sent.text.split()[-1])).without_query_params("code")
    said = await bot.say(str(back.update_query(error="consent_required")))
    assert "admin has to approve" in said


async def test_uninstalling_drops_every_grant(bot, google, graph):
    await sign_in(bot, google, "google")
    await sign_in(bot, graph, "outlook")
    await bot.deliver(Notice(kind="uninstalled", **bot.envelope("ana")))
    await bot.services.provide(Upkeep).remove_expired(bot.clock.now())
    await bot.deliver(Notice(kind="installed", **bot.envelope("ana")))
    held = await bot.work(lambda ctx: ctx.mine.all(Connection))
    assert (google.grants, [each.account.refresh_token for each in held]) == (set(), ["", ""])
    assert "sign in again" in await bot.wait(minutes=5)
