from steward.contracts.messages import Address, Notice
from steward.domain.team import assignments, notifications, rotas, talking_points
from steward.domain.team.meetings import Meeting
from steward.domain.team.talking_points import TalkingPoints
from steward.skills.team.models import Digest
from steward.skills.team.tools import (
    agendas,
    assign,
    digest,
    home,
    meetings,
    nudges,
    remind,
    rota,
    slots,
    threads,
)
from steward.tools.context import ToolContext
from steward.tools.results import call
from steward.tools.skill import Skill


def _follow_changes(ctx: ToolContext) -> None:
    assignments.follow_changes(ctx)
    meetings.follow_changes(ctx)
    rotas.follow_changes(ctx)
    talking_points.follow_changes(ctx)


def _noticed(ctx: ToolContext, notice: Notice) -> None:
    if notice.kind not in ("home", "left", "profile"):
        return
    channel = Address(tenant=notice.address.tenant, chat=notice.address.chat)
    if not ctx.owner.role:
        assignments.release(ctx, None)
    elif notice.kind == "home":
        ctx.later(call("home_draw"))
    elif notice.kind == "left" and (space := ctx.directory.find(channel)):
        assignments.release(ctx, space)


SKILL = Skill(
    "team",
    tools=[
        *(assign.todo_assign, assign.todo_decline, assign.todo_unassign),
        *(remind.reminder_send, remind.reminder_withdraw, remind.reminder_refuse),
        *(remind.reminder_recall, remind.person_mute, remind.person_private),
        *(slots.meeting_find, meetings.meeting_propose, meetings.meeting_answer),
        meetings.meeting_repeat,
        *(nudges.todo_waiting, nudges.todo_nudge),
        *(rota.rota_create, rota.rota_show, rota.rota_swap, rota.rota_tell),
        *(rota.rota_change, rota.rota_stop),
        *(agendas.talking_point_add, agendas.talking_point_list, agendas.talking_point_clear),
        *(digest.digest_set, digest.digest_stop, digest.digest_show, digest.digest_adopt),
        digest.channel_stop,
        *(threads.thread_summary, threads.thread_todos),
        *(home.home_show, home.home_draw),
    ],
    when_due={
        Digest: digest.post,
        notifications.HeldMessages: notifications.deliver,
        TalkingPoints: talking_points.deliver,
    },
    after_change=_follow_changes,
    noticed=_noticed,
    locate=meetings.as_invitation,
    exported=[Meeting, TalkingPoints],
)
