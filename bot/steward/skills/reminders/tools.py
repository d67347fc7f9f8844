from typing import Literal

from steward.contracts.text import Text
from steward.dialogue.resolver import Resolved, clock_alone
from steward.domain.calendar.alerts import lines as alert_lines
from steward.domain.reminders.models import Reminder
from steward.domain.reminders.nags import nag_interval
from steward.language import common, time
from steward.language.time.reader import FURTHEST
from steward.skills.reminders import changes, due
from steward.skills.reminders.likely_times import likely_times
from steward.tools.context import ToolContext
from steward.tools.named import (
    checked_title,
    few,
    find,
    listing,
    only,
    pick,
    resolve,
    select,
    summary,
)
from steward.tools.results import Ask, Call, Refuse, Result, call
from steward.tools.tool import tool

Whose = Literal["me", "us"]
OFFERS = {"in_short": "in 20 minutes", "in_hour": "in 1 hour", "in_day": "tomorrow"}


@tool("Set a reminder, once or repeating. `nag_every`: rings again until done, e.g. 10 minutes.")
def reminder_create(
    ctx: ToolContext, title: str = "", when: str = "", nag_every: str = "", whose: Whose = "me"
) -> Result:
    if not title.strip() or common.means("it", title):
        raise Ask(_about_what(ctx, when), "title")
    # The answer to "about what?" may bring its time along.
    if not when and (cut := time.cut(title)).when and cut.title and not cut.unexplained:
        title, when = cut.title, cut.when
    if common.means("yearly", when) and (day := time.cut(title).when):
        when = f"{when} {day}"  # "Every year that her birthday is June 14".
    title = checked_title(ctx, title)
    asked = call("reminder_create", title=title, when=when, nag_every=nag_every, whose=whose)
    reading = _reading(ctx, asked)
    reminder = Reminder(
        title=title,
        schedule=reading.schedule,
        next_at=None,
        maker=ctx.owner.id,
        nag_every=nag_interval(ctx, nag_every),
    ).on(reading.schedule, ctx.asked_at or ctx.now)
    if whose == "me" or not ctx.space:
        return changes.receipt(ctx, "set", ctx.mine.put(reminder), reading)
    # What was set out of the channel's sight says who it is from.
    sender = "" if ctx.in_channel else ctx.profile.name
    kept = ctx.adopt_space().put(reminder.but(topic=ctx.topic, sender=sender))
    return changes.receipt(ctx, "set_for_us", kept, reading)


def _reading(ctx: ToolContext, asked: Call) -> time.Reading:
    title, when = asked.arguments["title"], asked.arguments["when"]
    try:
        if not when:
            raise Ask(ctx.say("reminders.ask_when", title=title), "when", "time")
        return ctx.times.read(when, about=title)
    except Ask as question:
        question.result = Result(text=question.result.text, choices=likely_times(ctx, asked))
        raise


@tool("Set a reminder about someone's message.", for_model=False)
def reminder_quoted(
    ctx: ToolContext,
    title: str,
    when: str = "",
    nag_every: str = "",
    whose: Whose = "me",
    link: str = "",
) -> Result:
    """Any time that the message itself mentions is left alone."""
    if not when:
        again = call("reminder_quoted", title=title, nag_every=nag_every, whose=whose, link=link)
        choices = [ctx.button(f"reminders.{k}", again.but(when=at)) for k, at in OFFERS.items()]
        as_todo = call("todo_add", title=title, whose=whose, link=link)
        choices.append(ctx.button("reminders.as_todo", as_todo))
        text = ctx.say("reminders.ask_when", title=title[:200] + "…" * (len(title) > 200))
        raise Ask(Result(text=text, choices=tuple(choices), outside=True), "when", "time")
    result: Result = reminder_create.function(ctx, title, when, nag_every, whose)
    ctx.put(ctx.changes[-1].item.but(quoted=True, link=link))
    return result.model_copy(update={"outside": True})


@tool("Add an earlier reminder of the same thing.", about=Reminder, for_model=False)
def reminder_ahead(ctx: ToolContext, which: str, by: str = "", when: str = "") -> Result:
    """`when` is the answer to a question about `by`."""
    reminder = pick(ctx, Reminder, which)
    reading = ctx.times.read(when or f"{by} earlier", base=reminder.schedule)
    ahead = Reminder(
        title=reminder.title,
        schedule=reading.schedule,
        next_at=None,
        maker=ctx.owner.id,
        quoted=reminder.is_outside_text(ctx),
        link=reminder.link,
    )
    return changes.receipt(ctx, "set", ctx.mine.put(ahead.on(reading.schedule, ctx.now)))


@tool("Take over a series whose maker has gone.", for_model=False)
def reminder_adopt(ctx: ToolContext, which: str) -> Result:
    reminder = pick(ctx, Reminder, which).but(maker=ctx.owner.id, sender="")
    return changes.receipt(ctx, "adopted", ctx.put(reminder.on(reminder.schedule, ctx.now)))


@tool("List reminders, optionally those in a period or with a name.", risk="read", about=Reminder)
def reminder_list(
    ctx: ToolContext, when: str = "", which: str = "", whose: Whose = "me", page: int = 1
) -> Result:
    reminders = [*resolve(ctx, [Reminder], which or "all", _whose(ctx, whose)).items]
    if which and not reminders:
        raise Refuse(ctx.say("reminders.none_named", which=which), unread=True)
    if when:
        reminders = _within(ctx, reminders, when)
    alerts = Text.join("\n", alert_lines(ctx) if whose == "me" and not (when or which) else [])
    if not reminders:
        nothing = ctx.say("reminders.none_then" if when else "reminders.none")
        return Result(text=alerts or nothing, outside=bool(alerts))
    heading = ctx.say("reminders.heading", count=len(reminders))
    again = call("reminder_list", when=when, which=which, whose=whose)
    shown = listing(ctx, heading, reminders, again, page)
    outside = bool(alerts) or ctx.quoted_outside
    text = Text.join("\n", [shown.text, alerts])
    return shown.model_copy(update={"text": text, "outside": outside})


@tool(
    "Move, rename, finish, snooze or pause a reminder. `skip` leaves out the next ring of a "
    "series, or those in `when`. `nag_every: no` stops nagging.",
    about=Reminder,
)
def reminder_change(
    ctx: ToolContext,
    which: str = "",
    when: str = "",
    title: str = "",
    done: bool = False,
    snooze: str = "",
    skip: bool = False,
    nag_every: str = "",
    pause_until: str = "",
    paused: bool | None = None,
    since: str = "",
    whose: Whose = "me",
) -> Result:
    chosen = select(ctx, Reminder, which, _whose(ctx, whose))
    if pause_until or paused is not None:
        reminders = _changeable(ctx, [*chosen.items])
        if paused is False:
            return changes.resume(ctx, reminders)
        if not pause_until:
            raise Ask(ctx.say("reminders.ask_pause"), "pause_until", "time")
        return changes.pause(ctx, reminders, pause_until)
    if (period := _period(chosen)) and skip and not when:
        return _call_off(ctx, _changeable(ctx, [*chosen.items]), period, chosen.selection.is_onward)
    reminder = only(chosen, at_once=done)
    # Any member may answer a channel reminder that has rung.
    if not (reminder.rang_at and (done or snooze)):
        _changeable(ctx, [reminder])
    if done:
        return changes.finish(ctx, reminder)
    if snooze:
        minutes = f"{snooze} minutes" if snooze.isdecimal() else snooze
        return changes.snooze(ctx, reminder, when or minutes)
    if skip:
        return changes.skip(ctx, reminder, when)
    if not (when or title or nag_every):
        raise Ask(ctx.say("reminders.ask_new_time", title=reminder.title), "when", "time")
    since = since or (period if chosen.selection.is_onward else "")
    if since and when and not (title or nag_every):
        return changes.change_onward(ctx, reminder, since, when)
    just_one = period or chosen.selection.scope == "one"
    if just_one and when and reminder.schedule.repeats and not (title or nag_every):
        return changes.move_one(ctx, reminder, period, when)
    return changes.edit(ctx, reminder, when, checked_title(ctx, title), nag_every)


@tool("Put off a reminder, but only if it has just rung.", about=Reminder, for_model=False)
def reminder_not_now(ctx: ToolContext, which: str) -> Result:
    reminder = pick(ctx, Reminder, which)
    if not reminder.is_ringing(ctx.now):
        raise Refuse(ctx.say("tools.cancelled"))
    return changes.snooze(ctx, reminder, due.SNOOZES["snooze_short"])


@tool("Take the other reading of a doubtful time.", about=Reminder, for_model=False)
def reminder_reread(ctx: ToolContext, which: str, schedule: time.Schedule) -> Result:
    reminder = pick(ctx, Reminder, which)
    return changes.receipt(ctx, "changed", ctx.put(reminder.on(schedule, ctx.now)))


@tool("Delete reminders. With `when`, only the rings in that period.", about=Reminder)
def reminder_delete(
    ctx: ToolContext, which: str = "", when: str = "", whose: Whose = "me", since: str = ""
) -> Result:
    chosen = select(ctx, Reminder, which, _whose(ctx, whose))
    reminders = _changeable(ctx, [*chosen.items])
    if since:
        return _call_off(ctx, reminders, since, onward=True)
    if when := when or _period(chosen):
        return _call_off(ctx, reminders, when, chosen.selection.is_onward)
    if chosen.selection.scope == "one" and reminders[0].schedule.repeats:
        return changes.skip(ctx, only(chosen), "")
    values = {"count": len(few(ctx, chosen)), "title": reminders[0].title}
    if chosen.found == "several":
        preview = ctx.say("reminders.confirm_delete", items=summary(ctx, reminders), **values)
        ctx.confirm(preview, reminders)
    ctx.remove(*reminders)
    return Result(text=ctx.say("reminders.deleted", **values))


def _about_what(ctx: ToolContext, when: str) -> Result:
    """Straight after a ring, "remind me in an hour" may be about that."""
    rung = [r for r in find(ctx, Reminder, "it") if when and r.is_ringing(ctx.now)]
    again = call("reminder_change", snooze=when)
    choices = (
        ctx.button("reminders.snooze_it", again.but(which=r.which), title=r.title) for r in rung
    )
    return Result(text=ctx.say("reminders.ask_title"), choices=tuple(choices))


def _call_off(ctx: ToolContext, reminders: list[Reminder], when: str, onward: bool) -> Result:
    """One-offs go. A series skips the period or, with `onward`, ends where that begins."""
    if not (reminders := _within(ctx, reminders, when, onward)):
        raise Refuse(ctx.say("reminders.none_to_cancel"))
    if len(reminders) > 1:
        items = summary(ctx, reminders)
        key = "reminders.confirm_onward" if onward else "reminders.confirm_off"
        ctx.confirm(ctx.say(key, count=len(reminders), items=items), reminders)
    lines = []
    for reminder in reminders:
        if onward:
            lines.append(changes.end(ctx, reminder, when).text)
        elif reminder.schedule.repeats and reminder.next_at:
            lines.append(changes.skip(ctx, reminder, when).text)
        else:
            ctx.remove(reminder)
            lines.append(ctx.say("reminders.deleted", count=1, title=reminder.title))
    return Result(text=Text.join("\n", lines))


def _within(
    ctx: ToolContext, reminders: list[Reminder], when: str, onward: bool = False
) -> list[Reminder]:
    start, end = ctx.times.period(when)
    if onward:
        return [each for each in reminders if each.falls_within(start, start + FURTHEST)]
    stores = map(ctx.store_of, {each.owner: each for each in reminders}.values())
    ringing = {each.id for store in stores for each in Reminder.during(ctx, store, start, end)}
    return [reminder for reminder in reminders if reminder.id in ringing]


def _period(chosen: Resolved[Reminder]) -> str:
    """ "Tomorrow's" means some rings of a series, but "the 8am one" means the series."""
    when = chosen.selection.when
    return when if when and clock_alone(when) is None and chosen.selection.scope != "all" else ""


def _whose(ctx: ToolContext, whose: Whose) -> str:
    """`me` is the default, so a name may still mean one of the channel's."""
    return "us" if whose == "us" and ctx.ours else ""


def _changeable(ctx: ToolContext, reminders: list[Reminder]) -> list[Reminder]:
    if ctx.owner.role != "admin" and any(ctx.owner.id not in (r.maker, r.owner) for r in reminders):
        raise Refuse(ctx.say("reminders.not_yours"))
    return reminders
