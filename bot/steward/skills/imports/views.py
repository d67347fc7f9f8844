"""An import's preview, its receipt, and the rows that it left out."""

from collections.abc import Mapping, Sequence

from steward.contracts.messages import File
from steward.contracts.text import Text
from steward.domain.calendar.events import Event
from steward.domain.memory.passages import Passage
from steward.domain.outside_text import trimmed
from steward.domain.todos.models import Todo
from steward.skills.imports.plan import ImportPlan
from steward.skills.imports.rows import Remark
from steward.store.items import Item
from steward.tools.context import ToolContext
from steward.tools.named import Named

MOST_NAMED = 10
LONGEST_NAME = 80
_COUNTED = ("todo", "event", "reminder", "fact", "document")
"""Any other kind is counted as a setting or record."""
_NOT_APPLIED = [
    f"event_{reason}"
    for reason in ("older", "other_organiser", "intricate", "not_held", "connected", "answer")
]


def source(ctx: ToolContext, name: str) -> Text:
    return ctx.say("imports.file", name=name) if name else ctx.say("imports.pasted")


def cancellations(ctx: ToolContext, plan: ImportPlan, key: str) -> Text:
    lines = [*plan.cancelled.values()]
    left = len(lines) - MOST_NAMED
    more = ctx.say("tools.and_more", count=f"{left:,}") if left > 0 else ""
    shown = Text.join("\n", [*(Text.of("• ", line) for line in lines[:MOST_NAMED]), more])
    return ctx.say(f"imports.{key}", name=source(ctx, plan.name), events=shown) if lines else Text()


def preview(ctx: ToolContext, plan: ImportPlan) -> Text:
    if plan.only_cancels:
        return Text.join("\n", [cancellations(ctx, plan, "shall_i_cancel"), notes(ctx, plan)])
    named = (i for i in plan.items if isinstance(i, Named) and not isinstance(i, Passage))
    shown = sorted(named, key=lambda item: _place(ctx, item))
    what, left = amounts(ctx, plan.counts), len(shown) - MOST_NAMED
    lines = [
        ctx.say("imports.shall_i", what=what, name=source(ctx, plan.name)),
        *(Text.of("✓ " if _is_done(item) else "• ", item.line(ctx)) for item in shown[:MOST_NAMED]),
        ctx.say("tools.and_more", count=f"{left:,}") if left > 0 else "",
        ctx.say("imports.will_replace", count=len(plan.replaced)) if plan.replaced else "",
        cancellations(ctx, plan, "will_cancel"),
        ctx.say("imports.with_settings") if plan.settings else "",
    ]
    return Text.join("\n", [*lines, notes(ctx, plan)])


def receipt(ctx: ToolContext, name: str, counts: Mapping[str, int]) -> Text:
    icon = "📅" if counts.keys() == {Event.kind} else "📥"
    return ctx.say("imports.imported", icon=icon, what=amounts(ctx, counts), name=source(ctx, name))


def started(ctx: ToolContext, name: str, counts: Mapping[str, int]) -> Text:
    return ctx.say("imports.started", what=amounts(ctx, counts), name=source(ctx, name))


def undone(ctx: ToolContext, name: str, counts: Mapping[str, int], kept: int) -> Text:
    key = "imports.undone" if counts else "tools.undone"
    text = ctx.say(key, what=amounts(ctx, counts), name=source(ctx, name))
    return Text.join("\n", [text, ctx.say("imports.undo_kept", count=kept) if kept else ""])


def nothing_to_add(ctx: ToolContext, plan: ImportPlan) -> Text:
    kinds = {each.value for each in plan.known}
    key = "all_on_calendar" if kinds == {Event.kind} else "all_known" if kinds else "nothing_in_it"
    if not kinds and any(each.reason in _NOT_APPLIED for each in plan.remarks):
        key = "changes_nothing"
    heading = ctx.say(f"imports.{key}", name=source(ctx, plan.name))
    return Text.join("\n", [heading, _remarks(ctx, plan.remarks)])


def notes(ctx: ToolContext, plan: ImportPlan) -> Text:
    titles = ", ".join(_short(each.title) for each in plan.known[:MOST_NAMED])
    titles += "…" * (len(plan.known) > MOST_NAMED)
    known = ctx.say("imports.known", count=len(plan.known), titles=titles) if plan.known else ""
    return Text.join("\n", [known, _remarks(ctx, plan.remarks)])


def is_cut_short(plan: ImportPlan) -> bool:
    return max(len(plan.remarks), len(plan.known) if plan.items else 0) > MOST_NAMED


def report_line(ctx: ToolContext, remark: Remark) -> Text:
    title = ctx.say("imports.title", title=_short(remark.title)) if remark.title.strip() else None
    if remark.line:
        row = ctx.say("imports.at_line" if title else "imports.line", title=title, line=remark.line)
    else:
        row = title or ctx.say("imports.a_row")
    return ctx.say(f"imports.row_{remark.reason}", row=row, value=_short(remark.value))


def report(lines: Sequence[str]) -> File:
    return File(name="left-out.txt", content="\n".join([*lines, ""]).encode())


def amounts(ctx: ToolContext, counts: Mapping[str, int]) -> Text:
    """ "2 todos and 1 event". A document's passages are part of it."""
    others = sum(n for kind, n in counts.items() if kind not in (*_COUNTED, Passage.kind))
    each = [*((kind, counts.get(kind, 0)) for kind in _COUNTED), ("other", others)]
    parts = [ctx.say(f"imports.count_{kind}", count=n, number=f"{n:,}") for kind, n in each if n]
    *first, last = parts or [ctx.say("imports.your_settings")]
    most = Text.join(ctx.say("imports.comma").plain, first)
    return ctx.say("imports.both", first=most, last=last) if first else last


def _remarks(ctx: ToolContext, remarks: Sequence[Remark]) -> Text:
    # Most contacts have no birthday, and would crowd out the rows that need a look.
    first = sorted(remarks, key=lambda each: each.reason in ("no_birthday", "done_long_ago"))
    left = len(remarks) - MOST_NAMED
    more = ctx.say("imports.more_rows", count=f"{left:,}") if left > 0 else ""
    return Text.join("\n", [*(report_line(ctx, each) for each in first[:MOST_NAMED]), more])


def _place(ctx: ToolContext, item: Item) -> tuple[bool, int]:
    """Events to come are shown before past ones, and anything else in the file's order."""
    if isinstance(item, Event):
        return item.last < ctx.now.timestamp(), item.first
    return False, 0


def _is_done(item: Item) -> bool:
    return isinstance(item, Todo) and bool(item.done_at)


def _short(words: str) -> str:
    line = trimmed(" ".join(words[: 4 * LONGEST_NAME].split())).plain
    return line if len(line) <= LONGEST_NAME else line[: LONGEST_NAME - 1] + "…"
