"""Collecting points for the next meeting with someone."""

from steward.contracts.text import Text
from steward.domain.calendar import views
from steward.domain.team import people, talking_points
from steward.domain.team.talking_points import TalkingPoints
from steward.domain.todos import words
from steward.tools.context import ToolContext
from steward.tools.named import checked_title
from steward.tools.results import Ask, Refuse, Result
from steward.tools.tool import tool

MOST_POINTS = 50


@tool("Keep a point, or one a line, to raise at the next 1:1 or meeting with someone.")
def talking_point_add(
    ctx: ToolContext, who: str, text: str = "", any_meeting: bool = False
) -> Result:
    agenda = _agenda(ctx, who)
    if not (points := [checked_title(ctx, line) for line in words.lines(text)]):
        raise Ask(ctx.say("team.agenda_ask", name=agenda.name), "text")
    every = tuple(dict.fromkeys((*agenda.points, *points)))
    if len(every) > MOST_POINTS:
        raise Refuse(ctx.say("team.agenda_full", limit=MOST_POINTS))
    agenda = agenda.but(
        points=every, any_meeting=any_meeting and (agenda.any_meeting or not agenda.points)
    )
    return _shown(ctx, ctx.put(talking_points.rescheduled(ctx, agenda)))


@tool("Show the points kept for the next meeting with someone.", risk="read")
def talking_point_list(ctx: ToolContext, who: str) -> Result:
    if not (agenda := _agenda(ctx, who)).points:
        return Result(text=ctx.say("team.agenda_empty", name=agenda.name))
    return _shown(ctx, agenda)


@tool("Drop the points kept for the next meeting with someone.", for_model=False)
def talking_point_clear(ctx: ToolContext, who: str) -> Result:
    if not (agenda := _agenda(ctx, who)).points:
        raise Refuse(ctx.say("team.agenda_empty", name=agenda.name))
    ctx.remove(agenda)
    return Result(text=ctx.say("team.agenda_cleared", name=agenda.name))


def _agenda(ctx: ToolContext, who: str) -> TalkingPoints:
    """The other person need not use Steward."""
    person = people.one(ctx, who)[0] if people.is_named(ctx, who) else None
    if not (name := people.name_of(person) if person else checked_title(ctx, who.lstrip("@ "))):
        raise Ask(ctx.say("team.agenda_ask_who"), "who")
    blank = TalkingPoints(name=name, person=person.id if person else "", look_at=ctx.now)
    return ctx.mine.one(TalkingPoints, blank.key()) or blank


def _shown(ctx: ToolContext, agenda: TalkingPoints) -> Result:
    if meeting := talking_points.next_meeting(ctx, agenda):
        plan = ctx.say("team.agenda_comes", line=views.line(ctx, meeting))
    else:
        plan = ctx.say("team.agenda_no_meeting", name=agenda.name)
    return Result(text=Text.join("\n", [agenda.shown(ctx), plan]))
