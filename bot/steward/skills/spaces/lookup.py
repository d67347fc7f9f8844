"""Which of a person's spaces they mean."""

from steward.contracts.text import Text
from steward.domain import spaces
from steward.domain.todos import words
from steward.domain.todos.models import TodoList
from steward.language import common
from steward.skills.spaces.models import SpaceChoice
from steward.store.owners import Owner
from steward.tools.context import SPACE_HANDLE, ToolContext
from steward.tools.results import Ask, Call, Refuse, Result

CALENDAR = "calendar"
ANSWER = "chosen:"
"""Starts the `whose` of a button that answers "which one?", so that the answer is remembered."""
MOST_OFFERED = 10


def named(ctx: ToolContext, whose: str) -> Owner:
    """Return the space that a name or a handle means."""
    if whose.startswith((SPACE_HANDLE, ANSWER)):
        space = ctx.directory.get(whose.partition(":")[2], lock=False)
        if not (space and ctx.is_member(space)):
            raise Refuse(ctx.say("spaces.not_a_member"))
        return space
    found, rest = spaces.leading(ctx, whose)
    return spaces.only(ctx, [] if rest else found, whose)


def ours(ctx: ToolContext, asked: Call, subject: str) -> Owner | None:
    """Return the space that "our" means in a private chat, or None for someone who has none."""
    # Someone who left may be back, with no word from the platform.
    mine = ctx.spaces or ctx.directory.spaces_left(ctx.owner)[-MOST_OFFERED:]
    choice = ctx.mine.one(SpaceChoice, subject) if subject else None
    if chosen := [s for s in mine if choice and s.id == choice.space and ctx.is_member(s)]:
        return chosen[0]
    mine = [space for space in mine if ctx.is_member(space)]
    if len(mine) > 1 and (name := list_name(asked)):
        mine = with_list(ctx, mine, name) or mine
    if len(mine) < 2:
        return next(iter(mine), None)
    choices = tuple(
        ctx.button("spaces.button", asked.but(whose=ANSWER + each.id), name=ctx.space_label(each))
        for each in mine[:MOST_OFFERED]
    )
    question = ctx.say("spaces.ask_once" if subject else "spaces.ask")
    more = ctx.say("spaces.or_name") if len(mine) > MOST_OFFERED else ""
    raise Ask(Result(text=Text.join(" ", [question, more]), choices=choices), "whose", "choice")


def remember(ctx: ToolContext, subject: str, space: Owner) -> None:
    choice = ctx.mine.one(SpaceChoice, subject) or SpaceChoice(subject=subject, space="")
    ctx.mine.put(choice.but(space=space.id))


def with_list(ctx: ToolContext, among: list[Owner], name: str) -> list[Owner]:
    apart = ctx.untracked()
    return [each for each in among if TodoList.search(apart, apart.store(each), name)]


def list_name(asked: Call) -> str:
    return words.list_name(str(asked.arguments.get("list") or ""))


def list_subject(name: str) -> str:
    return " ".join(["list", *common.naming_words(words.list_name(name))])
