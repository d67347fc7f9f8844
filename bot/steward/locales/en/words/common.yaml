# Terms here can be used in every skill's phrases.
terms:
  show: (show [me]|list|display|view|see|check|open|give me|tell me|read [me|out|back]|let me see|pull up)
  whats: (what's|what is|what are|what're)
  delete: (delete|remove|cancel|drop|clear|erase|scrap|get rid of|discard)
  move: (move|reschedule|postpone|push|shift|change|delay|bump|bring|put off)
  the: (the|my|that|this)
  every: (all [of] [my|the]|every|each of my)
  greeting: (hey|yo|hi|hello|ok|okay|oh|steward|bot|assistant)
  polite: (please|pls|plz|kindly|(can|could|would|will) (you|u)|(i (want|need|would like)|i'd like) you to)
  shift_begins: ((back|forward|up|ahead|by|earlier|later) )
  oops: (no|nope|nah|actually|sorry|wait|oops|whoops|hmm|my bad)
  nudge_ends: (later|earlier)
  done: (done|complete|completed|finished)
  errand: >-
    (buy|call|ring|phone|text|email|pay|book|renew|return|send|post|order|pick up|drop off|collect|take|get|go|do|make|check|clean|wash|water|feed|walk|cook|finish|submit|fix|bring|leave|meet|study|drink|eat)
  did_it: ([/|it's|that's|it is|that is|all|i'm] [already] <done> [now|already]|[i] [just|already] (did|finished) (it|that) [already])

opening: (<polite>|<greeting>|also|and|just|so|actually|oops|whoops|sorry|wait|hmm|um|btw|no,|(great|cool|perfect|thanks|thank you)(,|.|!) [now]|you can|[let's] go ahead and)
closing: (please|pls|plz|thanks|thank you|thx|ty|cheers)
musing: (hmm|um|uh|well|maybe|perhaps|probably|say|let's (say|do)|how about|what about|make (it|that)|<move> it to|i (guess|think|meant|mean))
choosing: (let's (do|take|go with|say)|i'll (take|have)|go with|take|book|option|at)
chosen: ((works|is (good|fine|great)|sounds good|it is) [for me]|then)
stalling: (hmm|um|uh|wait|hold on|hang on|one (sec|second|moment)|let me (think|check|see)|i (don't know|forgot|forget)|idk|not sure|sorry|oops|lol|yes|no)
lasting: ((i'm|i am) (allergic to|[a] (vegetarian|vegan|diabetic)|lactose intolerant)|i (like|love|prefer|hate))
changing: (<delete>|<move>|mark|complete|finish|done|snooze|skip|pause|resume|rename|reopen|make)
before_title: to
nod: (ok|okay|k|alright|all right|great|good|nice|cool|perfect|awesome|got it|sounds good|👍|bye|goodbye|good night)
thanks: "[many] (thanks|thank you|thank u|thx|ty|cheers|much appreciated|🙏) [a lot|so much|very much|again] [steward]"
joint: (and|then|also|plus)
# A joint that says that another thing follows.
aside: also
retry: <oops> {request}
sequel: "(today|tonight|tomorrow|(at|in|on|every|next|this|today|tomorrow) {when}) (to|about) {title}|<errand> [{title}] at {when}"
no_sequel: "{when} about (it|that|this)|<errand> [{a}] (is|are|about|for|if|that|it|him|her|them) [{b}] at {when}"
swaps: ["[<oops>] [it's|i meant|i said] {right} not {wrong}", "[<oops>] not {wrong} (but|it's|i meant) {right}", "[<oops>] not {wrong} {after_comma}", "[<oops>] (it's|it is) {right} now", "(<oops> it's|[<oops>] i meant|[<oops>|typo] [it] should (be|say)) {right}", "<oops> [<oops>] {number}"]
leaving_out:
  - "[<oops>|yes|ok] [but] (not|no|without|skip|drop|remove|delete|forget|leave out|take out|(don't|do not) add|i don't (need|want)) {which}"
  - "[<oops>|yes|ok] [add] [all [of them]|them [all]|everything] (but|except [for]|apart from) {which}"
  - "[<oops>] (leave|take) {which} out"
keeping_only: ["[<oops>|yes|ok] [add|keep] (only|just) {which}", "[yes|ok] [only|just] add {which}"]
doubting: (is|was|are|has|have|will|would|should|can|could|do|does|did) (it|that|this|i|we|they|you)
relative: (later|earlier|instead)
owning: ('s|s|thing|one)
except: except {}
directed: (in|later|earlier|back|forward|by|ago|after|before|from)
named: (one|is|will be|should be|it's)
after_title: instead
delaying: (delay|postpone|push|bump|move|shift|put off)
filler: (the|a|an|my|our|to|about|for|of|one)
it: (it|that|this|(that|this) one)
quoted: (this|that|the) message
# A message with one of these may be the comment on a forward that is about to arrive.
pointer: (this|these)
described: (the one {how}|[the] {how} one|my {how})
# Words that join a name to the rest of a sentence, and so are no part of one.
link: (to|on|onto|in|into|from|off|my|our|the|a)
all: (all|everything|all of them|them all|them|both)
"yes": (yes|yep|yeah|y|sure|ok|okay|[book it|do it|move it] anyway) [please]
confirm: "[yes] (confirm|confirmed|do it|go ahead)"
"no": (no|nope|n|no thanks|cancel|stop|never mind|nevermind|nvm|forget it|leave it|skip it)
positions:
  - "[number|no.|no|item|#] {place}"
  - "[the] {place} [one|item]"
ordinals:
  {first: 0, second: 1, third: 2, fourth: 3, fifth: 4, sixth: 5, seventh: 6, eighth: 7, ninth: 8,
   tenth: 9, last: -1, 1st: 0, 2nd: 1, 3rd: 2, 4th: 3, 5th: 4, 6th: 5, 7th: 6, 8th: 7, 9th: 8, 10th: 9}

# For the tagger's readings.
alarm_title: Alarm
timer_title: Timer
wake_title: Wake up
meeting_title: Meeting with {}
with: (with|w/|w)
shopping: shopping
waking: (wake|get me up|be up|get up)
ours: (us|our|everyone|everybody|the (team|channel|group))
our_todos: (our|the (shared|(team|channel|group)['s])) [shared|team|family] (list|lists|todo|todos|to-do|to do|tasks|chores)
our_calendars: (our|the (shared|family|household|(team|channel|group)['s])) [shared|team|family] (calendar|schedule|diary)
our_reminders: (our|the (shared|(team|channel|group)['s])) (reminder|reminders)
my_todos: my [own|personal|private] (list|lists|todo|todos|to-do|to do|tasks|chores)
my_calendars: my [own|personal|private] (calendar|schedule|diary)
my_reminders: my [own] (reminder|reminders)
unowned: (we|we're|we've|us|our|the list)
lacking: (out of|low on|we need|need more|no more|almost out)
here: "[in|at|for|around] (here|outside|home|my (area|city|location|town))"
former: from
up_to: ((through|thru|until|till) [the] [following]|to the following)
before_time: (for|about|around|takes|~|starting|from)
small: (a|an|the|my|our|to|about|for|of|that|on|at|in|with|and|i|me|we|s|m|is|it|have|has|need|am|will|be)
# What may surround a jotting: "gotta", "we're running low on", "at some point".
lead_in: >-
  (need|needs|got|gotta|must|should|ought|really|still|want|ve|re|ll|im|are|there|out|low|running|ran
  |almost|nearly|no|more|new|again|some|point|sometime|soon|eventually|thank|you|hey|quick|one|w)
about: about
reminding: (remind|reminding|reminded|nagging)
about_the: (about|of) (the|my|our)
yearly: (every year|each year|yearly|annually)
# "An annual reminder" repeats. In a title the word only names the thing.
annual: annual
every_year: every year
rhythm: (daily|weekly|monthly|quarterly|yearly|annual)
month: (jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|august|sep|sept|september|oct|october|nov|november|dec|december)
all_day: (all day|all-day)
# A request's verb that is none here: a likening, or a noun.
no_order: >-
  ((you|that|this|it|he|she|they) [really|always] (remind|reminds|reminded) me of|(schedule|plan|book|list) of)
finishing: (<done>|did|mark|set|tick|check|cross|scratch|strike|off|✅|✓)
nagging: ["[{a}] every {every} (until|till|til) {b}", "[{a}] every {every}"]
negation: >-
  (not|never|no|nothing|nobody|cannot|without|stop|(do|does|did|wo|ca|is|are|was|have|has|should|would|could|need)n't)
no_negation: >-
  ((not|never|don't|didn't|can't|won't|mustn't) [want to|to|let (me|us)] forget|no (longer|more)|or not|rain stop)
hearsay: >-
  ((he|she|they|someone|who|it) (said|says|wrote|asked|told)|(said|says|wrote)(:|,)|if i (say|said|type|ask)|what (if|happens)|(told|asked) me to)
wondering: (why|how (do|does|can|to))
asking: >-
  (did|do i|does|have (i|you)|has|had|was|were|is (there|my|the|that|this)|are (there|my|the)|am i|should|shall i|what|what's|when|where|which|who|why|how (do|does|can|to|many|much))
shorthand:
  {u: you, ur: your, r: are, abt: about, w: with, wat: what, wats: "what's", wut: what,
   appt: appointment, appts: appointments, mtg: meeting, mtgs: meetings, cal: calendar,
   sched: schedule, resched: reschedule, rmd: remind, rmnd: remind, del: delete, lst: list,
   shw: show, ad: add, mi: me, em: me, ym: my, ot: to, teh: the, hte: the, wether: weather, mee: me}
