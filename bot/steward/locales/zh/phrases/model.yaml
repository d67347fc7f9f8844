terms:
  run: (运行|执行)[一下]
  routine: "[我的](例程{which}|{which:item}[例程])"

intents:
  - tool: plan_stop
    priority: 1
    after: [plan_start, plan_confirm, routine_run]
    say: ["(停|停下|停止|取消)"]
  - tool: plan_stop
    say: ["(停止|中止|取消)[这个]计划"]
  - tool: routine_save
    priority: 1
    say: ["[把(它|这个|这个计划)](保存|存)(为|成)例程[[叫做|叫]{title}]"]
  - tool: routine_run
    say: ["<run><routine>", "{when:time}<run><routine>"]
  - tool: routine_run
    set: {when: "no"}
    say: ["不再[定时]<run><routine>"]
  - tool: routine_list
    say: ["[<show>][我的]例程"]
  - tool: routine_delete
    say: ["<delete><routine>"]
