from dataclasses import replace
from typing import Literal

from steward.contracts.text import Text
from steward.language import common, time
from steward.skills.calendar import alerting
from steward.skills.reminders import changes, ringing
from steward.skills.reminders.reminder import Reminder
from steward.tools.named import checked_title, find, listing, pick, pick_all, summary
from steward.tools.results import Ask, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

Whose = Literal["me", "us"]
OFFERS = {"in_short": "in 20 minutes", "in_hour": "in 1 hour", "in_day": "tomorrow"}


@tool("Set a reminder, once or repeating. `us` rings in this channel.")
def reminder_create(
    work: Work, title: str = "", when: str = "", nag_every: str = "", whose: Whose = "me"
) -> Result:
    if not title.strip() or common.means("it", title):
        raise Ask(_about_what(work, when), "title")
    # The answer to "about what?" may bring its time along.
    if not when and (cut := time.cut(title)).when and cut.title and not cut.unexplained:
        title, when = cut.title, cut.when
    title = checked_title(work, title)
    if not when:
        raise Ask(work.say("reminders.ask_when", title=title), "when", "time")
    reading = work.times.read(when)
    reminder = Reminder(
        title=title,
        schedule=reading.schedule,
        next_at=None,
        maker=work.owner.id,
        nag_every=changes.nag_interval(work, nag_every),
    ).on(reading.schedule, work.asked_at or work.now)
    if whose == "me" or not work.space:
        return changes.receipt(work, "set", work.mine.put(reminder), reading)
    kept = work.adopt_space().put(reminder.but(topic=work.topic))
    return changes.receipt(work, "set_for_us", kept, reading)


@tool("Set a reminder about someone's message.", for_model=False)
def reminder_quoted(
    work: Work, title: str, when: str = "", nag_every: str = "", whose: Whose = "me"
) -> Result:
    """Any time that the message itself mentions is left alone."""
    if not when:
        again = call("reminder_quoted", title=title, nag_every=nag_every, whose=whose)
        choices = [work.button(f"reminders.{k}", again.but(when=at)) for k, at in OFFERS.items()]
        choices.append(work.button("reminders.as_todo", call("todo_add", title=title, whose=whose)))
        text = work.say("reminders.ask_when", title=title[:200] + "…" * (len(title) > 200))
        raise Ask(Result(text=text, choices=tuple(choices), outside=True), "when", "time")
    result: Result = reminder_create.function(work, title, when, nag_every, whose)
    work.put(work.changes[-1].item.but(quoted=True))
    return result.model_copy(update={"outside": True})


@tool("Add an earlier reminder of the same thing.", about=Reminder, for_model=False)
def reminder_ahead(work: Work, which: str, by: str = "", when: str = "") -> Result:
    """`when` is the answer to a question about `by`."""
    reminder = pick(work, Reminder, which)
    reading = work.times.read(when or f"{by} earlier", base=reminder.schedule)
    ahead = Reminder(
        title=reminder.title,
        schedule=reading.schedule,
        next_at=None,
        maker=work.owner.id,
        quoted=reminder.is_outside_text(work),
    )
    return changes.receipt(work, "set", work.mine.put(ahead.on(reading.schedule, work.now)))


@tool("Take over a series whose maker has gone.", for_model=False)
def reminder_adopt(work: Work, which: str) -> Result:
    reminder = pick(work, Reminder, which).but(maker=work.owner.id, sender="")
    return changes.receipt(work, "adopted", work.put(reminder.on(reminder.schedule, work.now)))


@tool("List reminders, optionally those in a period or with a name.", risk="read", about=Reminder)
def reminder_list(
    work: Work, when: str = "", which: str = "", whose: Whose = "me", page: int = 1
) -> Result:
    shelf = work.ours if whose == "us" and work.ours else work.mine
    pointed = common.means("it", which)
    reminders = (
        find(work, Reminder, which) if pointed else Reminder.search(work, shelf, which or "all")
    )
    if which and not reminders:
        raise Refuse(work.say("reminders.none_named", which=which))
    if when:
        reminders = _within(work, reminders, when)
    alerts = Text.join("\n", alerting.lines(work) if whose == "me" and not (when or which) else [])
    if not reminders:
        nothing = work.say("reminders.none_then" if when else "reminders.none")
        return Result(text=alerts or nothing, outside=bool(alerts))
    heading = work.say("reminders.heading", count=len(reminders))
    again = call("reminder_list", when=when, which=which, whose=whose)
    shown = listing(work, heading, reminders, again, page)
    outside = bool(alerts) or any(r.is_outside_text(work) for r in reminders)
    text = Text.join("\n", [shown.text, alerts])
    return shown.model_copy(update={"text": text, "outside": outside})


@tool(
    "Move, rename, finish, snooze or pause a reminder. `skip` leaves out the next ring of a "
    "series, or those in `when`. `nag_every: no` stops nagging.",
    about=Reminder,
)
def reminder_change(
    work: Work,
    which: str = "",
    when: str = "",
    title: str = "",
    done: bool = False,
    snooze: str = "",
    skip: bool = False,
    nag_every: str = "",
    pause_until: str = "",
    paused: bool | None = None,
    whose: Whose = "me",
) -> Result:
    if pause_until or paused is not None:
        reminders = _several(work, which, whose)
        if paused is False:
            return changes.resume(work, reminders)
        if not pause_until:
            raise Ask(work.say("reminders.ask_pause"), "pause_until", "time")
        return changes.pause(work, reminders, pause_until)
    reminder = pick(work, Reminder, which)
    # Any member may answer a channel reminder that has rung.
    if not (reminder.rang_at and (done or snooze)):
        _changeable(work, [reminder])
    if done:
        return changes.finish(work, reminder)
    if snooze:
        minutes = f"{snooze} minutes" if snooze.isdecimal() else snooze
        return changes.snooze(work, reminder, when or minutes)
    if skip:
        return changes.skip(work, reminder, when)
    if not (when or title or nag_every):
        raise Ask(work.say("reminders.ask_new_time", title=reminder.title), "when", "time")
    return changes.edit(work, reminder, when, checked_title(work, title), nag_every)


@tool("Put off a reminder, but only if it has just rung.", about=Reminder, for_model=False)
def reminder_not_now(work: Work, which: str) -> Result:
    reminder = pick(work, Reminder, which)
    if not reminder.is_ringing(work.now):
        raise Refuse(work.say("tools.cancelled"))
    return changes.snooze(work, reminder, ringing.SNOOZES["snooze_short"])


@tool("Take the other reading of a doubtful time.", about=Reminder, for_model=False)
def reminder_reread(work: Work, which: str, schedule: time.Schedule) -> Result:
    reminder = pick(work, Reminder, which)
    return changes.receipt(work, "changed", work.put(reminder.on(schedule, work.now)))


@tool("Delete a reminder, or `all`. With `when`, only the rings in that period.", about=Reminder)
def reminder_delete(work: Work, which: str = "", when: str = "", whose: Whose = "me") -> Result:
    reminders = _several(work, which, whose)
    if when:
        return _call_off(work, _within(work, reminders, when), when)
    values = {"count": len(reminders), "title": reminders[0].title}
    if len(reminders) > 1 or common.means("all", which):
        preview = work.say("reminders.confirm_delete", items=summary(work, reminders), **values)
        work.confirm(preview, reminders)
    work.remove(*reminders)
    return Result(text=work.say("reminders.deleted", **values))


def _about_what(work: Work, when: str) -> Result:
    """Straight after a ring, "remind me in an hour" may be about that."""
    rung = [r for r in find(work, Reminder, "it") if when and r.is_ringing(work.now)]
    again = call("reminder_change", snooze=when)
    choices = (
        work.button("reminders.snooze_it", again.but(which=r.which), title=r.title) for r in rung
    )
    return Result(text=work.say("reminders.ask_title"), choices=tuple(choices))


def _call_off(work: Work, reminders: list[Reminder], when: str) -> Result:
    """One-offs go. A series only skips the period."""
    if not reminders:
        raise Refuse(work.say("reminders.none_to_cancel"))
    if len(reminders) > 1:
        items = summary(work, reminders)
        work.confirm(
            work.say("reminders.confirm_off", count=len(reminders), items=items), reminders
        )
    lines = []
    for reminder in reminders:
        if reminder.schedule.repeats and reminder.next_at:
            lines.append(changes.skip(work, reminder, when).text)
        else:
            work.remove(reminder)
            lines.append(work.say("reminders.deleted", count=1, title=reminder.title))
    return Result(text=Text.join("\n", lines))


def _within(work: Work, reminders: list[Reminder], when: str) -> list[Reminder]:
    start, end = work.times.period(when)
    return [reminder for reminder in reminders if reminder.rings_within(start, end)]


def _several(work: Work, which: str, whose: Whose) -> list[Reminder]:
    """In a channel, "all" is the person's own unless they ask for the channel's."""
    if common.means("all", which) and (ours := work.ours):
        if whose == "me":
            work = replace(work, space=None)
        elif not ours.stamp(Reminder)[0]:
            raise Refuse(work.say("tools.none_at_all"))
    numbered = find(work, Reminder, which) if common.positions(which) else []
    return _changeable(work, numbered or pick_all(work, Reminder, which))


def _changeable(work: Work, reminders: list[Reminder]) -> list[Reminder]:
    if work.owner.role != "admin" and any(
        work.owner.id not in (r.maker, r.owner) for r in reminders
    ):
        raise Refuse(work.say("reminders.not_yours"))
    return reminders


SKILL = Skill(
    "steward.skills.reminders",
    tools=[
        reminder_create,
        reminder_list,
        reminder_change,
        reminder_not_now,
        reminder_reread,
        reminder_delete,
        reminder_quoted,
        reminder_ahead,
        reminder_adopt,
    ],
    commands=["remind", "reminders"],
    when_due={Reminder: ringing.ring},
    zone_changed=ringing.follow_zone,
    exported=[Reminder],
)
