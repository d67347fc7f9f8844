terms:
  period_ends: (天|午|晚|上|周|月|号|日|周一|周二|周三|周四|周五|周六)
  assign: (分配|指派|分派|派|转交|交)给
  digest: ((群|本群|频道|团队|我们)[的]摘要)
  thread: "[这个|这段|这条|本](话题|讨论|对话|消息)"
  slot: "[的][空闲|空档|时间]"

intents:
  - tool: todo_assign
    say:
      - "[把|将]{which}<assign> @{who}"
      - "[把|将]{which}(分配|指派|分派)给{who:short}"
      - "(让|请) @{who}"
  - tool: person_private
    priority: 3
    say: ["<show> @{_who:short}的(待办|清单|日历|日程|提醒)"]
  - tool: todo_unassign
    say: ["取消分配{which}", "收回{which:item}"]
  - tool: todo_decline
    say: ["拒绝{which:item}"]
  - tool: reminder_send
    priority: 1
    say: ["[{when:time}][请]提醒[一下] @{who}"]
  - tool: reminder_send
    say: ["[{when:time}][请]提醒[一下]{who:item}"]
  - tool: reminder_send
    priority: 1
    say: ["[{when:time}][请]提醒[一下]{who}"]
    only: ["[{a}]提醒[一下] #{b}"]
  - tool: reminder_recall
    priority: 1
    say: ["(撤回|<delete>)[我]给{who:item}[设]的提醒"]
  - tool: reminder_refuse
    say: ["拒绝[提醒]{which:item}"]
  - tool: person_mute
    say: ["屏蔽 (@{who:short}|{who:item})"]
  - tool: person_mute
    set: {muted: false}
    say: ["(取消|解除)屏蔽 (@{who:short}|{who:item})"]

  - tool: meeting_find
    priority: 1
    say:
      - "[给|为][我](和|跟){who:item}(找|约)[一][个](时间|空档)"
      - "[给|为][我](和|跟){who:item}(找|约){length:duration}<slot>"
      - "[给|为][我](和|跟){who:item}(找|约){when:period}[的]{length:duration}<slot>"
      - "(找|约)[一][个][我](和|跟){who:item}都有空的(时间|{length:duration})"
      - "[我](和|跟){who:item}(什么时候|啥时候)[都]有空"

  - tool: meeting_find
    priority: 2
    set: {who: us, whose: us}
    say:
      - "[给|为|帮](我们|咱们|大家)(找|约)[{when:period}[的]]({length:duration}<slot>|[一][个](时间|空档))"
      - "(我们|咱们|大家)[{when:period}](什么时候|啥时候)都有空"
  - tool: meeting_repeat
    priority: 4
    say: ["(安排|约){when:time}(和|跟){who:item}(的|开){title:short}", "{when:time}(和|跟){who:item}(开|安排){title:short}"]
    only: ["[{a}]每{b} @{c}"]

  - tool: todo_change
    priority: 1
    say: ["{which:item}[我](需要|得|要)[等]到{when:time}[才[能](完成|做完|给你)]"]
  - tool: todo_waiting
    say: ["我[还]在等(什么|啥|谁|哪些[事])", "我(分配|指派|派)[出去]了(什么|哪些[事|任务])"]
  - tool: todo_nudge
    priority: 2
    say: ["催[一下|一催|催] {who:short}[一下]"]
    only: ["催[一下|一催|催] (他|她|他们|@{a:short})[一下]"]
  - tool: rota_create
    priority: 4
    set: {whose: us}
    say: ["[由]{who:short}轮流{_}", "{_} 由{who:short}轮流"]
    only: ["[{a}](@|大家|我们)[{b}]轮流[{c}]"]
  - tool: rota_show
    say: ["[这周|这次|今天|下次|下周]轮到谁[{which}][了]", "[<show>](轮值|值日|轮班)[表]"]
  - tool: rota_change
    priority: 4
    say: ["(把|将){who:short}(加入|加到|加进)[{which:short}[的]](轮值|值日|轮班)[表][里]"]
  - tool: rota_change
    priority: 4
    set: {"off": true}
    say: ["(把|将){who:short}移出[{which:short}[的]](轮值|值日|轮班)[表]"]
  - tool: rota_stop
    priority: 4
    say: ["(停止|结束|<delete>)[{which:item}[的]](轮值|值日|轮班)[表]"]
  - tool: rota_swap
    priority: 4
    say: ["[我](和|跟){who:short}换[一下|个]班"]
  - tool: talking_point_add
    priority: 5
    verbatim: true
    say: ["下次(和|跟){who:short}[的](一对一|1对1|1:1)[时|要聊|聊]: {text}"]
  - tool: talking_point_list
    priority: 5
    say: ["下次(和|跟){who:short}[的](一对一|1对1|1:1)[要]聊(什么|啥)"]

  - tool: digest_set
    priority: 4
    set: {whose: us}
    say: ["{when:time}(发|发送|推送)[一次]<digest>", "(设置|开启)<digest> [{when:time}]"]
  - tool: digest_stop
    priority: 4
    set: {whose: us}
    say: ["(停止|关闭|<delete>)<digest>"]
  - tool: digest_show
    priority: 4
    set: {whose: us}
    say: ["[<show>]<digest>"]

  - tool: thread_summary
    say: ["总结[一下]<thread>"]
  - tool: thread_todos
    set: {whose: us}
    say: ["(把|将)<thread>(整理|变|转|转换)(成|为)待办", "从<thread>[里|中](提取|整理)待办"]
