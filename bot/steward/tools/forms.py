"""The Edit button: a form where the platform has them, and elsewhere a few taps."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from steward.contracts.frozen import Frozen
from steward.contracts.messages import Form, FormField
from steward.language.time import describe_clock, describe_day
from steward.tools.context import ToolContext
from steward.tools.results import Ask, Call, Choice, Result, call
from steward.tools.tool import tool

WEEK = 7
MINUTES = (0, 15, 30, 45)


class Editable(Frozen):
    """A thing that happens once, as it stood when its button was made."""

    change: Call
    """Takes `when` and `title`."""
    title: str
    day: date
    clock: time | None
    """None for a whole day."""


def edit_button(
    ctx: ToolContext, change: Call, title: str, at: datetime | date
) -> tuple[Choice, ...]:
    """No button while the zone is unknown, since a wall time would mean nothing."""
    if not ctx.times.zone:
        return ()
    day, clock = at, None
    if isinstance(at, datetime):
        local = at.astimezone(ctx.times.present.zone)
        day, clock = local.date(), time(local.hour, local.minute)
    item = Editable(change=change, title=title, day=day, clock=clock)
    button = ctx.button("forms.edit", call("form_edit", item=item), keep=not ctx.traits.forms)
    return (button.model_copy(update={"form": _form(ctx, item)}) if ctx.traits.forms else button,)


@tool("Take the Edit form, or ask for its day and time in turn.", for_model=False)
def form_edit(
    ctx: ToolContext,
    item: Editable,
    title: str = "",
    day: str = "",
    clock: str = "",
    when: str = "",
    week: int = 0,
    hour: int | None = None,
) -> Result:
    """`when` is a typed answer, which stands for both `day` and `clock`."""
    again = call("form_edit", item=item)
    if not (when or day):
        raise Ask(_days(ctx, item, again, week), "when", "time")
    if item.clock and not (when or clock):
        raise Ask(_clocks(ctx, item, again, date.fromisoformat(day), hour), "clock", "time")
    picked = f"{day} {clock}".strip()
    renamed = title.strip() not in ("", item.title)
    change = item.change.but(title=title) if renamed else item.change
    # A time that was left alone may have passed, which must not stand in the way of a new title.
    if renamed and not when and picked == f"{item.day} {_written(item.clock)}".strip():
        return ctx.run(change)
    return ctx.run(change.but(when=when or picked))


def _form(ctx: ToolContext, item: Editable) -> Form:
    def label(key: str) -> str:
        return ctx.say(f"forms.{key}", zone=ctx.times.zone).plain

    fields = (
        FormField(name="title", label=label("title"), value=item.title),
        FormField(name="day", label=label("day"), kind="date", value=str(item.day)),
        FormField(name="clock", label=label("clock"), kind="time", value=_written(item.clock)),
    )
    return Form(
        title=label("edit"), submit=label("save"), fields=tuple(f for f in fields if f.value)
    )


def _days(ctx: ToolContext, item: Editable, again: Call, week: int) -> Result:
    frame = ctx.times.present
    days = (frame.local.date() + timedelta(days=week * WEEK + n) for n in range(WEEK))
    choices = [
        Choice(label=describe_day(day, frame, ctx.profile.language), call=again.but(day=str(day)))
        for day in days
    ]
    if week:
        choices.append(ctx.button("forms.earlier", again.but(week=week - 1)))
    choices.append(ctx.button("forms.later", again.but(week=week + 1)))
    return _step(ctx, "forms.ask_day", item, choices)


def _clocks(ctx: ToolContext, item: Editable, again: Call, day: date, hour: int | None) -> Result:
    """The hours of a day or, once one is picked, its quarters. Only what is still ahead."""
    frame, language, on_day = ctx.times.present, ctx.profile.language, again.but(day=str(day))

    def ahead(clock: time) -> bool:
        return datetime.combine(day, clock, frame.zone) > ctx.now

    def choice(clock: time, asked: Call) -> Choice:
        return Choice(label=describe_clock(clock, frame, language), call=asked)

    if hour is None:
        hours = (h for h in range(24) if ahead(time(h, MINUTES[-1])))
        choices = [choice(time(h), on_day.but(hour=h)) for h in hours]
        if item.clock and ahead(item.clock):
            choices.insert(0, ctx.button("forms.same", on_day.but(clock=_written(item.clock))))
    else:
        quarters = filter(ahead, (time(hour, minute) for minute in MINUTES))
        choices = [choice(each, on_day.but(clock=_written(each))) for each in quarters]
    choices.append(ctx.button("forms.back", again if hour is None else on_day))
    return _step(ctx, "forms.ask_clock", item, choices, day=describe_day(day, frame, language))


def _step(
    ctx: ToolContext, key: str, item: Editable, choices: Iterable[Choice], **values: object
) -> Result:
    cancel = ctx.button("tools.cancel", call("cancel"))
    text = ctx.say(key, title=item.title, **values)
    return Result(text=text, choices=(*choices, cancel), outside=True)


def _written(clock: time | None) -> str:
    return f"{clock:%H:%M}" if clock else ""
