"""Which occurrences of a series a call is about: this one, this and following, or all."""

from typing import Annotated

from pydantic import Field

from steward.dialogue.resolver import Resolved
from steward.dialogue.selection import points
from steward.domain.calendar import views, words
from steward.domain.calendar.lookup import EventView
from steward.domain.calendar.occurrence_cache import DAY
from steward.language import common
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Call, Ref, Refuse, Result

Which = Annotated[str, Field(description="e.g. standup, Friday's standup")]
Scope = Annotated[str, Field(description="of a series: `one`, `following` or `all`")]
Since = Annotated[str, Field(description="of a series: applies from this day on")]


def from_day(ctx: ToolContext, which: str, since: str) -> Resolved[EventView]:
    """What the words mean from that day on, which may be both halves of a split series."""
    ctx.times.period(since, "since")
    onward = {"when": since, "scope": "following"}
    if not points(which) and named.resolve(ctx, [EventView], which, **onward).items:
        return named.select(ctx, EventView, which, **onward)
    return named.select(ctx, EventView, which)


def scoped(ctx: ToolContext, view: EventView, scope: str, since: str = "") -> EventView:
    if since:
        return view.since(ctx, since)
    if words.has("just_one", scope):
        return view.within("one")
    if scope == "following" or words.has("following", scope):
        return view.within("following")
    whole = common.means("all", scope) or words.has("every", scope) or words.has("series", scope)
    return view.within("all") if whole else view


def ask_scope(ctx: ToolContext, view: EventView, asked: Call, following: bool = True) -> Ask:
    has_past = following and view.at.original - view.event.first >= DAY
    scopes = {"one": "just_one", "following": "following", "all": "every_one"}
    day, title = views.day(ctx, view.at.start.date()), views.title(ctx, view.title)
    key = "calendar.ask_scope_three" if has_past else "calendar.ask_scope"
    question = Result(
        text=ctx.say(key, title=title, day=day),
        choices=tuple(
            ctx.button(f"calendar.{label}", asked.but(which=view.within(scope).which))
            for scope, label in scopes.items()
            if has_past or scope != "following"
        ),
        about=Ref.to(view.within("one")),
        outside=not view.event.own,
    )
    return Ask(question, "scope")


def too_intricate(ctx: ToolContext, view: EventView) -> Refuse:
    return Refuse(ctx.say("calendar.too_intricate", title=views.title(ctx, view.title)))
