from steward.contracts.messages import Address, Notice
from steward.domain.team import assignments, notifications
from steward.skills.team.models import Digest, Meeting
from steward.skills.team.tools import assign, digest, home, meetings, remind, slots, threads
from steward.tools.context import ToolContext
from steward.tools.skill import Skill


def _follow_changes(ctx: ToolContext) -> None:
    assignments.follow_changes(ctx)
    meetings.follow_changes(ctx)


def _noticed(ctx: ToolContext, notice: Notice) -> None:
    if notice.kind not in ("home", "left", "profile"):
        return
    channel = Address(tenant=notice.address.tenant, chat=notice.address.chat)
    if not ctx.owner.role:
        assignments.release(ctx, None)
    elif notice.kind == "home":
        home.draw(ctx)
    elif notice.kind == "left" and (space := ctx.directory.find(channel)):
        assignments.release(ctx, space)


SKILL = Skill(
    "team",
    tools=[
        *(assign.todo_assign, assign.todo_decline, assign.todo_unassign),
        *(remind.reminder_send, remind.reminder_withdraw, remind.reminder_refuse),
        *(remind.reminder_recall, remind.person_mute, remind.person_private),
        *(slots.meeting_find, meetings.meeting_propose, meetings.meeting_answer),
        *(digest.digest_set, digest.digest_stop, digest.digest_show, digest.digest_adopt),
        digest.channel_stop,
        *(threads.thread_summary, threads.thread_todos),
        home.home_show,
    ],
    when_due={Digest: digest.post, notifications.Held: notifications.deliver},
    after_change=_follow_changes,
    noticed=_noticed,
    exported=[Meeting],
)
