"""Who is in a meeting, what they have answered, and how to join it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from steward.domain.calendar.ical import values

if TYPE_CHECKING:
    from icalendar import Component

ACCEPTED, DECLINED, TENTATIVE, UNANSWERED = "ACCEPTED", "DECLINED", "TENTATIVE", "NEEDS-ACTION"

_LINK_FIELDS = ("CONFERENCE", "X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL")
_LINK = re.compile(r"https://[^\s<>\"'()\[\]，。；）]{1,1500}(?<![.,;])")
# An invitation's notes also link to help pages, agendas and privacy policies.
_MEETING_LINK = re.compile(
    r"https://(?:meet\.[\w.-]+/|teams\.(?:microsoft|live)\.com/(?:l/meetup-join|meet)/"
    r"|(?:[\w-]+\.)*(?:zoom\.(?:us|com)/(?:j|my|w)/|webex\.com/(?:meet|join|[\w-]+/j\.php)"
    r"|whereby\.com/|meeting\.tencent\.com/|voovmeeting\.com/|vc\.feishu\.cn/j/))",
    re.I,
)


class Guest(NamedTuple):
    address: str
    name: str = ""
    answer: str = UNANSWERED

    @property
    def label(self) -> str:
        return self.name or self.address


def address_of(person: object) -> str:
    return str(person).lower().removeprefix("mailto:")


def invited_to(event: Component) -> tuple[Guest, ...]:
    return tuple(map(_guest, values(event, "ATTENDEE")))


def host_of(event: Component) -> Guest | None:
    return next(map(_guest, values(event, "ORGANIZER")), None)


def link_of(event: Component) -> str:
    """Return the address at which to join the meeting, or nothing."""

    def links(*names: str) -> list[str]:
        given = (str(value) for name in names for value in values(event, name))
        return [link for text in given for link in _LINK.findall(text)]

    in_text = filter(_MEETING_LINK.match, links("LOCATION", "URL", "DESCRIPTION"))
    return next(iter([*links(*_LINK_FIELDS), *in_text]), "")


def _guest(person: Any) -> Guest:
    parameters = getattr(person, "params", {})
    name = " ".join(str(parameters.get("CN", "")).split())
    return Guest(address_of(person), name, str(parameters.get("PARTSTAT", UNANSWERED)).upper())
