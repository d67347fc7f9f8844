terms:
  set: (set|change|update|switch|make)
  zone: "[my|the] (time zone|timezone|tz)"
  models: "[the] (model|models|ai|claude)"
values:
  role: {admin: admin, member: member, guest: guest}
  language: {en: english, zh: (chinese|mandarin), auto: (auto|automatic)}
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
    say: ["[/]help [me]", "/help {topic}", "what can you do", "how do (i use you|you work)", "[<show>] [the|your] commands"]
  - tool: invite
    say: ["[/]invite [someone|somebody|[a|an] {role:role}]"]
  - tool: settings_list
    say: ["[<show>|what are] [my] (settings|preferences)", "<whats> my (time zone|timezone)"]
  - tool: settings_change
    say:
      - "<set> <zone> [[to] {timezone}]"
      - "my (time zone|timezone) is {timezone}"
      - "/(timezone|tz) [{timezone}]"
      - "(time zone|timezone) {timezone:zone}"
      - "(speak|talk|reply|answer) [to me] [in] {language:language}"
      - "(<set> [my|the] language to|/language) {language:language}"
      - "<set> [my] {day_part:part} [time] (to|at|as) {clock:clock}"
      - "[<set>] [my] quiet (hours|time) [to|are] {quiet_hours:clocks}"
      - "<set> [my] quiet (hours|time) [to] {quiet_hours}"
      - "(don't|do not) disturb [me] {quiet_hours:clocks}"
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
