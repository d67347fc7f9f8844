command_link: Link your Slack and Telegram accounts
code: |-
  Within {minutes} minutes, send me this in a private chat on the other platform:
  `link {code}`
  It works once, and you confirm on both sides. Don't give it to anyone else.
bad_code: That code is wrong, used or too old, so nothing was changed. `{/}link` makes a new one.
code_seen: Others here could see that code, so I've cancelled it. Make a new one with `{/}link`, and send it to me privately.
same_side: That code is for your account on the other platform, so nothing was changed. Send it to me there.
already: There's a link already, so nothing was changed. `unlink my accounts` ends it.
confirm: Link this account with **{name}** on {platform}? Confirm only if that is you. It will be able to see your reminders, todos and calendar.
now_there: Almost done. Now confirm on {platform}.
not_linked: The link was cancelled on {platform}, so nothing was changed.
linked: |-
  Linked with **{name}** on {platform}. Free time now counts both calendars. Everything else stays, and rings, where you made it.
  You can say `show my {platform} todos`, `ring everything here` or `unlink my accounts`.
unlinked: Your accounts are no longer linked. Each keeps what was made there.
none: No such account is linked, so nothing was changed. `{/}link` starts a link.
rings_at: Reminders from both accounts now ring on {platform}. `ring where they were made` ends that.
rings_apart: Each reminder now rings where it was made.
over_there: "On {platform}:"
busy: Busy ({platform})
