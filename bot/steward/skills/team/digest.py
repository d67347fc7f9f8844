"""A channel's open items, posted on a schedule."""

from datetime import UTC, datetime, timedelta
from itertools import islice, pairwise
from typing import ClassVar

from steward.contracts.text import Text
from steward.language import time
from steward.skills.reminders.reminder import Reminder
from steward.skills.team import people
from steward.skills.todos import views
from steward.skills.todos.todo import Todo
from steward.store import owners, seats
from steward.store.items import Item, Shelf
from steward.tools.named import summary
from steward.tools.outgoing import Outgoing
from steward.tools.results import Ask, Refuse, Result, call
from steward.tools.tool import tool
from steward.tools.work import Work

SHORTEST_GAP = timedelta(hours=1)
AHEAD = timedelta(days=1)


class Digest(Item):
    """Belongs to the space, and keeps the zone that it was set in."""

    kind: ClassVar[str] = "digest"
    schedule: time.Schedule
    next_at: datetime | None
    maker: str
    topic: str = ""

    def due_at(self) -> datetime | None:
        return self.next_at

    def after(self, now: datetime) -> "Digest":
        following = self.schedule.after(now)
        return self.but(next_at=following and following.astimezone(UTC))


@tool("Post this channel's open items on a schedule.", roles=people.STAFF, for_model=False)
def digest_set(work: Work, when: str = "", whose: views.Whose = "us") -> Result:
    old = _changeable(work, _channel(work, whose).one(Digest))
    if not when:
        raise Ask(work.say("team.ask_digest_time"), "when", "time")
    reading = work.times.read(when)
    if not reading.schedule.repeats and not reading.has_date and reading.has_clock:
        reading = work.times.read(f"every day, {when}")
    schedule = reading.schedule.but(pinned=True)
    soon = pairwise(islice(schedule.occurrences(), 10))
    if not schedule.repeats or any(later - first < SHORTEST_GAP for first, later in soon):
        raise Ask(work.say("team.ask_digest_time"), "when", "time")
    new = Digest(schedule=schedule, next_at=None, maker=work.owner.id, topic=work.topic)
    work.adopt_space().put((new.but(id=old.id, owner=old.owner) if old else new).after(work.now))
    text = work.say("team.digest_set", when=work.times.describe(schedule))
    return Result(text=text, schedule=schedule)


@tool("Stop this channel's digest.", roles=people.STAFF, for_model=False)
def digest_stop(work: Work, whose: views.Whose = "us") -> Result:
    if not (digest := _changeable(work, _channel(work, whose).one(Digest))):
        raise Refuse(work.say("team.no_digest"))
    work.remove(digest)
    return Result(text=work.say("team.digest_stopped"))


@tool("Take over this channel's digest.", roles=people.STAFF, for_model=False)
def digest_adopt(work: Work) -> Result:
    if not (digest := _changeable(work, _channel(work, "us").one(Digest))):
        raise Refuse(work.say("team.no_digest"))
    work.put(digest.but(maker=work.owner.id).after(work.now))
    return Result(text=work.say("team.digest_set", when=work.times.describe(digest.schedule)))


@tool("Stop one's own series in a channel that the bot cannot reach.", for_model=False)
def channel_stop(work: Work, channel: str, item: str) -> Result:
    if space := owners.get(work.tx, channel):
        shelf = Shelf(work.tx, space)
        series = shelf.get(Digest, item) or shelf.get(Reminder, item)
        mine = series and space.kind == "space" and series.maker == work.owner.id
        if series and mine and seats.with_access(work.tx, work.owner.id, space):
            shelf.remove(series)
            work.changed_more = True
            return Result(text=work.say("team.stopped"))
    raise Refuse(work.say("tools.gone"))


@tool("Show this channel's open items.", risk="read", for_model=False)
def digest_show(work: Work, whose: views.Whose = "us") -> Result:
    shelf = _channel(work, whose)
    shown = _compose(work, shelf) or Result(text=work.say("team.nothing_open"))
    if not ((digest := shelf.one(Digest)) and digest.next_at):
        return shown
    coming = work.say("team.digest_next", when=work.times.describe(digest.next_at))
    return shown.model_copy(update={"text": Text.join("\n\n", [shown.text, coming])})


def post(work: Work, digest: Digest) -> None:
    """A digest with nothing in it is left out. One whose maker has gone stops, out loud."""
    maker = seats.with_access(work.tx, digest.maker, work.owner)
    if not maker or maker.role not in people.STAFF:
        work.put(digest.but(next_at=None))
        adopt = work.button("reminders.adopt_button", call("digest_adopt"))
        stopped = Result(text=work.say("team.digest_orphaned"), choices=(adopt,), anyone=True)
        work.notify(stopped, topic=digest.topic)
        return
    work.put(digest.after(work.now))
    if result := _compose(work, work.mine):
        theirs = work.as_for(maker)
        text = Text.join("\n\n", [theirs.say("team.digest_undeliverable"), result.text])
        stop = call("channel_stop", channel=work.owner.id, item=digest.id)
        instead = Result(text=text, choices=(theirs.button("team.stop_button", stop),))
        redirected = Outgoing(to=maker.address, reply=theirs.reply(instead, maker.address))
        work.notify(result, redirected, digest.topic)


def _compose(work: Work, shelf: Shelf) -> Result | None:
    reminders = [
        each
        for each in Reminder.candidates(work, shelf)
        if not each.next_at or each.rings_within(work.now, work.now + AHEAD)
    ]
    has_todos = bool(Todo.candidates(work, shelf))
    if not (has_todos or reminders):
        return None
    todos = views.show(work, views.View(whose="us")) if has_todos else Result()
    rings = Text.join("\n", [work.say("team.digest_reminders"), summary(work, reminders)])
    text = Text.join("\n\n", [work.say("team.digest"), todos.text, rings if reminders else ""])
    return todos.model_copy(update={"text": text, "outside": True})


def _channel(work: Work, whose: views.Whose) -> Shelf:
    if whose != "us" or not work.ours:
        raise Refuse(work.say("team.digest_needs_channel"))
    return work.ours


def _changeable(work: Work, digest: Digest | None) -> Digest | None:
    """By its maker or an admin, or by anyone once its maker has gone."""
    maker = digest and work.space and seats.with_access(work.tx, digest.maker, work.space)
    owned = maker and maker.role in people.STAFF and maker.id != work.owner.id
    if maker and owned and work.owner.role != "admin":
        raise Refuse(work.say("team.digest_not_yours", name=people.name_of(maker)))
    return digest
