command_ask: Put a question straight to the AI model
ask_what: Put your question after it, as in `{/}ask is my week too full?`
nothing_changed: Nothing was changed.
nothing_else: Nothing else was changed.
unconfirmed: I can't confirm that it went through, so please check.
unclear: I'm not sure what you mean. Could you say it another way?
unsupported: I can't do that.
unsupported_rest: I can't do the rest of that.
refused: I can't help with that one.
refused_rest: I can't help with the rest of that.
cut: That's as much as fits in one answer. Say `go on` for more.
limit: That took more than my limit for one message, so I stopped. Nothing was changed. Try asking for one part at a time.
limit_midway: |-
  I reached my limit for one message, so I stopped. Done so far:
  {done}
  {rest}
  Say `go on` and I'll pick it up.
midway: |-
  I lost touch with my AI model partway. Done so far:
  {done}
  {rest}
  Please ask again in a few minutes.
the_rest: Anything else you asked for remains to be done.
left: |-
  As far as I can tell, this remains to be done:
  {parts}
done_privately: One change, which I confirmed to you privately

photo: That photo
bad_photo: I couldn't open that picture, so nothing was changed. I can read JPEG, PNG, WebP and GIF, up to {limit} megapixels. A screenshot of it would work.
photo_alone: Please send photos apart from other files, and at most {limit} at a time. I didn't look at these.

stop_noting: Stop noting things
summary: "Our chat of {day}: {text}"
summary_quoted: "Our chat of {day}:\n{text}"
gist_goal: "Goal: {text}"
gist_done: "Done: {text}"
gist_open: "Open: {text}"
gist_constraints: "Constraint: {text}"

plan: "**Plan: {goal}**"
step_waiting: "○ {number}. {title}"
step_undone: "– {number}. Not done: {title}"
step_done: "✓ {number}. {note}"
step_failed: "✗ {number}. Not done: {title}. {note}"
step_unsure: "? {number}. {title}: {note}"
plan_running: Working on it…
plan_mending: That step failed, so I'm looking for another way…
plan_finished: "Finished, with {done} of {count} done."
plan_failed: I couldn't go further, with {done} of {count} done. Tell me how you'd like to do the rest.
plan_stopped: Stopped, with {done} of {count} done.
plan_reusable: To use it again, say `save that as a routine`.
stop: Stop
undo_step: Undo {number}
stopping: Stopped. The plan's message shows what was done and what wasn't.
no_plan: No plan is under way, so there's nothing to stop.

routine:
  one: "{title} (1 step)"
  other: "{title} ({count} steps)"
routines: "**Your routines**"
no_routines: You have no routines yet. After I've carried out a plan for you, say `save that as a routine`.
nothing_to_save: No plan has finished in the last week, so nothing was changed. Ask me for something with several steps first.
ask_routine_name: What shall I call it? For example, `Friday wrap-up`.
routine_saved: "Saved the routine {line}. Say `run {title}`, or `run {title} every Friday at 4pm`."
routine_replaced: "Replaced the steps of the routine {line}."
routine_scheduled: "I'll run {line}"
routine_unscheduled: "{line} now runs only when you ask."
routine_deleted: "Deleted the routine {title}."
routines_off: Routines are switched off here, so nothing was changed. Tell me the task and I'll plan it afresh.
