"""Who is asking, what their day holds, and what the conversation has in mind."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from steward.domain.calendar import events
from steward.domain.calendar.freshness import stale_among
from steward.domain.calendar.occurrence import Occurrence
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.model.prompt_files import steering
from steward.store import memberships
from steward.store.owners import Owner
from steward.tools.named import Named
from steward.tools.turn_context import TurnContext

MOST_LINES = 8
"""Of each kind of item."""
MOST_NAMES = 20
LONGEST_NAME = 40
LONGEST_LINE = 160


def describe(ctx: TurnContext) -> list[str]:
    """In a channel it holds only what is the channel's."""
    lines = [f"Person: {_name(ctx.owner) or 'name unknown'} ({ctx.owner.role})."]
    if ctx.space:
        members = [m for m in memberships.members(ctx.tx, ctx.space) if m.profile.models]
        names = ", ".join(filter(None, map(_name, members[:MOST_NAMES])))
        lines.append(steering()["channel"].format(names=names))
    if agenda := list(_agenda(ctx)):
        lines += ["<today>", *agenda, "</today>"]
    else:
        lines.append(steering()["empty_day"])
    return lines


def _agenda(ctx: TurnContext) -> Iterator[str]:
    store, zone = ctx.ours or ctx.mine, ctx.times.present.zone
    start = datetime.combine(ctx.now.astimezone(zone).date(), time(), zone)
    end = start + timedelta(days=1)
    ringing = Reminder.during(ctx, store, start, end)
    due = Todo.during(ctx, store, None, end)
    happening = events.agenda(store, start, end, zone)
    for noun, count, lines in (
        ("event", len(happening), [_event(ctx, each) for each in happening[:MOST_LINES]]),
        ("reminder", len(ringing), [_line(ctx, each) for each in ringing[:MOST_LINES]]),
        ("todo", len(due), [_line(ctx, each) for each in due[:MOST_LINES]]),
    ):
        yield from (f"{noun}: {line}" for line in lines)
        if count > len(lines):
            yield f"({count - len(lines)} more)"
    if not ctx.ours and (stale := stale_among(ctx, [ctx.owner])):
        yield stale.plain


def _event(ctx: TurnContext, at: Occurrence) -> str:
    start, end = (each.astimezone(ctx.times.present.zone) for each in (at.start, at.end))
    span = "all day" if at.all_day else f"{start:%H:%M}-{end:%H:%M}"
    return f"{_short(at.title) if at.own else steering()['others_words']}, {span}"


def _line(ctx: TurnContext, item: Named) -> str:
    """Someone else's words are left out, since they would make every change wait for Confirm."""
    ctx.quoted_outside = False
    line = item.line(ctx).plain
    return steering()["others_words"] if ctx.quoted_outside else _short(line)


def _name(person: Owner) -> str:
    return _short(person.profile.name or person.profile.username, LONGEST_NAME)


def _short(text: str, most: int = LONGEST_LINE) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[:most] + "…"
