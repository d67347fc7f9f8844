command_help: See what I can do
command_settings: Time zone, language and more
command_invite: Let someone in (admins)
command_admit: Let in everyone in this group (admins)
command_export: Get all your data as a file
help: |-
  **Settings**
  `set my timezone to Lisbon`
  `show my settings`
  `export my data`
  `undo`

more_help: For more on any of these, name it, as in `{/}help reminders`.

welcome: |-
  Hello, I'm Steward. I keep your reminders, todos, calendar and notes. Just tell me:
  `remind me in 10 minutes to stretch`
  `todo: file taxes, high priority`
  `remember that my locker is 42`
  `{/}help` shows more.
no_model: What you tell me is stored encrypted, for you alone. No AI provider sees any of it.
model_set_up: What you tell me is stored encrypted, for you alone. Everyday requests never leave this server. When I need more help, an AI model (Anthropic's Claude, unless whoever runs me chose another) sees that message, your name, our recent chat, today's agenda, related memories and the items it looks up. Say `turn models off` and it never will.
you_are_admin: You're an admin here, so `{/}invite` lets one person in, and `{/}admit` in a group lets in all its members.
try: To try me, tap where you are. That sets your time zone, and I'll send you a reminder in 2 minutes.
try_in_zone: Your time zone is {zone}. Want to see how a reminder arrives?
try_button: Remind me in 2 minutes
zone_button: "{city} {clock}"
elsewhere: Somewhere else
likely_zones: |-
  America/Los_Angeles Los Angeles
  America/Chicago Chicago
  America/New_York New York
  Europe/London London
  Europe/Berlin Berlin
  Asia/Kolkata India
  Australia/Sydney Sydney
first_title: tell Steward one thing that I mustn't forget
first_zone: Your time zone is now {zone}. `set my timezone to Lisbon` changes it.
prompts: |-
  Try one of these
  Remind me in 10 minutes to stretch
  What's on today?
  Show my todos
  What can you do?
invitation: "Send this link to one person. It works once, within {days} days:\n{link}"
admitted: Everyone in this group can now use me, here and privately, for as long as they're in it. That includes whoever joins later. Open a chat with me and press Start, so that I can send you your own reminders. `{/}unadmit` ends this.
unadmitted: Being in this group no longer lets anyone in. People with an invitation of their own keep their access.
admitted_already: Everyone in this group can use me already.
not_admitted: This group doesn't let anyone in, so nothing was changed.
admit_where: Add me to the group, and send `{/}admit` there.
no_invitations: Nobody needs an invitation here. Anyone in your workspace can just message me.

settings: "**Your settings**"
saved: Saved.
zone: "Time zone: {zone}, where it's {clock} now"
zone_off: "Time zone: not set yet"
unknown_language: "I don't speak “{words}” yet. I can do: {names}."
language_on: "Language: {name}"
language_off: "Language: whichever you write in"
day_first_on: "Dates: day first, so 4/5 is 4 May"
day_first_off: "Dates: month first, so 4/5 is April 5"
twelve_hour: "Clock: like {clock}"
day_parts: "Times: a date alone {date}, morning {morning}, noon {noon}, afternoon {afternoon}, evening {evening}, tonight {tonight}, end of day {end_of_day}"
quiet_hours: "Quiet hours: {start} to {end}. Nags and notices wait; reminders still ring"
quiet_hours_off: "Quiet hours: none"
models_on: "Models: allowed, for what I can't work out myself"
models_off: "Models: off, so nothing of yours goes to an AI provider"
how_zone: " · `set my timezone to Lisbon`"
how_language: " · `speak Chinese`"
how_day_first: " · `put the day first in dates`"
how_twelve_hour: " · `use 24-hour time`"
how_day_parts: " · `set morning to 8am`"
how_quiet_hours: " · `set quiet hours from 10pm to 7am`"
how_models: " · `turn models off`"
unknown_zone: I don't know the time zone of “{words}”. Could you name a big city nearby, or tell me what time it is there now?
pin_elsewhere: That place is in the time zone {zone}. Shall I make it yours?
pin_at_home: That place is in {zone}, which is your time zone already. I don't keep locations.
pin_button: Yes, I'm there
pin_leave: No, leave it
ask_clock: At what time? For example, `8am`.
ask_quiet_hours: From when to when? For example, `10pm to 7am`.

exported: Here is everything I keep for you.
confirm_delete: Erase your account, with every reminder, todo, event and memory? This can't be undone. `export my data` gets you a copy first.
farewell: Your account and its key are gone. Take care.
