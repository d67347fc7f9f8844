"""A channel's open items, posted on a schedule."""

from datetime import timedelta
from itertools import islice, pairwise

from steward.contracts.text import Text
from steward.domain.reminders.models import Reminder
from steward.domain.team import people
from steward.domain.todos import views
from steward.domain.todos.models import Todo
from steward.skills.team.models import Digest
from steward.store.items import ItemStore
from steward.tools.context import ToolContext
from steward.tools.messages import Outgoing
from steward.tools.named import summary
from steward.tools.results import Ask, Refuse, Result, call
from steward.tools.tool import tool

SHORTEST_GAP = timedelta(hours=1)
AHEAD = timedelta(days=1)


@tool("Post this channel's open items on a schedule.", roles=people.STAFF, for_model=False)
def digest_set(ctx: ToolContext, when: str = "", whose: views.Whose = "us") -> Result:
    old = _changeable(ctx, _channel(ctx, whose).one(Digest))
    if not when:
        raise Ask(ctx.say("team.ask_digest_time"), "when", "time")
    reading = ctx.times.read(when)
    if not reading.schedule.repeats and not reading.has_date and reading.has_clock:
        reading = ctx.times.read(f"every day, {when}")
    schedule = reading.schedule.but(pinned=True)
    soon = pairwise(islice(schedule.occurrences(), 10))
    if not schedule.repeats or any(later - first < SHORTEST_GAP for first, later in soon):
        raise Ask(ctx.say("team.ask_digest_time"), "when", "time")
    new = Digest(schedule=schedule, next_at=None, maker=ctx.owner.id, topic=ctx.topic)
    ctx.adopt_space().put((new.but(id=old.id, owner=old.owner) if old else new).after(ctx.now))
    text = ctx.say("team.digest_set", when=ctx.times.describe(schedule))
    return Result(text=text, schedule=schedule)


@tool("Stop this channel's digest.", roles=people.STAFF, for_model=False)
def digest_stop(ctx: ToolContext, whose: views.Whose = "us") -> Result:
    if not (digest := _changeable(ctx, _channel(ctx, whose).one(Digest))):
        raise Refuse(ctx.say("team.no_digest"))
    ctx.remove(digest)
    return Result(text=ctx.say("team.digest_stopped"))


@tool("Take over this channel's digest.", roles=people.STAFF, for_model=False)
def digest_adopt(ctx: ToolContext) -> Result:
    if not (digest := _changeable(ctx, _channel(ctx, "us").one(Digest))):
        raise Refuse(ctx.say("team.no_digest"))
    ctx.put(digest.but(maker=ctx.owner.id).after(ctx.now))
    return Result(text=ctx.say("team.digest_set", when=ctx.times.describe(digest.schedule)))


@tool("Stop one's own series in a channel that the bot cannot reach.", for_model=False)
def channel_stop(ctx: ToolContext, channel: str, item: str) -> Result:
    if space := ctx.directory.get(channel):
        store = ctx.directory.items(space)
        series = store.get(Digest, item) or store.get(Reminder, item)
        mine = series and space.kind == "space" and series.maker == ctx.owner.id
        if series and mine and ctx.directory.with_access(ctx.owner.id, space):
            store.remove(series)
            ctx.changed_more = True
            return Result(text=ctx.say("team.stopped"))
    raise Refuse(ctx.say("tools.gone"))


@tool("Show this channel's open items.", risk="read", for_model=False)
def digest_show(ctx: ToolContext, whose: views.Whose = "us") -> Result:
    store = _channel(ctx, whose)
    shown = _compose(ctx, store) or Result(text=ctx.say("team.nothing_open"))
    if not ((digest := store.one(Digest)) and digest.next_at):
        return shown
    coming = ctx.say("team.digest_next", when=ctx.times.describe(digest.next_at))
    return shown.model_copy(update={"text": Text.join("\n\n", [shown.text, coming])})


def post(ctx: ToolContext, digest: Digest) -> None:
    """A digest with nothing in it is left out. One whose maker has gone stops, out loud."""
    maker = ctx.directory.with_access(digest.maker, ctx.owner)
    if not maker or maker.role not in people.STAFF:
        ctx.put(digest.but(next_at=None))
        adopt = ctx.button("reminders.adopt_button", call("digest_adopt"))
        stopped = Result(text=ctx.say("team.digest_orphaned"), choices=(adopt,), anyone=True)
        ctx.notify(stopped, topic=digest.topic)
        return
    ctx.put(digest.after(ctx.now))
    if result := _compose(ctx, ctx.mine):
        theirs = ctx.as_for(maker)
        text = Text.join("\n\n", [theirs.say("team.digest_undeliverable"), result.text])
        stop = call("channel_stop", channel=ctx.owner.id, item=digest.id)
        instead = Result(text=text, choices=(theirs.button("team.stop_button", stop),))
        redirected = Outgoing(to=maker.address, reply=theirs.reply(instead, maker.address))
        ctx.notify(result, redirected, digest.topic)


def _compose(ctx: ToolContext, store: ItemStore) -> Result | None:
    waiting = [each for each in Reminder.candidates(ctx, store) if not each.next_at]
    ahead = Reminder.during(ctx, store, ctx.now, ctx.now + AHEAD)
    reminders = [*waiting, *(each for each in ahead if each.next_at)]
    has_todos = bool(Todo.candidates(ctx, store))
    if not (has_todos or reminders):
        return None
    todos = views.show(ctx, views.View(whose="us")) if has_todos else Result()
    rings = Text.join("\n", [ctx.say("team.digest_reminders"), summary(ctx, reminders)])
    text = Text.join("\n\n", [ctx.say("team.digest"), todos.text, rings if reminders else ""])
    return todos.model_copy(update={"text": text, "outside": True})


def _channel(ctx: ToolContext, whose: views.Whose) -> ItemStore:
    if whose != "us" or not (ctx.ours and ctx.in_channel):
        raise Refuse(ctx.say("team.digest_needs_channel"))
    return ctx.ours


def _changeable(ctx: ToolContext, digest: Digest | None) -> Digest | None:
    """By its maker or an admin, or by anyone once its maker has gone."""
    maker = digest and ctx.space and ctx.directory.with_access(digest.maker, ctx.space)
    owned = maker and maker.role in people.STAFF and maker.id != ctx.owner.id
    if maker and owned and ctx.owner.role != "admin":
        raise Refuse(ctx.say("team.digest_not_yours", name=people.name_of(maker)))
    return digest
