command_remind: "Set a reminder: /remind tomorrow at 3pm call the dentist"
command_reminders: List your reminders
help: |-
  **Reminders**
  `remind me tomorrow at 3pm to call the dentist`
  `remind me every weekday at 9 to stretch`
  `show my reminders`

ask_title: What should I remind you about?
snooze_it: "Snooze: {title}"
ask_when: When should I remind you about “{title}”?
ask_new_time: When should **{title}** ring instead?
ask_nag: How often should I nag you? For example, `10 minutes`.
ask_pause: Until when should I pause? For example, `Monday`.
set: "I'll remind you {when}: **{title}**"
set_for_us: "I'll remind {space} {when}: **{title}**"
changed: "Changed to {when}: **{title}**"
moved_once: "⏰ Just this once, **{title}** will ring {when}. The series stays as it is."
renamed: "Renamed: {line}"
nag_set: Once **{title}** is due, I'll nag you every {every} until you press Done, up to {count} times.
nag_stopped: I'll stop nagging you about **{title}**.
will_nag: Then I'll nag you every {every} until you press Done, up to {count} times.
i_meant: I meant {when}

heading: {one: "**1 reminder**", other: "**{count} reminders**"}
none: No reminders yet. Try `remind me in 10 minutes to stretch`.
none_named: I have no reminder about “{which}”. `show my reminders` lists them all.
none_then: No reminders for then.
line: "{title} — {when}"
line_snoozed: "{title} — snoozed until {when}"
line_paused: "{title} — paused until {when}"
line_waiting: "{title} — was due {when}, not done yet"

ring: ⏰ **{title}**
late: Sorry, this is late. It was due {when}.
late_repeats:
  one: Sorry, this is late. It was due {when}, and once more since.
  other: Sorry, this is late. It was due {when}, and {count} more times since.
by_number: Answer by number, such as `done 1` or `snooze 2 for an hour`.
nag: "⏰ Still waiting: **{title}**"
last_nag: "⏰ Last call: **{title}**. I'll stop nagging now."
undeliverable: "I couldn't post your reminder in its channel, so here it is: **{title}**. Add me to the channel again and it will ring there."
unreached: "I couldn't reach {name} with the reminder that you set for them. They need to open a chat with me, or unblock me."
ring_from: "⏰ From {name}: **{title}**"
from: from {name}
maker_gone: Whoever set this no longer has access, so this is its last time unless it's taken over.
adopt_button: Keep it going
adopted: "**{title}** goes on {when}."
in_short: In 20 minutes
in_hour: In 1 hour
in_day: Tomorrow
as_todo: Add to todos
done_button: Done
snooze_short: Snooze 10 min
snooze_hour: Snooze 1 hour
snooze_day: Snooze to tomorrow

done: "✓ Done: {title}"
done_for_now: "✓ Done: {title}. The next one is {when}."
snoozed: Snoozed **{title}** until {when}.
skipped:
  one: I'll skip **{title}** {skipped}. The next one is {when}.
  other: I'll skip **{title}** {count} times, starting {skipped}. The next one is {when}.
skipped_last: I'll skip **{title}** {skipped}. That was its last time.
not_a_series: "**{title}** doesn't repeat, so nothing was changed. I can move it or delete it."
nothing_to_skip: "**{title}** doesn't ring then, so nothing was changed."
too_many_skips: That's too many to skip, so nothing was changed. Try `pause it until Monday`.
paused:
  one: Paused **{title}** until {when}.
  other: Paused {count} reminders until {when}. Any one-offs will ring after that.
nothing_to_pause: Nothing rings before then, so nothing was changed.
resumed: {one: "**{title}** is back on.", other: "{count} reminders are back on."}
none_paused: Nothing is paused, so nothing was changed.
confirm_delete:
  one: "Delete this reminder?\n{items}"
  other: "Delete these {count} reminders?\n{items}"
confirm_onward: "Stop these {count} reminders from then on?\n{items}"
confirm_off: "Call off these {count} reminders for then? Any that repeat will carry on afterwards.\n{items}"
none_to_cancel: Nothing like that rings then, so nothing was changed.
deleted: {one: "Deleted the reminder **{title}**.", other: "Deleted {count} reminders."}
not_yours: Only whoever set a channel's reminder, or an admin, can change it. Nothing was changed.
