terms:
  plan: ([help me|let's|i (want|need) to|i'd like to] (plan|replan|re-plan|organise|organize|timeblock|time-block|time block|map) [out])
  a_plan: ((make|give me|draw up|<show>|<whats>) [me] (a|my|the) plan)
  keep: ([i (want|need) to|i'd like to] (keep|reserve|protect|set aside|block [out|off]|leave|hold|make time for) [me])
  each_day: ((each|every|a|per) [work|working] day|daily|every (weekday|workday)|on weekdays)
  per_week: (a|per|each|every) week
  often: ({times_a_week:times} <per_week>)
  lasting: "[[for] {length:duration} [each [time]|at a time]]"
  day_part: "[{when:part}|{when:period}]"
  plan_of: (the|my|today's|tomorrow's) plan
values:
  times: {1: (once|one time|1x), 2: (twice|(two|2) (times|days)|2x), 3: ((three|3) (times|days)|3x), 4: ((four|4) (times|days)|4x), 5: ((five|5) (times|days)|5x), 6: ((six|6) (times|days)|6x), 7: ((seven|7) (times|days)|7x)}
  part:
    after lunch: (after lunch|[in the] afternoons|in the afternoon)
    before lunch: (before lunch|[in the] mornings|in the morning)
    evening: (after (work|dinner)|in the evening|[in the] evenings)
  daily_part: {before lunch: morning, after lunch: afternoon, evening: evening}
  end:
    first: (first [thing]|at the start)
    last: (last [thing]|at the end)

intents:
  - tool: plan_day
    priority: 2
    say:
      - "<plan> [the rest of] (my|the) [work|working] day [for me] [[for] {when:period}] [again]"
      - "<plan> [for] [my] {when:period} [for me] [again]"
      - "<a_plan> for (my day|the day|{when:period})"
      - "<show> (my|today's) plan"
      - "(replan|re-plan|plan again)"
      - "what should i (do|work on|focus on|tackle) (first|next|now|{when:period}) [and does it [all] fit]"
      - "what (doesn't|does not|won't) fit [{when:period}]"
      - "(does|will) (it|everything|it all) fit [{when:period}]"
      - "fit my (todos|tasks) (in|into|around) my (day|calendar|meetings) [{when:period}]"
      - "/plan [day|{when:period}]"
    unless: ["plan (christmas|easter|thanksgiving|halloween)"]
  - tool: plan_day
    priority: 3
    set: {when: this week}
    say: ["<plan> [the rest of] (my|the) week [for me] [again]", "<a_plan> for (my|the) week", "/plan week"]
  - tool: plan_todo
    priority: 2
    say:
      - "(find|make|block [out|off]|plan) [me] [some] time (for|to [do|work on]) {which:item} [{when:period}]"
      - "(do i have|is there) [enough] time (for|to [do|work on]) {which:item} [{when:period}]"
      - "when (should|can|could) i [do|work on] {which:item} [{when:period}]"
    unless: ["{a} with {b}"]
  - tool: plan_clear
    priority: 3
    say:
      - "(<delete>|scrap|wipe) (my plan|(my|the) plan for {when:period})"
      - "(<delete>|scrap|wipe) {when:period}'s plan"
  # An item that is called a plan goes first.
  - tool: plan_clear
    priority: -2
    say: ["(<delete>|scrap|wipe) the plan"]

  # These fit only while a plan is being talked about, since only then does a name find a PlanEntry.
  - tool: plan_change
    priority: 2
    set: {skip: true}
    say:
      - "[but] (not|no|without|skip|leave out) {which:item} [today|tomorrow|this week]"
      - "leave {which:item} out [of <plan_of>]"
      - "(<delete>|take) {which:item} (from|off|out of) <plan_of>"
    unless: ["(not|no) (it|that|this) [one]"]
  - tool: plan_change
    priority: 2
    say:
      - "(put|do|move|i'll do|let's do) {which:item} [to] ({when:part}|{when:end})"
      - "(put|do|i'll do|let's do) {which:item} {when:period}"
      - "(move|shift|push) {which:item} to {when:clock}"
      - "{which:item} (take[s]|will take|need[s]) [about|around] {effort:duration}"
      - "(include|fit in|squeeze in) {which:item} [too|after all]"
      - "put {which:item} back [in]"
      - "(add|put) {which:item} (to|in|on) <plan_of>"
    unless: ["[do] (it|that|this) {rest}"]
  # A bare name and a time is a jotting at any other moment.
  - tool: plan_change
    priority: 2
    after: [plan_day, plan_todo, plan_change]
    say:
      - "{which:item} ({when:part}|{when:end}|{when:period})"
      - "(make|give) {which:item} {effort:duration}"
    unless: ["[make|give] (it|that|this) {rest}"]
  - tool: plan_change
    priority: 2
    set: {when: first}
    say: ["(start|begin) with {which:item}"]

  - tool: plan_move
    priority: 3
    say:
      - "<move> {which:item} [block] to {when:clock}"
      - "<move> {which:item} block (to|until) {when:time}"
      - "<move> {which:item} [block] {when:shift}"
    unless: ["{a} (day|days|week|weeks|month|months) [later|earlier]"]

  - tool: habit_set
    priority: 2
    say:
      - "<keep> {length:duration} [free] (for|of) {title:short} (<each_day>|<often>) <day_part>"
      - "<keep> {length:duration} [free] (<each_day>|<often>) (for|to) {title:short} <day_part>"
      - "<keep> {length:duration} [free] (for|of|to) {title:short} (each|every) {when:daily_part}"
      - "<keep> {length:duration} [free] (each|every) {when:daily_part} (for|to) {title:short}"
      - "<keep> {title:short} <each_day> <lasting> <day_part>"
      - "i (want|need) {length:duration} (for|of) {title:short} (<each_day>|<often>) <day_part>"
      - "[new|add a] habit[:] {title:short} (<each_day>|<often>) <lasting> <day_part>"
    unless: ["{a} (reminding|nagging|at|from) {b}"]
  - tool: habit_set
    priority: 1
    say:
      - "[make time for|fit in|plan|schedule] {title:short} <often> <lasting> <day_part>"
      - "[make time for|fit in|plan|schedule] {title:short} [for] {length:duration} <often> <day_part>"
      - "[make time for|fit in|plan|schedule] {title:short} <often> {when:part} <lasting>"
    unless:
      - "[{a}] (remind|reminder|remember|todo|task|note|is|are|was|he|she|they|we|you|it|that|briefing|review) {b}"
      - "i {a}"
  - tool: habit_set
    say: ["(i (want|need|would like)|i'd like) to {title:short} <often> <lasting> <day_part>"]
  - tool: habit_list
    say: ["[<show>|<whats>] [my] (habits|focus time)", "what habits do i have", "/habits"]
  - tool: habit_delete
    priority: 2
    say:
      - "(<delete>|stop|end) [the|my] {which:item} habit"
      - "stop (keeping|making|planning) time for {which:item}"
      - "(stop|no more) {which:item}"
    unless: ["stop (it|that|this|all|everything)"]
