import logging

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from yarl import URL

from steward.app.webhooks import sign_in_routes
from steward.contracts.chat import Traits
from steward.skills.calendar_sync import command
from steward.skills.calendar_sync.models import Connection, Link
from steward.store.items import KINDS
from steward.testing import open_harness
from steward.testing.chat import ListChat
from tests.servers.radicale import PASSWORD, USER

ICLOUD = "https://caldav.icloud.com"
AGENDA = "what's on my calendar tomorrow?"


def connect(radicale, password=PASSWORD):
    return f"/connect caldav {radicale.url} {USER} {password}"


async def link(bot, user="ana"):
    [sent] = await bot.say("/connect google", user)
    return next(span.target for span in sent.reply.text.spans if span.style == "link")


async def kinds_holding(bot, secret):
    def search(ctx):
        kept = (item for kind in KINDS.values() for item in ctx.mine.all(kind))
        return {item.kind for item in kept if secret in item.model_dump_json()}

    return await bot.work(search)


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("/connect caldav https://d.org ana p w!", ("caldav", "https://d.org", "ana", "p w!")),
        ("/connect <https://d.org> a.b@c.de x", ("caldav", "https://d.org", "a.b@c.de", "x")),
        ('connect CalDAV d.example\n"Ana B"\n"p w"', ("caldav", "d.example", "Ana B", "p w")),
        ("/connect icloud ana@me.com a.b", ("caldav", ICLOUD, "ana@me.com", "a.b")),
        ("/connect caldav https://d.org ana:p:w", ("caldav", "https://d.org", "ana", "p:w")),
        ("/connect caldav https://a%40b:pw@d.org/x", ("caldav", "https://d.org/x", "a@b", "pw")),
        ("connect nextcloud d.org user: ana, password: pw", ("caldav", "d.org", "ana", "pw")),
        ("connect my iCloud calendar", ("caldav", ICLOUD, "", "")),
        ("/connect caldav https://d.org ana", ("caldav", "https://d.org", "", "")),
        ("/connect google https://g.example/a.ics", ("feed", "https://g.example/a.ics", "", "")),
        ("subscribe to webcal://d.example/a please", ("feed", "webcal://d.example/a", "", "")),
        ("127.0.0.1:1/?state=s&code=c", ("google", "127.0.0.1:1/?state=s&code=c", "", "")),
        ("连接谷歌日历", ("google", "", "", "")),
        ("/connect", ("", "", "", "")),
    ],
)
def test_the_command_is_read_as_people_type_it(words, read):
    assert command.read(words) == command.ConnectCommand(*read, command.read(words).revealing)


async def test_connecting_syncs_at_once_and_for_that_person_alone(bot, radicale):
    await radicale.put("call", "Supplier call")
    said = await bot.say(connect(radicale))
    assert "Connected Work, with 1 event.\nNew events go to Work." in said
    assert "Supplier call" in await bot.say(AGENDA)
    assert "Supplier call" not in await bot.say(AGENDA, "ben")


@pytest.mark.parametrize("opening", ["/connect", "connect", "/conect", "please connect my"])
async def test_a_password_is_kept_only_in_the_connection(bot, radicale, caplog, tmp_path, opening):
    caplog.set_level(logging.DEBUG)
    said = await bot.say(connect(radicale).replace("/connect", opening), message_id="typed")
    assert bot.chat.deleted == ["typed"]
    assert await kinds_holding(bot, PASSWORD) == {"connection"}
    assert PASSWORD not in f"{said} {caplog.text}"
    files = (path for path in (tmp_path / "home").rglob("*") if path.is_file())
    assert not any(PASSWORD.encode() in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("/connect", "connect caldav"),
        ("How do I connect my iCloud calendar?", "app password"),
        ("connect outlook", "Open this link"),
        ("连接日历", "应用专用密码"),
        ("add google calendar sync to my todo list", "Added"),
        ("connect google ads to the dashboard", "nothing was changed"),
    ],
)
async def test_a_message_with_no_secret_is_not_deleted(bot, text, answer):
    assert answer in await bot.say(text)
    assert bot.chat.deleted == []


async def test_credentials_sent_without_the_command_are_still_secret(bot, feed):
    await bot.say(f"http://127.0.0.1:{feed.port}/remote.php/dav ana hunter2", message_id="typed")
    assert (bot.chat.deleted, await kinds_holding(bot, "hunter2")) == (["typed"], set())


async def test_a_failed_attempt_keeps_nothing_and_says_why(bot, radicale):
    assert "didn't accept that user name" in await bot.say(connect(radicale, "hunter2"))
    assert "USER PASSWORD" in await bot.say(f"/connect caldav {radicale.url} hunter2")
    radicale.down = True
    assert "couldn't reach" in await bot.say(connect(radicale, "hunter2"))
    assert await kinds_holding(bot, "hunter2") == set()


async def test_a_password_typed_in_a_channel_is_not_used(bot, radicale):
    said = await bot.say(connect(radicale), chat="general", message_id="typed")
    assert "change the password" in said.to("general")
    assert (bot.chat.deleted, radicale.requests) == (["typed"], [])


async def test_private_addresses_need_the_operators_leave(tmp_path, radicale):
    async with open_harness(tmp_path) as bot:
        assert "STEWARD_ALLOW_PRIVATE_URLS" in await bot.say(connect(radicale))
        assert "isn't set up" in await bot.say("/connect google")
    assert radicale.requests == []


async def test_a_form_connects_where_the_platform_has_them(tmp_path, radicale, settings):
    chat = ListChat(Traits(platform="test", text_limit=4096, forms=True))
    async with open_harness(tmp_path, chat=chat, **settings) as bot:
        await bot.say("/connect")
        said = await bot.press("CalDAV", url=radicale.url, username=USER, password=PASSWORD)
        assert "Connected Work" in said
        assert await kinds_holding(bot, PASSWORD) == {"connection"}


async def test_a_feed_is_read_only_and_names_what_it_skips(bot, feed):
    await feed.put("a", "Offsite")
    await feed.put("b", "Mangled", "sometime")
    said = await bot.say(f"/connect {feed.url}")
    assert "Connected Team, with 1 event." in said
    assert "left it out: Mangled" in said
    assert "only read" in await bot.say("use Team for new events")
    await feed.put("c", "Retro")
    assert not await bot.wait(minutes=31)
    assert "Retro" in await bot.say(AGENDA)
    assert feed.downloads == 3


async def test_google_by_pasting_works_once_and_only_for_who_asked(bot, google):
    await google.put("call", "Supplier call")
    back = google.consent(await link(bot))
    assert "isn't yours" in await bot.say(back, "ben")
    assert "Connected Work, Holidays, with 1 event." in await bot.say(back)
    assert "already used" in await bot.say(back)
    assert await kinds_holding(bot, URL(back).query["code"]) == set()


async def test_a_google_link_lapses(bot, google):
    back = google.consent(await link(bot))
    await bot.wait(minutes=16)
    assert "expired" in await bot.say(back)


async def test_google_through_the_public_address(tmp_path, google, settings):
    async with open_harness(tmp_path, public_url="https://bot.example", **settings) as bot:
        back = URL(google.consent(await link(bot)))
        assert str(back.with_query(None)) == "https://bot.example/oauth/google"
        app = web.Application()
        app.add_routes(sign_in_routes(bot.services))
        async with TestClient(TestServer(app, host="127.0.0.1")) as browser:
            stranger = await browser.get(back.update_query(state="guess").relative())
            assert "expired" in await stranger.text()
            assert "Ana" in await (await browser.get(back.relative())).text()
        assert "Connected Work" in (await bot.wait(seconds=1)).to("ana")


async def test_a_revoked_grant_is_said_once_and_signing_in_again_sends_what_waited(bot, google):
    await bot.say(google.consent(await link(bot)))
    google.grants.clear()
    assert "withdrawn" in await bot.say("schedule dentist tomorrow at 2pm")
    assert not await bot.wait(hours=13)
    await bot.say(google.consent(await link(bot)))
    assert await google.titles() == ["dentist"]
    assert len(await bot.work(lambda ctx: ctx.mine.all(Connection))) == 1


async def test_new_events_go_to_the_chosen_calendar(bot, radicale):
    await radicale.add_calendar("Home")
    assert "New events go to Home." in await bot.say(connect(radicale))
    assert "New events go to Work." in await bot.press("Use Work")
    assert "Work" in await bot.say("schedule dentist tomorrow at 2pm")
    await bot.say("use the built-in calendar")
    await bot.say("schedule gym tomorrow at 6pm")
    assert (await radicale.titles(), await radicale.titles("home")) == (["dentist"], [])
    await bot.say("put new events in my home calendar")
    await bot.wait(minutes=6)
    assert "built-in" in await bot.press("Undo")


async def test_disconnecting_forgets_the_copy_and_leaves_the_calendar_alone(bot, google):
    await google.put("call", "Supplier call")
    await bot.say(google.consent(await link(bot)))
    google.down = True
    await bot.say("schedule dentist tomorrow at 2pm")
    assert "[Confirm]" in await bot.say("disconnect google")
    await bot.wait(minutes=6)
    google.down = False
    assert "dentist couldn't be saved in Work" in await bot.press("Confirm")
    said = await bot.say(AGENDA)
    assert ("dentist" in said, "Supplier call" in said) == (True, False)
    assert (await google.titles(), google.grants) == (["Supplier call"], set())
    assert await bot.work(lambda ctx: ctx.mine.all(Connection) + ctx.mine.all(Link)) == []


@pytest.mark.parametrize(
    "text", ["ana hunter2", "my caldav password is hunter2", "here's my calendar {url}hunter2.ics"]
)
async def test_a_secret_in_other_words_stays_out_of_the_history(bot, feed, text):
    await bot.say("/connect caldav")
    await bot.say(text.format(url=feed.url), message_id="typed")
    assert bot.chat.deleted == ["typed"]
    assert await kinds_holding(bot, "hunter2") <= {"connection"}


async def test_one_event_can_name_its_calendar(bot, radicale):
    await radicale.add_calendar("Home")
    await bot.say(connect(radicale))
    assert "Saved in Work" in await bot.say("add yoga to my work calendar saturday 9am")
    assert "built-in" in await bot.say("add walk to my built-in calendar sunday 5pm")
    assert "Which one" in await bot.say("schedule swim sunday 7pm on my personal calendar")
    await bot.press("Home")
    assert (await radicale.titles(), await radicale.titles("home")) == (["yoga"], ["swim"])


async def test_calendars_of_one_name_are_told_apart(bot, radicale, google):
    await bot.say(connect(radicale))
    assert "[Use Work (Google)]" in await bot.say(google.consent(await link(bot)))
    await bot.say("add yoga to my google calendar saturday 9am")
    assert await google.titles() == ["yoga"]


async def test_erasing_an_account_revokes_its_google_grant(bot, google):
    await bot.say(google.consent(await link(bot)))
    await bot.say("delete my account")
    assert google.grants
    await bot.press("Confirm")
    assert not google.grants
