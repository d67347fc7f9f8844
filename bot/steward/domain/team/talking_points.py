"""What a person wants to raise at their next meeting with someone. Only they see it."""

import re
from datetime import UTC, datetime, timedelta
from typing import ClassVar, Self

from steward.contracts.clock import StepBack
from steward.contracts.text import Text
from steward.domain.calendar import events, views
from steward.domain.calendar.events import Calendar, Event
from steward.domain.calendar.lookup import EventView
from steward.domain.calendar.occurrence import Occurrence
from steward.domain.team.meetings import Meeting
from steward.domain.team_words import pattern
from steward.language.script import HAN, fold
from steward.store.items import Item
from steward.tools.context import ToolContext
from steward.tools.results import Result

LEAD = timedelta(minutes=10)
"""For a meeting that has no heads-up of its own."""
LAST_CALL = timedelta(hours=1)
"""An earlier heads-up shows the points, and leaves them to come again."""
LOOK_EVERY = timedelta(hours=1)
"""A connected calendar changes with no word to this skill."""
LOOK_RARELY = timedelta(days=30)
LOOK_AHEAD = timedelta(days=62)


class TalkingPoints(Item):
    kind: ClassVar[str] = "talking_points"
    name: str
    person: str = ""
    """Their id, if they use Steward."""
    any_meeting: bool = False
    """Otherwise the points wait for a 1:1, if there is one."""
    points: tuple[str, ...] = ()
    look_at: datetime

    def key(self) -> str:
        return self.person or fold(self.name)

    def due_at(self) -> datetime:
        return self.look_at

    def rewound(self, step: StepBack) -> Self:
        return self.but(look_at=step.since)

    def shown(self, ctx: ToolContext) -> Text:
        lines = (f"• {point}" for point in self.points)
        return Text.join("\n", [ctx.say("team.agenda_heading", name=self.name), *lines])


def next_meeting(ctx: ToolContext, agenda: TalkingPoints) -> Occurrence | None:
    """A meeting is with someone if one of the two invited the other, or its title names them."""
    own = ctx.directory.items(ctx.owner)
    invited = {
        each.event or each.origin
        for each in own.all(Meeting)
        if agenda.person in (each.organiser, *each.guests)
    }
    first_name = re.escape(fold(agenda.name).split()[0])
    named = re.compile(
        first_name if HAN.match(first_name) else rf"(?<![a-z]){first_name}(?![a-z'])"
    )
    found = [
        each
        for each in events.agenda(own, ctx.now, ctx.now + LOOK_AHEAD, ctx.times.present.zone)
        if not each.all_day and (each.event_id in invited or named.search(fold(each.title)))
        if each.start >= ctx.now - LEAD
    ]
    alone = [each for each in found if pattern("<one_on_one>").search(fold(each.title))]
    return next(iter(found if agenda.any_meeting else alone or found), None)


def rescheduled(ctx: ToolContext, agenda: TalkingPoints) -> TalkingPoints:
    connected = ctx.directory.items(ctx.owner).count(Calendar)
    latest = ctx.now + (LOOK_EVERY if connected else LOOK_RARELY)
    meeting = next_meeting(ctx, agenda)
    # A second after a heads-up with the same lead, which then brings the points itself.
    at = meeting.start - LEAD + timedelta(seconds=1) if meeting else latest
    return agenda.but(look_at=min(at, latest).astimezone(UTC))


def for_heads_up(ctx: ToolContext, meetings: list[Occurrence]) -> list[Text]:
    """Return the points for these meetings, and clear those whose meeting is about to start."""
    found, announced = [], {(each.event_id, each.start) for each in meetings}
    for agenda in ctx.mine.all(TalkingPoints):
        meeting = next_meeting(ctx, agenda)
        if meeting and (meeting.event_id, meeting.start) in announced:
            found.append(agenda.shown(ctx))
            if meeting.start - ctx.now <= LAST_CALL:
                ctx.remove(agenda)
    return found


def deliver(ctx: ToolContext, agenda: TalkingPoints) -> None:
    meeting = next_meeting(ctx, agenda)
    if not meeting or meeting.start - ctx.now > LEAD:
        ctx.put(rescheduled(ctx, agenda))
        return
    ctx.remove(agenda)
    heads_up = ctx.say("team.agenda_heads_up", line=views.line(ctx, meeting))
    text = Text.join("\n", [heads_up, agenda.shown(ctx)])
    ctx.notify(Result(text=text, listed=(EventView.ref(meeting),)))


def follow_changes(ctx: ToolContext) -> None:
    if any(isinstance(change.item, Event | Calendar) for change in ctx.changes):
        own = ctx.directory.items(ctx.owner)
        for agenda in own.all(TalkingPoints):
            if (moved := rescheduled(ctx, agenda)).look_at < agenda.look_at:
                own.put(moved)
