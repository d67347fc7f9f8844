terms:
  send: "[给我](发|发送|推送|来)[给我][一份|一个|个]"

values:
  edition:
    morning: "[每日|今日|今天的|早间]简报|早报"
    evening: (晚间|每日)(回顾|总结)
    weekly: (每周|本周)(回顾|总结)

intents:
  - tool: briefing_set
    priority: 2
    say:
      - "{when:time}<send>{edition:edition}"
      - "[把]{edition:edition}[时间](改到|改成|设在|设为){when:time}"
      - "(开启|打开){edition:edition}"
  - tool: briefing_set
    priority: 2
    set: {edition: evening}
    say: ["{when:time}给我发[一份|个](回顾|总结)"]
  - tool: briefing_set
    priority: 2
    set: {edition: morning}
    say: ["{when:time}(<send>|告诉我)(今天|当天|今日)[的](安排|日程|行程)"]
    only: ["每{rest}"]
  - tool: briefing_show
    priority: 1
    say: ["[<send>|查看|看看|给我][我的]{edition:edition}"]
  - tool: briefing_list
    priority: 2
    say: ["简报(设置|列表|几点发)"]
  - tool: briefing_stop
    priority: 2
    say: ["(停止|暂停|关闭|取消|别发|别再发|不要再发|不要)[我的]{edition:edition}[了]"]
