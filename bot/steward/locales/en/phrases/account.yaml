terms:
  set: (set|change|update|switch|make)
  zone: "[my|the] (time zone|timezone|tz)"
  models: "[the] (model|models|ai|claude)"
values:
  role: {admin: admin, member: member, guest: guest}
  language: {en: english, zh: (chinese|mandarin), auto: (auto|automatic)}
  topic:
    reminders: (reminder|reminders|remind)
    todos: (todo|todos|to-dos|tasks|lists)
    calendar: (calendar|events)
    memory: (memory|memories|notes|documents)
    approvals: (people|approvals)
    briefing: (briefing|briefings)
    connections: ([your|my] [own] calendars|connect|connections)
    team: ([with] others|team|teams|channels|groups)
    weather: weather
    imports: (bring your things|import|imports|importing|paste)
    search: (search|find)
    account: (settings|account)
  part:
    date: "[the] default time"
    morning: morning
    noon: (noon|midday)
    afternoon: afternoon
    evening: evening
    tonight: (tonight|night)
    end_of_day: "[the] end of [the] day"

intents:
  - tool: start
    verbatim: true
    say: ["/start [{code:word}]"]
  - tool: help
    say:
      - "[/]help [me] [[with|on|for|about] {topic:topic}]"
      - "/help {_other}"
      - "{topic:topic} help"
      - "how (do|does) {topic:topic} work"
      - "what can (you do [for me]|you help [me] with|i ask [you])"
      - "how (do i|can i|to) (set|add|create|make|use) [up] [a|an] {topic:topic}"
      - "how do (i use you|you work)"
      - "[<show>] [the|your] commands"
  - tool: invite
    say: ["[/]invite [someone|somebody|[a|an] {role:role}]"]
  - tool: group_admit
    say: ["/admit", "admit (this|the [whole]) group", "(admit|let in) (everyone|everybody) (here|in this group)"]
  - tool: group_admit
    set: {admit: false}
    say: ["/unadmit", "stop admitting (this|the) group"]
  - tool: settings_list
    say: ["[<show>|what are] [my] (settings|preferences)", "<whats> my (time zone|timezone)"]
  - tool: settings_change
    say:
      - "<set> <zone> [[to] {timezone}]"
      - "my (time zone|timezone) is {timezone}"
      - "/(timezone|tz) [{timezone}]"
      - "(time zone|timezone) {timezone:zone}"
      - "(speak|talk|reply|answer) [to me] [in] {language:language} [again]"
      - "([switch|change|go] back|switch|change) to {language:language}"
      - "(<set> [my|the] language to|/language) ({language:language}|{language:word})"
      - "<set> [my] {day_part:part} [time] (to|at|as) {clock:clock}"
      - "my {day_part:part}[s] (start|starts|begin|begins) at {clock:clock}"
      - "[<set>] [my] quiet (hours|time) [to|are] {quiet_hours:clocks}"
      - "<set> [my] quiet (hours|time) [to] {quiet_hours}"
      - "(don't|do not) disturb [me] {quiet_hours:clocks}"
  - tool: settings_change
    say:
      - "(i'm|i am) (now in {timezone:zone}|[back] in {timezone:zone} (now|this week)|back in {timezone:zone})"
      - "[i|i've] [just] (landed|arrived) in {timezone:zone}"
      - "(use|switch to|(i'm|i am) on) {timezone:zone} time [now]"
    unless: ["{rest} in {_:duration} [now]", "{rest} in [at] {_:clock} [now]"]
  - tool: settings_change
    set: {twelve_hour: false}
    say: ["[use|switch to|i prefer] [the|a] (24[-| ](hour|hr|h)|military) (time|clock|format)"]
  - tool: settings_change
    set: {twelve_hour: true}
    say: ["[use|switch to|i prefer] [the|a] 12[-| ](hour|hr|h) (time|clock|format)", "(use|switch to|i prefer) am(/| and | )pm"]
  - tool: settings_change
    priority: 1
    set: {quiet_hours: "no"}
    say: ["(turn off|switch off|disable|stop|no|<delete>) [my] quiet hours", "[turn|set] quiet hours [to] off"]
  - tool: settings_change
    set: {day_first: true}
    say: ["[put|use] [the] day first [[in] dates]", "(use|<set> [my] date (order|format) to) (day first|dd/mm[/yyyy]|dmy)"]
  - tool: settings_change
    set: {day_first: false}
    say: ["[put|use] [the] month first [[in] dates]", "(use|<set> [my] date (order|format) to) (month first|mm/dd[/yyyy]|mdy)"]
  - tool: settings_change
    set: {models: false}
    say: ["[/]<models> off", "(turn|switch) <models> off", "(turn off|switch off|disable|stop using|don't use) <models> [for me]"]
  - tool: settings_change
    set: {models: true}
    say: ["[/]<models> on", "(turn|switch) <models> [back] on", "(turn on|switch on|enable) <models> [for me]"]
  - tool: account_export
    say: ["/export", "(export|download|send me) [all] my data", "export everything"]
  - tool: account_delete
    say: ["(delete|erase|remove|close) my account", "(delete|erase) [all] my data"]
