people: {one: "**1 person**, with requests in the last {days} days", other: "**{count} people**, with requests in the last {days} days"}
person: "• {name} — {role} · {count}"
how: "You can say `remove @Ben`, `restore @Ben`, `make @Ben a guest`, `{/}audit` or `{/}usage`."
role_admin: admin
role_member: member
role_guest: guest
role_none: no access

not_yourself: You can't change your own access, so nothing was changed. Another admin can.
platform_decides: Roles here come from the workspace, so nothing was changed. Change the role there and I'll follow.
already: "The role of {name} is already {role}."
confirm_admin: Make **{name}** an admin? Admins manage people and see usage and the audit trail, but nobody's private items.
changed: "The role of {name} is now {role}."
you_are_admin: "{name} made you an admin. `{/}people` shows who has access."
you_are_member: "{name} made you a member."
you_are_guest: "{name} made you a guest. Your own reminders, todos and notes are as they were."
confirm_remove: Take away access from **{name}**? I'll stop answering and reminding them, and hand back what was assigned to them. Their items are kept, sealed.
removed: "{name} no longer has access."
has_no_access: "{name} has no access, so nothing was changed. `restore` and their name lets them back in."
has_access: "{name} already has access, so nothing was changed."
deactivated: "{name} is deactivated in the workspace, so nothing was changed. Reactivate them there and I'll follow."
restored: "{name} has access again."

audit: "**Audit trail**, newest first. It never holds what anyone wrote."
no_audit: The audit trail has nothing there.
call: "• {when} — {name}: `{tool}`, {status}"
status_answered: answered
status_changed: changed
status_asked: asked back
status_confirming: waited for Confirm
status_refused: refused
status_invalid: invalid
status_failed: failed
