command_remember: Keep a fact, such as /remember my dentist is Dr. Lee
command_memory: See or search what I remember
command_forget: Forget something for good

help: |-
  **Memory**
  `remember that my dentist is Dr. Lee`, then `who is my dentist?`
  `note: the boiler was serviced in May` keeps it word for word
  `what do you remember about me?` or `search my memory: boiler`
  `forget my dentist` or `forget everything`
  `the usual place means Café Nero`
  Send me a text, PDF or Word file, then `search my documents for notice period`

ask_what: What shall I remember?
kept_asked: "I'll remember: {text}"
kept_note: "Noted, word for word: {text}"
kept_mined: "Noted for later: {text}"
kept_shared: "I'll remember for everyone in {space}: {text}"
known: "I already have that: {text}"
replaces: "It replaces: {line}"
card_masked: I never keep payment card numbers, so I kept only the last four digits.
no_channel: Shared memories belong to a channel or group, so nothing was changed. Tell me there, or say `remember that …` to keep it for yourself.
ask_correction: What should “{line}” say instead?
corrected: "Corrected: {text}"
noticing_on: I'll note lasting facts from our private chats, and show you each one.
noticing_off: From now on I'll remember only what you ask me to. Say `start noting facts` to switch back.

dated: “{text}” ({day})
cited: “{text}” (**{name}**)
cited_page: “{text}” (**{name}**, page {page})
noticed_line: "{line} (noticed)"
document_line: "{name} (document, {day})"
term_line: “{term}” means {meaning}

unknown: I don't know that yet. Tell me with `remember that …`, and next time I will.
closest: "I don't know for sure. The closest thing I have is:"
no_match: I don't remember anything about “{query}”. `{/}memory` lists what I have.
found_about: "Here's what I remember:"
found_best: "The best matches:"
terms_alone: I can only match exact words for now, as my search model didn't load. An admin can check it with `steward doctor`.
index_down: I can't search my memory right now, but nothing is lost. Please try again soon. `{/}memory` still lists everything.
list_all:
  one: "**I remember one thing:**"
  other: "**I remember {count} things:**"
list_channel: "**What I remember for everyone here:**"
list_documents: "**Your documents:**"
list_glossary: "**Short names I know:**"
empty_all: I don't remember anything about you yet. Try `remember that …`.
empty_channel: I don't remember anything for this channel yet. Try `remember for the team that …`.
empty_documents: You have no documents yet. Send me a text, Markdown, PDF or Word file.
empty_glossary: I know no short names yet. Try `the usual place means Café Nero`.

ask_forget: What shall I forget?
nothing_to_forget: I don't remember anything like “{which}”, so nothing was changed. `{/}memory` lists what I have.
nothing_pointed_at: Okay. Nothing was changed. To erase a memory, name it, as in `forget my dentist`.
confirm_forget:
  one: Forget this for good? It also leaves our chat history, and can't be undone.
  other: Forget these {count} things for good? They also leave our chat history, and it can't be undone.
forgotten:
  one: Forgotten.
  other: Forgotten, all {count}.
confirm_forget_said: I have no memory of “{which}”, but it is in our recent chat history. Forget those messages for good? It can't be undone.
confirm_forget_history: Forget our recent messages? It can't be undone. What `{/}memory` lists stays, and so does this chat on your screen.
forgotten_history: I've forgotten our recent messages.
confirm_forget_all: Forget every fact, note, document and short name of yours ({count} in all), and our chat history? It can't be undone. Your reminders, todos and calendar stay.
confirm_forget_channel: Forget everything that I remember for this channel ({count} in all)? It can't be undone.
forgotten_all: I've forgotten everything. Your reminders, todos and calendar are as they were.
forgotten_channel: I've forgotten everything that I kept for this channel.

defined_own: "Got it: {line}"
defined_channel: "Got it, for everyone here: {line}"
defined_everyone: "Got it, for everyone: {line}"
undefined: "Removed: {line}"
no_term: I don't know the short name “{term}”, so nothing was changed. Say `show my glossary` to check.
term_size: A short name takes 2 to {term} characters and its meaning up to {meaning}, so nothing was changed.
glossary_full: The glossary holds at most {limit} names, so nothing was changed. Remove one first.
terms_for_admins: Only an admin can change a short name for everyone, so nothing was changed. In a channel, you can set one for that channel.

confirm_file: Keep **{name}**, so that you can search it? Only you will see it.
confirm_newer_file: Keep this **{name}** in place of the one you sent before?
file_known: I already have that file, as **{name}**.
file_kept: I've kept **{name}**. Search it with `search my documents for …`.
file_started: "**{name}** is long, so I'm reading it in the background. I'll tell you when it's ready."
file_progress: "Reading {name}: {percent}%"
file_stopped: "Something went wrong part of the way through **{name}**, so a search may miss some of it."
file_resume: Read the rest
file_too_large: "**{name}** is over 20 MB, so I didn't keep it. Please send a smaller file."
file_too_long: "**{name}** has over {limit} characters of text, so I didn't keep it. Please send it in parts."
file_unsupported: I can't read **{name}**. I can keep text, Markdown, PDF and Word files.
file_encrypted: "**{name}** is encrypted, so I can't read it. Please send a copy without the password."
file_scanned: "**{name}** looks scanned: it has no text that I can read. Run it through text recognition (OCR), then send it again."
file_not_text: "**{name}** isn't text that I can decode. Save it as UTF-8, then send it again."
file_too_slow: "**{name}** took over two minutes to read, so I didn't keep it. Please send it in parts, or just the pages that you need."
file_damaged: "**{name}** is damaged, or isn't the kind of file that its name says. Please save it again and resend it."
file_empty: "**{name}** has no text in it, so there was nothing to keep."
file_old_word: "**{name}** is in Word's old format. Save it as .docx, then send it again."
