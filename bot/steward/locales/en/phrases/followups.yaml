# Said of any kind of item. Each skill lists the verbs that its items have.
terms:
  item: "{which:item}"
  want: "[i (want|need|have|would like) to|i'd like to|let's|can (i|we)]"
  so: "[<oops>] [<oops>]"
  until: (until|till|til)
  nag: >-
    [and] (nag|bug|pester|keep (nagging|bugging|reminding)) [me] [about <item>] every {nag_every:duration}
    [<until> ([i'm|it's|it is] done|i (do|finish|have done|did) it)]
  alert: (remind|ping|nudge|alert|notify|warn) me [again]
  to_list: "[my|the] ({list:name} list|{list:usual})"
  again: >-
    ((and|also|same [thing|again] [for]|another [one] [for]) [also] [again] {when:time} [too|as well]
    |{when:time} (too|as well))
  make_it: <so> (make (it|that)|(change|turn|convert) (it|that) (to|into)|(it|that) should be|as) (a|an)
  put_it: <so> (put|add) (it|that) (on|in|to) (my|the)
  henceforth: (from (now|then|here) on|going forward)
  since: (from {since:period} (on|onward|onwards)|(as of|starting [from|on|in]|beginning) {since:period})
  length: "{length:duration}"
  duration_ends: (hour [and a half]|hours|hr|hrs|h|minute|minutes|min|mins|m|day|days|week|weeks)
values:
  showing: {busy: busy, free: (free|available)}
  priority:
    high: ((high|top) [priority]|urgent|important|p1)
    low: (low [priority]|not (urgent|important))
    normal: (normal|medium) [priority]
  usual: {shopping: shopping, groceries: (groceries|grocery), errands: errands, packing: packing}

intents:
  - verb: change
    say:
      - "<want> <so> <move> <item> [(back|forward|over)] (to|<until>|for) {when:time} [instead]"
      - "<want> <move> <item> from {_from:time} to {when:time}"
      - "<want> <move> <item> ({when:shift}|{when:nudge})"
      - "<want> (postpone|delay) <item> {when:duration}"
      - "<want> (move|reschedule|postpone) <item>"
      - "<want> <move> the (time|day|date|due date|deadline) [(of|for|on) <item>]"
      - "(put <item> off|push <item> back) (to|<until>) {when:time}"
      - "<item> [is|was|got|has|has been] (moved|rescheduled|postponed) to {when:time}"
      - "(<move>|set) the (time|day|date|due date|deadline) [(of|for|on) <item>] to {when:time}"
      - "<so> ((make|set) <item>|[it's]|<item> is) due {when:time} [instead]"
      - "<so> (rename|retitle|reword) [<item>] (to|as) {title}"
      - "<so> (call|name|rename) (it|that) {title}"
      - "(change|set|update) the (title|name|text) [of <item>] to {title}"
      - "(change|make) (it|that) [to] say {title}"
      - "<so> (make|mark|set|change) <item> [as|to] [a] {priority:priority}"
      - "<so> <item> is [a] {priority:priority}"
      - "<so> (repeat <item>|make <item> repeat) {when:time}"
      - "(set|change) the priority [(of|for|on) <item>] to {priority:priority}"
      - "<so> move <item> to <to_list>"
      - "invite {guests}"
      - "([the] (location|place|venue) is|location:|place:) {place}"
    unless: ["(call|name) (it|that) (off|a day|quits|done|in|back [{a}]|[{a}] {b:time})"]
  - verb: change
    sequel: true
    say: ["<nag>", "<so> (it's|make it) {priority:priority}"]
  # No sequel: after a comma, a bare priority belongs to the new todo's own words.
  - verb: change
    say: ["<so> {priority:priority}"]
  - verb: change
    subject: which
    event: true
    say: ["(move|push|postpone|delay|bring|shift|make (the|my)) {_:item}"]
  - verb: change
    priority: 1
    say:
      - "<so> make <item> [last] <length> [long]"
      - "<so> ((put|add) (it|that) [down]|(it|that) ((should|needs to) (go|be)|goes|belongs)) (to|on|onto|in|into) <to_list> [instead]"
  - verb: change
    just_changed: true
    say:
      - "add [the|a] (location|place|venue) {place:short}"
      - "(it's|it is|it'll be) (at|in) {place:short}"
    unless: ["add {a} (to|for) {b}", "(it's|it is|it'll be) {a:time}"]
  - verb: change
    just_changed: true
    priority: 1
    say: ["[but] {when:time}"]
    only: ["[but] (not on|except|<until>|starting) {a}"]
  - verb: change
    priority: 2
    say: ["(change|set|update) the (location|place|venue|room) to {place}"]
  - verb: change
    set: {when: none}
    say: ["(remove|clear|drop) the (due date|deadline) [(of|from|for|on) <item>]", "no (due date|deadline)"]
  - verb: change
    set: {nag_every: "no"}
    say: ["stop nagging [me] [about <item>]"]

  - verb: extend
    priority: 2
    say: ["add to <item>: {more}", "add {more} to <item>"]
    only: ["add [{a}] to (that|this|the|my) [{b}] note [{c}]"]

  # The same again, at another time.
  - {tool: reminder_create, after: [reminder_create], inherit: true, say: ["<again>", "[and] another [one] {when:time} to {title}"]}
  - {tool: calendar_create, after: [calendar_create], inherit: true, say: ["<again>"]}
  - {tool: reminder_create, after: [reminder_change], set: {title: it}, say: ["<again>"]}

  - {tool: calendar_create, after: [calendar_free], inherit: true, say: ["(book|block|take) (it|that) [for {title}]"]}

  # In place of the last change.
  - verb: instead
    priority: -1
    say: ["<so> (i meant|not (that|this) [one] [i meant]|wrong one [i meant]) <item>"]
  - verb: instead
    priority: -1
    say: ["<oops> [<oops>] <item> [instead]"]
    only: ["<oops> [<oops>] ([number] {a:number}|the {a:word} one) [instead]"]
  - {verb: instead, priority: 1, set: {tool: todo_add}, say: ["<make_it> (todo|to-do|task) [instead]", "<put_it> [todo|to-do|task] list instead"]}
  - {verb: instead, priority: 1, set: {tool: reminder_create, timed: true}, say: ["<make_it> reminder [instead]"]}
  - {verb: instead, priority: 1, set: {tool: calendar_create, timed: true}, say: ["<make_it> [calendar] event [instead]", "<put_it> calendar instead"]}
  - verb: change
    priority: 1
    say:
      - "<want> <move> <item> to {when:time} <since>"
      - "<want> <move> <item> <since> to {when:time}"
      - "(<since>|from {since:period}) <move> <item> to {when:time}"
      - "(rename|retitle) <item> (to|as) {title} <since>"
    unless: ["{a} (starting|beginning) [from] {b:clock}", "[{a}] from now on [{b}]"]
  - verb: change
    set: {scope: following}
    say: ["<want> <move> <item> to {when:time} <henceforth>", "<henceforth> <move> <item> to {when:time}"]
  - verb: delete
    priority: 1
    say: ["<want> (<delete>|stop|end) <item> <since>", "no more <item> <since>"]
    unless: ["{a} from now on"]
  - verb: delete
    priority: 1
    say:
      - "<want> ((stop|end|cancel) <item>|no more <item>) after {last_day:period}"
      - "<want> end <item> (on|with) {last_day:period}"
  - verb: delete
    set: {scope: following}
    say: ["<want> (<delete>|stop|end) <item> <henceforth>"]
  - verb: change
    priority: 1
    say: ["<want> (mark|show) <item> as {show_as:showing}"]
  - verb: guests
    say:
      - "(<whats>|where is|where's|send me|give me) the [join|meeting|video|zoom|teams] link [(for|to|of) <item>]"
      - "how (do|can) i join <item>"
      - "(who is|who's|whos|who are|who else is) (coming [to]|invited [to]|going [to]|attending|in|at) [<item>]"
      - "(who|who has|who's) (accepted|declined|organised|organized) <item>"
  - verb: answer
    set: {answer: accept}
    say: ["<want> (accept|(say|rsvp|answer) yes to) <item>", "accept", "i'll (be at|attend|go to) <item>"]
  - verb: answer
    set: {answer: decline}
    say: ["<want> (decline|turn down|(say|rsvp|answer) no to) <item>", "decline", "turn <item> down"]
  - verb: answer
    set: {answer: maybe}
    priority: 1
    say:
      - "<want> (tentatively accept|(say|rsvp|answer) maybe to|maybe (to|for)) <item>"
      - "mark <item> [as] (maybe|tentative)"
      - "maybe {which:number}"
  - verb: propose
    say:
      - "<want> (propose|suggest) {when:time} [instead] for <item> [instead]"
      - "<want> (propose|suggest) {when:time} [instead]"
      - "<want> (propose|suggest) (a|a new|another|a different) time [for <item>]"

  - verb: done
    say:
      - "<did_it>"
      - "mark [<item>] [as] <done>"
      - "(complete|completed|finish|finished|done [with]|/done|got|bought|did|picked up) <item>"
      - "(i|i've|i have|we|we've) [just|already] (finished|completed|did|done|bought|got) <item>"
      - "i'm (done|finished) with <item>"
      - "<item> [is|are] [now|all] <done>"
      - "(tick|check|cross|mark) (<item> off|off <item>)"
    unless: ["[i|i've|we] got (it|that|this|one)"]
  - verb: reopen
    say: ["(reopen|untick|uncheck) <item>"]
  - verb: reopen
    just_changed: true
    say: ["[no] [it's|that's] not <done> [yet]"]
  - verb: delete
    say:
      - "<want> <so> (<delete>|dismiss|wipe|scratch|trash) <item> [too|as well|instead]"
      - "(delete|remove)"
      - "i (don't|do not|no longer) need <item> (anymore|any more)"
    unless: ["<so> scratch that"]
  - verb: stop
    say:
      - "(stop|end|(turn|switch) off) <item>"
      - "(turn|switch) <item> off"
      - "stop reminding me [(about|of) <item>]"
      - "(don't|do not) remind me (anymore|any more|again)"
  - verb: show
    say:
      - "(when (is|are)|when's|when was|where is|where's|when and where is|what (time|day|date) is|how long is) <item> [again|due|set for]"
      - "(tell me about|details (of|for|on|about)) <item>"
      - "(show [me]|what was) (it|that) [again]"
      - "(did you set (it|that)|is (it|that) set|(when is|when's) the next one)"
    unless: ["what (time|day|date) is (it|{a:time})"]

  - verb: snooze
    say:
      - "[/]snooze [<item>] [(<until>|to) {when:time}|[for] {snooze:time}]"
      - "remind me (again [later]|later again)"
      - "(remind|ask|ping) me again {snooze:time}"
      - "[give me] {snooze:number} more (minutes|mins|min)"
  - verb: snooze
    say: ["snooze [for] {snooze:number}"]
    only: ["snooze [for] (10|15|20|25|30|40|45|60|90)"]
  - verb: skip
    say:
      - "<want> skip [the next] <item> [once|this time|(on|for) {when:period}]"
      - "skip (the next one|[it] [for] {when:period})"
      - "(no need|don't remind me) [for] {when:period}"
  - verb: pause
    say: ["(pause|mute|suspend) <item> [<until> {pause_until:time}|for {pause_until:duration}]", "put <item> on hold [<until> {pause_until:time}]"]
  - verb: resume
    say: ["(resume|unpause|unmute) <item>", "(turn|switch) <item> back on"]
  - verb: alert
    sequel: true
    priority: 1
    say: ["<alert> {before:duration} (before [that|it]|beforehand|ahead|in advance) [too|as well]"]
  - verb: alert
    sequel: true
    priority: 1
    set: {before: 1 day}
    say: ["<alert> the day before [that|it] [too|as well]"]
