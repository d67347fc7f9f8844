help: |-
  **Calendar**
  `schedule budget review tomorrow at 2pm`
  `what's on my calendar on Friday?`
  `move budget review to Friday at 10am`
  `when am I free for an hour tomorrow?`
  `remind me 10 minutes before every meeting`
command_calendar: Show what's on your calendar
command_event: Add an event to your calendar
command_free: Show when you're free

line: "**{title}**, {when}"
untitled: (no title)
called_off: "**{title}** (cancelled)"
day: "**{day}**"
range: "{a} to {b}"
hours_on: "{day}, {hours}"
all_day: "All day:"
all_day_on: "{days}, all day"
spanning: "{when}:"
guests: {one: "1 guest: {names}", other: "{count} guests: {names}"}
host: "Organiser: {name}"
guests_yes: "Coming: {guests}"
guests_maybe: "Maybe: {guests}"
guests_no: "Not coming: {guests}"
guests_open: "Invited: {guests}"
no_guests: It has no guests. To add one, say `invite bo@example.org`.
own_maybe: you said maybe
own_no: declined
own_open: not answered
aside: in {calendar}
two_zones: "Local times: {start}, to {end}."
local_time: "{day}, {clock} in {place}"
and_following: and all that follow
and_repeats: repeats
this_date_only: this date only
every_date: the whole series
repeating: Repeats {repeat}.

ask_title: What should I call the event?
ask_when: When is **{title}**? For example, `tomorrow at 2pm` or `Friday 10-11:30`.
ask_clock: What time is **{title}**?
ask_length: For how long? For example, `30 minutes` or `2 hours`.
ask_addresses: What are the guests' e-mail addresses?
ask_new_time: "When should it be? It's now: {line}"
ask_scope: "**{title}** repeats. Do you mean just {day}, or all of them?"
ask_calendar: I can't add to a calendar called “{name}”. Which one should it go to?
calendar: "{name}"
built_in: Built-in
all_day_button: All day
just_one: Just this one
following: This and following
ask_scope_three: "**{title}** repeats. Do you mean just {day}, that one and all that follow, or all of them?"
ask_end: When does it end? That has to be after its start, such as `Saturday 10pm Tokyo time`.
none_since: "**{title}** isn't on from {period}, so nothing was changed."
every_one: All of them
i_meant: I meant {when}

added: "📅 Added: {line}"
changed: "📅 Changed: {line}"
cancelled: {one: "Cancelled: {events}", other: "Cancelled {count} events:\n{events}"}
shall_i_add: "Add this? {line}"
shall_i_change: "Change it to this? {line}"
shall_i_cancel:
  one: "Delete this from your calendar? {events}"
  other: "Delete these {count} events from your calendar?\n{events}"
shown_busy: You now count as busy then.
shown_free: It now leaves that time free.
in_built_in: It's in my built-in calendar.
will_mail: This will e-mail {guests}.
cannot_mail: "Guests: {guests}. The built-in calendar can't e-mail them, so I'll give you an invitation to forward."
does_not_mail: "Guests: {guests}. **{calendar}** doesn't send e-mail, so I'll give you an invitation to forward."
guests_not_told: This calendar doesn't e-mail the guests, so please tell them yourself.
goes_ahead: Someone else's meeting only leaves your calendar. It goes ahead for the others.
only_your_copy: That's your copy only. The meeting itself hasn't changed.
guests_told: Its guests will be told by e-mail.
not_invited: "{guests} isn't on its guest list, so nothing was changed."
already_there: "That's already on your calendar, so nothing was changed: {line}"
read_only: "**{title}** is in **{calendar}**, which I can only read, so nothing was changed. Please change it where that calendar is kept."
read_only_stay: Events in calendars that I can only read will stay.
too_frequent: An event can repeat at most {limit} times a day, so nothing was changed. A reminder can repeat more often.
too_intricate: I can't tell how the rest of **{title}** should follow, so nothing was changed. Tell me the whole new pattern, such as `move {title} to every Tuesday at 10`.

not_yours: "**{title}** is {host}'s meeting, so only they can change it for everyone. Nothing was changed."
propose: Propose a time
propose_at: Propose {when}
my_copy: Change my copy
accept_button: Accept
maybe_button: Maybe
decline_button: Decline
unanswered: {one: "You haven't answered this one:", other: "You haven't answered these {count}:"}
answer_by_number: Say `accept 1`, `decline 2` or `maybe 1`.
all_answered: No invitation is waiting for your answer.
tell_address: To find you on a guest list, I need your address. Say `my email is ana@example.org`.
not_on_list: I can't find you among the guests of **{title}**, so nothing was changed. If you're there under another address, say `my email is …`.
no_invitation: "**{title}** isn't an invitation to you, so there's nothing to answer. To take it off your calendar, say `cancel it`."
ask_proposal: "Which time should I propose? It's now: {line}"
proposal_note: Could we move this to {when}?
shall_i_accept: "Accept this? {line}"
shall_i_maybe: "Answer maybe to this? {line}"
shall_i_decline: "Decline this? {line}"
shall_i_proposal: "Propose {when} for this? {line}"
shall_i_leave:
  one: "Decline this? It's someone else's meeting, so it goes ahead, and its organiser gets an e-mail. {events}"
  other: "Decline these {count}? They're other people's meetings, so they go ahead, and each organiser gets an e-mail.\n{events}"
left: {one: "Declined: {events}", other: "Declined {count} meetings:\n{events}"}
answered_accept: "✓ Accepted: {line}"
answered_maybe: "Answered maybe: {line}"
answered_decline: "Declined: {line}"
answered_proposal: "Your proposal is {when}. Unless {host} moves it, it stays: {line}"
one_date: That's for this date only.
whole_series: That's for the whole series.
forward: This calendar doesn't send e-mail, so {host} doesn't know yet. Forward them this file.
forward_note: This calendar mails {host} only your yes, no or maybe. Forward them this file for the rest.

clash: "{when} clashes with:"
overlaps: "⚠️ It clashes with:"
ask_clash: Nothing is changed yet. Book it anyway, or take a free time?
ask_clash_full: Nothing is changed yet, and I found no free time nearby. Book it anyway, or tell me another time?
anyway: Book anyway
slot: "{when}"

agenda: "Your calendar, {period}:"
nothing_on: "Nothing on your calendar: {period}."
coming_up: "Coming up:"
nothing_coming: Nothing is coming up on your calendar. To add something, try `schedule lunch tomorrow at noon`.
nothing_named: I found nothing like “{which}” on your calendar.
none_then: "There's nothing on your calendar {period}, so nothing was changed."
none_named_then: I found no “{which}” on your calendar {period}, so nothing was changed.
found: "On your calendar:"
period_too_long: I can show about a year at a time. Please name a shorter period.
stale: ⚠️ I can't reach **{calendar}**, so this uses my copy from {age} ago.
stale_someones: ⚠️ I can't reach one of the calendars, so this uses my copy from {age} ago.
never_synced_someones: ⚠️ I haven't been able to read one of the calendars yet, so its events are missing.
never_synced: ⚠️ I haven't been able to read **{calendar}** yet, so its events are missing.

picture_meeting: Busy
picture_block: Planned work
picture_gap: Free
picture_optional: Marked as free
picture_meeting_at: "{hours} {title}"
picture_block_at: "{hours} {title} (planned)"
picture_gaps: free {gaps}
picture_nothing: nothing on
picture_one_week: A picture shows one week. Try `show me a picture of next week`.

free: "You're free:"
free_day: "**{day}**: {gaps}"
free_then: "You're free: {period}."
partly_busy: "You're busy for part of {period}:"
busy_then: "You're busy {period}:"
no_free_time: You have no free time then. Your working hours are {hours}.
no_slot: I found no free stretch of {length} in that time.
longest_gap: The longest gap is {gap}.
try_wider: Try a shorter length, or give me more days.
slots: "Free for {length}:"
slots_not_preferred: "I couldn't fit {length} into your preferred time ({prefer}). These are free:"
tap_to_book: Tap a time to book it.
period_over: That time has already passed. Try `when am I free tomorrow?`
hours_are: Your working hours are {hours}. To change them, say `set my working hours to 8am-4pm`.
hours_set: Your working hours are now {hours}. I'll look for free time within them.
ask_hours: From when to when? For example, `8am to 4pm`.

alert_set: "⏰ I'll remind you {lead} before {line}\nThat's {at}, and it follows the event if that moves."
alert_set_all: ⏰ I'll remind you {lead} before every meeting. Say `stop meeting reminders` to end that.
alert_nags: Then I'll nag you every {every} until you press Done, up to {most} times.
alert_line: ⏰ {lead} before {line}
alert_line_all: ⏰ {lead} before every meeting
no_alerts: You have no reminders before events. Try `remind me 10 minutes before every meeting`.
no_such_alert: There's no such reminder, so nothing was changed.
alert_is_general: That event has no reminder of its own, so nothing was changed. To end the one before every meeting, say `stop meeting reminders`.
alert_stopped: Okay, no more reminders before that event.
alerts_stopped: Okay, no more reminders before every meeting.
alert_limits: I keep up to {most} reminders before events, each at most {days} days ahead, so nothing was changed.
already_started: "That has already started, so nothing was changed: {line}"
stop_alerts: Stop these
stop_alarms: Turn event alarms off
alarms_off: Okay, the alarms inside imported events won't ring. To have them back, say `turn event alarms on`.
alarms_on: ⏰ The alarms inside imported events will ring. To end that, say `turn event alarms off`.
ring_soon: "⏰ In {left}: {line}"
ring_now: "⏰ Starting now: {line}"
ring_late: "⏰ Late, as I was offline. This started {left} ago: {line}"

exported: Here's your calendar. Any calendar app can open it.
nothing_to_export: Your calendar is empty, so there's nothing to export.
