"""What a rota adds to its reminder's ring, and what its people are told."""

from datetime import datetime
from functools import partial
from itertools import islice

from steward.contracts.text import Text
from steward.domain.reminders.models import Reminder
from steward.domain.reminders.rota import Rota
from steward.domain.team import notifications, people
from steward.tools.context import ToolContext
from steward.tools.results import Choice, Ref, Result, call


def next_turn(ctx: ToolContext, reminder: Reminder) -> Reminder:
    """Move a ringing rota on, and tell the person on duty, who may not read the channel."""
    if not reminder.rota:
        return reminder
    found = (ctx.directory.with_access(each.id, ctx.owner) for each in reminder.rota.order)
    present = {person.id: person for person in found if person}
    rota = reminder.rota.advanced(present)
    if rota and rota.on_duty:
        # In the background, where the platform can be asked whether they are still a member.
        tell = call("rota_tell", space=ctx.owner.id, reminder=reminder.id)
        ctx.as_for(present[rota.on_duty.id]).later(tell)
    return reminder.but(rota=rota)


def whose_turn(ctx: ToolContext, reminder: Reminder) -> Text:
    if not ((rota := reminder.rota) and rota.on_duty):
        return Text()
    return ctx.say("team.rota_turn", name=rota.on_duty.name, next=rota.coming[0].name)


def swap_buttons(ctx: ToolContext, reminder: Reminder) -> tuple[Choice, ...]:
    swap = call("rota_swap", which=reminder.which)
    return (ctx.button("team.swap_button", swap, keep=True),) if reminder.rota else ()


def turns(reminder: Reminder) -> list[tuple[str, str, datetime]]:
    """Return the id, name and time of each coming turn, starting with one that is still open."""
    if not (rota := reminder.rota):
        return []
    times = (
        [
            reminder.next_at,
            *islice(reminder.schedule.occurrences(reminder.next_at), len(rota.coming)),
        ]
        if reminder.next_at
        else []
    )
    pairs = [*zip(rota.coming, times, strict=False)]
    if rota.on_duty and reminder.rang_at:
        pairs.insert(0, (rota.on_duty, reminder.rang_at))
    return [(member.id, member.name, at) for member, at in pairs]


def follow_changes(ctx: ToolContext) -> None:
    """Tell whoever was put on a rota, taken off it or swapped, by Undo too."""
    for change in ctx.changes:
        before, after = (
            c if isinstance(c, Reminder) else None for c in (change.before, change.after)
        )
        old, new = (each.rota if each else None for each in (before, after))
        if old == new or not isinstance(reminder := change.item, Reminder):
            continue
        was, now = (_first_turns(each) if each else {} for each in (before, after))
        space = ctx.directory.get(reminder.owner, lock=False)
        for person_id in {*was, *now} - {ctx.owner.id}:
            person = space and ctx.with_access(person_id, space)
            at = now.get(person_id)
            if person and at != was.get(person_id) and not people.has_muted(ctx, person):
                news = _what_happened(person_id, old, new)
                notifications.tell(ctx, person, partial(_news, ctx, news, reminder, at), at)


def _what_happened(person_id: str, old: Rota | None, new: Rota | None) -> str:
    if not (new and new.has(person_id)):
        return "rota_left" if new else "rota_ended"
    if not (old and old.has(person_id)):
        return "rota_joined"
    return "rota_swapped" if old.order == new.order else "rota_shifted"


def _first_turns(reminder: Reminder) -> dict[str, datetime]:
    return {person_id: at for person_id, _, at in reversed(turns(reminder))}


def _news(
    ctx: ToolContext, news: str, reminder: Reminder, at: datetime | None, theirs: ToolContext
) -> Result:
    values = {"name": people.name_of(ctx.owner), "when": theirs.times.describe(at) if at else ""}
    text = theirs.say(f"team.news_{news}", title=reminder.title, **values)
    return Result(text=text, about=Ref.to(reminder) if at else ())
