# The button that offers a reading, by its tool. Its subject follows.
other: Go ahead
done: ✓ Done
reminder_create: Set a reminder
reminder_change: Change the reminder
reminder_delete: Delete the reminder
reminder_list: Show my reminders
todo_add: Add a todo
todo_change: Change the todo
todo_delete: Delete the todo
todo_list: Show my todos
calendar_create: Add to my calendar
calendar_create_ours: Add to our calendar
todo_add_ours: Add to our list
calendar_change: Change the event
calendar_delete: Cancel the event
calendar_list: Show my calendar
calendar_free: Show my free time
memory_save: Remember it
memory_search: Search my notes
done_list: Show what I finished
weather: Show the weather
help: Show what you can do
plan_day: Plan my day
search_all: Search

# Under a jotting's receipt.
as_reminder_create: Make it a reminder
as_todo_add: Make it a todo
as_calendar_create: Make it an event

# What an item is, where items of several kinds are listed together.
noun_reminder: Reminder
noun_todo: Todo
noun_event: Event
noun_fact: Memory
noun_document: Document
noun_other: Item
