# How things are named: see docs/language.md.
both: (both [of (them|these|those)]|(them|these|those) (both|two))
them: ((them|these|those) [all]|all of (them|these|those)|all (these|those))
other: the (other|previous|earlier) [one]
others: "[all] (the (rest|others|other ones|remaining ones) [of them]|the other (two|three))"
and: (,|and|&|plus)
exceptions:
  - "[{kept}] (except [for]|but [not|keep]|(and|just) keep|other than|apart from|aside from|besides|excluding|save for) {but}"
# An exception in a clause of its own.
afterthoughts: ["[just|only] (keep|leave) {but}", "{but} (stays|can stay)"]
runs: ["[the] (first|top) {first}", "[the] (last|bottom) {last}", "{from}(-|–| to | through | thru ){to}"]
counts: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}

# Taken off the ends of the words. `say` is for either end.
marks:
  - before: (the|my|a|an|that|this|of|for|on|at|about|to|with|from|called|named|titled|which|is|are|due|'s|s|i have|one|scheduled|planned|set|open|current|pending)
    after: (for|on|at|from|that|is|are|due|'s|s|i have|one|scheduled|planned|booked|set|left)
  - {before: (all|everything|anything|whatever|every|each|both|these|those), after: all, set: {many: true}}
  - {say: (ones|things|items|stuff), set: {many: true}}
  - {before: (rest of|remaining), set: {many: true}}
  - {say: (overdue|past due), set: {overdue: true}}
  - {after: (just|only)}
  - {before: (next|upcoming), set: {next: true, scope: one}}
  - {before: (our|the (team|channel|group)'s), set: {whose: us}}
  - {before: (just|only) (this|that), after: "([just|only] (this (time|once)|once))", set: {scope: one}}
  - before: (this and (all [the] following|all future|following|future)|[all] future)
    after: (from (now|then|here) on|going forward|onwards|onward|and [all|all the|the] (after|following|later|future) [ones|it])
    set: {scope: following}
  - before: ((whole|entire) series|series|recurring|repeating|(every|each) (occurrence|instance)|all (occurrences|instances))
    after: ([whole|entire] series|altogether|for good|entirely|permanently)
    set: {scope: all}
  - {say: (reminder|alarm|timer|notification), set: {noun: reminder}}
  - {say: (reminders|alarms|timers|notifications), set: {noun: reminder, many: true}}
  - {say: (todo|to-do|task), set: {noun: todo}}
  - {say: (todos|to-dos|tasks|chores|action items), set: {noun: todo, many: true}}
  - {say: "[calendar] (event|meeting|appointment|appt|entry)", set: {noun: event}}
  - {say: "[calendar] (events|meetings|appointments|appts|entries|plans)", set: {noun: event, many: true}}
  - {say: (note|fact|memory), set: {noun: fact}}
  - {say: (notes|facts|memories), set: {noun: fact, many: true}}
  - {say: (document|file), set: {noun: document}}
  - {say: (documents|files), set: {noun: document, many: true}}
containers:
  - {say: "{name} (from {when} (on|onward|onwards)|starting [from] {when})", set: {scope: following}}
  - {say: "[{name}] (on|in|from) (my|the|our) (calendar|schedule|agenda)", set: {noun: event}}
  - {say: "[{name}] (on|in|from) (my|the|our) [todo|to-do|to do|task] list", set: {noun: todo}}
  - {say: "[{name}] (on|in|from) (my|the|our) {list} list", set: {noun: todo}}
