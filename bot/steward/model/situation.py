"""Who is asking, what their day holds, and what the conversation has in mind."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from steward.contracts.calls import Call, Question
from steward.dialogue.selection import BY_ID
from steward.domain.calendar import events
from steward.domain.calendar.freshness import stale_among
from steward.domain.calendar.lookup import EventView
from steward.domain.calendar.occurrence import Occurrence
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language.terms import words
from steward.model.prompt_files import steering
from steward.store import memberships
from steward.store.owners import Owner
from steward.tools.named import Named, resolve
from steward.tools.turn_context import TurnContext

MOST_LINES = 8
"""Of each kind of item."""
MOST_NAMES = 20
LONGEST_NAME = 40
LONGEST_LINE = 160
LONGEST_CALL = 400
_UNSAID = (("whose", "me"),)
"""What the phrases fill in by default."""
MOST_COMPARED = 500
"""Of each kind's items, for finding those that a message names."""


def describe(ctx: TurnContext, text: str) -> tuple[list[str], list[str]]:
    """Return lines for the prompt, and the tools that they make likely.

    In a channel they hold only what is the channel's.
    """
    lines, focus, mentioned = _people_and_day(ctx), _focus(ctx), _mentioned(ctx, text)
    lines += _listed(ctx, "focus", focus) + _listed(ctx, "mentioned", mentioned)
    likely = [tool for item in (*mentioned, *focus) for tool in _tools_for(ctx, item)]
    if question := _draft(ctx):
        # In a channel its arguments may have come from a private item.
        hidden = ctx.space or question.call.cautious
        waiting = question.call.tool if hidden else written(question.call)
        lines.append(steering()["draft"].format(call=waiting, slot=question.slot))
        likely.insert(0, question.call.tool)
    return lines, likely


def written(made: Call) -> str:
    arguments = dict(
        each for each in made.arguments.items() if each not in _UNSAID and each[1] != ""
    )
    return _short(f"{made.tool} {json.dumps(arguments, ensure_ascii=False)}", LONGEST_CALL)


def _draft(ctx: TurnContext) -> Question | None:
    question = ctx.dialogue.open_question(ctx.now)
    tool = question and ctx.services.registry.tools.get(question.call.tool)
    return question if tool and tool.for_model and not tool.secret else None


def _focus(ctx: TurnContext) -> list[Named]:
    if not (ctx.dialogue.about and ctx.dialogue.is_fresh(ctx.now)):
        return []
    ids = ",".join(ref.id for ref in ctx.dialogue.about[:MOST_LINES])
    whose = "us" if ctx.space else "me"
    found = resolve(ctx, (EventView, Reminder, Todo), f"{BY_ID}{ids}?many=1", whose).items
    return [item for item in found if item.owner == (ctx.space or ctx.owner).id]


def _mentioned(ctx: TurnContext, text: str) -> Sequence[Named]:
    """Items with at least half of their title in the message. They spare the model a look-up."""
    store, said = ctx.ours or ctx.mine, set(words(text))
    kinds = (
        EventView.upcoming(ctx, store),
        Reminder.candidates(ctx, store),
        Todo.candidates(ctx, store),
    )

    def share(item: Named) -> float:
        title = {word for word in words(_short(item.title)) if not word.isdecimal()}
        return len(title & said) / len(title) if title else 0

    found = [item for items in kinds for item in items[:MOST_COMPARED] if share(item) >= 0.5]
    return sorted(found, key=share, reverse=True)[:MOST_LINES]


def _tools_for(ctx: TurnContext, item: Named) -> Iterator[str]:
    registry = ctx.services.registry
    for verb in registry.verbs:
        if verb.name in ("change", "delete") and registry.tools[verb.call.tool].about is type(item):
            yield verb.call.tool


def _listed(ctx: TurnContext, tag: str, items: Sequence[Named]) -> list[str]:
    lines = [f"{item.noun}: {_line(ctx, item)}" for item in items]
    return [f"<{tag}>", *lines, f"</{tag}>"] if lines else []


def _people_and_day(ctx: TurnContext) -> list[str]:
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
