# Regular expressions over lower-case text, for taking a todo's words apart.

high: >-
  (?:high|top|highest)[ -]priority|priority:? ?high|(?:very |it's )?(?:urgent|important)|asap|p1
low: >-
  (?:low|lowest)[ -]priority|priority:? ?low|not (?:urgent|important)|no rush|p[34]
normal: >-
  (?:normal|medium)[ -]priority|priority:? ?(?:normal|medium)|p2
# With no comma or bracket to set it apart, a priority needs one of these: "read something important".
plain_priority: >-
  priority|asap|urgent$|p[1-4]
before_priority: >-
  (?:with|as)(?: an?)?

# A time is a due date only if it says so. "Plan Christmas" and "call May" have none.
sure_time: \b(?:by|due|on|before|at|in|next|this|every|each|daily|weekly|monthly|yearly|today|tomorrow|tmrw?|tonight|end of|eod)\b
likely_time: \b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\d ?[ap]m|\d:\d\d|\d-\d\d-\d|[a-z]{3} \d\d?\b|\d(?:st|nd|rd|th)? [a-z]{3}
leading_time: (?:by|due|on|at|every|each|today|tomorrow|tonight)\b
deadline: >-
  \b(?:(?:is |it's )?due(?: date)?(?: by| on)?|deadline|by|before|no later than)\b:?
after_deadline: ",? at the latest"
no_time: no|none|never|no (?:due )?date

comma: ',(?!\d)|;'
and: \band\b|&(?= )
one_thing: mac(?:aroni)? (?:and|&) cheese|fish (?:and|&) chips|salt (?:and|&) vinegar|half (?:and|&) half|sweet (?:and|&) sour|gin (?:and|&) tonic|oil (?:and|&) gas|[a-z] (?:and|&) [a-z]\b|terms (?:and|&) conditions|pride and prejudice|war and peace
verb: >-
  (?:answer|apply|arrange|ask|bake|book|bring|build|buy|call|cancel|change|charge|check|clean|clear|collect|compare|confirm|contact|cook|create|cut|deploy|discuss|do|draft|drop|edit|e-?mail|empty|feed|file|fill|find|finish|fix|fold|follow|get|give|go|grab|help|introduce|invite|iron|learn|look|mail|make|meet|message|mop|move|mow|order|organi[sz]e|pack|paint|pay|phone|pick|plan|post|practi[cs]e|prepare|print|put|read|renew|repair|replace|reply|research|return|review|ring|run|scan|schedule|see|sell|send|set|ship|sign|sort|speak|start|study|submit|take|talk|tell|test|text|thank|tidy|try|update|vacuum|visit|walk|wash|watch|water|write)\b

main_list: (?:current |main |own |whole |entire )?(?:to[ -]?do'?s?|tasks?|things to do)?
list_suffix: ' (?:to[ -]?do|task)s?$'

# Two titles that differ only in these are the same todo.
article: \b(?:the|an?|some|my|our)\s+(?=\S)
# As a field's value, this clears the field.
nothing: no|none|nothing

note_label: notes?
steps_label: steps|sub-?tasks
link_label: link|url
# After one of these, what follows belongs to the sentence: "post it in #general", "leave in 2h".
dangling: \b(?:in|into|to|on|at|of|for|from|with|within|about|by|the|an?|every|each|after|before|under|over|than|and|or|join|last|next|first)

length: >-
  (?:(?:\d+(?:\.\d+)?|an?|one|two|three|four|five|six|ten|fifteen|twenty|thirty|half an?) ?(?:h|hrs?|hours?|m|mins?|minutes?)(?: ?\d+ ?(?:m|mins?|minutes?)?| and a half)?|half a day)
takes: (?:(?:it |that )?(?:takes|will take|should take|needs)|(?:effort|estimate|duration):?|est\.?:?)\s
effort_lead: (?:(?:(?:it |that )?(?:takes|will take|should take|needs)|(?:effort|estimate|duration):?|est\.?:?)\s(?:me )?|(?:about|around|roughly|approx\.?|maybe)\s|~\s?){1,2}
effort_tail: \s(?:of work|long|or so|effort|job)
half_day: half a day
days: day|week
# "Practise for 30 minutes" keeps its words, and has that effort.
lasting: \bfor
# In "buy rope 5m", m is metres.
measured_goods: (?:buy|order|get|cut|run|swim)\b.*\dm$

every: \b(?:every|each|daily|weekly|monthly|yearly)
today: \btoday\b
repeat_of: every {}
interval: \d+ (?:day|week|month|year)s?
again: (?:repeats?|again)\s
after_done: >-
  \b(?:(?:counting |counted )?(?:after|from(?: when)?|since) (?:(?:i|we)(?:'ve| have)? (?:last )?(?:do|did|done|finish(?:ed)?|completed?)(?: it| them)?|(?:it'?s|it is|it was|it's been) (?:last )?(?:done|finished|completed)|(?:last |each )?completion|completing(?: it)?|(?:being |last )?done|doing it|(?:the )?last time))\b(?=\s*(?:$|[,;.(]|start|begin|from))

# Where in a plan a todo goes.
first: "first(?: thing)?|at the start"
last: "last(?: thing)?|at the end"
before_lunch: before lunch|(?:in the )?mornings
after_lunch: after lunch|(?:in the )?afternoons
evening: (?:in the )?evenings?|after (?:work|dinner)
