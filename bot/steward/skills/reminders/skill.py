from typing import Literal

from steward.language import common, time
from steward.skills.reminders import changes, ringing
from steward.skills.reminders.reminder import Reminder
from steward.store import owners
from steward.tools.named import checked_title, listing, pick, pick_all, summary
from steward.tools.results import Ask, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

Whose = Literal["me", "us"]


@tool("Set a reminder, once or repeating. `us` rings in this channel.")
def reminder_create(
    work: Work, title: str = "", when: str = "", nag_every: str = "", whose: Whose = "me"
) -> Result:
    if not title.strip():
        raise Ask(work.say("reminders.ask_title"), "title")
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
        return changes.receipt(work, "set", work.mine.put(reminder), reading.alternative)
    if not work.space.profile.zone:
        owners.update(work.tx, work.space, zone=work.times.zone, language=work.profile.language)
    kept = work.shelf(work.space).put(reminder)
    return changes.receipt(work, "set_for_us", kept, reading.alternative)


@tool("List reminders, optionally those in a period.", risk="read")
def reminder_list(work: Work, when: str = "", whose: Whose = "me", page: int = 1) -> Result:
    shelf = work.ours if whose == "us" and work.ours else work.mine
    reminders = Reminder.candidates(work, shelf)
    if when:
        start, end = work.times.period(when)
        reminders = [reminder for reminder in reminders if reminder.rings_within(start, end)]
    if not reminders:
        return Result(text=work.say("reminders.none_then" if when else "reminders.none"))
    heading = work.say("reminders.heading", count=len(reminders))
    return listing(work, heading, reminders, call("reminder_list", when=when, whose=whose), page)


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
) -> Result:
    if pause_until or paused is not None:
        reminders = _changeable(work, pick_all(work, Reminder, which))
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
        return changes.snooze(work, reminder, snooze)
    if skip:
        return changes.skip(work, reminder, when)
    if not (when or title or nag_every):
        raise Ask(work.say("reminders.ask_new_time", title=reminder.title), "when", "time")
    return changes.edit(work, reminder, when, checked_title(work, title), nag_every)


@tool("Take the other reading of a doubtful time.", about=Reminder, for_model=False)
def reminder_reread(work: Work, which: str, schedule: time.Schedule) -> Result:
    reminder = pick(work, Reminder, which)
    return changes.receipt(work, "changed", work.put(reminder.on(schedule, work.now)))


@tool("Delete a reminder, or `all`.", about=Reminder)
def reminder_delete(work: Work, which: str = "") -> Result:
    reminders = _changeable(work, pick_all(work, Reminder, which))
    values = {"count": len(reminders), "title": reminders[0].title}
    if len(reminders) > 1 or common.means("all", which):
        preview = work.say("reminders.confirm_delete", items=summary(work, reminders), **values)
        work.confirm(preview, reminders)
    work.remove(*reminders)
    return Result(text=work.say("reminders.deleted", **values))


def _changeable(work: Work, reminders: list[Reminder]) -> list[Reminder]:
    if work.owner.role != "admin" and any(r.maker != work.owner.id for r in reminders):
        raise Refuse(work.say("reminders.not_yours"))
    return reminders


SKILL = Skill(
    "steward.skills.reminders",
    tools=[reminder_create, reminder_list, reminder_change, reminder_reread, reminder_delete],
    commands=["remind", "reminders"],
    when_due={Reminder: ringing.ring},
    zone_changed=ringing.follow_zone,
    exported=[Reminder],
)
