intents:
  - tool: space_list
    say: ["[<show>]我的(群|群组|频道)", "我在哪些(群|群组|频道)[里]"]
  - tool: space_choose
    say: ["我们的[{name:short}]清单(是指|指的是|用){space:short}"]
  - tool: space_choose
    set: {calendar: true}
    say: ["我们的日历(是指|指的是|用){space:short}"]
  - tool: todo_move
    set: {whose: us}
    priority: 2
    say: ["(把|将){which:item}(移|挪|转)到(我们|咱们)的[{list:short}]清单[里|上]"]
  - tool: todo_move
    set: {own: true}
    priority: 2
    say: ["(把|将){which:item}(移|挪|转)到我(的|自己的[{list:short}])清单[里|上]"]
  - tool: calendar_list
    priority: -1
    say: ["<show> {calendar:word}的日历", "{calendar:word}的日历[上|里][{when:period}]有<what>"]
