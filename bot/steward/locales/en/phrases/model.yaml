terms:
  run: (run|start|replay|do)
  # A name may hold time words, as "Friday wrap-up" does, so a time needs a clear start.
  time_begins: ((every|each|on|at|in|next|this) |daily|weekly|monthly|today|tonight|tomorrow)
  routine: ([<the>] routine {which}|[<the>] {which:item} [routine])

intents:
  - tool: plan_stop
    say: ["/stop", "(stop|abort|cancel) [the|my|this|that] plan"]
  - tool: plan_stop
    priority: 1
    after: [plan_start, plan_confirm, routine_run]
    say: ["(stop|abort|cancel)"]
  - tool: routine_save
    priority: 1
    say:
      - "(save|keep|remember) (that|this|it|(the|that|this) plan) as [a] routine [[called|named] {title}]"
      - "(save|keep) (the|that|this) plan [as [my] {title}]"
      - "(save|keep) (that|this|it) as [my|a] {title} routine"
  - tool: routine_save
    priority: 1
    after: [plan_start, plan_confirm]
    say: ["(save|keep) (that|this|it) as [my] {title}"]
  - tool: routine_run
    priority: 1
    say: ["<run> <routine> [now]", "/run {which}", "(<run>|schedule) <routine> {when:time}"]
  - tool: routine_run
    set: {when: "no"}
    say: ["(stop running|unschedule) <routine>"]
  - tool: routine_list
    say: ["/routines", "[<show>|what are] [my] routines", "(what|which) routines do i have"]
  - tool: routine_delete
    say: ["<delete> <routine>"]
