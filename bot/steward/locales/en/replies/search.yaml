help: "**Search**\n`{/}find passport`"
command_find: Search everything you keep here
ask: What shall I look for?
too_long: That's too long to search for. Please keep it under {limit} characters.
found: {one: "**1 match for “{query}”**", other: "**{count} matches for “{query}”**"}
closest: "**Nothing has “{query}” exactly. The closest:**"
nothing: I found nothing for “{query}” in your reminders, todos, calendar, notes or documents. Try fewer words, or other ones.
no_memories: I couldn't search your notes and documents just now. Please try again in a minute.
todo: "Todo: {line}"
done: "Done {day}: {line}"
ticked: "Done: {line}"
reminder: "Reminder: {line}"
sitting: "Event: {line}"
document: "{line}"
memory: "Note: {line}"
excerpt: "{line} · “{text}”"
excerpt_page: "{line} · page {page}: “{text}”"
