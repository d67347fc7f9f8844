"""Groups whose members need no invitation, for as long as they are members."""

from typing import ClassVar

from steward.skills.account import invitations
from steward.store.directory import Directory
from steward.store.items import Item
from steward.store.owners import Owner
from steward.tools.context import ToolContext
from steward.tools.results import Refuse, Result, call
from steward.tools.tool import tool


class AdmittedGroup(Item):
    """Belongs to the tenant."""

    kind: ClassVar[str] = "admitted_group"
    space: str

    def key(self) -> str:
        return self.space


def admitted(directory: Directory, tenant: str) -> list[Owner]:
    groups = directory.items(directory.tenant(tenant)).all(AdmittedGroup)
    return [space for group in groups if (space := directory.get(group.space, lock=False))]


@tool("Let in everyone in this group, or stop doing so.", roles=["admin"], for_model=False)
def group_admit(ctx: ToolContext, admit: bool = True) -> Result:
    if not ctx.invite_link("code"):
        raise Refuse(ctx.say("account.no_invitations"))
    if not ctx.space:
        raise Refuse(ctx.say("account.admit_where"))
    store = invitations.store_of(ctx.directory, ctx.here.tenant)
    known = store.one(AdmittedGroup, ctx.space.id)
    if bool(known) == admit:
        raise Refuse(ctx.say("account.admitted_already" if admit else "account.not_admitted"))
    if known:
        store.remove(known)
    else:
        store.put(AdmittedGroup(space=ctx.space.id))
    ctx.changed_more = True
    text = ctx.say("account.admitted" if admit else "account.unadmitted")
    return Result(text=text, undo=call("group_admit", admit=not admit), audience="here")
