edit: Edit
save: Save
title: Title
day: Day
clock: Time ({zone})
ask_day: Which day for **{title}**? Tap one, or tell me when.
ask_clock: "**{title}**, {day}: at what time?"
earlier: Earlier days
later: Later days
back: Back
same: Same time
