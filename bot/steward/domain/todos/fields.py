"""Sets a todo's fields from the words that a tool was given, within their limits."""

import re
from datetime import timedelta

from steward.contracts.text import Text
from steward.domain.todos import due, marks, views, words
from steward.domain.todos.models import Step, Todo
from steward.language import common
from steward.language.script import fold
from steward.tools.context import ToolContext
from steward.tools.named import checked_title
from steward.tools.results import Ask, Refuse

MOST_TAGS = 20
LONGEST_TAG = 40
MOST_STEPS = 50
LONGEST_NOTE = 4000
MOST_EFFORT = timedelta(hours=200)


def edited(
    ctx: ToolContext,
    todo: Todo,
    effort: str = "",
    tags: str = "",
    untag: str = "",
    steps: str = "",
    note: str = "",
    link: str = "",
) -> Todo:
    """Tags, steps and a note add to what is there. "None" clears any field."""
    if effort:
        todo = todo.but(effort=None if _clears(effort) else _effort(ctx, effort))
    if tags:
        todo = todo.but(tags=() if _clears(tags) else distinct([*todo.tags, *_tags(tags)]))
    if untag:
        todo = _untagged(ctx, todo, untag)
    if steps:
        todo = todo.but(steps=() if _clears(steps) else (*todo.steps, *_steps(ctx, steps)))
    if note:
        todo = todo.but(note="" if _clears(note) else f"{todo.note}\n{note}".strip())
    if link:
        todo = todo.but(link="" if _clears(link) else checked_title(ctx, link))
    for key, size, limit in (
        ("too_many_tags", len(todo.tags) * bool(tags), MOST_TAGS),
        ("tag_too_long", max(map(len, _tags(tags)), default=0), LONGEST_TAG),
        ("too_many_steps", len(todo.steps) * bool(steps), MOST_STEPS),
        ("note_too_long", len(todo.note) * bool(note), LONGEST_NOTE),
    ):
        if size > limit:
            raise Refuse(ctx.say(f"todos.{key}", limit=f"{limit:,}"))
    return todo


def rescheduled(
    ctx: ToolContext,
    todo: Todo,
    when: str,
    after_done: bool | None,
    paused: bool | None,
    pause_until: str,
) -> Todo:
    todo = due.dated(ctx, todo, when) if when else todo
    if after_done is not None:
        if after_done and not todo.repeats:
            raise Ask(ctx.say("todos.ask_repeat", title=todo.title), "when", "time")
        todo = todo.but(after_done=after_done)
    if paused is False:
        if not todo.is_paused(ctx.now):
            raise Refuse(ctx.say("todos.not_paused", title=todo.title))
        return due.resumed(ctx, todo)
    return due.paused(ctx, todo, pause_until) if paused or pause_until else todo


def step_index(ctx: ToolContext, todo: Todo, said: str) -> int:
    """Which step a number or some words name. Otherwise the call ends with a question."""
    if not todo.steps:
        raise Refuse(ctx.say("todos.no_steps", title=todo.title))
    place = common.position(said)
    if place is not None and -len(todo.steps) <= place < len(todo.steps):
        return place % len(todo.steps)
    wanted = set(common.naming_words(said))
    names = [set(common.naming_words(step.title)) for step in todo.steps]
    found = [at for at, name in enumerate(names) if wanted == name]
    found = found or [at for at, name in enumerate(names) if wanted <= name]
    if len(found) != 1:
        steps = views.contents(ctx, todo.but(note="", link=""))
        raise Ask(Text.join("\n", [ctx.say("todos.ask_step", title=todo.title), steps]), "step")
    return found[0]


def distinct(tags: list[str]) -> tuple[str, ...]:
    """Each tag once, as it was first spelled."""
    first: dict[str, str] = {}
    for tag in tags:
        first.setdefault(fold(tag), tag)
    return tuple(first.values())


def _clears(said: str) -> bool:
    return words.is_a("nothing", said)


def _effort(ctx: ToolContext, said: str) -> timedelta:
    effort = marks.read_effort(said)
    if not effort or effort > MOST_EFFORT:
        raise Ask(ctx.say("todos.ask_effort", limit=MOST_EFFORT // timedelta(hours=1)), "effort")
    return effort


def _tags(said: str) -> list[str]:
    return [tag for part in words.parts(said) for tag in re.findall(r"[^\s#＃]+", part)]


def _untagged(ctx: ToolContext, todo: Todo, said: str) -> Todo:
    if missing := [tag for tag in _tags(said) if not todo.has_tag(tag)]:
        raise Refuse(ctx.say("todos.no_such_tag", title=todo.title, tag=missing[0]))
    gone = set(map(fold, _tags(said)))
    return todo.but(tags=tuple(tag for tag in todo.tags if fold(tag) not in gone))


def _steps(ctx: ToolContext, said: str) -> list[Step]:
    """One a line. A single line is cut at its commas, if each part is short."""
    titles = words.lines(said)
    if len(titles) == 1:
        parts = [part.strip() for part in re.split(r"[,;，；、](?!\d)", titles[0]) if part.strip()]
        titles = parts if all(words.size(p) <= words.LONGEST_PART for p in parts) else titles
    return [Step(title=checked_title(ctx, title)) for title in titles]
