"""Cancelling the person's own events, and leaving other people's."""

from collections.abc import Iterator
from itertools import groupby

from steward.contracts.text import Text
from steward.domain.calendar import booking, edits, lookup, splits
from steward.domain.calendar.answers import Rsvp
from steward.domain.calendar.events import Calendar, Viewer
from steward.domain.calendar.freshness import stale_copies
from steward.domain.calendar.guests import DECLINED
from steward.domain.calendar.ical import EventResource
from steward.domain.calendar.lookup import EventView
from steward.skills.calendar.tools import invitations
from steward.skills.calendar.tools.scope import Scope, Since, ask_scope, from_day, scoped
from steward.tools import named
from steward.tools.context import ToolContext
from steward.tools.results import Result, call
from steward.tools.tool import tool


@tool("Cancel calendar events. `which` may be `all`; `when` narrows it.", about=EventView)
def calendar_delete(
    ctx: ToolContext, which: str = "", when: str = "", scope: Scope = "", since: Since = ""
) -> Result:
    picked = from_day(ctx, which, since).items if since else lookup.pick_all(ctx, which, when)
    found = [scoped(ctx, each, scope, since) for each in picked]
    homes = {each.id: each for each in ctx.mine.all(Calendar)}
    locked = {calendar_id for calendar_id, home in homes.items() if not home.writable}
    chosen = [each for each in found if each.event.calendar_id not in locked]
    if not chosen:
        booking.check_writable(ctx, found[0].event)
    mailing = [each for each in chosen if booking.mails(homes.get(each.event.calendar_id))]
    invited = {each.id for each in mailing if each.at.answer not in ("", DECLINED)}
    if len(chosen) == 1 and chosen[0].scope in (("", "following") if invited else ("",)):
        raise ask_scope(ctx, chosen[0], call("calendar_delete"), following=not invited)
    declined = [each for each in chosen if each.id in invited]
    doomed = [each for each in chosen if each.id not in invited]
    mailed = any(each.at.guests for each in mailing)
    notes = [*_who_hears(ctx, doomed, {each.id for each in mailing}), *stale_copies(ctx)]
    notes += [ctx.say("calendar.read_only_stay")] * (len(chosen) < len(found))
    preview = [_say(ctx, "shall_i_cancel", doomed), *notes, _say(ctx, "shall_i_leave", declined)]
    ctx.confirm(Text.join("\n", preview), [each.event for each in chosen])

    left = [each.but(at=each.at._replace(answer="", link="", guests=0)) for each in declined]
    receipt = Text.join("\n", [_say(ctx, "cancelled", doomed), _say(ctx, "left", left)])
    doomed.sort(key=lambda each: each.event.id)
    for _, group in groupby(doomed, lambda each: each.event.id):
        _cancel(ctx, list(group), notify=mailed)
    for each in declined:
        invitations.record(ctx, each, Rsvp(DECLINED))
    return Result(
        text=receipt,
        undo=not (mailed or any(_is_final(each, homes) for each in doomed)),
        outside=not all(each.event.own for each in chosen),
    )


def _is_final(view: EventView, homes: dict[str, Calendar]) -> bool:
    home = homes.get(view.event.calendar_id)
    return bool(home and view.scope == "one" and not home.restores_occurrences)


def _say(ctx: ToolContext, key: str, views: list[EventView]) -> Text:
    views = [each.as_target() for each in views]
    shown = views[0].line(ctx) if len(views) == 1 else named.summary(ctx, views)
    return ctx.say(f"calendar.{key}", count=len(views), events=shown) if views else Text()


def _who_hears(ctx: ToolContext, doomed: list[EventView], mailing: set[str]) -> Iterator[Text]:
    viewer, keys = Viewer(ctx.mine), set()
    for each in (each for each in doomed if each.at.guests):
        if viewer.is_anothers(each.at):
            keys.add("goes_ahead")
        else:
            keys.add("guests_told" if each.id in mailing else "guests_not_told")
    return (ctx.say(f"calendar.{key}") for key in sorted(keys))


def _cancel(ctx: ToolContext, of_one_event: list[EventView], notify: bool) -> None:
    event = of_one_event[0].event
    resource: EventResource | None = event.resource()
    as_guest = Viewer(ctx.mine).is_anothers(of_one_event[0].at)
    for each in of_one_event:
        if resource and each.scope == "one":
            edits.cancel_one(resource, each.at.original, ctx.now, as_guest)
        elif resource and each.scope == "following":
            resource = splits.before(resource, each.at.original, ctx.now, as_guest)
        else:
            resource = None
    if resource and resource.events:
        booking.save(ctx, event.calendar_id, resource, own=event.own, notify=notify)
    else:
        ctx.mine.remove(event)
