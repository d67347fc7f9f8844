terms:
  service: (caldav|icloud|fastmail|nextcloud|google|谷歌|outlook|microsoft|微软|ics)
  new_events: 新[的](日程|事件|会议)

intents:
  - tool: calendar_connect
    verbatim: true
    whole: words
    priority: 9
    say:
      - "(连接|绑定|关联) [我的] <service> [{rest}]"
      - "(连接|绑定|关联|订阅) [我的] [日历] (http|https|webcal)://{rest}"
      - "[这是]我的日历[地址|链接][是] (http|https|webcal)://{rest}"
  - tool: calendar_connect_how
    whole: words
    priority: 10
    say: ["[怎么|如何](连接|绑定|关联|订阅) [我的] [caldav|icloud|outlook|微软] 日历"]

  - tool: calendar_connections
    priority: 1
    say: ["[查看]已连接的日历", "我(连接|绑定)了哪些日历", "日历列表"]

  - tool: calendar_sync
    priority: 1
    say: ["(同步|刷新)[一下][我的]日历"]

  - tool: calendar_choose
    priority: 1
    say:
      - "[把]<new_events>(放到|存到|加到|放进) {name:short} [日历]"
      - "[把]默认日历(设为|改为|设成|改成) {name:short}"
  - tool: calendar_choose
    priority: 2
    set: {built_in: true}
    say: ["[使]用内置日历", "[把]默认日历(设为|改为|设成|改成)内置[日历]"]

  - tool: calendar_count
    priority: 2
    say: ["[把] {name:short} 日历(算作|计入)(忙碌|我的时间)", "哪些日历算忙碌"]
  - tool: calendar_count
    priority: 3
    set: {counts: false}
    say: ["(忽略|不计入) {name:short} 日历", "{name:short} 日历不(算|计入)(忙碌|我的时间)"]

  - tool: calendar_disconnect
    priority: 2
    say: ["(断开|解绑|取消订阅) [我的] [{which:short}] 日历"]
