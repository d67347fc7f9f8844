terms:
  remind: (remind|ping|nudge)
  assign: (assign|reassign|delegate|/assign)
  find: "[i (need|want) to] (find|get|look for) [me|us]"
  time: "[a|some] (time|slot|meeting time) [to meet]"
  digest: ((our|[a|the|this] (channel|team|group)['s]) [daily|weekly] digest|[a|the] digest (of our (open items|list|todos)|(here|for (us|the team|this (channel|group)))))
  thread: (this|the) (thread|conversation|discussion|message)
  todos: (todos|to-dos|to dos|tasks|action items)
  theirs: "@{_who:short}'s"
  own_things: (<todos>|[todo|to-do] list|calendar|schedule|agenda|reminders|notes|memories)
  book: (schedule|book|set up|arrange|organise|organize)
  rotating: (rotating|alternating|taking turns|rotate|alternate|take turns) (between|among|amongst|with)
  rota: (rota|rotation|roster)
  swap: "[(can|could) i|i (want|need) to|i'd like to] (swap|switch|trade)"
  turn: "[my] [next] (turn|turns|week|shift)"
  one_on_one: (1:1|1-1|1on1|1-on-1|1 on 1|one-on-one|one on one|one-to-one|121)
  next_one: "[my|our|the] [next] <one_on_one> with {who:short}"
  next_any: "[my|our|the] next (meeting|call|catch-up|sync|chat) with {who:short}"
  points: "[the|my] (agenda|talking points|points|topics|notes)"
  repeating: (every|each|daily|weekly|biweekly|fortnightly|monthly)
  us: (us [all|both]|all of us|everyone|everybody|the [whole] (team|group|channel|family))

intents:
  - tool: todo_assign
    say:
      - "<assign> {which} to @{who}"
      - "<assign> {which} to {who:short}"
      - "<assign> @{who}"
      - "(give|hand) {which} [over] to @{who}"
  - tool: todo_assign
    say: ["(ask|tell|get) @{who}"]
    only: ["(ask|tell|get) @{who:short} to {a}"]
  - tool: todo_assign
    priority: 2
    say:
      - "have @{who}"
      - "(add|put) {which} (to|on) @{who:short}'s ([todo|to-do] list|<todos>)"
      - "[add|create|new] [a] [new] (todo|to-do|task) for @{who}"
    unless: ["have @{a:short} and {b}", "have @{a:short} (been|done|got) {b}"]
  - tool: todo_assign
    say: ["@{who:word} (please|(can|could) you [please]) {which} (by|before) {when:time}"]
  - tool: todo_change
    priority: 1
    say:
      - "(i ['ll|will] need|(can|could) i have|give me) (until|till) {when:time} (for|on|with|to [do|finish]) {which:item}"
      - "i ['ll|will] have {which:item} (ready|done) (by|on) {when:time}"
  - tool: todo_waiting
    priority: 1
    say:
      - "(what|who|[is there] anything) [else] (am i|i'm|i am) [still] waiting (for|on) [from {who:short}]"
      - "am i [still] waiting (for|on) (anything|anyone|anybody) [from {who:short}]"
      - "(who owes me [what|anything]|what does {who:short} [still] owe me)"
      - "(<show>|<whats> on) [my] waiting[-for| for] list"
      - "<show> what i'm waiting (for|on)"
      - "what (did|have) i (assign|assigned|delegate|delegated) [to (others|people|{who:short})]"
      - "what (did|have) i (give|given) [to] @{who:short}"
      - "/waiting"
  - tool: todo_nudge
    priority: 3
    say:
      - "(nudge|chase [up]|poke|follow up with) [{who:word}] (about|on|for) {which:item}"
      - "(nudge|chase [up]|poke) [{who:word}] [again]"
      - "(give|send) {who:word} a [gentle|friendly] nudge"
    unless: ["(nudge|poke|give|send) (me|us) [{a}]"]
  - tool: todo_nudge
    priority: 3
    say: ["(remind|ping) (him|her|them) [about (it|that)] [again]"]
  - tool: todo_nudge
    priority: 3
    say: ["nudge @{who:short}"]
    unless: ["nudge @{a} (to|about|at|on|in|that|every|{b:time}) [{c}]"]
  - tool: rota_create
    priority: 4
    set: {whose: us}
    say:
      - "[<remind> us] {_} [and] <rotating> {who}"
      - "(set up|start|create|make|add|new) [a] <rota> (for|to|:) {_} (between|among|with) {who}"
      - "(set up|start|create|make|add|new) [a] <rota> [(for|to|:) {_}]"
      - "(set up|start|create|make|new) [a|an] {title:short} <rota> [(for|between|among|with) {who}]"
      - "(rotate|alternate) {_} (between|among) {who}"
    unless: ["(remind me|todo|add|note|remember) {a} <rotating> {b}"]
  - tool: rota_create
    priority: 4
    set: {whose: us}
    say: ["{who:short} (take|will take|are taking) turns [to|at|with] {_}"]
    only: ["[{a}] @{b} turns {c}"]
  - tool: rota_create
    priority: 4
    set: {whose: us, who: us}
    say: ["<remind> us {_} (taking turns|in turns|in turn|on a <rota>)", "(we|let's) take turns [to|at|with] {_}"]
  - tool: rota_show
    priority: 2
    say:
      - "(whose|who's) turn [is it] [next|{_when:period}] [(to|for|with|on|at) {which}]"
      - "[<show>|<whats>] [the|our] [{which:item}] (<rota>|rotas)"
      - "when is my [next] turn [(to|for|with|on|at) {which}]"
      - "is it my turn [(to|for|with|on|at) {which}]"
      - "(who's|who is) (on|doing) {which:item} [duty] [{_when:period}]"
  - tool: rota_change
    priority: 4
    say: ["(add|put) {who:short} (to|on) [the|our] [{which:short}] <rota>"]
  - tool: rota_change
    priority: 4
    set: {"off": true}
    say: ["(take|remove|drop) {who:short} (off|from) [the|our] [{which:short}] <rota>"]
  - tool: rota_stop
    priority: 4
    say: ["(stop|end|<delete>) [the|our] [{which:item}] <rota>"]
  - tool: rota_swap
    priority: 4
    say:
      - "<swap> [<turn>] with {who:short} [(for|on) {which:item}]"
      - "<swap> [my] {which:item} [<turn>] with {who:short}"
      - "<swap> <turn> [(for|on) {which:item}]"
  - tool: talking_point_add
    priority: 5
    verbatim: true
    say: ["[agenda|note] for <next_one>(:|,| -) {text}", "next <one_on_one> with {who:short}: {text}", "add to [<points> for] <next_one>: {text}"]
  - tool: talking_point_add
    priority: 5
    say: ["(add|put|raise|bring up|discuss) {text} (to|on|in|at|for) [<points> (for|of)] <next_one>"]
    only: ["{a} (next|agenda|points|topics|my <one_on_one>) {b}"]
  - tool: talking_point_add
    priority: 5
    say: ["(add|put) {text} (to|on) [my|our|the] <one_on_one> <points> (with|for) {who:short}"]
  - tool: talking_point_add
    priority: 5
    verbatim: true
    set: {any_meeting: true}
    say: ["[agenda|note] for <next_any>(:|,| -) {text}"]
  - tool: talking_point_list
    priority: 5
    say: ["(<show>|<whats> [on]|what are) <points> for (<next_one>|<next_any>|@{who:short})", "what do i have for <next_one>"]
  - tool: talking_point_clear
    priority: 5
    say: ["(<delete>|empty) <points> for (<next_one>|<next_any>|@{who:short})"]
  - tool: todo_list
    set: {whose: us}
    say:
      - "<whats> (assigned to @{_who:short}|@{_who:short} (working on|doing))"
  - tool: person_private
    priority: 3
    say: ["(<show>|<whats> [on|in]) <theirs> <own_things> [[for] {_when:period}]"]
  - tool: todo_assign
    set: {who: me}
    say: ["(i'll|i will) (take|handle) {which:item}"]
  - tool: todo_unassign
    say: ["unassign {which}", "take back {which:item}"]
  - tool: todo_decline
    say: ["(decline|refuse|hand back|i (can't|cannot|won't) do) {which:item}"]
  - tool: todo_decline
    set: {which: it}
    say: ["(decline|refuse)"]

  - tool: reminder_send
    priority: 1
    say: ["[{when:time}] [/]<remind> @{who}"]
  - tool: reminder_send
    priority: 1
    say: ["[{when:time}] [/]<remind> [everyone in] {who}", "(set|create|add|make|send) [up] a reminder (for|to|in) {who}", "tell {who}"]
    only: ["[{a}] ([/]<remind> [everyone in]|reminder (for|to|in)|tell) #{b}"]
  - tool: reminder_send
    priority: 2
    say: ["(set|create|add|make|send) [up] a reminder (for|to) @{who}"]
  - tool: reminder_create
    priority: 2
    set: {whose: us}
    say: ["[/]<remind> @(here|channel|everyone|all) [{_}]"]
  - tool: reminder_send
    say: ["[{when:time}] [/]<remind> {who:item}"]
  - tool: reminder_send
    priority: 1
    say: ["[{when:time}] <remind> {who}"]
    only: ["[{a}] <remind> me and @{b}"]
  - tool: reminder_recall
    priority: 1
    say:
      - "(<delete>|take back) [the|my] (reminder|reminders) (for|to) @{who:short}"
      - "(<delete>|take back) [the|my] (reminder|reminders) [that] i (set for|sent [to]) {who:item}"
      - "stop reminding {who:item}"
  - tool: reminder_refuse
    say: ["(decline|refuse) [the reminder] {which:item}"]
  - tool: person_mute
    say: ["(mute|block) [reminders from] (@{who:short}|{who:item})"]
  - tool: person_mute
    set: {muted: false}
    say: ["(unmute|unblock) [reminders from] (@{who:short}|{who:item})"]

  - tool: meeting_find
    priority: 1
    say:
      - "<find> ([a] {length:duration} [slot|meeting]|<time>) [{when:period}] (for|with) {who:item}"
      - "<find> ([a] {length:duration} [slot|meeting]|<time>) [{when:period}] (for|with) [me and] @{who}"
      - "when can (i|we) meet [with] {who:item}"
      - "when (are|can) {who:item} [and i] [both|all] (free|meet) [for {length:duration}] [{when:period}]"
      - "when is {who:item} free [for {length:duration}] [{when:period}]"
      - "/meet {who}"

  - tool: meeting_find
    priority: 3
    say: ["<book> [a|an] {length:duration} [{title:short}] with {who:item}"]
    only: ["{a} with @{b}"]
    unless: ["{a} (every|each|daily|weekly|monthly) [{b}]"]
  - tool: meeting_find
    priority: 2
    say: ["<book> [a|an] {title:short} with {who:item}"]
    only: ["{a} with @{b} (between|sometime|some time) {c}"]
  - tool: meeting_find
    priority: 2
    set: {exact: true}
    say: ["<book> [a|an] {title:short} with {who:item}", "invite @{who}"]
    only: ["{a} with @{b}", "invite @{a} (to|for) {b}"]
    unless: ["{a} (every|each|daily|weekly|monthly|between|sometime|some time) [{b}]"]
  - tool: meeting_find
    priority: 2
    set: {exact: true}
    say: ["(is|are) {who:item} (free|available|around) [for {length:duration}] {when:period}"]
    only: ["(is|are) @{a}"]

  - tool: meeting_find
    priority: 2
    set: {who: us, whose: us}
    say:
      - "<find> ([a] {length:duration} [slot|meeting]|<time>) [{when:period}] (for|with) <us> [{when:period}] [to {title}]"
      - "find us ([a] {length:duration} [slot]|<time>) [{when:period}] [to {title}]"
      - "when (are|can) we all (free|meet) [for {length:duration}] [{when:period}]"
      - "when is (everyone|everybody|the (team|group)) free [for {length:duration}] [{when:period}]"
  - tool: meeting_repeat
    priority: 4
    say: ["<book> [a|an] {title:short} with {who:item}"]
    only: ["{a} with @{b} <repeating> [{c}]"]
  - tool: meeting_repeat
    priority: 5
    say: ["<book> [a|an] (weekly|daily|monthly|recurring|regular) {title:short} with {who:item}"]
    only: ["{a} with @{b} (every|each) {c}"]

  - tool: digest_set
    priority: 4
    set: {whose: us}
    say:
      - "(post|send [us]|give us|set [up]|start|schedule|move) <digest> [[to|for] {when:time}]"
      - "(post|send [us]|give us) [a|the] [daily|weekly] digest [{when:time}]"
      - "[/]digest {when:time} (here|for us)"
    unless: ["(post|send [us]|give us) (<digest>|[a|the] digest) now"]
  - tool: digest_stop
    priority: 4
    set: {whose: us}
    say: ["(stop|turn off|<delete>) <digest>", "stop posting [the] digest"]
  - tool: digest_show
    priority: 4
    set: {whose: us}
    say: ["[<show>|when is|when's] <digest>", "post (<digest>|[a|the] digest) now", "<whats> [still] open (here|for us|in this (channel|group))"]

  - tool: thread_summary
    say: ["(summarise|summarize|sum up|recap) <thread>", "(tldr|tl;dr|catch me up|/summary)"]
  - tool: thread_todos
    set: {whose: us}
    say:
      - "(turn|make|convert) (<thread>|this) into [a list of] <todos>"
      - "(make|create|extract|propose|get|list|what are) [the] <todos> (from|in|of|for) <thread>"
