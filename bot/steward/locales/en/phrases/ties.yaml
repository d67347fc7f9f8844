terms:
  alert: ((remind|alert|notify|ping|nudge|warn) me|(set|add) (a|an) (reminder|alert) [for])
  due: ({which:item} [is due|are due|falls due|deadline]|the (deadline|due date) (of|for) {which:item})
  lead: ({before:duration}|{before:span}) (before|ahead of|prior to)
  over: "([right|just|straight] after|{after:duration} after|{after:span} after) {which:item} [ends|is over|finishes]|(when|once) {which:item} (ends|is over|finishes)|at the end of {which:item}"
  about: (to|about|that)
values:
  span: {1 day: the day, 1 week: the week}
  part:
    night_before: (the night before|the eve of)
    evening_before: the evening before
    morning_of: the morning of

intents:
  - tool: todo_remind
    priority: 2
    say:
      - "<alert> <lead> <due> [<about> {title}]"
      - "<alert> <about> {title} <lead> <due>"
      - "<lead> <due> <alert> [<about> {title}]"
      - "<alert> (about|of) {which:item} <lead> (it's due|it is due|the deadline)"
      - "<alert> {after:duration} after {which:item} is due [<about> {title}]"
      - "<alert> (when|on the day) {which:item} is due [<about> {title}]"
  - tool: calendar_remind_after
    priority: 2
    say:
      - "<alert> (<over>) [<about> {title}]"
      - "<alert> <about> {title} (<over>)"
      - "(<over>) <alert> <about> {title}"
    unless: ["[{a}] after {b:time} [<about> {c}]"]
  - tool: todo_remind_part
    priority: 3
    say:
      - "<alert> [on] {part:part} <due> [<about> {title}]"
      - "<alert> <about> {title} [on] {part:part} <due>"
      - "[on] {part:part} <due> <alert> [<about> {title}]"
  - tool: calendar_remind_part
    priority: 3
    say:
      - "<alert> [on] {part:part} {which:item} [<about> {title}]"
      - "<alert> <about> {title} [on] {part:part} {which:item}"
      - "[on] {part:part} {which:item} <alert> [<about> {title}]"
    unless: ["[{a}] {b:part} {c:time} [(<about>|<alert>) {d}]"]
