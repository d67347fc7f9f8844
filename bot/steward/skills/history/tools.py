from collections.abc import Sequence
from datetime import timedelta
from typing import ClassVar, Self

from steward.contracts.text import Text
from steward.dialogue.selection import IT, points
from steward.domain.calendar import views
from steward.domain.history import completions
from steward.domain.history.completions import Completion
from steward.domain.planner.models import Habit
from steward.domain.reminders.models import Reminder
from steward.domain.todos.models import Todo
from steward.language.terms import deed, words
from steward.store.items import ItemStore
from steward.tools import word_index
from steward.tools.context import ToolContext
from steward.tools.named import PAGE, Named, checked_title, pick, resolve
from steward.tools.results import Ask, Ref, Refuse, Result, call
from steward.tools.tool import tool

MOST_TIMES = 5


class Activity(Named):
    """Something that was done or is still to do, under whatever tense. It is never stored."""

    kind: ClassVar[str] = "activity"

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, which: str) -> list[Self]:
        known: list[Completion | Named] = [*_records(store, which), *_open(ctx, store, which)]
        known += store.all(Habit)
        found = completions.matching(known, which) or _nearest(known, which)
        return [cls(title=which, owner=store.owner.id)] if found else []


class Deed(Named):
    """An open todo or reminder, as "paid the rent" or "took it" names it. It is never stored."""

    kind: ClassVar[str] = "deed"
    tool: str

    @classmethod
    def search(cls, ctx: ToolContext, store: ItemStore, which: str) -> list[Self]:
        """The verb has to be the title's own: "missed it" finishes nothing."""
        rest = which.partition(" ")[2]
        found: Sequence[Todo | Reminder]
        if rest and points(rest):
            kinds: list[type[Todo | Reminder]] = [Reminder, Todo]
            focus = resolve(ctx, kinds, IT)
            sure = focus.items if focus.found == "one" else ()
            found = [each for each in sure if deed(each.title)[:1] == deed(which)[:1]]
        else:
            found = [each for each in _open(ctx, store, which) if deed(each.title) == deed(which)]
        found = [each for each in found if each.owner == store.owner.id and words(which)]
        return [cls.of(each) for each in found]

    @classmethod
    def with_id(cls, ctx: ToolContext, store: ItemStore, item_id: str) -> Self | None:
        item = store.get(Todo, item_id) or store.get(Reminder, item_id)
        return cls.of(item) if item else None

    @classmethod
    def of(cls, item: Todo | Reminder) -> Self:
        return cls(id=item.id, owner=item.owner, title=item.title, tool=f"{item.kind}_change")


@tool("Mark done what the person says that they did.", about=Deed, for_model=False)
def done_report(ctx: ToolContext, which: str) -> Result:
    item = pick(ctx, Deed, which)
    return ctx.run(call(item.tool, which=item.which, done=True))


@tool("Record something as done now, though it was on no list.", for_model=False)
def done_log(ctx: ToolContext, title: str = "") -> Result:
    if not words(title := checked_title(ctx, title)):
        raise Ask(ctx.say("history.ask_log"), "title")
    if len(waiting := Deed.search(ctx, ctx.mine, title)) == 1:
        return ctx.run(call(waiting[0].tool, which=waiting[0].which, done=True))
    return _logged(ctx, Activity(title=title, owner=ctx.owner.id))


@tool("Record that a habit was done today.", about=Habit, for_model=False)
def habit_done(ctx: ToolContext, which: str = "") -> Result:
    return _logged(ctx, pick(ctx, Habit, which))


def _logged(ctx: ToolContext, done: Activity | Habit) -> Result:
    completions.record(ctx, done, None, None)
    return Result(text=ctx.say("history.logged", title=done.title))


@tool("List the streaks that are running.", risk="read", for_model=False)
def done_streaks(ctx: ToolContext) -> Result:
    lately = completions.during(ctx.mine, ctx.now - timedelta(days=2))
    lines = []
    for newest in {each.title: each for each in reversed(lately) if each.daily}.values():
        same = [each for each in _records(ctx.mine, newest.title) if each.title == newest.title]
        if days := completions.streak(ctx, same):
            lines.append(ctx.say("history.streak_of", title=newest.name(ctx), count=days))
    return Result(text=Text.join("\n", lines[:PAGE]) if lines else ctx.say("history.no_streaks"))


@tool(
    "Whether and when a todo or reminder was marked done, with its streak. `when`: a period.",
    risk="read",
    about=Activity,
)
def done_check(ctx: ToolContext, which: str, when: str = "") -> Result:
    if not words(which):
        raise Ask(ctx.say("history.ask_what"), "which")
    stores = ctx.stores()
    store = next((each for each in stores if Activity.search(ctx, each, which)), stores[-1])
    every, waiting = _records(store, which), _open(ctx, store, which)
    # "Call mum" that is still open is not answered by "call mum's doctor" that is done.
    meant = completions.matching([*every, *waiting], which)
    records = [each for each in meant if isinstance(each, Completion)]
    still = [each for each in meant if isinstance(each, Todo | Reminder)]
    start, end = ctx.times.period(when, past=True) if when else (None, None)
    inside = [r for r in records if not (start and end) or start <= r.at < end]
    if inside:
        # Only the very thing that was asked about, done by the asker, earns a yes.
        same = set(words(inside[0].title)) == set(words(which))
        key = "yes" if when and same and inside[0].by in ("", ctx.owner.id) else "done"
        lines = [_line(ctx, key, inside[0]), _earlier(ctx, inside, bool(when))]
    else:
        period = views.period(ctx, start, end) if start and end else ""
        title = (records[0].name(ctx) if records else still[0].title if still else "") or which
        nearest = [] if meant else _nearest(every, which)[:1]
        # "No" would be wrong if the nearest record is the same thing in other words.
        key = "never" if not when else "unknown_then" if nearest else "not_then"
        lines = [ctx.say(f"history.{key}", title=title, when=period)]
        lines += [_line(ctx, "last", each) for each in records[:1]]
        lines += [_line(ctx, "nearest", each) for each in nearest]
    if (days := completions.streak(ctx, records)) > 1:
        lines.append(ctx.say("history.streak", count=days))
    if not still or (inside and when):
        return Result(text=Text.join("\n", lines))
    lines.append(ctx.say("history.waiting", line=still[0].line(ctx)))
    finish = call(f"{still[0].kind}_change", which=still[0].which, done=True)
    choices = () if inside else (ctx.button("history.done_button", finish),)
    return Result(text=Text.join("\n", lines), choices=choices, about=Ref.to(still[0]))


@tool("List what was marked done in a period, by default the last 7 days.", risk="read")
def done_list(ctx: ToolContext, when: str = "", shared: bool = False, page: int = 1) -> Result:
    start, end = ctx.times.period(when or "the last 7 days", past=True)
    store = ctx.ours if shared and ctx.ours else ctx.mine
    records = completions.during(store, start, end)
    period = views.period(ctx, start, end)
    if not records:
        return Result(text=ctx.say("history.nothing", when=period))
    lines = completions.summary(ctx, records)
    page = max(1, min(page, -(-len(lines) // PAGE)))
    turns = [("tools.back", page - 1)] * (page > 1)
    turns += [("tools.more", page + 1)] * (page * PAGE < len(lines))
    again = call("done_list", when=when, shared=shared)
    heading = ctx.say("history.heading", count=len(records), when=period)
    shown = (Text.of("✓ ", line) for line in lines[(page - 1) * PAGE : page * PAGE])
    return Result(
        text=Text.join("\n", [heading, *shown]),
        choices=tuple(ctx.button(key, again.but(page=number)) for key, number in turns),
    )


@tool("Erase the whole record of what was marked done.", for_model=False)
def done_forget(ctx: ToolContext) -> Result:
    if not (count := completions.count(ctx.mine)):
        raise Refuse(ctx.say("history.nothing_to_forget"))
    ctx.confirm(ctx.say("history.confirm_forget", count=count))
    completions.forget(ctx.mine, lambda _: True, None)
    return Result(text=ctx.say("history.forgotten"), undo=False)


def _thing(which: str) -> list[str]:
    """The words that even the `_nearest` title has."""
    return words(which)[1:] or words(which)


def _records(store: ItemStore, which: str) -> list[Completion]:
    return completions.about(store, _thing(which))


def _open(ctx: ToolContext, store: ItemStore, which: str) -> list[Todo | Reminder]:
    """At least those that the words could mean."""
    reminders = word_index.with_stems(store.catalog(Reminder), _thing(which))
    todos = word_index.with_stems(store.catalog(Todo), _thing(which))
    return [*reminders, *Todo.by_urgency(ctx, todos)]


def _nearest(known: list[completions.Titled], which: str) -> list[completions.Titled]:
    """For "take my iron", what is called "iron" or "iron pill": the same thing, with no verb."""
    thing = set(words(which)[1:])
    return [each for each in known if thing and thing <= set(words(each.title))]


def _line(ctx: ToolContext, key: str, record: Completion) -> Text:
    return ctx.say(f"history.{key}", title=record.name(ctx), when=record.when(ctx))


def _earlier(ctx: ToolContext, records: list[Completion], in_period: bool) -> Text:
    same = [each for each in records[1:] if each.title == records[0].title]
    if not same:
        return Text()
    times = Text.join("; ", (each.when(ctx) for each in same[: MOST_TIMES if in_period else 1]))
    key = "history.times" if in_period else "history.before_that"
    return ctx.say(key, count=len(same) + 1, times=times)
