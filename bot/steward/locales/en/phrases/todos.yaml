terms:
  todo: (todo|to-do|to do|task)
  todos: ((todo|to-do|to do)[']s|tasks|chores|action items)
  add: (add|put|place|include|stick|throw|pop|append|insert|list|(write|jot|note|mark|put) [down])
  onto: "[down] (to|on|onto|on to|in|into)"
  from: (from|off [of|from|on]|on|in|out of)
  main: (<todo> list|checklist|list [[of] ([pending|open] <todos>|things|stuff|items) [[i (have|need)] to (do|complete|finish|accomplish|get done)]|to do]|<todos>|todo|to-do)
  list: "[{whose:whose}] ([current|whole|entire|main] <main>|{list:name} [<todo>] list)"
  my_list: "{whose:whose} ([current|whole|entire|main] <main>|{list:name} [<todo>] list)"
  other_list: (play|contact|contacts|mailing|email|e-mail|block|blocked|friends|song|songs|music|reminder|reminders|alarm|alarms|calendar|event|events|price)
  wipe: (<delete>|empty|wipe|blank|nuke|throw away|reset|purge|trash) [out]
  tick: (tick|check|cross|scratch|strike|mark)
  named: ([<the>] <todo> [called|named] {which}|<the> {which} <todo>)
  item: ({which:item}|<named>)
  tag: "#{tag:word}"
  step: (step|subtask|sub-task)
  today: "[[for|due] {when:period}] [right now|now|yet|already]"
  field: "{note:no_note}|{link:no_link}|{tags:no_tags}|{steps:no_steps}|{effort:no_effort}"
values:
  no_note: {none: "note[s]"}
  no_link: {none: link}
  no_tags: {none: "tag[s]"}
  no_steps: {none: (steps|subtasks)}
  no_effort: {none: (effort|estimate)}
  whose:
    me: my
    us: "(our [team|shared]|the ((team|channel|group)['s]|shared)|this (channel|group)'s)"
    "": the
  priority:
    high: ((high|top) [priority]|urgent|important)
    low: (low [priority]|not (urgent|important))
    normal: (normal|medium) [priority]
  usual:
    shopping: shopping
    groceries: (groceries|grocery)
    errands: errands
    chores: housework
    packing: packing
    wish: wishlist

intents:
  - tool: todo_add
    set: {whose: ""}
    say:
      - "<add> {title} <onto> <list> [for me] [[for|by|due] {when:time}]"
      - "(add|put) <onto> <list>: {title}"
      - "<add> [something|an item|a <todo>] <onto> <list>"
    unless: ["{a} (my|the|our|a|new) <other_list> list [{b}]"]
  - tool: todo_add
    set: {whose: ""}
    say: ["<add> [these] <onto> <list> {title}"]
    only: ["{a}: {b}"]
  - tool: todo_add
    say:
      - "(add|create|make|new) [a|an] [new] [{priority:priority}] <todo> [item] [to|for me to|called|named] [{title}]"
      - "(todo|to-do|to do:|task:|todos:|/todo|/task|/add) {title}"
      - "(add|create|new) [these|some|a few|two|three|four|five|six|{_count:number}] [more|new] <todos>: {title}"
      - "/todo"
      - "(add|enter) {title} as a <todo>"
    unless: ["(todo|to-do) list [{a}]", "{a} <todo> list"]
  - tool: todo_add
    say: ["(add|put) {title} <onto> [{whose:whose}] {list:usual}"]
  - tool: todo_add
    say: ["{list:usual}[ list]: {title}"]
  - tool: todo_add
    priority: -1
    say: ["(add|put) {title} <onto> [{whose:whose}] {list:item}"]
  - tool: todo_add
    after: [todo_add]
    inherit: true
    priority: -2
    say: ["add {title:short} [too|as well]", "{title:short} (too|as well)", "(and|also|plus|and also) {title:short}"]
    unless: ["{a} (to|on|in) {b}", "(and|also) ({a:time}|(i|you|what|how|then) [{b}])", "(me|you) too"]
  - tool: todo_add
    after: [todo_list]
    inherit: true
    priority: -2
    set: {when: ""}
    say: ["add {title:short} [too|as well]", "(also|and also|plus) {title:short}"]
    unless: ["{a} (to|on|in) {b}", "[and] also ({a:time}|(i|you|what|how|then|<show>) [{b}])", "{a} (list|<todos>|reminders|calendar)"]

  - tool: todo_list
    say:
      - "[<show>|<whats>] [all [of]] [{whose:whose}] [open|current|pending|outstanding|remaining] <main> [to me|back] <today>"
      - "(<show>|<whats>) <my_list> [to me] <today>"
      - "({list:usual}|{list:item}) list"
      - "<whats> [left] on <list> <today>"
      - "<whats> left [to do]"
      - "<show> [my|the] {list:usual}"
      - "(<whats> due|what do i (have|need) to do) [{when:period}]"
      - "(what|which) [<todo>] lists do i have"
      - "[<show>] [all] my lists"
      - "/(todos|tasks|list) [{when:period}]"
      - "/(todos|tasks|list) {list:name}"
    unless: ["{a} <other_list> list [{b}]"]
  - tool: todo_list
    say:
      - "(is|are|do i have|did i (put|add)|have i (put|added)) {has} (on|to|in) <my_list> [yet|already|right now]"
    unless: ["{a} <other_list> list [{b}]"]
  - tool: todo_list
    after: [todo_add, todo_list]
    inherit: true
    set: {when: ""}
    say: ["(is|are|do (i|we) have|did i (put|add)|have i (put|added)) {has} (on|in) (there|it|that list) [yet|already]"]
  - tool: todo_list
    set: {list: shopping}
    say: ["what [else] do (i|we) [still] (need|have) to buy"]
  - tool: todo_list
    set: {overdue: true}
    priority: 1
    say:
      - "(<whats>|[is] anything|what do i have [that's]) (overdue|past due|late) [on <my_list>]"
      - "[<show>|<whats>|do i have any] [all] [{whose:whose}] (overdue|past due|late) (<todos>|items|things)"
      - "(<show>|/todos) [<whats>] overdue"
      - "(what|which) <todos> are (overdue|past due|late)"
  - tool: todo_list
    priority: 1
    say:
      - "[<show>|<whats>] [all] [{whose:whose}] <tag> [<todos>|items|list] <today>"
      - "[<show>|<whats>] [{whose:whose}] [<todos>|everything] (tagged [with|as] [#]{tag:word}|(with|under|in|for) <tag>)"
      - "/(todos|tasks) <tag>"
    unless: ["[{a}] #{b:number}"]
  - tool: todo_show
    priority: 1
    say:
      - "(show [me]|open|view|pull up) <item> [details]"
      - "<whats> left (on|of|in|for) <item>"
      - "[<show>|<whats>] [the] (details|steps|notes|note|link|subtasks) (of|for|on|in) <item>"
  - tool: todo_list
    set: {whose: us}
    say: ["who is doing what"]
  - tool: todo_list
    set: {done: true}
    say:
      - "[<show>] [{whose:whose}] <done> <todos> [{when:period}]"

  - tool: todo_list
    set: {page: 1}
    after: [todo_list]
    inherit: true
    say: ["[what about|how about] [for|on] {when:period}"]
    unless: ["{place:number}"]
  - tool: todo_change
    set: {done: true}
    say: ["<tick> off {which} [<from> <list>]"]
  - tool: todo_change
    set: {done: true}
    priority: -1
    say: ["/done [{which}]", "mark {which} as (done|complete|completed|finished)"]
  - tool: todo_change
    priority: -2
    say: ["(change {which:item} to|replace {which:item} with) {title:short}"]
    unless: ["change (it|that|this) to {a}", "{a} to [{b}] {c:time}", "{a} (list|priority|done)"]
  - tool: todo_change
    set: {done: false}
    say: ["(untick|uncheck) {which}", "mark {which} [as] (not done|undone|incomplete)"]

  - tool: todo_change
    priority: 2
    say:
      - "add [a|another|the] <step>[s] (to|for|on) <item>: {steps}"
      - "add [a|the] <step> {steps} to <item>"
      - "add [a] note (to|for|on) <item>: {note}"
      - "add [a|the] link (to|for|on) <item>: {link}"
      - "add [the] link {link:word} to <item>"
      - "tag <item> (as|with) {tags:short}"
      - "tag <item> #{tags:short}"
      - "add ([the] tag {tags:word}|#{tags:word}) to <item>"
      - "(remove|take) ([the] tag {untag:word}|#{untag:word}|the {untag:word} tag) (from|off) <item>"
  - tool: todo_change
    priority: 1
    say:
      - "{which:item} (take[s]|will take|should take|need[s]) [me] [about|around] {effort:duration}"
      - "(set|change) the (effort|estimate) (of|for|on) <item> to {effort:duration}"
  - tool: todo_change
    set: {which: it}
    priority: 2
    say:
      - "add [a|another|the] <step>[s][:] {steps}"
      - "add [a] note: {note}"
      - "add [a|the] link[:] {link:word}"
      - "tag it [as|with] {tags:short}"
      - "add [a|the] tag[:] {tags:short}"
      - "<delete> ([the] tag {untag:word}|#{untag:word})"
    unless: ["add {a} (to|for|on) {b}: {c}"]
  - tool: todo_change
    priority: 2
    set: {which: it}
    say: ["<delete> (the|its) (<field>) [(from|of|on) <item>]"]
  - tool: todo_step_done
    priority: 1
    say: ["<tick> off {which:item}", "mark {which:item} [as] <done>"]
    unless: ["{a} (it|that|this|all|everything|{b:number}) [as] [<done>]"]
  - tool: todo_step_done
    priority: -1
    verbatim: true
    say: ["{which:item} [is] <done>[.|!]", "finished {which:item}[.|!]"]
    unless: ["{a}?", "[{a}] (it|that|this|all|everything|{b:number}) [is] [<done>]"]
  - tool: todo_step
    priority: 2
    say:
      - "(<tick> [off]|finish|finished|complete|did) [the] <step> {step:short} (of|on|in|for) <item>"
      - "<step> {step:short} (of|on|in|for) <item> [is] <done>"
  - tool: todo_step
    priority: 2
    set: {which: it}
    say: ["(<tick> [off]|finish|finished|complete|did) <step> {step:number}", "<step> {step:number} [is] <done>"]
  - tool: todo_step
    priority: 2
    set: {which: it, remove: true}
    say: ["<delete> <step> {step:number} [(of|from) <item>]"]
  - tool: todo_step
    priority: 2
    set: {which: it, done: false}
    say: ["(untick|uncheck|reopen) <step> {step:number} [(of|on|in) <item>]"]

  - tool: todo_delete
    say:
      - "(<delete>|nix|take [off]) {which} (from|off [of]|out of) <list>"
      - "take {which:item} off"
      - "(<delete>|take) {which:item} (from|off) [{whose:whose}] {list:usual}"
    unless: ["{a} <other_list> list [{b}]"]
  - tool: todo_delete
    set: {which: all}
    say: ["<wipe> [all [of]] <list>"]
    unless: ["{a} <other_list> list [{b}]", "{a} (from|off|on|in) {b} list", "{a} (from|off) list"]
