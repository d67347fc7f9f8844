# Regular expressions over lower-case text, for taking a todo's words apart.

high: >-
  (?:high|top|highest)[ -]priority|priority:? ?high|(?:very |it's )?(?:urgent|important)|asap|p1
low: >-
  (?:low|lowest)[ -]priority|priority:? ?low|not (?:urgent|important)|no rush|p3
normal: >-
  (?:normal|medium)[ -]priority|priority:? ?(?:normal|medium)|p2
# With no comma or bracket to set it apart, a priority needs one of these: "read something important".
plain_priority: >-
  priority|asap|urgent$|p[123]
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
