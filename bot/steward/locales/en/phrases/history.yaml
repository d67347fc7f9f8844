terms:
  did: (did|have|has) (i|we|anyone|anybody|someone) [already|ever|remember to]
  period: "[already|yet] [[on|in] {when:period}] [already|yet]"
  finished: ((get|got|gotten) done|finish|finished|complete|completed|accomplish|accomplished|tick off|ticked off)

intents:
  # A name fits only what is on record or on a list, so other questions go on to memory.
  - tool: done_check
    priority: 1
    say:
      - "<did> {which:item} <period>"
      - "<did> (do|done|finish|finished|complete|completed) {which:item} <period>"
      - "(when|what time) did (i|we) [last] [do|finish] {which:item} [last] [{when:period}]"
      - "(when was|when's) the last time [that] (i|we) [did] {which:item}"
      - "how long (has it been|is it) since (i|we) [last] {which:item}"
      - "how (many times|often) (did|have) (i|we) {which:item} [{when:period}]"
      - "[<whats>|<show>|how's|how long is] my {which:item} streak"
      - "how many days in a row (did|have) (i|we) {which:item}"
      - "[<whats>|<show>] my streak (for|on) {which:item}"
    unless:
      - "{a} (put|add|added|set|schedule|scheduled) {b} (list|calendar|reminder|reminders) [{c}]"
      - "{a} (ask|asked|tell|told) you {b}"
  - tool: done_report
    priority: -1
    say: ["[i|i've|i have|we|we've] [just|already] {which:item} [already]"]
    only: ["[i|i've|i have|we|we've] [just|already] {deed:past} (it|them|that) [already]"]
    verbatim: true
    unless: ["{a}?"]
  - tool: done_report
    priority: -2
    remark: done
    say: ["[i|i've|i have|we|we've] [just|already] {which:item} [already]"]
    only: ["[i|i've|i have|we|we've] [just|already] {deed:past}"]
    verbatim: true
    unless: ["{a}?"]
  - tool: done_log
    priority: 2
    say: ["(log|record) that i ['ve|have] [just] {title} [today|just now]"]
    only: ["(log|record) that i ['ve|have] [just] {deed:past}"]
    unless: ["{a} (yesterday|ago|last {b:word}|on {b:time})"]
  - tool: habit_done
    priority: -1
    verbatim: true
    say: ["{which:item} [is] <done> [today][.|!]", "mark {which:item} [as] <done>[.|!]"]
    unless: ["[{a}] (it|that|this|all|everything|{b:number}) [is|as] [<done>]", "{a}?"]
  - tool: habit_done
    priority: -2
    verbatim: true
    remark: done
    say: ["[i] [just] (did|finished|went to) {which:item} [today][.|!]"]
    unless: ["{a} (it|that|this|all|everything|{b:number})", "{a}?"]
  - tool: done_streaks
    priority: 1
    say: ["[<whats>|<show>|how's|how long is] my (streak|streaks)"]
  - tool: done_list
    priority: 1
    say:
      - "[<show>] what [did|have] i ['ve] <finished> [so far] [[on|in] {when:period}] [so far]"
      - "what (did i do|have i done) [so far] [on|in] {when:period}"
      - "<show> my (done|completion) (history|log)"
    unless: ["what did i do {when:period} (at|in) {b}"]
  - tool: done_list
    priority: 1
    set: {shared: true}
    say: ["what (did|have) we <finished> [[on|in] {when:period}]"]
  - tool: done_forget
    priority: 2
    say:
      - "(<delete>|forget|wipe) [all] my (done|completion|completed|task|todo) (history|log|records)"
      - "forget (everything|what) (i've|i have|i) (done|did|finished|completed)"
