command_todo: "Add a todo: /todo file taxes by Friday, high priority"
command_todos: List your todos
help: |-
  **Todos**
  `todo: file taxes by Friday, high priority`
  `add milk, eggs and bread to shopping`
  `show my todos`
  `mark file taxes as done`
  `plan my day`
  `keep two hours for deep work each day`
  `what did I get done this week?`

your_main: your list
your_named: your {name} list
our_main: "{space}'s list"
our_named: "{space}'s {name} list"

ask_title: What should I add to {place}?
ask_due: When is **{title}** due?
added: "Added to {place}: **{title}**{details}"
added_several: "Added {count} things to {place}:\n{items}"
changed: "Changed: **{title}**{details}"
moved: "Moved to {place}: **{title}**{details}"
reopened: "Back on the list: **{title}**{details}"
already_there: "Already on {place}: **{title}**{details}"
already_there_changed: "Already on {place}, so I added the new details: **{title}**{details}"
ask_effort: How long will it take? Say `45 min` or `2h`, up to {limit} hours.
ask_repeat: How often should **{title}** come round? Say `every 30 days`, for example.
ask_step: Which step of **{title}**?
no_steps: "**{title}** has no steps yet. Say `add a step: …` to give it one."
no_such_tag: "**{title}** isn't tagged #{tag}, so nothing was changed."
not_paused: "**{title}** isn't paused, so nothing was changed."
too_many_tags: A todo can have up to {limit} tags, so nothing was changed.
tag_too_long: A tag can have up to {limit} characters, so nothing was changed.
too_many_steps: A todo can have up to {limit} steps, so nothing was changed. Try splitting it in two.
note_too_long: A todo's note can have up to {limit} characters, so nothing was changed.
too_many: I can add up to {limit} things at once, so nothing was changed. Please send them in parts.
name_too_long: A list's name can have up to {limit} characters, so nothing was changed.

heading: {one: "**1 thing** on {place}", other: "**{count} things** on {place}"}
heading_done: "**{count} done** lately on {place}"
heading_overdue: "**{count} overdue** on {place}"
heading_tag: {one: "**1 thing** tagged #{tag}", other: "**{count} things** tagged #{tag}"}
other_lists: "Other lists: {lists}"
undated: {one: 1 more has no due date., other: "{count} more have no due date."}
all_button: Show all
none: There's nothing on {place}.
none_when: Nothing on {place} is due then.
none_has: I see nothing like “{words}” on {place}.
none_tag: "Nothing on {place} is tagged #{tag}."
none_overdue: Nothing on {place} is overdue.
none_done: Nothing on {place} was ticked off lately.
due: due {when}
overdue: overdue, was due {when}
assigned_to: for {name}
assigned_by: from {name}
repeats: repeats
repeats_after_done: again {every} after it's done
unit_minutes: {one: a minute, other: "{count} minutes"}
unit_hours: {one: an hour, other: "{count} hours"}
unit_days: {one: a day, other: "{count} days"}
unit_weeks: {one: a week, other: "{count} weeks"}
unit_months: {one: a month, other: "{count} months"}
unit_years: {one: a year, other: "{count} years"}
paused: paused
paused_until: paused until {when}
effort_hours: "{hours}h"
effort_minutes: "{minutes} min"
effort_both: "{hours}h {minutes} min"
steps_done: "{done}/{count} steps"
note: 📝 {note}
done_on: ✓ Done {when}
priority_high: high priority
priority_low: low priority
tick_button: ✓ {number} {title}

falls_due: 📌 **{title}** is due {when}.
done_button: Done
tomorrow_button: Move to tomorrow

done: "✓ Done: {title}"
done_by: "✓ Done by {name}: {title}"
done_for_now: "✓ Done: {title}. It's next due {when}."
already_done: "**{title}** was already done."
already_empty: There's nothing on {place}, so nothing was changed.
confirm_delete:
  one: "Delete this todo?\n{items}"
  other: "Delete these {count} todos?\n{items}"
deleted: {one: "Deleted the todo **{title}**.", other: "Deleted {count} todos."}
confirm_take_off:
  one: "Take this off {place}?\n{items}"
  other: "Take these {count} things off {place}?\n{items}"
taken_off: {one: "Took **{title}** off {place}.", other: "Took {count} things off {place}."}

was_called: It was called “{title}”.
still_open: "Okay, it stays on the list: **{title}**"
as_it_was: That's how it already was.
gone_due: It has no due date now.
gone_repeats: It no longer repeats.
gone_effort: It has no effort now.
gone_steps: Its steps are gone.
gone_note: Its note is gone.
gone_link: Its link is gone.
gone_tags: It's no longer tagged {tags}.
gone_priority: Its priority is normal now.
gone_pause: It's no longer paused.
