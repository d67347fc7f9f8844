ask_what: Which todo or reminder should I look up?
"yes": "Yes: **{title}** was marked done {when}."
done: "**{title}** was last marked done {when}."
not_then: "No, **{title}** isn't marked done for {when}."
unknown_then: I have no record called **{title}** for {when}.
never: I have no record of **{title}** being done.
last: The last time was {when}.
nearest: "The nearest that I have: **{title}**, marked done {when}."
times: "That makes {count} times. Before it: {times}."
before_that: The time before was {times}.
streak: 🔥 {count} days in a row.
waiting: "On your list: {line}"
done_button: Mark it done
by: "{when}, by {name}"
heading: "**{count} done**: {when}"
line: {one: "{title} — {when}", other: "{title} — {count} times, last {when}"}
nothing: Nothing is marked done for {when}.
confirm_forget:
  one: Erase your 1 record of something done, and your finished todos? This can't be undone.
  other: Erase your {count} records of things done, and your finished todos? This can't be undone.
forgotten: I've erased the record of what you did.
nothing_to_forget: I have no record of anything done, so nothing was changed.
ask_log: What did you do?
logged: "✓ Noted as done today: {title}"
streak_of: {one: "🔥 **{title}**: 1 day", other: "🔥 **{title}**: {count} days in a row"}
no_streaks: No streak is running. Mark a daily reminder done, and one starts.
