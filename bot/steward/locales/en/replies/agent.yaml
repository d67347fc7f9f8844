command_undo: Take back the last change
talk_hello: Hello! What can I take off your mind? `{/}help` shows what I can do.
talk_who: I'm Steward. I keep your reminders, todos, calendar and notes. `{/}help` shows how.
talk_press: Nothing was changed yet. This one needs the button, so please press **Confirm** above.
talk_now: "Right now: {now}."
talk_nod: I'm here whenever you need me.
talk_waiting: Take your time. My question still stands, or say `never mind`.
talk_kept: It stays as it is.
talk_thanks: You're welcome.
option: "{number}. {noun}: {line}"
nothing_to_undo: There's nothing here to undo.
not_understood: I didn't understand that, so nothing was changed. `{/}help` shows what I can do.
nearly: I didn't understand that, so nothing was changed. Try `{example}`.
cannot_statement: I hear you, and nothing was changed.
cannot_other: I can't help with that, so nothing was changed. I keep reminders, todos, events and notes; `{/}help` shows how.
cannot_order: I can't order food or goods, so nothing was changed. I can put it on your list.
cannot_book: I can't book rides, tickets or tables, so nothing was changed. I can put it on your list.
cannot_contact: I can't call or write to people, so nothing was changed. I can remind you to.
cannot_media: I can't play music or videos, so nothing was changed. I can remind you when something is on.
cannot_device: I can't control devices, so nothing was changed. I can remind you to do it.
cannot_directions: I can't give directions or traffic, so nothing was changed. I can remind you when to leave.
cannot_foreign: I only understand English and Chinese, so nothing was changed.
key_advice: Set `ANTHROPIC_API_KEY`, and I can answer this kind of thing too.
no_such_item: I couldn't find “{name}” among your reminders, todos or events, so nothing was changed. `show my reminders`, `show my todos` or `what's on my calendar` will give you the names.
no_such_place: I'm not sure which one you mean, so nothing was changed. Tell me its name, or ask for the list first, such as `show my reminders`.
left_alone: Okay, nothing was changed. To get rid of something that's already there, say `delete` and its name.
left_it: "Okay, nothing was changed. I still have this:\n{line}"
delete_it: Delete it
still_asking: I didn't catch a time in that, so nothing was changed. Tell me one such as `tomorrow at 3pm`, or say `never mind`.
as_done: "✓ Done: {title}"
as_todo: Keep it as a todo
offer: I'm not sure I understood. Is this what you'd like?
choice: "{label}"
choice_of: "{label}: {subject}"
offer_mended: Did you mean “{mended}”?
offer_keep: Shall I keep that for you?
offer_remember: Shall I remember that?
offer_done: Shall I mark this as done?
offer_like: Shall I treat this like “{like}”?
"yes": "Yes"
something_else: Something else
what_then: Sorry about that. What did you mean? Say it another way, and I'll learn it.
learned: From now on, that's how I'll take “{said}” from you.
unlearn: Just this once
unlearned: Okay, just this once.
edit_correct: "You edited your message. Shall I correct this to match?\n{was}"
edit_correct_button: Correct it
edit_unclear: "You edited your message, and I can't follow the new words. Shall I take this back?\n{was}"
edit_unclear_button: Take it back
edit_new: You edited an earlier message. Shall I do what it says now?
edit_new_button: Do it
leave: Leave it
stranger: This is a private assistant. Ask one of its admins to invite you.
bad_invitation: That invitation was already used, or has run out. Please ask for a new one.
too_long: That message has over {limit} characters, which is more than I can take, so nothing was changed. Please send it in parts, or as a file.
too_fast: That's more than {limit} messages in a minute, so I skipped this one and will skip others for a moment. Please send them again in a minute.
empty: I'm here. What can I do for you? `{/}help` has examples.
edited: I saw your edit, but nothing was changed. Send it as a new message and I'll act on it.
unreadable_file: I can't use that kind of file, so nothing was changed. I can read text, Markdown, PDF and Word documents, and import calendars, contacts and other apps' todos (`{/}import`).
voice_note: Your voice note
voice_heard: "🎤 “{said}”"
voice_silent: I couldn't hear any words in that, so nothing was changed. Please try again, or type it.
voice_alone: Please send a voice note by itself, with no other files. Nothing was changed.
voice_too_long: That's over {limit} minutes, which is more than I can listen to, so nothing was changed. Please send a shorter one.
voice_too_slow: Listening to that took me too long, so nothing was changed. Could you type it?
voice_unreadable: I couldn't play that recording, so nothing was changed. Please record it again, or type it.
voice_not_installed: I can't listen to voice notes here yet, so nothing was changed. Could you type it? Whoever runs Steward can add the `voice` extra.
voice_no_model: I couldn't load my speech model, so nothing was changed. Could you type it? Whoever runs Steward should check `STEWARD_VOICE_MODEL`.
unreadable_other: I can only read text and documents, so nothing was changed. Could you type it?
privately: I'll answer you privately.
cannot_reach: I couldn't message you privately. Open a chat with me, say hello, then ask again.
button_left: "You left this channel, so nothing was changed. If you're back, mention me here first."
button_stale: That button is no longer active. Ask me again and I'll give you a fresh one.
button_not_yours: That button is for someone else.
preview_lapsed: That preview was out of date, so nothing was changed. Here's a fresh one.
cannot_store: I can't save anything right now, so I haven't acted on that. If you get no answer in a few minutes, please send it again and tell whoever runs me.
gave_up: Something kept going wrong with your last message, so I had to leave it. Please check what was done, and try again.

terminal_hello: Hello! Try `remind me in 10 seconds to smile`, or `/help`. `/press Done` presses a button, and Ctrl-D leaves.
terminal_ended: This chat has ended, so nothing will ring until you start steward chat again. What falls due meanwhile rings then, marked late. For reminders at any hour, steward init sets up Telegram or Slack.
terminal_no_button: You have no button that starts with “{label}”, so nothing was changed.
terminal_no_name: Tell me who speaks next, as in `/as ben`.
terminal_now_in: You are {name}, in {channel}.
terminal_now_private: You are {name}, in private.
terminal_bad_reply: Give me a few words from my message, a bar, then your reply. For example, `/reply call Jo | make it 10am`.
terminal_no_message: I've sent no message that holds “{words}”, so nothing was changed.
terminal_no_file: I couldn't find a file at “{name}”. Please check the path.
terminal_not_text: "`/paste` takes a text file of up to 1 MB, and I couldn't read “{name}” as one. Try `/attach`."
terminal_real_clock: "`/wait` moves a simulated clock. Start me with `--now 2027-03-10T09:00` to get one."
terminal_bad_wait: Tell me how long, in s, m, h or d, and at most a hundred years. For example, `/wait 90m`.
