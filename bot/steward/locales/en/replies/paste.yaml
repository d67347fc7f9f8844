shall_i: {one: Shall I add this?, other: "Shall I add these {count}?"}
event: "{number}. 📅 {line}"
todo: "{number}. ☐ {line}"
remove: Remove {n}
added: "Added:"
known: "You already have: {line}"
past: "Left out, as it's over: {text}"
unsure: "Left out, as I'm not sure whether or when it's on: “{text}”"
too_many: I take {limit} at a time. Paste the rest separately.
nothing: I found no coming events or deadlines in that, so nothing was changed.
nothing_new: There's nothing new in that, so nothing was changed.
note_button: Keep it as a note
remind_button: Just remind me about it
shall_i_change: {one: Shall I make this change?, other: "Shall I make these {count} changes?"}
moved: "{number}. 📅 {line} (moved from {was})"
changed: "Done:"
for_everyone: This is for everyone in {space}.
