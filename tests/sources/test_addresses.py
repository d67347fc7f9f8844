"""Addresses that people supply. Only servers that a test starts are ever contacted."""

import asyncio
import gzip
import logging

import pytest
from aiohttp import web
from yarl import URL

from steward.contracts.calendars import CalDavAccount, Down, FeedAccount, Refused, SignedOut
from steward_integrations.calendars import Sources
from steward_integrations.calendars import web as guard
from steward_integrations.calendars.feed import MOST_DOWNLOADED
from tests.servers.feed import FeedServer, calendar, event
from tests.servers.radicale import PASSWORD, USER


def caldav(url, password=PASSWORD):
    return CalDavAccount(url=url, username=USER, password=password)


async def names(account, allow_private=True, **options):
    async with Sources(allow_private, **options).open(account) as source:
        return [each.name for each in await source.calendars()]


async def changes(feed, known=None):
    async with Sources(allow_private=True).open(FeedAccount(url=feed.url)) as source:
        return await source.changes("feed", "", known or {})


def answers(**response):
    async def handler(request):
        return web.Response(**response)

    return handler


@pytest.mark.parametrize(
    "host",
    [
        "127.0.0.1",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.1.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "::",
        "fe80::1",
        "fd00::1",
        "fec0::1",
        "ff02::1",
        "::ffff:10.0.0.1",
        "::10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
    ],
)
def test_private_addresses_are_known_without_connecting(host):
    assert not guard.is_public(host)


@pytest.mark.parametrize("host", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::5db8:d822"])
def test_public_addresses_are_known_without_connecting(host):
    assert guard.is_public(host)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_a_private_address_gets_no_request(feed, host):
    url = f"http://{host}:{feed.port}/"
    for account in (FeedAccount(url=url), caldav(url)):
        with pytest.raises(Refused, match="private_address"):
            await names(account, allow_private=False)
    assert feed.requests == []


async def test_a_redirect_is_judged_afresh(feed, monkeypatch):
    verdicts = iter([True, False])
    monkeypatch.setattr(guard, "is_public", lambda host: next(verdicts))
    async with FeedServer() as inner:
        feed.handler = answers(status=302, headers={"Location": inner.url})
        with pytest.raises(Refused, match="private_address"):
            await names(FeedAccount(url=feed.url), allow_private=False)
        assert (len(feed.requests), inner.requests) == (1, [])


async def test_a_password_does_not_follow_a_redirect_to_another_site(feed):
    async with FeedServer() as other:
        feed.handler = answers(status=307, headers={"Location": other.url})
        assert await names(FeedAccount(url=feed.url.replace("//", "//ana:pw@"))) == ["Team"]
        assert "Authorization" in feed.requests[0].headers
        assert "Authorization" not in other.requests[0].headers


@pytest.mark.parametrize(
    ("given", "other", "same"),
    [
        ("https://caldav.example.com", "https://p42-caldav.example.com", True),
        ("https://caldav.icloud.com", "https://p213-caldav.icloud.com.cn", True),
        ("https://caldav.icloud.com.cn", "https://p213-caldav.icloud.com.cn", True),
        ("https://caldav.icloud.com.cn", "https://other.com.cn", False),
        ("http://example.com", "https://dav.example.com", True),
        ("https://dav.example.com", "http://dav.example.com", False),
        ("https://example.com", "https://badexample.com", False),
        ("https://example.co.uk", "https://other.co.uk", False),
    ],
)
def test_where_a_password_may_go(given, other, same):
    assert guard.same_site(URL(given), URL(other)) is same


@pytest.mark.parametrize("target", ["/again", "ftp://127.0.0.1/a.ics"])
async def test_redirects_must_end_on_the_web(feed, target):
    feed.handler = answers(status=302, headers={"Location": target})
    with pytest.raises(Refused, match="bad_address"):
        await names(FeedAccount(url=feed.url))


@pytest.mark.parametrize("typed", ["", "file:///a.ics", "https://", "my calendar", "http://a:b/"])
def test_what_is_no_web_address_is_refused(typed):
    with pytest.raises(Refused, match="bad_address"):
        guard.address(typed)


@pytest.mark.parametrize("typed", ["webcal://a.example/c", "<https://a.example/c>", "a.example/c "])
def test_addresses_are_read_as_pasted(typed):
    assert guard.address(typed) == URL("https://a.example/c")


async def test_size_is_counted_after_unpacking(feed):
    packed = gzip.compress(bytes(MOST_DOWNLOADED + 1), 1)
    feed.handler = answers(body=packed, headers={"Content-Encoding": "gzip"})
    with pytest.raises(Refused, match="too_large"):
        await names(FeedAccount(url=feed.url))


async def test_a_stalled_download_is_given_up(feed):
    finished = asyncio.Event()

    async def stall(request):
        response = web.StreamResponse()
        await response.prepare(request)
        await finished.wait()
        return response

    feed.handler = stall
    with pytest.raises(Down, match="Timeout"):
        await names(FeedAccount(url=feed.url), timeout=0.05)
    finished.set()


async def test_a_web_page_is_not_a_calendar(feed):
    feed.handler = answers(text="<html>Please sign in</html>")
    for account in (FeedAccount(url=feed.url), caldav(feed.url)):
        with pytest.raises(Refused, match="not_calendar"):
            await names(account)


async def test_half_a_feed_removes_nothing(feed):
    feed.handler = answers(text=calendar(event("a", "A"), event("b", "B"))[:-60])
    with pytest.raises(Down):
        await changes(feed)


async def test_a_feed_is_cut_by_uid_however_it_was_saved(feed):
    zone = "BEGIN:VTIMEZONE\r\nTZID:Ours\r\nEND:VTIMEZONE\r\n"
    text = calendar(event("a", "午饭", ";TZID=Ours:20270311T090000"), event("b", "B"), zone)
    feed.handler = answers(text=text)
    clean = await changes(feed)
    assert [zone in each.ical for each in clean.changed] == [True, False]

    restamped = text.replace("20270101T", "20270202T").replace("\r\n", "\n").encode("utf-8-sig")
    feed.handler = answers(body=restamped.replace(b"\xe5\x8d", b"\xe5\n \x8d"))
    again = await changes(feed, {each.href: each.etag for each in clean.changed})
    assert (again.changed, again.removed) == ((), ())


async def test_caldav_is_found_from_any_of_its_addresses(radicale):
    await radicale.add_calendar("Home")
    await radicale.add_calendar("Chores", holds="VTODO")
    for path in ("", "ana", ".well-known/caldav", ".web/"):
        assert await names(caldav(radicale.url + path)) == ["Home", "Work"]
    assert await names(caldav(radicale.url + "ana/work")) == ["Work", "Home"]


async def test_a_wrong_password_is_told_from_an_outage(radicale):
    with pytest.raises(SignedOut):
        await names(caldav(radicale.url, "wrong"))


async def test_caldav_answers_are_never_logged(radicale, feed, caplog):
    caplog.set_level(logging.DEBUG)
    await radicale.put("a b@c", "Biopsy")
    async with Sources(allow_private=True).open(caldav(radicale.url)) as source:
        [ctx] = await source.calendars()
        assert "Biopsy" in (await source.changes(ctx.id, "", {})).changed[0].ical
    feed.handler = answers(status=207, text="<multistatus>Biopsy")
    with pytest.raises(Down):
        await names(caldav(feed.url))
    assert "Biopsy" not in caplog.text
