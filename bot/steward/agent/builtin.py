"""Tools about the conversation itself, and the turn's own wording."""

from steward.contracts.text import Text
from steward.tools.named import MOST_CHOICES, find
from steward.tools.results import Ask, Call, Refuse, Result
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


@tool("Answer a pleasantry.", risk="read", for_model=False)
def small_talk(work: Work, topic: str) -> Result:
    return Result(text=work.say(f"agent.talk_{topic}"))


SKILL = Skill("steward.agent", tools=[choose, undo_last, small_talk], commands=["undo"])
