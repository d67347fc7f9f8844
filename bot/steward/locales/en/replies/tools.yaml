confirm: Confirm
cancel: Cancel
undo: Undo
more: More
back: Back
link: 🔗 {link}
numbered: "{number}. {title}"

cancelled: Okay. Nothing was changed.
undone: Undone.
undo_gone: That was already undone, or is too long ago to undo.
undo_too_late: That has changed again since, so I left it as it is. Tell me how you'd like it.
did_add: "Brought back: {line}"
did_change: "Back to: {line}"
did_remove: "Removed: {line}"
shall_i: Shall I go ahead with this?
would_add: "Add: {line}"
would_change: "Change to: {line}"
would_remove: "Remove: {line}"
shall_i_run: Shall I run `{tool}`?
argument: "{name}: `{value}`"
and_more: …and {count} more

which: Which one do you mean?
this_one: "Do you mean **{title}**?\n{line}"
no_exception: I couldn't find “{which}” among those to leave out, so nothing was changed. Ask me for the list to check its name.
shall_i_each: {one: "Shall I go ahead with this one?", other: "Shall I make these {count} changes?"}
would_finish: "Mark as done: {line}"
left_out: "Left as it is, since it needs its own request: {line}"
not_found: I couldn't find “{which}”, so nothing was changed. Ask me for the list to check its name.
none_at_all: You have none of those, so nothing was changed.
gone: That one is already gone, so nothing was changed.
full: That would take you past {limit} of those, which is all I can hold, so nothing was changed. Please delete some first.
title_too_long: That's too long for a title, so nothing was changed. Please keep it under {limit} characters.

ask_zone: Which time zone are you in? Tell me your city, the zone's name, or what time it is there now.
share_location: 📍 Use my location
time_unreadable: I'm not sure which time you mean. When should it be? For example, `tomorrow at 3pm`.
time_past: That time has already passed. When should it be instead?
time_impossible: That date or time doesn't exist. When should it be?
time_contradictory: Those times don't agree with each other. Which one do you mean?
time_too_often: I can repeat at most once a minute. How often should it be?
time_vague: When exactly? For example, `in 2 hours` or `Friday at 10`.

admins_only: Only an admin can do that, so nothing was changed.
guest: Guests can't do that, so nothing was changed. An admin can make you a member.
invalid: I couldn't make sense of the details, so nothing was changed. `{/}help` has examples.
no_such_tool: I can't use that tool right now, so nothing was changed. Please try again later.
failed: Something went wrong on my side, and nothing was changed. Please try again.
timed_out: That took too long, so I stopped waiting for it. Please check, then try again.
file_too_large: "**{name}** is over {limit} MB, which is more than I can take. Please send a smaller file."
file_unavailable: I couldn't download **{name}**. Please send it again.
file_unsent: I couldn't send you **{name}**. It may be too large, or I may not be allowed to send files here. Whoever runs Steward can check.
slices_started: I'm working through all {count}, and will tell you when it's done.
slices_done: "✓ Finished: {count} changed."
slices_left: "{count} had gone or didn't allow it, and I left those as they were."
slices_undoing: I'm putting them back, and will tell you when it's done.
slices_partly_undone: I put back what I could. Some had changed again since, so they and those near them in the list stay as they are.
