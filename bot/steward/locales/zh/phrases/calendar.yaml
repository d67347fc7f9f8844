terms:
  want: "[我想|我要|给我|替我]"
  calendar: "[我的|{whose:ours}](日历|日程表|行事历|日程)[里|上|中]"
  plans: (日程安排|日程|安排|行程|会议|日历|行事历|活动|会)
  put: (添加|加入|加|新建|新增|创建|记|写|放)
  free: (有空|有时间|空闲|空着)
  find: (找|留|找出|留出|空出)[一下|个]
  prefer: (最好|尽量|优先)[是|在]{prefer:period}
  nag: "[并且|并]每[隔]{nag_every:duration}(催|提醒)[我][一次]"
  alert: (提醒|通知|叫)我
  meetings: (每个|每次|每场|所有)[的](会议|日程|会|开会)
  duration_ends: (小时[半]|钟头|分钟|刻钟|天|周|星期)
  item: "{which:item}"
values:
  ours: {us: "(我们|咱们|大家|群里|本群|共享)[的]"}

intents:
  - tool: calendar_create
    event: true
    say:
      - "<want>[{_:time}][帮我](安排|预约)[一下]{_}"
      - "<want>排[一下]{_:time}的{_}"
      - "<want>(安排|预约)[一下]{_} 地点[是|在]{place}"
      - "<want>(安排|预约)[一下]{_} [并]邀请{guests}"
      - "<want><put>[一][个|条](日程|行程|事件)[{_}]"
      - "[把|将]{_} [帮我|给我]<put>(到|进|入|在)<calendar> [{_}]"
    unless: ["{_}(什么|哪些|啥|吗)[{_}]", "{_}(提醒|待办|闹钟)[{_}]"]
  - tool: calendar_create
    event: true
    priority: 1
    say: ["[把|将]{_}<put>(到|进|入)[我的]{calendar:word}日历[里|上|中]"]
    unless: ["{_}(到|进|入)<calendar>", "[把]新[的](日程|事件|会议){_}"]

  - tool: calendar_list
    say:
      - "[<show>][我][的][{when:period}][的](日程安排|日程|安排|行程|日历|行事历|会议)[表|列表][是什么|有哪些|怎么样]"
      - "[<show>][我][{when:period}][全天|一天][我][都|还]有(什么|哪些|啥|没有|几个)(<plans>|事)"
  - tool: calendar_list
    say: ["[<show>]{whose:ours}[{when:period}][的](日程安排|日程|日历)"]
  - tool: calendar_list
    set: {page: 1}
    after: [calendar_list]
    inherit: true
    say: ["[那|那么]{when:period}呢"]
  - tool: calendar_list
    set: {which: next}
    say: ["[我][的]下一[个|场]<plans>[是|在][什么时候|几点|什么|哪里]"]
  - tool: calendar_list
    say: ["<item>[是|在](什么时候|几点|哪天|哪里|哪儿)[开始]"]
  - tool: calendar_list
    say: ["[我][{_day:period}](几点|什么时候)<item>"]

  - tool: calendar_change
    say:
      - "[把|将]<item>[的]地点(<move>|设为){place}"
      - "[把|将]<item>延长{extend_by:duration}"
      - "[把|将]<item>(缩短到|延长到|时长改为){length:duration}"
      - "邀请{guests}参加<item>"
      - "(取消邀请|不再邀请){uninvite}参加<item>"

  - tool: calendar_delete
    say: ["<item>(不开了|不去了|取消了)"]

  - tool: calendar_free
    say:
      - "[我][{when:period}][我](什么时候|几点|啥时候|哪些时间|哪天)<free>"
      - "[[在]{before:period}(之前|以前|前)]<find>{length:duration}[的][时间|空][{title}] [<prefer>]"
      - "[在]{when:period}<find>{length:duration}[的][时间|空][{title}] [<prefer>]"
      - "[[在]{before:period}(之前|以前|前)]<find>{length:duration}(的时间|时间|来|用来){title} [<prefer>]"
  - tool: calendar_free
    after: [calendar_free]
    inherit: true
    say: ["[那|那么]{when:period}呢"]
  - tool: calendar_hours
    say: ["[<show>]我的工作时间", "[把][我的]工作时间(设为|设置为|改为|改成|是){hours}"]

  - tool: calendar_alert
    priority: 1
    say:
      - "[在]<item>[开始](之前|前){before:duration}<alert>[{note}]"
      - "[在]<item>[开始](之前|前){before:duration}<alert> <nag>"
      - "提前{before:duration}<alert><item>"
      - "<item>提前{before:duration}<alert>"
    unless: ["[在]{_:time}(之前|前){_}"]
  - tool: calendar_alert
    priority: 2
    set: {which: all}
    say: ["[在]<meetings>[开始](之前|前|[都]提前)[{before:duration}][都]<alert>"]
  - tool: calendar_alert
    priority: 2
    set: {which: all, stop: true}
    say: ["(关闭|关掉|停止|取消)(会议|日程)提醒"]
  - tool: calendar_alert
    after: [calendar_alert]
    inherit: true
    priority: 1
    say: ["<nag>"]
  - tool: calendar_alert_stop
    priority: 1
    say: ["(取消|删除|关闭|关掉)<item>[前][的]提醒"]
    unless: ["{_}<every>{_}"]
  - tool: calendar_alarms
    priority: 3
    set: {"on": false}
    say: ["(关闭|关掉|停止|不要)(日程|会议|邀请)自带[的](提醒|闹钟)"]
  - tool: calendar_alarms
    priority: 3
    say: ["(打开|开启|恢复)(日程|会议|邀请)自带[的](提醒|闹钟)"]
  - tool: calendar_alerts
    say: ["[<show>][我的](会议|日程)提醒"]
  - tool: calendar_invitations
    say:
      - "[我][还]有(什么|哪些|没有)[会议](邀请|会议|会)[还]没[有](回复|答复|回)"
      - "[<show>][我][的][还][(没|未|待)[有](回复|答复)][的][会议]邀请[有哪些]"
  - tool: memory_save
    whole: text
    say: ["我的[工作|个人]邮箱[地址]是{address:word}"]
    only: ["{a}@{b}"]
  - tool: calendar_picture
    priority: 2
    say:
      - "<want>[<show>|看|发|画][一张|一下][我][{when:period}][的](日程图|周视图|<plans>[的](图|图片))"
      - "[把][我][{when:period}][的]<plans>(画|做|生成)(成|一张|成一张)(图|图片)"
      - "(画|用图[片](显示|看))[一下][我][{when:period}][的]<plans>"
  - tool: calendar_export
    say: ["导出<calendar>"]
