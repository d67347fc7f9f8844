"""A channel's repeating reminder that is someone else's turn each time."""

from datetime import datetime
from typing import Literal, Self

from steward.contracts.text import Text
from steward.dialogue.names import fitting
from steward.domain import spaces
from steward.domain.reminders.models import Reminder
from steward.domain.reminders.rota import Member, Rota
from steward.domain.team import people, rotas
from steward.domain.team.people import BY_ID
from steward.language import time
from steward.store.items import ItemStore
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import checked_title, find, pick
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool


class RotaReminder(Reminder):
    """Lets a name find only the reminders that are rotas."""

    @classmethod
    def candidates(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return cls._rotas(Reminder.candidates(ctx, store))

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, name: str) -> list[Self]:
        return fitting(cls.candidates(ctx, store), name)

    @classmethod
    def during(
        cls, ctx: ToolContext, store: ItemStore, start: datetime, end: datetime
    ) -> list[Self]:
        return cls._rotas(Reminder.during(ctx, store, start, end))

    @classmethod
    def upcoming(cls, ctx: ToolContext, store: ItemStore) -> list[Self]:
        return cls._rotas(Reminder.upcoming(ctx, store))

    @classmethod
    def _rotas(cls, reminders: list[Reminder]) -> list[Self]:
        return [cls(**dict(each)) for each in reminders if each.rota]

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        found = store.get(cls, item_id)
        return found if found and found.rota else None


@tool(
    "Set a repeating chore at which people take turns, in the order of `who`.", roles=people.STAFF
)
def rota_create(
    ctx: ToolContext, who: str = "", title: str = "", when: str = "", whose: Literal["us"] = "us"
) -> Result:
    if not ctx.space:
        raise Refuse(ctx.say("team.rota_needs_channel"))
    if not who:
        raise Ask(ctx.say("team.rota_ask_who"), "who")
    everyone, rest = people.everyone(ctx, who)
    if len(everyone) == 1:
        everyone = list({ctx.owner.id: ctx.owner, everyone[0].id: everyone[0]}.values())
    if len(everyone) < 2 or (rest and not time.is_time(rest)):
        raise Ask(ctx.say("team.rota_ask_who"), "who")
    for person in everyone:
        people.check_willing(ctx, person)
    if not (title := checked_title(ctx, title.removeprefix("to "))):
        raise Ask(ctx.say("team.rota_ask_title"), "title")
    when = when or rest
    if not when or not (schedule := ctx.times.read(when).schedule.but(pinned=True)).repeats:
        raise Ask(ctx.say("team.rota_ask_when", title=title), "when", "time")
    rota = Rota(order=tuple(Member(id=each.id, name=people.name_of(each)) for each in everyone))
    reminder = Reminder(
        title=title, schedule=schedule, next_at=None, maker=ctx.owner.id, topic=ctx.topic, rota=rota
    )
    kept = ctx.adopt_space().put(reminder.on(schedule, ctx.asked_at or ctx.now))
    values = {"when": ctx.times.describe(schedule), "space": spaces.called(ctx, ctx.space)}
    text = Text.join("\n", [ctx.say("team.rota_set", title=title, **values), _turns(ctx, kept)])
    return Result(text=text, about=Ref.to(kept), schedule=schedule, audience="here")


@tool("Show whose turns are next on a rota.", risk="read", about=RotaReminder)
def rota_show(ctx: ToolContext, which: str = "") -> Result:
    found = (find(ctx, RotaReminder, which) if which else []) or _all(ctx)
    parts = [
        Text.join("\n", [ctx.say("team.rota_heading", title=each.title), _turns(ctx, each)])
        for each in found
    ]
    text = Text.join("\n\n", parts)
    return Result(text=text, listed=Ref.to(*found), audience="here", outside=True)


@tool("Swap the person's next turn on a rota with someone else's.", about=RotaReminder)
def rota_swap(ctx: ToolContext, who: str = "", which: str = "") -> Result:
    other = people.one(ctx, who)[0] if who else None
    reminder, rota = _shared_with(ctx, which, other)
    others = [each for each in rota.order if each.id != ctx.owner.id]
    if not other and len(others) != 1:
        swap = call("rota_swap", which=reminder.which)
        choices = tuple(
            ctx.button("spaces.button", swap.but(who=BY_ID + each.id), name=each.name)
            for each in others
        )
        question = Result(text=ctx.say("team.swap_ask_who"), choices=choices, audience="here")
        raise Ask(question, "who", "choice")
    other = other or people.one(ctx, BY_ID + others[0].id)[0]
    people.check_willing(ctx, other)
    swapped = rota.swapped(ctx.owner.id, other.id, ringing=bool(reminder.rang_at))
    kept = ctx.put(reminder.but(rota=swapped))
    text = ctx.say("team.swapped", title=kept.title, name=people.name_of(other))
    return Result(
        text=Text.join("\n", [text, _turns(ctx, kept)]), about=Ref.to(kept), audience="here"
    )


@tool("Put someone on a rota, or take them `off` it.", roles=people.STAFF, about=RotaReminder)
def rota_change(ctx: ToolContext, who: str, which: str = "", off: bool = False) -> Result:
    reminder, person = _only(ctx, which), people.one(ctx, who)[0]
    assert reminder.rota
    values = {"name": people.name_of(person), "title": reminder.title}
    if reminder.rota.has(person.id) != off:
        raise Refuse(ctx.say("team.rota_not_on" if off else "team.rota_already_on", **values))
    if off and len(reminder.rota.order) == 1:
        raise Refuse(ctx.say("team.rota_last", **values))
    if off:
        rota = reminder.rota.without(person.id)
    else:
        ctx.enter(ctx.store_of(reminder).owner)
        people.check_willing(ctx, person)
        rota = reminder.rota.joined(Member(id=person.id, name=people.name_of(person)))
    kept = ctx.put(reminder.but(rota=rota))
    heading = ctx.say("team.rota_off" if off else "team.rota_on", **values)
    return Result(text=Text.join("\n", [heading, _turns(ctx, kept)]), about=Ref.to(kept))


@tool("End a rota.", about=RotaReminder, for_model=False)
def rota_stop(ctx: ToolContext, which: str = "") -> Result:
    return ctx.run(call("reminder_delete", which=_only(ctx, which).which))


@tool("Tell the person that it is their turn.", risk="read", for_model=False)
def rota_tell(ctx: ToolContext, space: str, reminder: str) -> Result:
    place = ctx.directory.get(space)
    if not (place and (found := ctx.directory.items(place).get(Reminder, reminder))):
        return Result()
    if not ctx.with_access(ctx.owner.id, place):
        _pass_turn_on(ctx.as_for(place), found)
        return Result()
    done = call("reminder_change", which=found.which, done=True)
    choices = (ctx.button("reminders.done_button", done), *rotas.swap_buttons(ctx, found))
    text = ctx.say("team.rota_yours", title=found.title, space=ctx.space_label(place))
    return Result(text=text, choices=choices, about=Ref.to(found), audience="private")


def _pass_turn_on(there: ToolContext, reminder: Reminder) -> None:
    """The turn that has just rung was that of someone who has left."""
    if reminder.rang_at and reminder.rota and (gone := reminder.rota.on_duty):
        kept = there.put(rotas.next_turn(there, reminder))
        news = there.say("team.rota_gone", name=gone.name, title=kept.title)
        text = Text.join(" ", [news, rotas.whose_turn(there, kept)])
        there.notify(Result(text=text, about=Ref.to(kept)), topic=kept.topic)


def _shared_with(ctx: ToolContext, which: str, other: Owner | None) -> tuple[Reminder, Rota]:
    """Return the one rota that both the asker and the other are on."""
    both = [ctx.owner.id, *([other.id] if other else [])]
    found = [
        (each, each.rota)
        for each in (_named(ctx, which) if which else _all(ctx))
        if each.rota and all(map(each.rota.has, both)) and len(set(both)) == len(both)
    ]
    if not found:
        raise Refuse(Result(text=ctx.say("team.swap_not_on"), audience="here"))
    if len(found) > 1:
        swap = call("rota_swap", who=people.handle(other) if other else "")
        choices = tuple(
            ctx.button("spaces.button", swap.but(which=each.which), name=each.title)
            for each, _ in found
        )
        question = Result(text=ctx.say("team.swap_ask_which"), choices=choices, audience="here")
        raise Ask(question, "which", "choice")
    return found[0]


def _only(ctx: ToolContext, which: str) -> RotaReminder:
    found = _named(ctx.untracked(), which) if which else _all(ctx)
    return found[0] if len(found) == 1 else pick(ctx, RotaReminder, which)


def _named(ctx: ToolContext, which: str) -> list[RotaReminder]:
    if not (found := find(ctx, RotaReminder, which)):
        raise Refuse(Result(text=ctx.say("team.no_rota"), audience="here"))
    return found


def _all(ctx: ToolContext) -> list[RotaReminder]:
    if not (
        found := [r for store in ctx.stores("us") for r in RotaReminder.candidates(ctx, store)]
    ):
        raise Refuse(Result(text=ctx.say("team.no_rota"), audience="here"))
    return found


def _turns(ctx: ToolContext, reminder: Reminder) -> Text:
    most = max(len(reminder.rota.order) if reminder.rota else 0, 2) + bool(reminder.rang_at)
    lines = (
        ctx.say("team.rota_line", name=name, when=ctx.times.describe(at))
        for _, name, at in rotas.turns(reminder)[:most]
    )
    return Text.join("\n", lines)
