from typing import Literal

from steward.contracts.text import Span, Text
from steward.plugins.examples import suggestions
from steward.skills.account import invitations
from steward.skills.account.invitations import Invitation
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result
from steward.tools.skill import Registry
from steward.tools.tool import tool

FIRST_IN_HELP = ("reminders", "todos", "calendar", "memory")


@tool(
    "Show what Steward can do, and the words to say. `topic`: reminders, todos, calendar, "
    "connections, memory, team, briefing, weather or account.",
    risk="read",
)
def help(ctx: ToolContext, topic: str = "", *, registry: Registry) -> Result:
    """All of one skill's help, or else a first example of each."""
    if registry.wording.has(f"{topic}.help"):
        return Result(text=ctx.say(f"{topic}.help"))
    names = (*FIRST_IN_HELP, *(s.name for s in registry.skills if s.name != "account"), "account")
    keys = (f"{name}.help" for name in dict.fromkeys(names))
    lines = (_first_example(ctx.say(key)) for key in keys if registry.wording.has(key))
    parts = [Text.join("\n", lines), ctx.say("account.more_help")]
    if added := [ctx.say("plugins.example", words=words) for words in suggestions(ctx, registry)]:
        parts.insert(-1, ctx.say("plugins.added", examples=Text.join("\n", added)))
    return Result(text=Text.join("\n\n", parts))


@tool("Make a link that lets one person in.", roles=["admin"], for_model=False)
def invite(ctx: ToolContext, role: Literal["admin", "member", "guest"] = "member") -> Result:
    invitation = Invitation(role=role, until=ctx.now + invitations.VALID, maker=ctx.owner.id)
    if not (link := ctx.invite_link(invitation.code)):
        raise Refuse(ctx.say("account.no_invitations"))
    ctx.store(invitations.store_of(ctx.directory, ctx.here.tenant).owner).put(invitation)
    shown = Text.of(Span(text=link, style="link", target=link))
    text = ctx.say("account.invitation", link=shown, days=invitations.VALID.days)
    return Result(text=text, audience="private")


def _first_example(page: Text) -> Text:
    return Text.of(page.spans[0], " · ", next(s for s in page.spans if s.style == "code"))
