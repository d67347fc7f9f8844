terms:
  remind: (remind|ping|nudge|alert|notify)
  reminder: (reminder|alarm)
  reminders: (reminders|alarms)
  set: (set|set up|add|create|make|schedule|put) [me] [a|an] [new] <reminder> [for me]
  nag: "[and] (nag|keep (nagging|reminding)) [me] every {nag_every:duration} [until [i'm|it's|it is] done]"
  named: (<the> <reminder> [to|about|for|called] {which}|[<the>] {which} <reminder>)
  item: ({which:item}|<named>)
values:
  whose: {me: me, us: "(us|everyone|everybody|the (team|channel|group))"}

intents:
  - tool: reminder_create
    say:
      - "[{_:time}] <remind> {whose:whose} [{_}]"
      - "[{_:time}] <remind> {whose:whose} {_} <nag>"
      - "[{_:time}] (don't|do not|dont) let {whose:whose} forget [{_}]"
      - "[{_:time}] <set> [{_}]"
      - "(reminder:|new reminder|i need a reminder) [{_}]"
      - "/remind [{whose:whose}] [{_}]"
  - tool: reminder_list
    say:
      - "[<show>|what are|<whats>] [all] [my|the] [upcoming] <reminders> [[for] {when:period}]"
      - "(what|which) <reminders> (do i have|have i got|are set|are there) [[for] {when:period}]"
      - "do i have any <reminders> [[for] {when:period}]"
      - "/reminders [{when:period}]"
  - tool: reminder_list
    set: {whose: us}
    say: ["[<show>|what are] (our|the (channel|team|group)['s]) <reminders> [[for] {when:period}]"]
  - tool: reminder_change
    say:
      - "<move> <item> (to|until|for) {when:time}"
      - "<move> <named>"
      - "rename <item> (to|as) {title}"
      - "nag me about <item> every {nag_every:duration}"
  - tool: reminder_change
    subject: which
    say: ["(move|push|postpone|delay|bring|shift) {_:item}"]
  - tool: reminder_change
    set: {which: it}
    say:
      - "(no|nope|actually|sorry|wait|oops) [actually] [i meant] {when:time}"
      - "[no|actually|sorry|wait] (make (it|that)|i meant) {when:time} [instead]"
      - "[no|actually|sorry|wait] (<move>|set) (it|that) [to|for] {when:time} [instead]"
      - "{when:time} instead"
      - "<nag>"
  - tool: reminder_change
    set: {done: true}
    say: ["mark <item> [as] <done>", "(complete|finish|done with|/done) <item>"]
  - tool: reminder_change
    set: {done: true, which: it}
    say: ["[/|it's|that's|all]done", "[i] did it"]
  - tool: reminder_change
    set: {which: it, snooze: 10 minutes}
    say: ["[/]snooze [it|that] [[for|until|till] {snooze:time}|[for] {snooze:duration}]"]
  - tool: reminder_change
    set: {snooze: 10 minutes}
    say: ["snooze <item> [(until|till) {snooze:time}|for {snooze:duration}]"]
  - tool: reminder_change
    set: {skip: true}
    say:
      - "skip [the next] <item> [once|this time]"
      - "skip <item> (on|for) {when:period}"
      - "skip {when:period}'s <item>"
  - tool: reminder_change
    set: {skip: true}
    subject: which
    say: ["skip {_:item}"]
  - tool: reminder_change
    set: {skip: true, which: it}
    say: ["skip (the next one|{when:period})"]
  - tool: reminder_change
    set: {paused: true, which: all}
    say: ["(pause|mute|suspend) ([<every>|my] <reminders>|<item>) [(until|till) {pause_until:time}]"]
  - tool: reminder_change
    set: {paused: false, which: all}
    say: ["(resume|unpause|unmute) ([<every>|my] <reminders>|<item>)"]
  - tool: reminder_change
    set: {nag_every: "no", which: it}
    say: ["stop nagging [me] [about <item>]"]
  - tool: reminder_delete
    say: ["<delete> (<item>|[a|<the>] <reminder>)", "stop reminding me (to|about) {which}"]
  - tool: reminder_delete
    set: {which: all}
    say: ["<delete> [<every>|my|all our|our] <reminders>"]
