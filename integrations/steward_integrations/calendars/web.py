"""HTTP for addresses that people supply: bounded in time and size, and kept off private networks.

The address is judged as each socket is made, so a redirect or a second name lookup changes nothing.
"""

from __future__ import annotations

import asyncio
import json
import re
import socket
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TYPE_CHECKING, Any, Self, TypeVar

from yarl import URL

from steward.contracts.calendars import Down, OutcomeUnknown, Refused

if TYPE_CHECKING:
    from aiohttp import AddrInfoType, ClientHandlerType, ClientRequest, ClientResponse

MOST_BYTES = 10 * 1024 * 1024
MOST_REDIRECTS = 5
LONGEST_WAIT = 3600

T = TypeVar("T")
Json = dict[str, Any]

_WRITES = {"PUT", "POST", "PATCH", "DELETE"}
_REDIRECTS = {301, 302, 303, 307, 308}
_ICLOUD = (".icloud.com", ".icloud.com.cn")
_NAT64 = ip_network("64:ff9b::/96")
_INTERNET6 = ip_network("2000::/3")


@dataclass(frozen=True, repr=False)
class HttpResponse:
    url: URL
    """After any redirects."""
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    def json(self) -> Json:
        try:
            return dict(json.loads(self.body or b"{}"))
        except (ValueError, TypeError):
            raise Down("malformed answer") from None


@dataclass
class PageSize:
    """How many things to ask for at once. It shrinks when an answer is too large."""

    size: int

    async def fitting(self, fetch: Callable[[int], Awaitable[T]]) -> T:
        while True:
            try:
                return await fetch(self.size)
            except Refused as refused:
                if refused.reason != "too_large" or self.size == 1:
                    raise
                self.size = max(self.size // 4, 1)


class _PrivateAddress(OSError):
    pass


class Web:
    def __init__(self, allow_private: bool, timeout: float) -> None:
        self._allow_private = allow_private
        self._timeout = timeout

    async def __aenter__(self) -> Self:
        import aiohttp

        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(socket_factory=self._socket),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": "Steward"},
            middlewares=[_write_once],
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def request(
        self,
        method: str,
        url: URL,
        headers: Mapping[str, str],
        body: bytes | None = None,
        most: int = MOST_BYTES,
    ) -> HttpResponse:
        """Raises `Down` for an outage or a rate limit, and leaves other statuses to the caller."""
        import aiohttp

        lost = OutcomeUnknown if method in _WRITES else Down
        try:
            async with asyncio.timeout(self._timeout):
                page = await self._follow(method, url, dict(headers), body, most)
        except aiohttp.ClientConnectorError as error:
            if isinstance(error.__cause__, _PrivateAddress):
                raise Refused("private_address") from None
            raise Down(type(error).__name__) from None
        except ValueError:
            raise Refused("bad_address") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise lost(type(error).__name__) from None
        if page.status in (408, 423, 429, 503):
            asked = page.headers.get("Retry-After", "")
            wait = min(int(asked), LONGEST_WAIT) if asked.isdecimal() else 0
            raise Down(f"status {page.status}", wait)
        if page.status >= 500 and page.status != 507:
            raise lost(f"status {page.status}")
        return page

    async def _follow(
        self, method: str, url: URL, headers: dict[str, str], body: bytes | None, most: int
    ) -> HttpResponse:
        # aiohttp would turn a redirected PROPFIND or POST into a GET.
        for _ in range(MOST_REDIRECTS + 1):
            if url.scheme not in ("http", "https"):
                raise Refused("bad_address")
            async with self._session.request(
                method, url.with_user(None), headers=headers, data=body, allow_redirects=False
            ) as response:
                if response.status not in _REDIRECTS or "Location" not in response.headers:
                    content = await _read(response, most)
                    return HttpResponse(url, response.status, response.headers, content)
                target = url.join(URL(response.headers["Location"], encoded=True))
            if not same_site(url, target):
                headers.pop("Authorization", None)
            url = target
        raise Refused("bad_address")

    def _socket(self, address: AddrInfoType) -> socket.socket:
        family, kind, protocol, _, (host, *_) = address
        if not self._allow_private and not is_public(str(host)):
            raise _PrivateAddress
        return socket.socket(family, kind, protocol)


async def _write_once(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
    """aiohttp repeats a PUT whose connection broke, which would then look like a conflict."""
    import aiohttp

    try:
        return await send(request)
    except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError) as error:
        if request.method in _WRITES and not isinstance(error, aiohttp.ClientConnectorError):
            raise OutcomeUnknown(type(error).__name__) from None
        raise


async def _read(response: ClientResponse, most: int) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if max(len(body), response.content_length or 0) > most:
            raise Refused("too_large")
    return bytes(body)


def is_public(host: str) -> bool:
    address = ip_address(host)
    if isinstance(address, IPv6Address):
        if address in _NAT64 or address.ipv4_mapped:
            address = IPv4Address(address.packed[-4:])
        elif address.sixtofour or address.teredo or address not in _INTERNET6:
            return False
    return address.is_global and not address.is_multicast


def same_site(given: URL, other: URL) -> bool:
    """Whether a password meant for `given` may go to `other`, as iCloud's numbered hosts need."""
    if (given.scheme, given.host, given.port) == (other.scheme, other.host, other.port):
        return True
    if all(f".{each.host}".endswith(_ICLOUD) for each in (given, other)):
        return other.scheme == "https"  # Accounts in China live under the second domain.
    labels = (given.host or "").split(".")
    # Two short labels are more likely a registry, such as co.uk, than one owner's domain.
    has_parent = len(labels) > 2 and not labels[-1].isdigit() and len(labels[-2]) > 3
    site = ".".join(labels[1:] if has_parent else labels)
    return other.scheme == "https" and f".{other.host}".endswith(f".{site}")


def address(typed: str) -> URL:
    """An address as people paste it: bare, in brackets or quotes, or as webcal://."""
    text = re.sub(r"(?i)^webcals?://", "https://", typed.strip().strip("<>\"'“”"))
    try:
        url = URL(text if "://" in text else f"https://{text}")
    except ValueError:
        raise Refused("bad_address") from None
    if url.scheme not in ("http", "https") or not url.host or re.search(r"\s", url.host):
        raise Refused("bad_address")
    return url


def basic_auth(username: str, password: str) -> dict[str, str]:
    return {"Authorization": "Basic " + b64encode(f"{username}:{password}".encode()).decode()}
