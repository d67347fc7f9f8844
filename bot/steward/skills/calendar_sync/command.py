"""Reads what follows /connect."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

Kind = Literal["", "caldav", "google", "outlook", "feed"]

_KINDS: dict[Kind, str] = {
    "caldav": "caldav|icloud|apple|fastmail|nextcloud",
    "google": "google|gmail|谷歌",
    "outlook": "outlook|microsoft|office ?365|[mo]365|exchange|hotmail|微软",
    "feed": "ics|ical|feed|subscribe|订阅",
}
_ICLOUD = "https://caldav.icloud.com"
_SERVERS = {"icloud": _ICLOUD, "apple": _ICLOUD, "fastmail": "https://caldav.fastmail.com"}
_ADDRESS = re.compile(
    r"<?[a-z]{1,20}://\S+|(?<!\S)(?:localhost|[a-z\d-]+(?:\.[a-z\d-]+)+)(?:[:/]\S*)?(?!\S)", re.I
)
_USER = r'(?:["“]([^"”]+)["”]|(\S+?))'
_LOGINS = [
    re.compile(way, re.I | re.S)
    for way in (
        rf"\s*(?:user ?name|user|用户名)[ :：]+{_USER},?\s+(?:password|pass|密码)[ :：]+(\S.*)",
        rf"\s*{_USER}\s+(\S.*)",
        rf"\s*{_USER}:(\S+)",
    )
]
_IN_ADDRESS = re.compile(r"(?<=://)([^/:]+):([^/]+)@")


@dataclass(frozen=True, repr=False)
class ConnectCommand:
    kind: Kind
    url: str = ""
    username: str = ""
    password: str = ""
    revealing: bool = False
    """Whether anything was typed that others should not see."""


def read(words: str) -> ConnectCommand:
    address = _ADDRESS.search(words)
    lead = words[: address.start()] if address else words
    kind, named = _kind(lead)
    server = _SERVERS.get(named[0].lower(), "") if named else ""
    if address and ("://" in address[0] or not server):
        url, rest = address[0].strip("<>"), words[address.end() :]
    else:
        url, rest = server, words[named.end() :] if named else ""
        rest = re.sub(r"(?i)^\s*(calendars?|account|日历)(?!\S)", "", rest)
    revealing = bool(address or (kind == "caldav" and rest.strip()))
    if kind != "caldav" and url and re.search(r"[?&]state=", url):
        # The state, not the address, says which service the sign-in was for.
        return ConnectCommand("google", url, revealing=True)
    if kind == "caldav" and (inside := _IN_ADDRESS.search(url)):
        url, rest = url.replace(inside[0], "", 1), f'"{unquote(inside[1])}" {unquote(inside[2])}'
    login = next(filter(None, (way.fullmatch(rest.rstrip()) for way in _LOGINS)), None)
    if kind in ("", "caldav") and url and login:
        # Quotes around a password are part of it, unless they hold a space together.
        password = re.sub(r'^["“](.* .*)["”]$', r"\1", login[3])
        return ConnectCommand("caldav", url, login[1] or login[2], password, revealing=True)
    return ConnectCommand("feed" if url and kind != "caldav" else kind, url, revealing=revealing)


def _kind(lead: str) -> tuple[Kind, re.Match[str] | None]:
    found = {
        kind: re.search(rf"(?<![a-z])({names})(?![a-z])", lead, re.I)
        for kind, names in _KINDS.items()
    }
    named = [(match.start(), kind) for kind, match in found.items() if match]
    kind = min(named)[1] if named else ""
    return kind, found.get(kind)
