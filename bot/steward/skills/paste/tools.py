"""One preview of all that a text holds, from which each entry can be removed."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated
from uuid import uuid4

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.calendar import booking, edits, event_times, events, views
from steward.domain.calendar.events import BUILT_IN, Calendar
from steward.domain.calendar.lookup import EventView
from steward.domain.todos import due, duplicates
from steward.domain.todos.models import Todo
from steward.language import common, time
from steward.language.script import fold
from steward.skills.paste import by_model, grammar
from steward.skills.paste.entries import PastedEntry, settled
from steward.skills.paste.sentences import PastedText, parsed
from steward.tools.async_context import AsyncToolContext, Finish
from steward.tools.context import ToolContext
from steward.tools.named import LONGEST_TITLE, Named
from steward.tools.results import Ask, Choice, Ref, Result, call
from steward.tools.tool import tool

MOST_ENTRIES = 20
MOST_QUOTED = 5
LONGEST_QUOTE = 120
SOURCE = "paste"


@tool(
    "Offer to add the events and todos in a pasted notice, booking or e-mail.",
    timeout=180,
    undoable=True,
)
async def paste_read(
    actx: AsyncToolContext,
    text: Annotated[str, Field(max_length=20_000)] = "",
    forwarded: SkipJsonSchema[bool] = False,
    entries: SkipJsonSchema[tuple[PastedEntry, ...]] = (),
) -> Finish:
    """Confirm and Remove pass on the `entries`, so that the text is read only once."""
    if entries or not text.strip():
        return lambda ctx: _offer(ctx, entries[:MOST_ENTRIES])
    await actx.transact(lambda ctx: ctx.times.frame)
    pasted = parsed(text)
    if (by_a_model := await by_model.entries_in(actx, text)) is not None:
        found = grammar.PasteFindings(by_a_model)
    else:
        found = await asyncio.to_thread(grammar.findings, pasted)

    def finish(ctx: ToolContext) -> Result:
        ready, notes = _ready(ctx, pasted, found)
        if forwarded:
            title = " ".join(text.split())[:LONGEST_TITLE]
            other = ctx.button(
                "paste.remind_button", call("reminder_quoted", title=title, whose="me")
            )
        else:
            keep = call("memory_save", text=text, note=True, whose="me")
            other = ctx.button("paste.note_button", keep)
        return _offer(ctx, ready, notes, (other,) if forwarded or not ready else ())

    return finish


def _ready(
    ctx: ToolContext, pasted: PastedText, found: grammar.PasteFindings
) -> tuple[list[PastedEntry], list[Text]]:
    """The entries that are still to come, and a line about each of the others."""
    frame = ctx.times.frame
    if sent := pasted.sent:
        frame = replace(frame, now=min(sent.replace(tzinfo=sent.tzinfo or frame.zone), frame.now))
    ready: list[PastedEntry] = []
    notes = [ctx.say("paste.unsure", text=words[:LONGEST_QUOTE]) for words in found.unsure]
    for entry in found.entries[: 3 * MOST_ENTRIES]:
        try:
            ready.append(settled(entry, frame, ctx.now))
        except time.Unclear as unclear:
            key = "paste.past" if unclear.reason == "past" else "paste.unsure"
            notes.append(ctx.say(key, text=f"{entry.title}, {entry.when}".strip(", ")))
    ready = list(dict.fromkeys(ready))
    if len(notes) > MOST_QUOTED:
        notes[MOST_QUOTED:] = [ctx.say("tools.and_more", count=len(notes) - MOST_QUOTED)]
    if len(ready) > MOST_ENTRIES or len(found.entries) > 3 * MOST_ENTRIES:
        notes.append(ctx.say("paste.too_many", limit=MOST_ENTRIES))
    return ready[:MOST_ENTRIES], notes


def _offer(
    ctx: ToolContext,
    entries: Sequence[PastedEntry],
    notes: Sequence[Text] = (),
    others: tuple[Choice, ...] = (),
) -> Result:
    """The items are saved to be shown. Until Confirm, the executor rolls that back."""
    home = next((c for c in ctx.mine.all(Calendar) if c.writable and c.chosen), None)
    added: dict[PastedEntry, Named] = {}
    known = []
    moved: dict[PastedEntry, EventView] = {}
    for entry in entries:
        try:
            if old := _moving(ctx, entry):
                item, is_new, moved[entry] = _move(ctx, old, entry), True, old
            elif entry.kind == "event":
                item, is_new = _event(ctx, entry, home)
            else:
                item, is_new = _todo(ctx, entry)
        except Ask:  # Its time passed while the preview waited.
            known.append(ctx.say("paste.past", text=entry.title))
            continue
        if is_new:
            added[entry] = item
        else:
            known.append(ctx.say("paste.known", line=item.line(ctx)))
    if not added:
        heading = ctx.say("paste.nothing_new" if known else "paste.nothing")
        return Result(text=Text.join("\n", [heading, *known, *notes]), choices=others, outside=True)

    lines = Text.join(
        "\n",
        (
            ctx.say(
                "paste.moved" if entry in moved else f"paste.{entry.kind}",
                number=number,
                line=item.line(ctx),
                was=views.when(ctx, moved[entry].at) if entry in moved else "",
            )
            for number, (entry, item) in enumerate(added.items(), 1)
        ),
    )
    kept = [entry.model_dump() for entry in added]
    removals = tuple(
        ctx.button("paste.remove", call("paste_read", entries=kept[:at] + kept[at + 1 :]), n=at + 1)
        for at in range(len(kept) if len(kept) > 1 else 0)
    )
    question = ctx.say("paste.shall_i_change" if moved else "paste.shall_i", count=len(kept))
    shared = ctx.entered and ctx.say("paste.for_everyone", space=spaces.called(ctx, ctx.entered))
    preview = Text.join("\n", [question, lines, *known, *notes, shared or ""])
    asking = Result(text=preview, choices=removals + others, outside=True)
    ctx.confirm(asking, [old.event for old in moved.values()], entries=kept, text="")
    listed = Ref.to(*added.values())
    return Result(
        text=Text.join("\n", [ctx.say("paste.changed" if moved else "paste.added"), lines, *known]),
        listed=listed,
        about=listed if len(listed) == 1 else (),
        outside=True,
    )


def _moving(ctx: ToolContext, entry: PastedEntry) -> EventView | None:
    """Return the one event of this name on the old day, unless it has guests to be told."""
    if not (entry.was and entry.kind == "event"):
        return None
    said = set(common.naming_words(entry.title))
    found = [
        each
        for each in EventView.during(ctx, ctx.mine, *ctx.times.period(entry.was))
        if said & (words := set(common.naming_words(each.title)))
        and (words <= said or said <= words)
    ]
    if len(found) != 1 or edits.guests(found[0].event.resource()):
        return None
    home, start = booking.home_of(ctx, found[0].event), event_times.for_new(ctx, entry.when).start
    return None if (home and not home.writable) or found[0].at.start == start else found[0]


def _move(ctx: ToolContext, old: EventView, entry: PastedEntry) -> Named:
    """It keeps its length, and its time of day if the text gives none."""
    when = entry.when.removesuffix(f" for {event_times.USUAL_LENGTH.seconds // 60} minutes")
    asked = call("calendar_change", which=old.within("one").which, when=when, anyway=True)
    [moved] = ctx.run(asked.but(place=entry.place)).about
    view = EventView.with_id(ctx, ctx.mine, moved.id)
    assert view
    return view


def _event(ctx: ToolContext, entry: PastedEntry, home: Calendar | None) -> tuple[Named, bool]:
    """It has no guests, so that no address in the text is mailed."""
    times, zone = event_times.for_new(ctx, entry.when), ctx.times.present.zone
    same = (
        each
        for each in events.agenda(ctx.mine, times.start, times.end, zone)
        if (fold(each.title), each.start) == (fold(entry.title), times.start)
    )
    if there := next(same, None):
        item_id = EventView.ref(there).id
    else:
        floating = times.follows_owner and not home
        span, repeat = times.span(floating), times.repeat(floating)
        edit = edits.Edit(entry.title, span, repeat, entry.place or None)
        resource = edits.create(str(uuid4()), edit, ctx.now)
        item_id = booking.save(
            ctx, home.id if home else BUILT_IN, resource, own=False, notify=False
        ).id
    view = EventView.with_id(ctx, ctx.mine, item_id)
    assert view
    return view, not there


def _todo(ctx: ToolContext, entry: PastedEntry) -> tuple[Named, bool]:
    todo = Todo(title=entry.title, maker=ctx.owner.id, source=SOURCE)
    todo = due.dated(ctx, todo, entry.when) if entry.when else todo
    _, known = duplicates.separate(ctx.mine, [todo])
    return (known[0][0], False) if known else (ctx.mine.put(todo), True)
