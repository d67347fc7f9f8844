"""The person's answer to someone else's meeting, as a change to it and as a file to forward."""

from __future__ import annotations

from collections.abc import Container
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from steward.contracts.calendars import NOTE_PARAMETER, PROPOSAL_PARAMETER
from steward.contracts.messages import File
from steward.domain.calendar import edits, ical
from steward.domain.calendar.availability import Stretch
from steward.domain.calendar.guests import DECLINED, UNANSWERED, address_of, invited_to
from steward.domain.calendar.ical import EventResource, values

if TYPE_CHECKING:
    from icalendar import Component


@dataclass(frozen=True)
class Rsvp:
    answer: str
    """A PARTSTAT."""
    note: str = ""
    proposal: Stretch | None = None


def give(
    resource: EventResource, original: int | None, me: Container[str], rsvp: Rsvp
) -> list[Component]:
    """Answer for the occurrence at `original`, or with None for all. Return what was changed.

    The organiser's stamp stays, to tell which of their later files are newer.
    """
    parts = resource.events if original is None else [edits.override_for(resource, original)]
    first_answer = resource.master and _answers(resource.master, me) == {UNANSWERED}
    if original is None and first_answer and rsvp.answer != DECLINED:
        # A date that was answered by itself keeps that answer.
        parts = [each for each in parts if _answers(each, me) <= {UNANSWERED}]
    proposal = "/".join(edge.isoformat() for edge in rsvp.proposal or ())
    said = {"PARTSTAT": rsvp.answer, NOTE_PARAMETER: rsvp.note, PROPOSAL_PARAMETER: proposal}
    for event in parts:
        for guest in (each for each in values(event, "ATTENDEE") if address_of(each) in me):
            for name in (*said, "RSVP"):
                guest.params.pop(name, None)
            guest.params.update({name: value for name, value in said.items() if value})
    return parts


def _answers(event: Component, me: Container[str]) -> set[str]:
    return {each.answer for each in invited_to(event) if each.address in me}


def as_file(
    resource: EventResource, parts: list[Component], me: Container[str], rsvp: Rsvp, now: datetime
) -> File:
    """The message of RFC 5546 that a calendar with mail would have sent."""
    message = EventResource(deepcopy(parts), resource.zones)
    for event in message.events:
        mine = [each for each in values(event, "ATTENDEE") if address_of(each) in me]
        event.pop("ATTENDEE", None)
        event.subcomponents = []
        edits.stamp(event, now, moved=False)
        for guest in mine[:1]:
            event.add("ATTENDEE", guest)
        if rsvp.note:
            ical.put(event, "COMMENT", rsvp.note)
        if rsvp.proposal:
            ical.put_span(event, *(edge.astimezone(UTC) for edge in rsvp.proposal))
    text = ical.publish([message.text], "COUNTER" if rsvp.proposal else "REPLY")
    return File(name="answer.ics", content=text.encode())
