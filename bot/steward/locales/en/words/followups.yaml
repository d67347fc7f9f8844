# The small words that follow-ups are made of, by the role that they play: see docs/language.md.

# They add nothing.
filler:
  - oh|ok|okay|eh|meh|btw|ah|um|uh|ugh|well|so|hey|yes|yeah|yep|right|alright|great|cool|good|fine|perfect|lol|haha
  - please|pls|plz|thanks|thank you|thx|ty|though|tho|then|just|only|like|say|already|all good
  - i|we|you|they|he|she|i'm|i've|we've|we're|they've|let's|lets|i think|i guess|turns out|looks like
  - be|is|was|has|have|been|got|can do|anymore|any more|[at the|on the] same (time|day)|keep the time
  - works|is better|is fine|is good|would be better|sounds good|for me|anyway|awesome|nice|love it|(good|nice) (job|one)|you're (a (lifesaver|star)|the best|great)|see you
  - "[a] (bit|little) (later|earlier)|[too|that's too] (early|late)"
# With a name, they make it the person's own plan and no request.
plan: ["i'll|i'd|we'll|should|will|would|gonna|going|needs|need|(has|have) to|want|like to|maybe"]
# Why a ring or a plan does not suit. They name nothing that "it" could mean.
excuse:
  - "[still] (busy|driving|sick|ill|tired|running late|in a (meeting|call)|on a call|at work|not home [yet])"
  - "(didn't|did not) (pick up|answer)|no answer|something came up|change of plans|got my (days|dates) mixed up"
link:
  - to|at|on|for|of|the|a|an|as|and|but|with|from|about|this|that|one|'s|s|do|it is|later|earlier|back|forward|up|over
it: ["it|it's|it'll|that|that's|this one|that one|thing|the (time|day|date|due date|deadline)"]
proposal: ["(can|could|would|will) (you|u|we|i)|(what|how) about|any chance"]
correction: ["nope|nah|sorry|typo|oops|whoops|wait|hmm|my bad|my mistake|wrong|not actually|rather|i (meant|mean|said)|correction"]
revision: ["actually|instead|now|should be"]
"no": ["no"]
pause: ["hold on|hang on|(one|a) (sec|second|moment)|let me (think|check|see|look)|not sure|(don't|do not) know [yet]|idk|oh well"]
not: [not]

change: ["(move|change|reschedule|switch|shift|update)[d|ed]|give me (until|till|til)|extend"]
set: ["make|set|put|bring|mark|starts|start|begins|due|repeat"]
delay: ["(push|postpone|delay|bump)[d|ed]|put [it] off"]
ends: ["(end|finish)[s|es] [at]|(goes|runs|go|run) (until|till|til|to)"]
length: ["long|last[s]|takes|length|duration"]
high: ["(high|top) priority|[really|very|super|pretty] (urgent|important)|p1|asap"]
low: ["low priority|not [that|so|very] (urgent|important)|no rush|can wait|p3"]
one: ["this (time|once)|[just|only] once|(just|only) (this|that) one"]
following: ["from (now|then|here) on|going forward|in [the] future|permanently|for good"]

delete:
  - (delete|remove|cancel|scrap|drop|erase|kill|bin) (it|that|this)|get rid of (it|that)|call it off
  - (it's|that's|is|got|was|it's been) (off|cancelled|canceled|called off|not happening)|(cancelled|canceled) it
  - (don't|do not|no longer) need (it|that) [anymore|any more]|not (doing|going to) (it|that)
# They delete only what is named.
remove: ["delete|remove|cancel|cancelled|canceled|scrap|get rid of|take off|(don't|do not|no longer) need"]
stop: ["(no need to|don't|do not|no more) remind [me]|stop (reminding|nagging) [me]"]
done: ["[all] (done|finished|completed|sorted|handled)|did (it|that)|(took|taken) care of [it|that]|(took|taken|sent|paid|bought|fed|posted|called|texted|emailed|booked) (it|them)"]
reopen: ["reopen|(not|isn't|is not) (done|finished) [yet]|(didn't|did not|haven't) [actually] (finish|finished|(do|done) (it|that)) [yet]"]
skip: [skip]
snooze: ["snooze|(try|ask|remind|ping|nudge|tell|bug) [me] again|again|give me [another]|another|more [time]"]
later: ["not (now|yet|right now)|[maybe] later|in a (bit|while)|(can't|cannot) [talk|do it] [right] now|can't|(ask|remind|ping) me later"]
show:
  - what (day|time|date) (did i say|was (it|that)|is (it|that) [on|at|for])|(when|where) (is|was) (it|that) [again|due]
  - when does (it|that) (start|end|stop|finish|ring|go off)|how long is (it|that)
keep: ["(keep|leave) (it|that|them) [as [it] is|alone]|(don't|do not) [(delete|cancel|remove|do) (it|that|them)]"]
undo: ["undo|revert|restore|(change|put|bring|take|move|set|switch) (it|that|them) back [[to] (what|how|where) it was]|[go] back to (what|how|where) it was|(didn't|did not) mean to [do that]"]
drop: ["never mind|nevermind|nvm|forget (it|that)|scratch that"]
