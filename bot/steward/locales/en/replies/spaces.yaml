this_channel: this channel
unnamed: your group
not_a_member: That belongs to a channel that you're not in now, so nothing was changed.
unknown: I don't know a channel of yours called “{name}”, so nothing was changed. Mention me there once, and I will.
same_name: More than one of your groups is called “{name}”, so nothing was changed. Ask me in the one that you mean.
other_channel: That belongs to another channel, so nothing was changed. Ask me there, or in private.
ask: Which channel is that for?
ask_once: Which channel's do you mean? I'll remember.
or_name: For another one, say it again with the channel's name.
button: "{name}"
list: "You share lists, a calendar, reminders and facts in:\n{spaces}\nFrom here, say “our”, or the name: `show the {first} list`."
none: You don't share a channel or group with me yet. Add me to one and mention me there.
chosen_list: From now on, “our list” is the one in {space}.
chosen_named_list: From now on, “our {name} list” is the one in {space}.
chosen_calendar: From now on, “our calendar” is the one in {space}.
on_calendar: It's on the calendar of {space}, and in each member's agenda.
alert_rings_there: The event is shared, so this rings in {space}.
from_space: From {space}.
calendar_agenda: "The calendar of {space}, {period}:"
calendar_already_there: "That's already on the calendar of {space}, so nothing was changed: {line}"
calendar_shall_i_cancel:
  one: "Delete this for everyone in {space}? {events}"
  other: "Delete these {count} events for everyone in {space}?\n{events}"
calendar_nothing_on: "Nothing on the calendar of {space}: {period}."
calendar_nothing_coming: Nothing is coming up on the calendar of {space}. Try `put the plumber on our calendar Friday at 10`.
assigned_stays: "**{title}** is an assignment, so it stays on its list. Whoever assigned it can say `unassign {title}` first."
share_button: Share with {space}
only_yours: Only you can see it, unless you share it.
