noun: Habit
command_plan: Fit today's todos around your meetings

heading: "**Your plan**: {when}"
shall_i_add: Put this on your calendar?
shall_i_update: Update your calendar to this?
tip: Or change it first, as in `not 2` or `1 after lunch`.
saved: ✓ It's on your calendar. Blocks give way to meetings, and go when their todo is done.
unchanged: This is already on your calendar, and nothing needs to move.
nothing_to_plan: "There's nothing left to plan for {when}. Add something like `todo: write the report by Friday, 2h`."
nothing_fits: There's no room for anything {when}. Try `plan tomorrow` or `plan my week`.
assumed:
  one: I assumed {length} for {names}. If that's off, say `{title} takes 1h`.
  other: I assumed {length} each for {names}. If that's off, say `{title} takes 1h`.
does_not_fit: "⚠️ **{title}** (due {when}) needs {needed}, and doesn't fit."
fits_partly: "⚠️ **{title}** (due {when}) needs {needed}, and only {placed} fits."
nor_these: "⚠️ Also due, with no room: {names}."
could_move: To make room, you could move {names}, or a due date.
could_put_off: To make room, you could move a due date or work longer.
put_off: "{title}: due {day}"
skipped: "Left out, as you asked: {names}."
another_day: "Left for the day that you named: {names}. Plan that day to book it."
counted: "**{title}** had {length} on earlier days, so I planned the rest."
nothing_left: That leaves nothing to plan for {when}.
not_yours: "**{title}** is on a shared list, and I plan only your own. Assign it to yourself first."
cleared: "I've cleared the time planned for {names}. Your list is as it was."
nothing_to_clear: I found no planned time to clear, so nothing was changed.
partly: "Started, with the rest for later: {names}."
no_room: "No room, but not due yet: {names}."
no_habit: "Not enough room for {names} every time."
comma: ", "
and_more: "{names} and {count} more"

no_plan: There's no plan open, so nothing was changed. Say `plan my day` first.
past: That time has passed. Try `plan my day` or `plan tomorrow`.
too_long: I can plan up to {limit} days at once. Try `plan my week`.
ask_part: When in the day? For example, `in the morning`, `after lunch` or `at 3pm`.
habit_length: "**{title}** is a habit, so nothing was changed. To change its length, say `keep 1 hour for {title} each day`, for example."

pinned: 📌 It stays where you put it.
gave_way: ↪ I moved your time for **{title}** to {when}.
no_new_place: ↪ Your time for **{title}** had to give way, and I found no other place for it.
plan_again: Plan again
plan_button: Plan my day
unfinished:
  one: "This had time in your plan, and is still open:"
  other: "These had time in your plan, and are still open:"

daily: "{length} each working day"
weekly: {one: "{length} once a week", other: "{length}, {count} times a week"}
ask_habit: What should I keep time for?
assumed_length: I assumed an hour.
shall_i_keep: Keep this time, and the same in the weeks after?
kept: ✓ It's on your calendar, and I'll keep it there a week ahead. It gives way to meetings.
too_many_habits: I can keep time for up to {limit} habits, so nothing was changed. `show my habits` lists them.
habits: {one: "**1 habit**", other: "**{count} habits**"}
no_habits: No habits yet. Try `gym three times a week` or `keep two hours for deep work each day`.
shall_i_stop: "Stop keeping time for these?\n{items}"
stopped: I've stopped keeping time for {names}, and cleared it from your calendar.
before_lunch: before lunch
after_lunch: after lunch
shortlist: You have a long list, so I looked at the {count} most pressing todos.
