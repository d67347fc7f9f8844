"""Tools about the conversation itself, and the turn's own wording."""

from steward.agent.lessons import Lesson
from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.tools.context import ToolContext
from steward.tools.named import MOST_CHOICES, find
from steward.tools.results import Ask, Call, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.turn_context import TurnContext


@tool("Ask which is meant, when a name fits items of several kinds.", risk="read", for_model=False)
def choose(ctx: TurnContext, among: list[Call]) -> Result:
    found = [
        (each.but(which=item.which), item)
        for each in among
        if (kind := ctx.services.registry.tools[each.tool].about)
        for item in find(ctx, kind, each.arguments["which"])[: MOST_CHOICES // 2]
    ]
    lines, choices = [ctx.say("tools.which")], []
    for number, (chosen, item) in enumerate(found, 1):
        skill = type(item).__module__.split(".")[2]
        noun = ctx.say(f"{skill}.noun")
        lines.append(ctx.say("agent.option", number=number, noun=noun, line=item.line(ctx)))
        choices.append(ctx.button("tools.numbered", chosen, number=number, title=item.title))
    raise Ask(Result(text=Text.join("\n", lines), choices=tuple(choices)), "among", "choice")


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
        )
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
