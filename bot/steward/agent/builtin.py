"""Tools about the conversation itself, and the turn's own wording."""

from steward.agent.lessons import Lesson
from steward.contracts.frozen import Frozen
from steward.contracts.text import Text
from steward.tools.named import MOST_CHOICES, find
from steward.tools.results import Ask, Call, Refuse, Result, call
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work


@tool("Ask which is meant, when a name fits items of several kinds.", risk="read", for_model=False)
def choose(work: Work, among: list[Call]) -> Result:
    found = [
        (each.but(which=item.which), item)
        for each in among
        if (kind := work.services.toolbox.tools[each.tool].about)
        for item in find(work, kind, each.arguments["which"])[: MOST_CHOICES // 2]
    ]
    lines, choices = [work.say("tools.which")], []
    for number, (chosen, item) in enumerate(found, 1):
        skill = type(item).__module__.split(".")[-2]
        noun = work.say(f"{skill}.noun")
        lines.append(work.say("agent.option", number=number, noun=noun, line=item.line(work)))
        choices.append(work.button("tools.numbered", chosen, number=number, title=item.title))
    raise Ask(Result(text=Text.join("\n", lines), choices=tuple(choices)), "among", "choice")


@tool("Take back the last change in this conversation.", risk="read", for_model=False)
def undo_last(work: Work) -> Result:
    """The turn swaps this call for the last change's own Undo, when there is one."""
    raise Refuse(work.say("agent.nothing_to_undo"))


class Option(Frozen):
    label: str
    call: Call
    subject: str = ""


@tool("Ask whether a guess is right.", risk="read", for_model=False)
def offer(
    work: Work, said: str, options: list[Option], mended: str = "", like: str = "", to: str = ""
) -> Result:
    kind = "mended" if mended else "like" if like else to
    text = work.say(f"agent.offer_{kind}" if kind else "agent.offer", mended=mended, like=like)
    choices = [
        work.button(
            "agent.choice_of" if each.subject else "agent.choice",
            each.call,
            label=each.label,
            subject=each.subject,
        )
        for each in options
    ]
    choices.append(work.button("agent.something_else", call("pass_on", said=said)))
    raise Ask(Result(text=text, choices=tuple(choices)), "options", "choice")


@tool("Offer to follow an edited message.", risk="read", for_model=False)
def offer_edit(work: Work, steps: Call | None, was: str, clear: bool) -> Result:
    if not steps:
        raise Refuse(work.say("agent.edited"))
    key = "agent.edit_unclear" if not clear else "agent.edit_correct" if was else "agent.edit_new"
    choices = (work.button(f"{key}_button", steps), work.button("agent.leave", call("cancel")))
    raise Ask(Result(text=work.say(key, was=was), choices=choices), "steps", "choice")


@tool("Ask what was meant instead.", risk="read", for_model=False)
def misunderstood(
    work: Work, said: str = "", undone: bool = False, wrong: Call | None = None
) -> Result:
    """The turn first undoes what `said` changed, and learns from the answer."""
    raise Ask(work.say("agent.what_then"), "said", "choice")


@tool("Drop a sentence that the person taught.", for_model=False)
def lesson_forget(work: Work, lesson: str) -> Result:
    if kept := work.mine.get(Lesson, lesson):
        work.remove(kept)
    return Result(text=work.say("agent.unlearned"), undo=False, audience="here")


@tool("Answer a pleasantry.", risk="read", for_model=False)
def small_talk(work: Work, topic: str) -> Result:
    return Result(text=work.say(f"agent.talk_{topic}", now=work.times.describe(work.now)))


SKILL = Skill(
    "steward.agent",
    tools=[choose, undo_last, offer, offer_edit, misunderstood, lesson_forget, small_talk],
    commands=["undo"],
    exported=[Lesson],
)
