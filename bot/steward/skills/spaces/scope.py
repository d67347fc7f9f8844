"""Decides whose items a call is about, before its tool runs.

Any call may carry `whose`: "me", "us", a space's name or handle, or "" for "the list" with no
owner said. A tool sees only "me" or "us", and finds the space in `ctx.ours`.
"""

import re

from steward.domain import spaces
from steward.domain.calendar.events import Calendar
from steward.domain.calendar.lookup import EventView
from steward.domain.reminders.models import Reminder
from steward.domain.team_words import pattern
from steward.domain.todos import words
from steward.domain.todos.models import Todo
from steward.language import common
from steward.language.script import fold
from steward.skills.spaces import lookup
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.named import Named, find
from steward.tools.results import Call
from steward.tools.tool import Tool

_ABOUT_A_LIST = ("todo_add", "todo_list", "todo_delete")
_LISTED: dict[str, type[Named]] = {"todo_list": Todo, "reminder_list": Reminder}
_BY_NAME = ("reminder_list", "calendar_list")
_ON_A_CALENDAR = ("calendar_create", "calendar_list", "paste_read")
_ONLY_IN_CHANNEL = ("digest_", "thread_", "glossary_")


def locate(ctx: ToolContext, tool: Tool, asked: Call) -> Call:
    whose = asked.arguments.get("whose")
    if ctx.owner.kind != "person" or tool.name.startswith(_ONLY_IN_CHANNEL):
        return asked
    if whose == "me":
        ctx.only_mine = True
        return _for_tool(tool, asked, "me")
    if not isinstance(whose, str | None):
        return asked
    if move := _as_move(ctx, tool, asked):
        return move
    space, asked = _named_in_arguments(ctx, tool, asked)
    if not space and whose not in (None, "", "us"):
        space = _named(ctx, tool, asked, str(whose))
    elif not space and (whose == "us" or _says_ours(tool, asked)):
        space = ctx.space or lookup.ours(ctx, asked, _subject(tool, asked))
    if not (space := space or _unqualified(ctx, tool, asked) or _holder(ctx, tool, asked)):
        return _for_tool(tool, asked, None)
    spaces.enter(ctx, space, as_own=_is_calendar(tool))
    if _is_calendar(tool) and tool.risk != "read" and ctx.times.zone:
        ctx.adopt_space()
    return _for_tool(tool, asked, "us")


def _for_tool(tool: Tool, asked: Call, whose: str | None) -> Call:
    takes = tool.arguments.model_fields
    used = {"whose"} if "calendar" in takes else {"whose", "calendar"}
    arguments = {name: value for name, value in asked.arguments.items() if name not in used}
    if whose and "whose" in takes:
        arguments["whose"] = whose
    return asked.model_copy(update={"arguments": arguments})


def _named(ctx: ToolContext, tool: Tool, asked: Call, whose: str) -> Owner:
    space = lookup.named(ctx, whose)
    if whose.startswith(lookup.ANSWER) and (subject := _subject(tool, asked)):
        lookup.remember(ctx, subject, space)
    return space


def _named_in_arguments(ctx: ToolContext, tool: Tool, asked: Call) -> tuple[Owner | None, Call]:
    """Find a space in "the #home shopping list" or "the home calendar", and take its name out."""
    if tool.name in _ABOUT_A_LIST and (said := lookup.list_name(asked)):
        found, rest = spaces.leading(ctx, said)
        if found and _means_space(ctx, found, said, name := words.list_name(rest)):
            return spaces.only(ctx, found, said), asked.but(list=name)
        if spaces.is_channel_name(said) and tool.name == "todo_add":
            return spaces.only(ctx, found, said.split()[0]), asked
    if tool.name == "todo_list" and (tag := _unused_tag(ctx, asked)):
        found, rest = spaces.leading(ctx, f"#{tag}")
        if found and not rest:
            return spaces.only(ctx, found, tag), asked.but(tag="")
    if tool.name in _BY_NAME and spaces.is_channel_name(said := str(asked.arguments.get("which"))):
        found, rest = spaces.leading(ctx, said)
        if found and not rest:
            return spaces.only(ctx, found, said), asked.but(which="")
    if tool.name == "calendar_create" and ctx.in_channel:
        title = str(asked.arguments.get("title") or "")
        if (bare := spaces.without_for_us(title)) != title:
            return ctx.space, asked.but(title=bare)
    if said := _calendar_name(ctx, tool, asked):
        if pattern("<shared_calendar>").fullmatch(fold(said)) and (ctx.space or ctx.spaces):
            asked = asked.but(calendar="", whose="us")
            return ctx.space or lookup.ours(ctx, asked, lookup.CALENDAR), asked
        found, rest = spaces.leading(ctx, said)
        if found and not rest:
            return spaces.only(ctx, found, said), asked.but(calendar="")
    return None, asked


def _as_move(ctx: ToolContext, tool: Tool, asked: Call) -> Call | None:
    """For a member of #home, "move it to the home list" shares the todo."""
    if tool.name != "todo_change" or asked.arguments.keys() != {"which", "list"}:
        return None
    found, rest = spaces.leading(ctx, said := lookup.list_name(asked))
    if not (found and _means_space(ctx, found, said, name := words.list_name(rest))):
        return None
    whose = spaces.handle(spaces.only(ctx, found, said))
    return asked.model_copy(update={"tool": "todo_move"}).but(list=name, whose=whose)


def _unused_tag(ctx: ToolContext, asked: Call) -> str:
    """Return the tag of "the #ops list" unless a todo has it, since it may then name a space."""
    tag = fold(str(asked.arguments.get("tag") or "")).lstrip("#")
    apart = ctx.untracked()
    todos = Todo.candidates(apart, apart.ours or apart.mine) if tag else []
    return "" if any(tag in map(fold, todo.tags) for todo in todos) else tag


def _means_space(ctx: ToolContext, found: list[Owner], said: str, name: str) -> bool:
    """Return False for "the home improvement list", even to a member of #home."""
    if spaces.is_channel_name(said) or pattern("<possessive>").search(fold(said)):
        return True
    if lookup.with_list(ctx, [ctx.space or ctx.owner], said):
        return False
    return not name or bool(lookup.with_list(ctx, found, name))


def _calendar_name(ctx: ToolContext, tool: Tool, asked: Call) -> str:
    """Return the calendar that the call names, unless it is one that the person connected."""
    said = str(asked.arguments.get("calendar") or "") if tool.name in _ON_A_CALENDAR else ""
    connected = ctx.directory.items(ctx.owner).all(Calendar) if said else []
    begins = re.compile(f"(?<![a-z]){re.escape(fold(said))}")  # "Our" is not in "Courses".
    return "" if any(begins.search(fold(each.name)) for each in connected) else said


def _says_ours(tool: Tool, asked: Call) -> bool:
    arguments = asked.arguments
    return tool.name.startswith("memory_") and bool(
        arguments.get("shared") or arguments.get("among") == "channel"
    )


def _unqualified(ctx: ToolContext, tool: Tool, asked: Call) -> Owner | None:
    """In a channel, "the list" is the channel's. In private it is one's own, but a look at a list
    that only a space has shows that one."""
    name = lookup.list_name(asked) if tool.name in _ABOUT_A_LIST else ""
    if ctx.space:
        return ctx.space if name or asked.arguments.get("whose") == "" else None
    if tool.name not in _LISTED or not (name or asked.arguments.get("whose") == ""):
        return None
    if _having(ctx, [ctx.owner], tool, name) or not _having(ctx, ctx.spaces, tool, name):
        return None
    return lookup.ours(ctx, asked, _subject(tool, asked))


def _having(ctx: ToolContext, among: list[Owner], tool: Tool, name: str) -> bool:
    """Return whether a listing would find anything of these owners'."""
    if name:
        return bool(lookup.with_list(ctx, among, name))
    kind, apart = _LISTED[tool.name], ctx.untracked()
    return any(kind.candidates(apart, apart.store(each)) for each in among)


def _holder(ctx: ToolContext, tool: Tool, asked: Call) -> Owner | None:
    """Return the space that holds what `which` names."""
    which = asked.arguments.get("which")
    if not (tool.about and which and isinstance(which, str)) or common.means("all", which):
        return None
    if not (ctx.spaces if not ctx.space else _is_calendar(tool)):
        return None
    holders = {item.owner for item in find(ctx.untracked(), tool.about, which)}
    if len(holders) != 1 or ctx.owner.id in holders:
        return None
    return ctx.directory.get(holders.pop(), lock=False)


def _subject(tool: Tool, asked: Call) -> str:
    """Return what a choice of space is remembered for. Reminders and facts ask each time."""
    if _is_calendar(tool):
        return lookup.CALENDAR
    return lookup.list_subject(lookup.list_name(asked)) if tool.name.startswith("todo_") else ""


def _is_calendar(tool: Tool) -> bool:
    return tool.name in _ON_A_CALENDAR or bool(tool.about and issubclass(tool.about, EventView))
