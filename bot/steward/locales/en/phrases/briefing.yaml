terms:
  want: ((send|give|get) me|i (want|would like)|i'd like|can i (get|have)|set up|start|turn on|enable)
  a: "[a|an|my|the]"
  agenda: (tell|show|send) me (what's on my calendar|my (agenda|schedule|calendar|day))
  digest: (briefing|briefings|brief|digest)
  stop: (stop [sending [me]]|pause|turn off|switch off|disable|no more|(don't|do not) send [me])

values:
  edition:
    morning: ([daily|morning|daily morning] <digest>|(daily|morning) (summary|agenda|update|rundown)|(summary|rundown|overview) of my day)
    evening: ((evening|nightly|end of day|end-of-day) (review|reviews|recap|summary|wrap-up|<digest>)|daily (review|recap))
    weekly: weekly (review|reviews|recap|summary|<digest>)

intents:
  - tool: briefing_set
    priority: 2
    say:
      - "<want> <a> {edition:edition} {when:time}"
      - "{when:time} <want> <a> {edition:edition}"
      - "set <a> {edition:edition} [time] (to|for) {when:time}"
      - "(brief me|/briefing|send me my (agenda|schedule)) {when:time}"
    unless: ["[<want>] <a> [daily|morning] briefing [for] (today|now)"]
  - tool: briefing_set
    priority: 2
    say: ["{when:time} <agenda>", "<agenda> {when:time}", "{edition:edition} {when:time}"]
    only: ["[{_}] (every|each|weekdays|mondays|fridays|saturdays|sundays) [{_}]"]
  - tool: briefing_set
    priority: 2
    say: ["<want> <a> (summary|rundown|overview) {when:time}"]
    only: ["{_} (every|each) (morning|day|weekday) [{_}]"]
  - tool: briefing_set
    priority: 2
    after: [briefing_set]
    set: {when: every weekday}
    say: ["(no|<stop>) <a> [daily|morning] <digest> (on|at) [the] (weekend|weekends)"]
  - tool: briefing_set
    priority: 2
    say: ["(set up|start|turn on|enable) <a> {edition:edition}", "<want> (a|an) {edition:edition}"]
    unless: ["<want> a <digest>"]
  - tool: briefing_set
    priority: 3
    set: {edition: evening}
    say: ["(review my day|<want> a (review|recap) [of my day]) {when:time}"]
  - tool: briefing_set
    priority: 3
    set: {edition: weekly}
    say: ["(review my week|<want> a (review|recap) of my week) {when:time}"]
  # An event or a todo called "weekly review" comes first.
  - tool: briefing_set
    priority: -1
    say: ["(change|move) <a> {edition:edition} [time] to {when:time}"]
  - tool: briefing_stop
    priority: -1
    say: ["<delete> <a> {edition:edition}"]
  - tool: briefing_set
    say: ["[daily|morning] <digest> {when:time}"]
    unless: ["[daily|morning] <digest> [for] (today|now)"]
  - tool: briefing_set
    after: [briefing_set]
    inherit: true
    priority: 2
    say: ["[actually|no] (make|change|move) (it|that) [to] {when:time}"]

  - tool: briefing_show
    priority: 1
    say:
      - "[<show>|<whats>|send me] <a> {edition:edition} [now|[for] today]"
      - "(brief me|/today) [now]"
  - tool: briefing_show
    priority: 1
    set: {edition: evening}
    say: ["review my day", "/review"]
  - tool: briefing_show
    priority: 1
    set: {edition: weekly}
    say: ["review my week", "what [has] slipped [this week]"]

  - tool: briefing_list
    priority: 2
    say: ["[<show>|<whats>] [my] briefings", "when is my (briefing|evening review|weekly review)"]
  - tool: briefing_list
    say: ["(what|which) briefings (do i (have|get)|are set)"]

  - tool: briefing_stop
    priority: 2
    say: ["<stop> <a> {edition:edition}", "[turn] <a> {edition:edition} off"]
  - tool: briefing_stop
    priority: 3
    say: ["(<stop>|<delete>) all [my|the] (briefings|reviews)"]
