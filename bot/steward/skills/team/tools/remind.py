"""Reminders that one person sets for another, who can refuse them or mute their sender."""

from functools import partial

from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.reminders.models import Reminder
from steward.domain.team import notifications, people
from steward.domain.team.people import Colleague, Mute, their_time
from steward.language import time
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import checked_title, pick
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool


@tool("Set a reminder for colleagues, or for a #channel.", roles=people.STAFF, about=Colleague)
def reminder_send(ctx: ToolContext, who: str, title: str = "", when: str = "") -> Result:
    """Words after the names in `who` give the title and the time."""
    if spaces.is_channel_name(who) or (
        not people.is_named(ctx, who) and spaces.leading(ctx, who)[0]
    ):
        return _send_to_space(ctx, who, title, when)
    everyone, rest = people.leading(ctx, who)
    for person in everyone:
        people.check_willing(ctx, person)
    names = people.names_of(ctx, everyone)
    rest, when = (people.in_their_zone(ctx, everyone, words) for words in (rest, when))
    title, when = _request(ctx, rest, title, when)
    if not (title := checked_title(ctx, title.removeprefix("to "))):
        raise Ask(ctx.say("team.ask_title", names=names), "title")
    if not when:
        raise Ask(ctx.say("team.ask_when", names=names, title=title), "when", "time")
    schedule = ctx.times.read(when).schedule.but(pinned=True)
    sent = {person.id: _send(ctx, person, title, schedule).id for person in everyone}
    ctx.changed_more = True
    lines = [ctx.say("team.sent", names=names, title=title, when=ctx.times.describe(schedule))]
    lines += [their_time(ctx, person, schedule.first) for person in everyone]
    lines.append(notifications.delays(ctx, everyone, schedule.first))
    undo = call("reminder_withdraw", sent=sent, title=title)
    return Result(text=Text.join("\n", lines), schedule=schedule, audience="here", undo=undo)


@tool("Take back a reminder that was set for others.", for_model=False)
def reminder_withdraw(ctx: ToolContext, sent: dict[str, str], title: str) -> Result:
    for person_id, reminder_id in sent.items():
        theirs = (person := ctx.directory.get(person_id)) and ctx.as_for(person)
        reminder = theirs and theirs.mine.get(Reminder, reminder_id)
        if theirs and reminder and reminder.maker == ctx.owner.id:
            theirs.remove(reminder)
            notifications.report(ctx, theirs.owner, "withdrawn", title)
            ctx.changed_more = True
    if not ctx.changed_more:
        raise Refuse(ctx.say("tools.gone"))
    return Result(text=ctx.say("team.withdrawn", title=title), audience="here", undo=False)


@tool("Take back every reminder that was set for someone.", about=Colleague, for_model=False)
def reminder_recall(ctx: ToolContext, who: str) -> Result:
    """No title is shown, since the person may have reworded them."""
    theirs = people.acting_for(ctx, people.one(ctx, who)[0])
    sent = [
        each
        for each in theirs.mine.catalog(Reminder).all()
        if each.sender and each.maker == ctx.owner.id
    ]
    values = {"name": people.name_of(theirs.owner), "count": len(sent)}
    if not sent:
        raise Refuse(ctx.say("team.none_sent", **values))
    ctx.confirm(ctx.say("team.confirm_recall", **values), sent)
    theirs.remove(*sent)
    for each in sent:
        notifications.report(ctx, theirs.owner, "withdrawn", each.title)
    ctx.changed_more = True
    return Result(text=ctx.say("team.recalled", **values))


@tool("Refuse a reminder from someone else.", about=Reminder, for_model=False)
def reminder_refuse(ctx: ToolContext, which: str, title: str = "") -> Result:
    """`title` is the sender's own wording, which is all that they may be told."""
    reminder = pick(ctx, Reminder, which)
    if not reminder.sender or reminder.owner != ctx.owner.id:
        raise Refuse(ctx.say("team.not_from_anyone", title=reminder.title))
    ctx.remove(reminder)
    if sender := ctx.directory.with_access(reminder.maker, ctx.owner):
        notifications.report(ctx, sender, "declined" if title else "refused", title)
    return Result(text=ctx.say("team.declined", title=reminder.title), undo=False)


@tool("Take nothing from someone, or do so again.", about=Colleague, for_model=False)
def person_mute(ctx: ToolContext, who: str, muted: bool = True) -> Result:
    person, _ = people.one(ctx, who)
    if person.id == ctx.owner.id:
        raise Refuse(ctx.say("team.mute_self"))
    ctx.remove(*ctx.mine.find(Mute, person.id))
    if not muted:
        return Result(text=ctx.say("team.unmuted", name=people.name_of(person)))
    ctx.put(Mute(person=person.id))
    ctx.remove(*(each for each in ctx.mine.catalog(Reminder).all() if each.maker == person.id))
    return Result(text=ctx.say("team.muted", name=people.name_of(person)))


def _send_to_space(ctx: ToolContext, who: str, title: str, when: str) -> Result:
    found, rest = spaces.leading(ctx, who)
    spaces.enter(ctx, spaces.only(ctx, found, who.split()[0]))
    title, when = _request(ctx, rest, title, when)
    title = title.removeprefix("to ")
    return ctx.run(call("reminder_create", title=title, when=when, whose="us"))


def _request(ctx: ToolContext, rest: str, title: str, when: str) -> tuple[str, str]:
    """`title` and `when` may be answers to questions about what `rest` left out."""
    if title and when and not rest:
        return title, when
    cut = time.cut(said := rest or title)
    title = (title if rest else "") or cut.title
    if not when:
        # Time words that nothing explains are passed on whole, so that they draw a question.
        return title, said if cut.unexplained else cut.when
    return title, time.answered(cut.when, when, ctx.times.present)


def _send(ctx: ToolContext, person: Owner, title: str, schedule: time.Schedule) -> Reminder:
    theirs, name = people.acting_for(ctx, person), people.name_of(ctx.owner)
    own = person.id == ctx.owner.id
    reminder = Reminder(
        title=title, schedule=schedule, next_at=None, maker=ctx.owner.id, sender=name * (not own)
    )
    kept = theirs.mine.put(reminder.on(schedule, ctx.asked_at or ctx.now))
    if not own:
        notifications.ask(ctx, person, partial(_announcement, ctx, kept), schedule.first)
    return kept


def _announcement(ctx: ToolContext, kept: Reminder, theirs: ToolContext) -> Result:
    name, title, schedule = kept.sender, kept.title, kept.schedule
    # Someone whose zone is unknown is better served by the sender's than by UTC.
    when = (theirs if theirs.times.zone else ctx).times.describe(schedule)
    lines = [theirs.say("team.sent_to_you", name=name, title=title, when=when)]
    lines.append(their_time(theirs, ctx.owner, schedule.first))
    choices = (
        theirs.button("team.refuse_button", call("reminder_refuse", which=kept.which, title=title)),
        theirs.button(
            "team.mute_button", call("person_mute", who=people.handle(ctx.owner)), name=name
        ),
    )
    return Result(text=Text.join("\n", lines), choices=choices, about=Ref.to(kept))


@tool("Say that someone else's things are private.", risk="read", for_model=False)
def person_private(ctx: ToolContext) -> Result:
    return Result(text=ctx.say("team.private"))
