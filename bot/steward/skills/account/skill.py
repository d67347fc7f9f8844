from typing import Literal

from steward.contracts.text import Span, Text
from steward.skills.account import invitations
from steward.skills.account.invitations import Invitation
from steward.skills.account.ownership import account_delete, account_export, tidy_up
from steward.skills.account.preferences import (
    settings_change,
    settings_list,
    settings_restore,
    zone_from_location,
)
from steward.skills.plugins.examples import suggestions
from steward.tools.results import Refuse, Result
from steward.tools.skill import Skill
from steward.tools.tool import tool
from steward.tools.work import Work

FIRST_IN_HELP = ("reminders", "todos", "calendar", "memory")


@tool("Welcome someone.", risk="read", for_model=False)
def start(work: Work, code: str = "") -> Result:
    """Admission has dealt with the code by now."""
    del code
    can_invite = work.owner.role == "admin" and _link(work, "code")
    lines = [
        work.say("account.welcome"),
        work.say("account.model_set_up" if work.services.model else "account.no_model"),
        work.say("account.you_are_admin") if can_invite else "",
    ]
    return Result(text=Text.join("\n\n", lines))


@tool("Show what Steward can do.", risk="read", for_model=False)
def help(work: Work, topic: str = "") -> Result:
    """All of one skill's help, or else a first example of each."""
    toolbox = work.services.toolbox
    if toolbox.wording.has(f"{topic}.help"):
        return Result(text=work.say(f"{topic}.help"))
    names = (*FIRST_IN_HELP, *(s.name for s in toolbox.skills if s.name != "account"), "account")
    keys = (f"{name}.help" for name in dict.fromkeys(names))
    lines = (_first_example(work.say(key)) for key in keys if toolbox.wording.has(key))
    parts = [Text.join("\n", lines), work.say("account.more_help")]
    if added := [work.say("plugins.example", words=words) for words in suggestions(work)]:
        parts.insert(-1, work.say("plugins.added", examples=Text.join("\n", added)))
    return Result(text=Text.join("\n\n", parts))


@tool("Make a link that lets one person in.", roles=["admin"], for_model=False)
def invite(work: Work, role: Literal["admin", "member", "guest"] = "member") -> Result:
    invitation = Invitation(role=role, until=work.now + invitations.VALID, maker=work.owner.id)
    if not (link := _link(work, invitation.code)):
        raise Refuse(work.say("account.no_invitations"))
    work.shelf(invitations.shelf_of(work.tx, work.here.tenant).owner).put(invitation)
    shown = Text.of(Span(text=link, style="link", target=link))
    text = work.say("account.invitation", link=shown, days=invitations.VALID.days)
    return Result(text=text, audience="private")


def _first_example(page: Text) -> Text:
    return Text.of(page.spans[0], " · ", next(s for s in page.spans if s.style == "code"))


def _link(work: Work, code: str) -> str | None:
    return work.services.chats[work.here.platform].invite_link(code)


SKILL = Skill(
    "steward.skills.account",
    tools=[
        *(start, help, invite),
        *(settings_list, settings_change, settings_restore),
        *(account_export, account_delete, tidy_up),
    ],
    attachment=zone_from_location,
    commands=["help", "settings", "invite", "export"],
)
