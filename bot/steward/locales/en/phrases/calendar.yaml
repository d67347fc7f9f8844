terms:
  want: "[i (want|need|have|would like|'d like) to|i'd like to|i (wanna|gotta|must)|let's|lets|help me|can (i|we)]"
  calendar: (calendar|calender|calander|schedule|agenda|diary|planner)
  mycal: "([my|the] [work|personal|google] (calendar|calender|calander)|{whose:ours} (calendar|calender|calander)|#{whose:word} calendar|my (schedule|agenda|diary|planner)|the (schedule|agenda))"
  into: (to|on|in|into|onto) (my|the|our) {calendar:word} calendar
  event: "[calendar] (event|meeting|appointment|appt|entry)"
  events: "[calendar] (events|meetings|appointments|appts|entries|plans|engagements)"
  occasion: (event|meeting|appointment|appt|call|interview|lunch|dinner|breakfast|coffee|1:1|one-on-one|catch-up|sync|review|party|session|class)
  soon: (upcoming|coming|pending|scheduled|planned|future|important|other)
  planned: "[currently|already|still] [scheduled|planned|booked|lined up|set up|set|going on|happening|coming up|listed|marked|showing|noted|written [down]]"
  oncal: "[(on|in) <mycal>]"
  period: "[for] {when:period}"
  ask: "[tell me|inform me|let me know|show me|check|see|find out|remind me|i (want|need|would like) to (know|see)|i wanna know|do you know]"
  put: (add|put|place|enter|insert|save|note|mark|log|write|record|include|set|schedule|pencil|pop|stick|jot) [down|in]
  take: (<delete>|take|wipe|scratch|cross|strike|clean|eliminate|purge)
  cancel: (<delete>|call off|take (off|out|away)|dismiss|wipe [out]|scratch|unschedule)
  from: (from|off [of]|out of|on|in)
  duration_ends: (hour [and a half]|hours|hr|hrs|h|minute|minutes|min|mins|m|day|days|week|weeks)
  nudge_begins: (1|2|3|4|5|6|7|8|9|(a|an|half|one|two|three|four|five|ten|fifteen|twenty|thirty|forty) )
  item: "{which:item}"
  find: (find|get|look for|i need|block|block (out|off)|reserve) [me] [a (slot|gap|window) (of|for)]
  slot: "[free|slot|gap|window|of (free|focus) time]"
  limit: (before {before:period}|{when:period}|(on|for|during) {when:period})
  prefer: (preferably|ideally|if possible) {prefer:period}
  free: (free|available|open)
  alert: (remind|alert|notify|ping|warn|tell) me
  nag: "[and] (nag|keep (nagging|reminding)) [me] every {nag_every:duration} [until [i'm|it's|it is] done]"
  ahead: (before|ahead of|prior to)
  meetings: (every|each|any|all [of] [my]|each of my|my) (meeting|meetings|event|events|appointment|appointments|calendar (event|events))
  alarms: "[my|the] ((event|calendar|invitation|meeting) alarms|alarms (in|from|inside) [my|imported] (events|invitations|invites))"
  picture: (picture|pic|image|chart|diagram)
  week: ((my|the) (week|calendar|schedule)|[my] {when:period}|my (calendar|schedule) [for] {when:period})
  invitations: ([meeting|calendar] (invitations|invites)|meetings)
values:
  ours:
    us: "(our [shared|team|family]|the (shared|(channel|group)['s])|this (channel|group)'s)"

intents:
  - tool: calendar_create
    event: true
    say: ["<want> book {_}"]
    only: ["<want> book [a|an] <occasion> with {_}"]
  - tool: calendar_create
    event: true
    say:
      - "/event [{_}]"
      - "(calendar|event): {_}"
      - "/schedule {_}"
      - "<want> <put> {_} (to|on|in|into|onto) <mycal> [[for] {_}]"
      - "<want> (add|create|new|schedule|set up) [a|an] [new] <event>"
    unless: ["{_} (cancel|remove|delete) it {_}"]
  - tool: calendar_create
    event: true
    say:
      - "<want> (schedule|pencil in) {_}"
      - "<want> (schedule|pencil in) {_} (location|place|venue|where): {place}"
      - "<want> (schedule|pencil in) {_} [and] (invite|inviting|guests:) {guests}"
    unless:
      - "[{_}] (uber|lyft|taxi|cab|ride|payment|transfer|post|tweet|message|messages|maintenance) [{_}]"
      - "schedule (for|of) {_}"
      - "[{_}] schedule [a|an] [new] <event> [{_}] (called|named|titled) {_}"
      - "[<want>] schedule [a|an|my] [daily|morning] (alarm|timer|briefing) [{_}]"
  - tool: calendar_create
    event: true
    priority: 1
    say:
      - "<want> <put> {_} <into> [[for] {_}]"
      - "<want> (schedule|book) {_} <into> [[for] {_}]"
    unless: ["[{_}] (new|future) (events|meetings) {_}", "{_} (cancel|remove|delete) it {_}"]

  - tool: calendar_list
    say:
      - "/(calendar|agenda|events|schedule) [{when:period}]"
      - "[<show>|<whats>|pull up|bring up|go over] <mycal> [<period>]"
      - "[<show>|<whats>|<whats> on] [my] {when:period}['s] (<calendar>|<events>)"
      - "<whats> on (<mycal> [<period>]|<period>)"
      - "what do i have <period>"
  - tool: calendar_list
    set: {when: today}
    say: ["(<show>|what does|how does|how's|how is|<whats>) my day [look|looking] [like]"]
  - tool: calendar_list
    set: {page: 1}
    after: [calendar_list]
    inherit: true
    say: ["[what about|how about] [for] {when:period}"]
    unless: ["{place:number}"]
  - tool: calendar_list
    set: {which: next}
    say:
      - "[<ask>|<show>] [<whats>|when is|when's|where is|where's|what time is] (my|the) next <event> <oncal>"
      - "<whats> next [(on|in) <mycal>]"
  - tool: calendar_list
    say:
      - "<ask> (when|what time) (does|do i have) <item> [start|begin|end|finish]"
    unless: ["{_} (time|day|date) is (it|{_:time})"]

  - tool: calendar_change
    say:
      - "(change|set|update) the (location|place|venue|room) (of|for) <item> to {place}"
      - "(change|set|update) <item>['s] (location|place|venue|room) to {place}"
      - "<move> <item> to (room|building|floor) {place}"
      - "(shorten|extend|lengthen|cut) <item> to {length:duration}"
      - "(extend|lengthen) <item> by {extend_by:duration}"
      - "make <item> {extend_by:duration} longer"
      - "invite {guests} to <item>"
      - "add {guests} as [a] (guest|guests) to <item>"
      - "(add|set) [the] (location|place|venue) {place} (to|for) <item>"
      - "uninvite {uninvite} from <item>"
  - tool: calendar_change
    priority: 1
    say: ["(remove|drop|take) {uninvite:word} (from|off) <item>"]
    only: ["{_}@{_} (from|off) {_}"]
  - tool: calendar_change
    priority: 1
    say: ["add {guests:word} to <item>"]
    only: ["{_}@{_}.{_} to {_}"]
  - tool: calendar_change
    priority: 1
    set: {scope: all}
    say: ["<want> <move> <item> to {when:time} (permanently|for good)"]
  - tool: calendar_change
    set: {when: all day}
    say: ["make <item> [an] (all day|all-day) [event]"]
  - tool: calendar_change
    set: {which: it}
    after: [calendar_create, calendar_change]
    say: ["add [the|a] (location|place|venue) {place:short}"]
    unless: ["{_} (to|for) {_}"]

  - tool: calendar_delete
    say:
      - "<want> (call off|unschedule) <item>"
      - "<item> (is|was|got|has been) (cancelled|canceled|called off|off)"
      - "<item> (isn't|is not|is no longer) happening [anymore|any more]"
      - "i (can't|cannot|won't) (make [it to]|go to|attend) <item> [anymore|any more]"
    unless: ["<take> (everything|all) <from> <mycal> [<period>]"]
  - tool: calendar_delete
    set: {scope: following}
    say: ["<want> (stop|end) <item> (series|[from] (repeating|recurring))"]
  - tool: calendar_delete
    priority: 1
    set: {which: all}
    say: ["<want> (<cancel>|clean|empty|free up) [up|out] <mycal> from {since:period} (on|onward|onwards)"]
  - tool: calendar_delete
    set: {which: all}
    say:
      - "<want> (<cancel>|clean|empty|reset|free up) [up|out] [all [of]] (<mycal>|my (whole|entire) <calendar>) [<period>]"
      - "<want> <cancel> (<every>|my) [<soon>] (<events>|<event>s) <planned> [<from> <mycal>] [<period>]"

  - tool: calendar_free
    say:
      - "/free [{when:period}]"
      - "[when] am i <free> [<period>]"
      - "<free> <period>"
  - tool: calendar_free
    priority: 1
    say:
      - "when am i <free> (for {length:duration} [<limit>]|{when:period} for {length:duration})"
      - "<want> <find> [a] {length:duration} <slot> [<limit>] [<prefer>]"
      - "<want> <find> [a] {length:duration} <slot> (for|to) {title} before {before:period} [<prefer>]"
      - "<want> <find> [a] {length:duration} <slot> <limit> (for|to) {title} <prefer>"
    unless: ["(i need|get) {_} (for|to) {_}", "block {_} (at|from) {_}"]
  - tool: calendar_free
    event: true
    say:
      - "<want> find [me] [a] {length:duration} <slot> (for|to) {_} [<prefer>]"
      - "<want> find [me] (time|a (time|slot)) for [a|an] {length:duration} {_} [<prefer>]"
      - "(when|where) can i (fit|squeeze) [in] [a|an] {length:duration} [of] {_} [<prefer>]"
  - tool: calendar_free
    event: true
    set: {length: 1 hour}
    say:
      - "<want> find [me] (time|some time|a (time|slot)) (for|to) {_} [before {before:period}] [<prefer>]"
  - tool: calendar_free
    after: [calendar_free]
    inherit: true
    say: ["[what about|how about] [for|on] {when:period}"]
  - tool: calendar_hours
    say:
      - "[<show>|<whats>] my (working|work|office) hours"
      - "(set|change|make) [my] (working|work|office) hours [to|as] {hours}"
      - "my (working|work|office) hours are {hours}"
      - "i work {hours:clocks}"

  - tool: calendar_alert
    priority: 1
    say:
      - "<alert> {before:duration} <ahead> <item> [starts|begins] [<nag>]"
      - "<alert> {before:duration} <ahead> <item> to {note}"
      - "<alert> to {note} {before:duration} <ahead> <item>"
      - "<alert> (about|of) <item> {before:duration} (before|beforehand|ahead|early|earlier|in advance)"
      - "<alert> <ahead> <item>"
      - "(set|add) [a|an] (reminder|alert) [for] {before:duration} <ahead> <item>"
    unless: ["{_} <ahead> {_:time}"]
  - tool: calendar_alert
    priority: 1
    set: {before: 1 day}
    say: ["<alert> the day before <item>", "<alert> (about|of) <item> the day before"]
  - tool: calendar_alert
    after: [calendar_alert]
    inherit: true
    priority: 1
    say: ["<nag>"]
  # With no time in the sentence, only an event could be meant, so the tool says that it has none.
  - tool: calendar_alert
    priority: 1
    say: ["<alert> {before:duration} <ahead> {which:short}"]
    only: ["{_} <ahead> [{_:short}] <occasion>"]
    unless: ["{_} <ahead> {_:time} to {_}"]
  - tool: calendar_alert
    priority: 2
    set: {which: all}
    say: ["[always] <alert> [{before:duration}] <ahead> <meetings> [starts] [<nag>]"]
  - tool: calendar_alert
    priority: 2
    set: {which: all, stop: true}
    say:
      - "(stop|turn off|disable|<delete>|no more) [my|the] (meeting|event|calendar) (reminders|alerts)"
      - "(stop reminding|don't remind) me <ahead> (<meetings>|meetings)"
  - tool: calendar_alert_stop
    priority: 1
    say:
      - "stop reminding me (about|of) <item>"
      - "(stop|<delete>) <item> (reminder|reminders|alert|alerts)"
      - "(stop|<delete>) [the|my] (reminder|reminders|alert|alerts) (for|about) <item>"
    unless: ["(stop|<delete>) (all|every|everything) {_}"]
  - tool: calendar_alert
    priority: 1
    set: {stop: true}
    say:
      - "(stop reminding|don't remind) me <ahead> <item>"
      - "(stop|<delete>) [the|my] (reminder|reminders|alert|alerts) <ahead> <item>"
  - tool: calendar_alarms
    priority: 3
    set: {"on": false}
    say: ["((turn|switch) off|stop|disable|no more|don't ring) <alarms>", "(turn|switch) <alarms> off"]
  - tool: calendar_alarms
    priority: 3
    say: ["((turn|switch) on|enable) <alarms>", "(turn|switch) <alarms> [back] on"]
  - tool: calendar_alerts
    say: ["[<show>|<whats>] [my] (meeting|event|calendar) (reminders|alerts)"]
  - tool: calendar_invitations
    say:
      - "/(invitations|invites)"
      - "[are there|do i have] any <invitations> [that] i (haven't|have not) (answered|replied to|responded to) [yet]"
      - "(what|which) [<invitations>] (have i not|haven't i|did i not|didn't i) (answered|answer|replied to|reply to|responded to|respond to|rsvp'd to) [yet]"
      - "(what|which) <invitations> (do i [still] (need|have) to (answer|reply to|respond to)|need (an answer|a reply|a response)|are (pending|unanswered|waiting [for me]))"
      - "[<show>|do i have|are there] [my|any] [unanswered|pending|open|new] [meeting|calendar] (invitations|invites)"
  - tool: memory_save
    whole: text
    say: ["my [work|personal|other] (email|e-mail) [address] is {address:word}"]
    only: ["{a}@{b}"]
  - tool: calendar_picture
    priority: 2
    say:
      - "/week [{when:period}]"
      - "[<show>|send [me]|draw [me]|make [me]] [a|an] <picture> of <week>"
      - "(<show>|send [me]|(can i|let me) see) <week> (as|in) [a|an] <picture>"
      - "(draw [me]|visualise|visualize) <week>"
      - "[<show>] [my|the] week (view|<picture>|at a glance)"
  - tool: calendar_export
    say: ["(export|download|send me) <mycal> [(as|to|in) [an|a] (ics|.ics|ical) [file]]"]
