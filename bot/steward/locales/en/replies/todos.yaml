noun: Todo
command_todo: "Add a todo: /todo file taxes by Friday, high priority"
command_todos: List your todos
help: |-
  **Todos**
  `todo: file taxes by Friday, high priority`
  `add milk, eggs and bread to shopping`
  `show my todos`
  `mark file taxes as done`

your_main: your list
your_named: your {name} list
our_main: this channel's list
our_named: this channel's {name} list

ask_title: What should I add to {place}?
ask_due: When is **{title}** due?
added: "Added to {place}: **{title}**{details}"
added_several: "Added {count} things to {place}:\n{items}"
changed: "Changed: **{title}**{details}"
moved: "Moved to {place}: **{title}**{details}"
reopened: "Back on the list: **{title}**{details}"
too_many: I can add up to {limit} things at once, so nothing was changed. Please send them in parts.
name_too_long: A list's name can have up to {limit} characters, so nothing was changed.

heading: {one: "**1 thing** on {place}", other: "**{count} things** on {place}"}
heading_done: "**{count} done** lately on {place}"
other_lists: "Other lists: {lists}"
none: There's nothing on {place}.
none_when: Nothing on {place} is due then.
none_has: I see nothing like “{words}” on {place}.
none_done: Nothing on {place} was ticked off lately.
due: due {when}
overdue: overdue, was due {when}
assigned_to: for {name}
assigned_by: from {name}
repeats: repeats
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
