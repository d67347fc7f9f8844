"""Reminders that one person sets for another, who can refuse them or mute their sender."""

from datetime import datetime
from functools import partial

from steward.contracts.text import Text
from steward.language import time
from steward.skills.reminders.reminder import Reminder
from steward.skills.team import people, telling
from steward.skills.team.people import Colleague, Mute
from steward.store import owners, seats
from steward.store.owners import Owner
from steward.tools.named import checked_title, pick
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work


@tool("Set a reminder for colleagues.", roles=people.STAFF, about=Colleague)
def reminder_send(work: Work, who: str, title: str = "", when: str = "") -> Result:
    """Words after the names in `who` give the title and the time."""
    everyone, rest = people.leading(work, who)
    for person in everyone:
        people.check_willing(work, person)
    names = people.names_of(work, everyone)
    rest, when = (people.in_their_zone(work, everyone, words) for words in (rest, when))
    title, when = _request(work, rest, title, when)
    if not (title := checked_title(work, title.removeprefix("to "))):
        raise Ask(work.say("team.ask_title", names=names), "title")
    if not when:
        raise Ask(work.say("team.ask_when", names=names, title=title), "when", "time")
    schedule = work.times.read(when).schedule.but(pinned=True)
    sent = {person.id: _send(work, person, title, schedule).id for person in everyone}
    work.changed_more = True
    lines = [work.say("team.sent", names=names, title=title, when=work.times.describe(schedule))]
    lines += [their_time(work, person, schedule.first) for person in everyone]
    lines.append(telling.delays(work, everyone, schedule.first))
    undo = call("reminder_withdraw", sent=sent, title=title)
    return Result(text=Text.join("\n", lines), schedule=schedule, audience="here", undo=undo)


@tool("Take back a reminder that was set for others.", for_model=False)
def reminder_withdraw(work: Work, sent: dict[str, str], title: str) -> Result:
    for person_id, reminder_id in sent.items():
        theirs = (person := owners.get(work.tx, person_id)) and work.as_for(person)
        reminder = theirs and theirs.mine.get(Reminder, reminder_id)
        if theirs and reminder and reminder.maker == work.owner.id:
            theirs.remove(reminder)
            telling.report(work, theirs.owner, "withdrawn", title)
            work.changed_more = True
    if not work.changed_more:
        raise Refuse(work.say("tools.gone"))
    return Result(text=work.say("team.withdrawn", title=title), audience="here", undo=False)


@tool("Take back every reminder that was set for someone.", about=Colleague, for_model=False)
def reminder_recall(work: Work, who: str) -> Result:
    """No title is shown, since the person may have reworded them."""
    theirs = people.acting_for(work, people.one(work, who)[0])
    sent = [
        each for each in theirs.mine.all(Reminder) if each.sender and each.maker == work.owner.id
    ]
    values = {"name": people.name_of(theirs.owner), "count": len(sent)}
    if not sent:
        raise Refuse(work.say("team.none_sent", **values))
    work.confirm(work.say("team.confirm_recall", **values), sent)
    theirs.remove(*sent)
    for each in sent:
        telling.report(work, theirs.owner, "withdrawn", each.title)
    work.changed_more = True
    return Result(text=work.say("team.recalled", **values))


@tool("Refuse a reminder from someone else.", about=Reminder, for_model=False)
def reminder_refuse(work: Work, which: str, title: str = "") -> Result:
    """`title` is the sender's own wording, which is all that they may be told."""
    reminder = pick(work, Reminder, which)
    if not reminder.sender:
        raise Refuse(work.say("team.not_from_anyone", title=reminder.title))
    work.remove(reminder)
    if sender := seats.with_access(work.tx, reminder.maker, work.owner):
        telling.report(work, sender, "declined" if title else "refused", title)
    return Result(text=work.say("team.declined", title=reminder.title), undo=False)


@tool("Take nothing from someone, or do so again.", about=Colleague, for_model=False)
def person_mute(work: Work, who: str, muted: bool = True) -> Result:
    person, _ = people.one(work, who)
    if person.id == work.owner.id:
        raise Refuse(work.say("team.mute_self"))
    work.remove(*work.mine.find(Mute, person.id))
    if not muted:
        return Result(text=work.say("team.unmuted", name=people.name_of(person)))
    work.put(Mute(person=person.id))
    work.remove(*(each for each in work.mine.all(Reminder) if each.maker == person.id))
    return Result(text=work.say("team.muted", name=people.name_of(person)))


def their_time(work: Work, person: Owner, instant: datetime) -> Text:
    """Empty where the other's clock shows the same, or is unknown."""
    theirs = work.as_for(person).times
    here, there = (instant.astimezone(times.present.zone) for times in (work.times, theirs))
    if not theirs.zone or here.utcoffset() == there.utcoffset():
        return Text()
    language = work.profile.language
    when = time.describe_clock(there.time(), work.times.present, language)
    if here.date() != there.date():
        when = time.describe_instant(there, theirs.present, language)
    city = theirs.zone.rpartition("/")[2].replace("_", " ")
    return work.say("team.their_time", when=when, name=people.name_of(person), zone=city)


def _request(work: Work, rest: str, title: str, when: str) -> tuple[str, str]:
    """`title` and `when` may be answers to questions about what `rest` left out."""
    if title and when and not rest:
        return title, when
    cut = time.cut(said := rest or title)
    title = (title if rest else "") or cut.title
    if not when:
        # Time words that nothing explains are passed on whole, so that they draw a question.
        return title, said if cut.unexplained else cut.when
    return title, time.answered(cut.when, when, work.times.present)


def _send(work: Work, person: Owner, title: str, schedule: time.Schedule) -> Reminder:
    theirs, name = people.acting_for(work, person), people.name_of(work.owner)
    own = person.id == work.owner.id
    reminder = Reminder(
        title=title, schedule=schedule, next_at=None, maker=work.owner.id, sender=name * (not own)
    )
    kept = theirs.mine.put(reminder.on(schedule, work.asked_at or work.now))
    if not own:
        telling.ask(work, person, partial(_announcement, work, kept), schedule.first)
    return kept


def _announcement(work: Work, kept: Reminder, theirs: Work) -> Result:
    name, title, schedule = kept.sender, kept.title, kept.schedule
    # Someone whose zone is unknown is better served by the sender's than by UTC.
    when = (theirs if theirs.times.zone else work).times.describe(schedule)
    lines = [theirs.say("team.sent_to_you", name=name, title=title, when=when)]
    lines.append(their_time(theirs, work.owner, schedule.first))
    choices = (
        theirs.button("team.refuse_button", call("reminder_refuse", which=kept.which, title=title)),
        theirs.button(
            "team.mute_button", call("person_mute", who=people.handle(work.owner)), name=name
        ),
    )
    return Result(text=Text.join("\n", lines), choices=choices, about=Ref.to(kept))
