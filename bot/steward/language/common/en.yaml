# Terms here can be used in every skill's phrases.
terms:
  show: (show [me]|list|display|view|see|check|open|give me|tell me|read [me|out|back]|let me see|pull up)
  whats: (what's|whats|what is|what are|what're)
  delete: (delete|remove|cancel|drop|clear|erase|scrap|get rid of|discard)
  move: (move|reschedule|postpone|push|shift|change|delay|bump|bring|put off)
  the: (the|my|that|this)
  every: (all [of] [my|the]|every|each of my)
  greeting: (hey|yo|hi|hello|ok|okay|oh|steward|bot|assistant)
  polite: (please|pls|plz|kindly|(can|could|would|will) (you|u)|(i (want|need|would like)|i'd like) you to)
  shift_begins: ((back|forward|up|ahead|by|earlier|later) )
  oops: (no|nope|actually|sorry|wait|oops|whoops|hmm|my bad)
  correction: >-
    ([<oops>] [<oops>] (make (it|that)|i meant|it should be|(<move>|set) (it|that) [to|for])
    |<oops> [<oops>] [i mean|it's|let's (say|do)]) {when:time} [instead]
    |{when:time} instead
  nudge: "[<oops>] [make it] {when:nudge}"
  nudge_ends: (later|earlier)
  done: (done|complete|completed|finished)

opening: (<polite>|<greeting>|also|and|just|so|you can|[let's] go ahead and)
closing: (please|pls|plz|thanks|thank you|thx|cheers)
musing: (hmm|um|uh|well|maybe|perhaps|probably|say|let's (say|do)|how about|what about|make it|i guess|i think)
nod: (ok|okay|k|alright|all right|great|good|nice|cool|perfect|awesome|got it|sounds good|👍|bye|goodbye|good night)
joint: (and|then|also|plus)
delaying: (delay|postpone|push|bump|move|shift|put off)
filler: (the|a|an|my|our|to|about|for|of|one)
it: (it|that|this|(that|this) one)
quoted: (this|that|the) message
described: (the one {how}|[the] {how} one)
# Words that join a name to the rest of a sentence, and so are no part of one.
link: (to|on|onto|in|into|from|off|my|our|the|a)
all: (all|everything|all of them|them all|them|both)
"yes": (yes|yep|yeah|y|sure|ok|okay|[book it|do it|move it] anyway) [please]
confirm: "[yes] (confirm|confirmed|do it|go ahead)"
"no": (no|nope|n|no thanks|cancel|stop|never mind|nevermind|nvm|forget it|leave it|skip it)
positions:
  - "[number|no.|no|item|#] {place}"
  - "[the] {place} [one|item]"
  - "[the] {place}(st|nd|rd|th) [one|item]"
ordinals:
  {first: 0, second: 1, third: 2, fourth: 3, fifth: 4, sixth: 5, seventh: 6, eighth: 7, ninth: 8,
   tenth: 9, last: -1}

# For the local tier.
embedded: true
negation: >-
  (not|never|no|nothing|nobody|cannot|without|stop|(do|does|did|wo|ca|is|are|was|have|has|should|would|could|need)(n't|nt))
no_negation: >-
  ((not|never|don't|dont|didn't|didnt|can't|won't|mustn't) [want to|to|let (me|us)] forget|no (longer|more)|or not|rain stop)
hearsay: >-
  ((he|she|they|someone|who|it) (said|says|wrote|asked|told)|(said|says|wrote)(:|,)|if i (say|said|type|ask)|what (if|happens)|(told|asked) me to
  |(i'll|we'll|(i|we) (will|can|should)) remind)
removing: >-
  (<delete>|wipe|destroy|eliminate|undo|omit|exclude|abort|forget|clean|reset|kill|ditch|dismiss|disregard|trash|purge|nuke|strike|scratch|unschedule|off|out|away|rid|gone|empty|blank|nix|bin|pull|quit|free up|no (longer|more))[d|ed|led]
wondering: (why|how (do|does|can|to))
asking: >-
  (did|do i|does|have (i|you)|has|had|was|were|is (there|my|the|that|this)|are (there|my|the)|am i|should|shall i|what|what's|whats|when|where|which|who|why|how (do|does|can|to|many|much))
shorthand:
  {u: you, ur: your, r: are, abt: about, w: with, wat: what, wats: "what's", wut: what,
   appt: appointment, appts: appointments, mtg: meeting, mtgs: meetings, cal: calendar,
   sched: schedule, resched: reschedule, rmd: remind, rmnd: remind, del: delete, lst: list,
   shw: show, ad: add, mi: me, em: me, ym: my, ot: to, teh: the, hte: the, wether: weather, mee: me}
