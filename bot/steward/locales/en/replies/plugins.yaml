added: "**Added here**\n{examples}"
example: "• `{words}`"
one_time: That can only be done for a single time. When should it be?
one_day: That can only be done for a single day. Which one?
done: "Done: `{tool}`."
empty: That came back with nothing.
refused: "{reason}\nNothing was changed."
too_long: That's too long to show an approver in full, so nothing was changed. Please shorten it.
unreachable: I can't reach **{source}** right now, so nothing was changed. I'm reconnecting; please try again in a minute.
reported: "`{tool}` reported a problem: {reason}"
failed: "`{tool}` ran into an error. If it keeps happening, please tell whoever runs Steward."
timed_out: "`{tool}` took too long, so I stopped waiting for it."
unchanged: Nothing was changed.
unsure: I can't tell whether it changed anything, so please check before you try again.
interrupted: I was interrupted while `{tool}` was running. I can't tell whether it went through, so please check before you try again.
