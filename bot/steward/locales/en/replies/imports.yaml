help: "**Bring your things**\n`{/}import` · or paste a checklist, a notice or an e-mail"
guide: |-
  Send me the file. I'll show what's in it, and add nothing until you confirm.
  • **Todoist**: a project's CSV, or a zipped backup
  • **TickTick**: the backup CSV
  • **Google**: Tasks.json, or the zip from Takeout or Calendar
  • **Calendars and Apple Reminders**: .ics
  • **Birthdays**: your contacts as .vcf
  • **todo.txt**, or a Markdown checklist, which you can also paste
  • **Another Steward**: the file from `export my data`

file: "**{name}**"
pasted: your checklist
shall_i: Import {what} from {name}?
imported: "{icon} Imported {what} from {name}."
started: I'm importing {what} from {name}, and will tell you when it's done.
stopped: Something went wrong part of the way through {name}. {done} of its {total} items are in, and the rest are not.
carry_on: Carry on
undone: Undone. I took back {what} from {name}.
undoing: I'm taking back what came from {name}, and will tell you when it's done.
undo_stopped: Something went wrong while I was taking back {name}, so some of it is still here.
undo_kept: {one: "1 event has changed since, so I left it as it is.", other: "{count} events have changed since, so I left them as they are."}
will_replace:
  one: This replaces 1 event that you have in another version.
  other: This replaces {count} events that you have in another version.
shall_i_cancel: "{name} cancels this. Take it off your calendar?\n{events}"
will_cancel: "It also cancels:\n{events}"
cancelled: "Cancelled:\n{events}"
changes_nothing: I read {name}, and nothing was changed.
with_settings: Settings that you haven't set here, such as your time zone and quiet hours, come too.
known: {one: "You already have 1 more: {titles}", other: "You already have {count} more: {titles}"}
all_known: You already have everything that I can take from {name}, so nothing was changed.
all_on_calendar: Everything in {name} is already on your calendar, so nothing was changed.
nothing_in_it: I found no events, todos or birthdays to import in {name}, so nothing was changed.
as_document: Keep as a document
show_all: List what's left out
report: Here is each row that I left out or changed, and why.

count_todo: {one: 1 todo, other: "{number} todos"}
count_event: {one: 1 event, other: "{number} events"}
count_reminder: {one: 1 reminder, other: "{number} reminders"}
count_fact: {one: 1 memory, other: "{number} memories"}
count_document: {one: 1 document, other: "{number} documents"}
count_other: {one: 1 other item, other: "{number} other items"}
your_settings: your settings
comma: ", "
both: "{first} and {last}"

birthday: "{name}'s birthday"
note_deadline: "Deadline: {value}"
note_odd_date: "Due: {value}"
note_odd_priority: "Priority: {value}"
note_odd_length: "Length: {value}"
note_odd_repeat: "Repeats: {value}"

title: "**{title}**"
at_line: "{title} (line {line})"
line: line {line}
a_row: one entry
more_rows: …and {count} more left out or changed.
row_known: "Skipped {row}: you already have it."
row_twice: "Skipped {row}: it's in there twice."
row_no_title: "Skipped {row}: it has no title."
row_long_title: "Skipped {row}: its title is over 2,000 characters."
row_done_long_ago: "Skipped {row}: it was done over two weeks ago."
row_cancelled: "Skipped {row}: it was cancelled."
row_deleted: "Skipped {row}: it was deleted."
row_damaged: "Skipped {row}: I couldn't read it."
row_extra_cells: "Skipped {row}: it has more cells than the header. Is a quotation mark missing?"
row_not_a_task: "Skipped {row}: it isn't a task, or a note on one."
row_odd_type: "Skipped {row}: its type is “{value}”, and not task, section or note."
row_no_checkbox: "Skipped {row}: it has no checkbox."
row_odd_status: "Skipped {row}: I don't know the status “{value}”."
row_no_birthday: "Skipped {row}: no birthday."
row_odd_birthday: "Skipped {row}: I couldn't read the birthday “{value}”."
row_other_file: "Skipped {row}: it isn't a kind of file that I import."
row_bad_file: "I couldn't read all of {row}. Send it by itself to see why."
row_stays_behind: "Skipped {row}: it can't move between servers, so please set it up again here."
row_event_broken: "Skipped {row}: its date or repeat is missing or broken."
row_event_too_frequent: "Skipped {row}: it repeats too often."
row_event_same_id: "Skipped {row}: another event in the file has the same id."
row_event_older: "Skipped {row}: you have a newer version of it."
row_event_other_organiser: "Skipped {row}: this comes from someone other than its organiser."
row_event_intricate: "Skipped {row}: I can't tell which occurrence is meant. To take one off, name its day and say `cancel`."
row_event_not_held: "{row} is cancelled, and isn't on your calendar."
row_event_connected: "{row} has been changed or cancelled, but it's in **{value}**, which a file doesn't change. Open the file in that calendar's app, or tell me to move or cancel it."
row_event_answer: "Skipped {row}: this is a guest's answer, not an invitation."
row_odd_date: "No due date for {row}: I couldn't read “{value}”, so I put that in its note."
row_odd_priority: "No priority for {row}: I couldn't read “{value}”, so I put that in its note."
row_odd_length: "No length for {row}: I couldn't read “{value}”, so I put that in its note."
row_odd_repeat: "No repeat for {row}: I can't follow “{value}”, so I put that in its note."
row_long_note: "I kept only the first {value} characters of the note on {row}."
row_unknown_zone: The file doesn't define the zone {value}, so I read those times as your local time.

file_unknown: "I don't recognise what's in **{name}**, so nothing was changed. I can import files from Todoist, TickTick, Google Tasks and Steward, calendars and contacts. `{/}import` has the list."
file_empty: "**{name}** is empty, so nothing was changed. Please export or save it again."
file_not_text: "**{name}** isn't text that I can decode, so nothing was changed. Please export it again."
file_damaged: "**{name}** is damaged, so nothing was changed. Please export it again."
file_broken_line: "**{name}** is broken or cut off at line {line}, so nothing was changed. Please export it again."
file_encrypted: "**{name}** has a password, so nothing was changed. Please unzip it and send me the files inside."
file_newer: "**{name}** comes from a newer Steward, so nothing was changed. Please ask whoever runs this one to update it."
file_too_many_rows: "**{name}** has over {limit} rows, so nothing was changed. Please send it in parts."
file_archive_too_large: "**{name}** unzips to over {limit} MB or {files} files, so nothing was changed. Please send the files inside one at a time."
file_calendar_too_large: "**{name}** is over 10 MB, or has over 500,000 occurrences a year, which is more than I can take. Please export a shorter period."
file_calendar_not_utf8: "**{name}** isn't UTF-8 text, as calendar files have to be. Please export it again, or save it as UTF-8."
file_calendar_not_calendar: "**{name}** has no calendar in it. Please export it again as iCalendar (.ics)."
