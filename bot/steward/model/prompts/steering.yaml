# Tools that steer the loop rather than act, and what the loop tells the model.
unclear: You cannot tell what the person means. Asks them one short question.
unsupported: No tool can do this. `instead` tells them what could be done.
hand_over: Pass the request to a stronger model, before anything else, if it needs reasoning or several dependent steps, if you are unsure, or if a tool seems to be missing.
plan: Carry out three or more steps in order, with progress shown. Look up what you need first. The person may replay it on other days, so keep their words for times and names.
private: The result went to the person privately. You may not see it, since this is a channel.
repeated: This very call was already made in this turn.
too_many: Too many calls at once. This one was not made.
channel: This is a channel, where everyone reads your answer.
no_zone: UTC; the person's own zone is not known yet
withheld: (An answer that quoted outside text.)
silent: (No answer here.)
no_caption: (Sent with no caption.)
mend: The plan below stopped at a failed step. If other steps can still reach the goal, call `plan` with all that remains to do. Otherwise call nothing.
json: "Answer with one JSON object of this schema:"
index_down: Memory cannot be searched right now. If the answer depends on it, say so.
