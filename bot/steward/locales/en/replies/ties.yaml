follows: "🔗 It moves with: {line}"
todo_title: "Deadline: {title}"
event_title: "Follow up: {title}"
coming_title: "Coming up: {title}"
back: ↪ The reminder **{title}** is on again, for {when}.
followed: ↪ I moved the reminder **{title}** along, to {when}.
withdrawn: ↪ I took off the reminder **{title}**, which has nothing left to follow.
no_due_date: "**{title}** has no due date to count from, so nothing was set. Give it one first: `{title} is due Friday`."
paused: "**{title}** is paused, so nothing was set. `resume {title}` starts it again."
passed: "That time has already passed, so nothing was set. I was counting from: {line}"
too_many: I can keep up to {limit} reminders tied to other things, so nothing was set. Give this one a time of its own.
too_far: I can count up to a year before or after, so nothing was set.
