command_briefing: Today's events, todos, reminders and weather
help: |-
  **Briefings**
  `send me a briefing every day at 7:30am`
  `send me a weekly review every Friday at 4pm`

set_morning: I'll send your briefing **{when}**.
set_evening: I'll send your evening review **{when}**.
set_weekly: I'll send your weekly review **{when}**.
add_weather: For the weather too, tell me your city, as in `set my location to Lisbon`.
too_often: I can send one at most once an hour. When would you like it?
preview: Show me one now
line_morning: "**Briefing**: {when}"
line_evening: "**Evening review**: {when}"
line_weekly: "**Weekly review**: {when}"
none: You have no briefing set. Try `send me a briefing every day at 7:30am`.
stop: Stop these
stopped_morning: I've stopped your briefing. `{/}briefing` still gives you one at any time.
stopped_evening: I've stopped your evening review.
stopped_weekly: I've stopped your weekly review.
none_to_stop: That one isn't set, so nothing was changed. `show my briefings` lists those that are.

heading_morning: "**Your briefing**"
heading_evening: "**Your evening review**"
heading_weekly: "**Your weekly review**"
no_events_morning: Nothing on your calendar today.
no_events_evening: Nothing on your calendar tomorrow.
no_events_weekly: Nothing on your calendar in the next 7 days.
due: "**Todos**"
reminders: "**Reminders**"
done: "**Done**"
unfinished: "**Unfinished**"
done_line: {one: "{title}", other: "{title} — {count} times"}
slipped: "**Slipped**"
was_due: "{line} (put off from {day})"
was_planned: "{line} (planned for {day})"
plan_morning: Plan my day
plan_evening: Plan tomorrow
plan_weekly: Plan the week ahead
undated: "**Open, with no date**"
nothing_left: Nothing is left unfinished.
weather: "**Weather in {place}**: {outlook}"
no_weather: I couldn't get the weather for {place} just now.
move_evening: Move unfinished to tomorrow
move_weekly: Move unfinished to Monday
moved:
  one: "Moved 1 todo:\n{items}"
  other: "Moved {count} todos:\n{items}"
nothing_to_move: Those are already done or moved, so nothing was changed.
