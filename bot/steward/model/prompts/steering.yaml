# Tools that steer the loop rather than act, and what the loop tells the model.
unclear: Ask one short question, if you cannot tell what is meant.
unsupported: Nothing here can do this. `instead` says what could be done.
hand_over: Pass to a stronger model first, if this needs hard reasoning or a plan.
more_tools: "Load tools by name or keywords. All tools:"
plan: Run 3+ steps in order, with progress shown. Look things up first. It may be replayed, so keep the person's words for times.
private: The result went to the person privately. You may not see it, since this is a channel.
repeated: This very call was already made in this turn.
too_many: Too many calls at once. This one was not made.
channel: "This is a channel, where everyone reads your answer. Seen in it: {names}. Only the channel's items are shown to you, and `whose: us` means those. What is personal goes to the person privately."
draft: "Steward has asked for `{slot}`, to complete: {call}. Make that call if this message answers it."
empty_day: Nothing is on or due today.
others_words: (worded by someone else; a list tool shows it)
no_zone: UTC; the person's own zone is not known yet
withheld: (An answer that quoted outside text.)
silent: (No answer here.)
no_caption: (Sent with no caption.)
mend: The plan below stopped at a failed step. If other steps can still reach the goal, call `plan` with all that remains to do. Otherwise call nothing.
json: "Answer with one JSON object of this schema:"
index_down: Memory cannot be searched right now. If the answer depends on it, say so.
