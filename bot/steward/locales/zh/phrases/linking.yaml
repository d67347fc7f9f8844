values:
  side: {here: (这里|这边), other: (那边|另一边), slack: slack, telegram: telegram}
  what: {reminder: 提醒, todo: 待办, calendar: (日历|日程)}

intents:
  - tool: link_start
    say: ["(关联|绑定)[我的](账号|账户|帐号)"]
  - tool: link_end
    say: ["(取消|解除)(关联|绑定)[账号|账户]"]
  - tool: link_ring
    priority: 1
    say: ["[全部|全]都在 {side:side} 提醒[我]", "[把]提醒都发到 {side:side}"]
  - tool: link_ring
    priority: 1
    say: [在哪里创建就在哪里提醒]
  - tool: link_list
    priority: 1
    say: ["[<show>][我][在] {side:side} [上]的{what:what}"]
