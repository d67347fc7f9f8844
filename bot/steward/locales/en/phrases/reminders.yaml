terms:
  remind: (remind|ping|nudge|alert|notify|buzz|poke)
  reminder: (reminder|alarm|notification)
  reminders: (reminders|alarms)
  want: (i (need|want|would like|could use)|i'd like|(can|could|may) i (have|get))
  let: ((i (need|want|would like|have)|i'd like) to|(can|could) (i|we)|let's|help me)
  make: (set|set up|setup|add|create|make|schedule|put|put in|place|save)
  set: ([<let>] <make> [me]|<want>|(send|give) me) [a|an|another] [new|quick|recurring|repeating]
  ask: >-
    (<remind> {whose:whose}|(don't|do not|never) let {whose:whose} forget
    |(make sure|ensure) [that] i (remember|don't forget|do not forget)|help me [to] remember to
    |(give|send) me a (nudge|ping|shout|heads up)|(<let>|<want>) (be reminded|reminding))
  pester: "[and] (nag|bug|pester|keep (nagging|bugging|reminding)) [me]"
  till_done: ((until|till) ([i'm|it's|it is] done|i (do|finish|have done|did) it))
  nag: <pester> every {nag_every:duration} [<till_done>]
  named: >-
    (<the> <reminder> [to|about|for|called] {which}|[<the>] {which} <reminder>
    |<reminder> [number|#] {which:number})
  item: ({which:item}|<named>)
  until: (until|till|til)
  listed: (<reminders>|(reminder|reminders) list|list of ([my] reminders|things to remember))
values:
  whose: {me: me, us: "(us|everyone|everybody|the (team|channel|group))"}

intents:
  - tool: reminder_create
    say:
      - "<ask> [{_}]"
      - "<ask> {_} <nag>"
      - "{_:time} [<polite>] <ask> [{_}]"
      - "{_:time} [<polite>] <ask> {_} <nag>"
      - "(reminder:|new reminder) [{_}]"
      - "/remind [{whose:whose}] [{_}]"
    unless:
      - "remind me [again|of|about] (what|what's|who|who's|where|which|how|why) {rest}"
      - "remind me [of] [all] (my <listed>|the things i {rest})"
      - "remind me of [all] the (tasks|things|items|chores) on my {rest}"
      - "remind me [again] when (is|was|are|does|did|my) {rest}"
      - "i {rest} (don't|not|never|didn't|to) remind me [{more}]"
      - "{rest} (never mind|nevermind|just kidding|actually don't|scratch that)"
  - tool: reminder_create
    set: {nag_every: 10 minutes}
    say: ["[{_:time}] <ask> {_} <pester> <till_done>", "[{_:time}] <ask> {_} and (nag|keep nagging) me"]
  - tool: reminder_create
    say: ["<ask> 2 {_}", "<ask> {_:time} 2 {_}"]
    only: ["{lead} 2 <errand> [{rest}]"]
  - tool: reminder_create
    say: ["{_} [so] [<polite>] remind me {_:time}"]
    only: ["{rest} remind me {by:duration} (before|beforehand|earlier|early|in advance)"]
  - tool: reminder_create
    say: ["(and|also) {when:time} to {title}"]
    unless: ["{rest} to {end:time}"]
    only: ["(and|also) (at|in|on|tomorrow|tonight) {rest}"]
    after: [reminder_create]
    inherit: true
  - tool: reminder_list
    say:
      - "[<show>|<whats>] [all [of]] [my|the] <listed> [[for|on] {when:period}]"
      - "/reminders [{when:period}]"
  - tool: reminder_list
    set: {whose: us}
    say: ["[<show>|what are] (our|the (channel|team|group)['s]) <reminders> [[for] {when:period}]"]
  - tool: reminder_list
    set: {page: 1}
    after: [reminder_list]
    inherit: true
    say: ["[what about|how about] [for|on] {when:period}"]
    unless: ["{place:number}"]
  - tool: reminder_change
    set: {paused: true, which: all}
    say:
      - "(don't|do not) remind me (to|about) <item> <until> {pause_until:time}"
  - tool: reminder_change
    set: {paused: false, which: all}
    say: ["(resume|unpause|unmute)"]
  - tool: reminder_change
    set: {paused: true, which: all, whose: us}
    say: ["(pause|mute|suspend) [all] our <reminders> [<until> {pause_until:time}|for {pause_until:duration}]"]
  - tool: reminder_change
    set: {paused: false, which: all, whose: us}
    say: ["(resume|unpause|unmute) [all] our <reminders>"]
  - tool: reminder_delete
    say: ["<delete> [a] <reminder>"]
  - tool: reminder_delete
    subject: which
    say: ["(don't|do not|no need to) remind me {_:item} [anymore|any more|again]"]
    unless: ["{rest} (<until>|before|after|unless|if|so) {more}"]
  - tool: reminder_delete
    set: {which: all, whose: us}
    say: ["<delete> [all [of]] (our|the (channel|team|group)['s]) <reminders>"]
