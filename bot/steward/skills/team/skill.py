from steward.contracts.messages import Address, Notice
from steward.skills.team import (
    assignments,
    digest,
    home,
    meetings,
    notifications,
    nudges,
    people,
    slots,
    threads,
)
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
        *(assignments.todo_assign, assignments.todo_decline, assignments.todo_unassign),
        *(nudges.reminder_send, nudges.reminder_withdraw, nudges.reminder_refuse),
        *(nudges.reminder_recall, nudges.person_mute, people.person_private),
        *(slots.meeting_find, meetings.meeting_propose, meetings.meeting_answer),
        *(digest.digest_set, digest.digest_stop, digest.digest_show, digest.digest_adopt),
        digest.channel_stop,
        *(threads.thread_summary, threads.thread_todos),
        home.home_show,
    ],
    when_due={digest.Digest: digest.post, notifications.Held: notifications.deliver},
    after_change=_follow_changes,
    noticed=_noticed,
    exported=[meetings.Meeting],
)
