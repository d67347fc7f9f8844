from steward.contracts.messages import Address, Notice
from steward.skills.team import (
    assignments,
    digest,
    home,
    meetings,
    nudges,
    people,
    slots,
    telling,
    threads,
)
from steward.store import owners
from steward.store.database import Tx
from steward.tools.services import Services
from steward.tools.skill import Skill
from steward.tools.work import Work


def _follow_changes(work: Work) -> None:
    assignments.follow_changes(work)
    meetings.follow_changes(work)


def _noticed(services: Services, tx: Tx, notice: Notice) -> None:
    if notice.kind not in ("home", "left", "profile"):
        return
    if not (person := owners.find(tx, notice.home)):
        return
    work = Work(services, tx, person, person.address)
    channel = Address(tenant=notice.address.tenant, chat=notice.address.chat)
    if not person.role:
        assignments.release(work, None)
    elif notice.kind == "home":
        home.draw(work)
    elif notice.kind == "left" and (space := owners.find(tx, channel)):
        assignments.release(work, space)


SKILL = Skill(
    "steward.skills.team",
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
    when_due={digest.Digest: digest.post, telling.Held: telling.deliver},
    after_change=_follow_changes,
    noticed=_noticed,
    exported=[meetings.Meeting],
)
