"""Tools about the conversation itself, and the turn's own wording."""

from steward.agent.lessons import Lesson
from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.dialogue.resolver import Resolved
from steward.dialogue.selection import points
from steward.tools import bulk, named
from steward.tools.context import ToolContext
from steward.tools.named import Named
from steward.tools.results import Ask, Call, Ref, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.turn_context import TurnContext


@tool("Do the same to items of several kinds, or ask which is meant.", for_model=False)
def choose(ctx: TurnContext, among: list[Call], when: str = "") -> Result:
    """`when` is the answer to a question that every item asked."""
    among = [each.but(when=when) if when else each for each in among]
    resolved, fitting = _across(ctx, among)
    if resolved.found == "none":
        raise Refuse(ctx.say("agent.no_such_place"))
    if resolved.found != "ambiguous":
        named.noted(ctx, among[0].arguments["which"], resolved)
        return bulk.run_for_each(ctx, among, named.Several(resolved, at_once=False))
    lines, choices = [ctx.say("tools.which")], []
    for number, (item, which) in enumerate(named.which_one(ctx, resolved).options, 1):
        noun = ctx.say(f"readings.noun_{item.noun or 'other'}")
        lines.append(ctx.say("agent.option", number=number, noun=noun, line=item.line(ctx)))
        chosen = fitting[type(item)].but(which=which)
        choices.append(ctx.button("tools.numbered", chosen, number=number, title=item.title))
    listed = Ref.to(*resolved.items[: len(choices)])
    question = Result(text=Text.join("\n", lines), choices=tuple(choices), listed=listed)
    raise Ask(question, "among", "choice")


def narrowed(ctx: TurnContext, asked: Call) -> Call:
    """Once "it" is known to be of one kind, that kind's own tool is called."""
    if not follows_on(asked) or asked.tool != "choose":
        return asked
    among = [Call.model_validate(each) for each in asked.arguments["among"]]
    _, fitting = _across(ctx.untracked(), among)
    only, *others = [*fitting.values()] or [asked]
    return asked if others or ctx.services.registry.tools[only.tool].slow else only


def follows_on(asked: Call) -> bool:
    """Whether the call is about "it"."""
    first = Call.model_validate(asked.arguments["among"][0]) if asked.tool == "choose" else asked
    return points(str(first.arguments.get("which", "")))


def _across(ctx: TurnContext, among: list[Call]) -> tuple[Resolved[Named], dict[type, Call]]:
    tools = ctx.services.registry.tools
    calls = {kind: each for each in reversed(among) if (kind := tools[each.tool].about)}
    resolved = named.resolve(ctx, [*reversed(calls)], among[0].arguments["which"])
    return resolved, {type(item): calls[type(item)] for item in resolved.items}


@tool("Take back the last change in this conversation.", risk="read", for_model=False)
def undo_last(ctx: ToolContext) -> Result:
    """The turn swaps this call for the last change's own Undo, when there is one."""
    raise Refuse(ctx.say("agent.nothing_to_undo"))


class Option(Frozen):
    label: str
    call: Call
    subject: str = ""


@tool("Ask whether a guess is right.", risk="read", for_model=False)
def offer(
    ctx: ToolContext,
    said: str,
    options: list[Option],
    mended: str = "",
    like: str = "",
    to: str = "",
) -> Result:
    kind = "mended" if mended else "like" if like else to
    text = ctx.say(f"agent.offer_{kind}" if kind else "agent.offer", mended=mended, like=like)
    choices = [
        ctx.button(
            "agent.choice_of" if each.subject else "agent.choice",
            each.call,
            label=each.label,
            subject=each.subject,
        ).model_copy(update={"as_asked": True})
        for each in options
    ]
    choices.append(ctx.button("agent.something_else", call("pass_on", said=said)))
    raise Ask(Result(text=text, choices=tuple(choices)), "options", "choice")


@tool("Offer to follow an edited message.", risk="read", for_model=False)
def offer_edit(ctx: ToolContext, steps: Call | None, was: str, clear: bool) -> Result:
    if not steps:
        raise Refuse(ctx.say("agent.edited"))
    key = "agent.edit_unclear" if not clear else "agent.edit_correct" if was else "agent.edit_new"
    choices = (ctx.button(f"{key}_button", steps), ctx.button("agent.leave", call("cancel")))
    raise Ask(Result(text=ctx.say(key, was=was), choices=choices), "steps", "choice")


@tool("Ask what was meant instead.", risk="read", for_model=False)
def misunderstood(
    ctx: ToolContext, said: str = "", undone: bool = False, wrong: Call | None = None
) -> Result:
    """The turn first undoes what `said` changed, and learns from the answer."""
    raise Ask(ctx.say("agent.what_then"), "said", "choice")


@tool("Drop a sentence that the person taught.", for_model=False)
def lesson_forget(ctx: ToolContext, lesson: str) -> Result:
    if kept := ctx.mine.get(Lesson, lesson):
        ctx.remove(kept)
    return Result(text=ctx.say("agent.unlearned"), undo=False, audience="here")


@tool("Answer a pleasantry.", risk="read", for_model=False)
def small_talk(ctx: ToolContext, topic: str) -> Result:
    return Result(text=ctx.say(f"agent.talk_{topic}", now=ctx.times.describe(ctx.now)))


SKILL = Skill(
    "agent",
    tools=[choose, undo_last, offer, offer_edit, misunderstood, lesson_forget, small_talk],
    commands=["undo"],
    exported=[Lesson],
)
