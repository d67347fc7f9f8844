"""Words the rings that wait for one chat as a single message, just before it is sent."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import islice

from steward.contracts.text import Text
from steward.dialogue.state import Shown
from steward.store import queues
from steward.store.keys import UNREADABLE
from steward.store.queues import Entry
from steward.tools.buttons import button_set_id
from steward.tools.messages import MOST_COUNTED, Outgoing, Ring
from steward.tools.results import Choice, Result
from steward.tools.turn_context import TurnContext

LATE_AFTER = timedelta(minutes=1)
MOST_TOGETHER = 40
"""Within both platforms' limits on buttons and on formatting."""
MOST_WITH_TWO_BUTTONS = 8
MOST_OPENED = 500
"""Of the entries that wait behind a ring."""
_ROOM_BESIDE = 100
"""Characters for a ring's number and its apology, and for the heading."""


def merged(ctx: TurnContext, entry: Entry, outgoing: Outgoing) -> Outgoing:
    """Return the message for these rings and those behind them, and store it in their place."""
    rings = _gather(ctx, entry, outgoing)
    choices = _choices(rings)
    # Another try keeps its buttons, in case the first one did arrive.
    buttons = outgoing.reply.buttons if choices == _choices(outgoing.rings) else ()
    result = Result(text=_text(ctx, rings), choices=() if buttons else choices, anyone=True)
    reply = ctx.reply(result, outgoing.to)
    buttons = buttons or reply.buttons
    if 1 < len(rings) <= MOST_WITH_TWO_BUTTONS:
        flat = (button for row in buttons for button in row)
        buttons = tuple(tuple(islice(flat, len(r.choices[:2]))) for r in rings if r.choices)
    items = tuple(ring.item for ring in rings)
    shown = Shown(
        at=ctx.now,
        turn=outgoing.trace,
        about=items if len(items) == 1 else (),
        listed=items if len(items) > 1 else (),
        buttons=button_set_id(buttons[0][0].id) if buttons else "",
        rang=True,
    )
    reply = reply.model_copy(update={"buttons": buttons})
    outgoing = outgoing.model_copy(update={"rings": rings, "reply": reply, "shown": shown})
    queues.save(ctx.tx, entry, ctx.owner, outgoing)
    return outgoing


def _gather(ctx: TurnContext, entry: Entry, outgoing: Outgoing) -> tuple[Ring, ...]:
    """Rings of one item collapse into one. What does not fit waits for the next message."""
    rings, taken = {ring.item: ring for ring in outgoing.rings}, []
    room = ctx.services.chats[outgoing.to.platform].traits.text_limit - _ROOM_BESIDE
    room -= sum(map(_size, outgoing.rings))
    for waiting in queues.behind(ctx.tx, entry, MOST_OPENED):
        other = _opened(ctx, waiting)
        if not (other and other.rings and other.to == outgoing.to) or other.worded:
            continue
        new = [ring for ring in other.rings if ring.item not in rings]
        if new and (len(rings) + len(new) > MOST_TOGETHER or sum(map(_size, new)) > room):
            continue
        room -= sum(map(_size, new))
        for ring in other.rings:
            rings[ring.item] = rings[ring.item].then(ring) if ring.item in rings else ring
        taken.append(waiting)
    queues.drop(ctx.tx, taken)
    return tuple(rings.values())


def _opened(ctx: TurnContext, entry: Entry) -> Outgoing | None:
    """A damaged entry is left to fail alone, when its turn comes."""
    try:
        return Outgoing.model_validate_json(entry.open(ctx.owner))
    except UNREADABLE:
        return None


def _size(ring: Ring) -> int:
    return len(ring.text.plain) + _ROOM_BESIDE * 3 // 4


def _text(ctx: TurnContext, rings: Sequence[Ring]) -> Text:
    if len(rings) == 1:
        return Text.join("\n", [rings[0].text, _late(ctx, rings[0])])
    apologies = [_late(ctx, ring) for ring in rings]
    shared = apologies[0] if len({each.plain for each in apologies}) == 1 else Text()
    lines = (
        Text.join("\n", [Text.of(f"{number}. ", ring.text), "" if shared else apology])
        for number, (ring, apology) in enumerate(zip(rings, apologies, strict=True), 1)
    )
    return Text.join("\n", [*lines, shared, ctx.say("reminders.by_number")])


def _late(ctx: TurnContext, ring: Ring) -> Text:
    if ctx.now - ring.due_at <= LATE_AFTER:
        return Text()
    missed = max(ring.count - 1, 0)
    key = "reminders.late_repeats" if missed else "reminders.late"
    count = f"{MOST_COUNTED}+" if missed >= MOST_COUNTED else missed
    return ctx.say(key, when=ctx.times.describe(ring.due_at), count=count)


def _choices(rings: Sequence[Ring]) -> tuple[Choice, ...]:
    """Among several, a press leaves the message and the others' buttons as they are."""
    if len(rings) == 1:
        return rings[0].choices
    each = 2 if len(rings) <= MOST_WITH_TWO_BUTTONS else 1
    return tuple(
        choice.model_copy(update={"label": f"{choice.label} #{number}", "keep": True, "once": True})
        for number, ring in enumerate(rings, 1)
        for choice in ring.choices[:each]
    )
