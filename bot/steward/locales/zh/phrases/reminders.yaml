terms:
  remind: "[请|麻烦][你][帮我][一定|务必][要][再][记得|别忘了|不要忘了|别忘记|不要忘记](提醒|叫|通知|喊|提示)[一下]"
  set: "[给我|为我](设置|设定|设|定|订|添加|新建|创建|建|加)[一][个|条]"
  reminder: (提醒|闹钟)
  item: ({which:item}|{which}[的]提醒|{which}的闹钟)
values:
  whose: {us: (我们|大家|所有人|全员), me: 我}

intents:
  - tool: reminder_create
    say:
      - "<remind>{whose:whose}[一下][{_}]"
      - "{_:time}<remind>{whose:whose}[一下][{_}]"
      - "[{_:time}]<remind>{whose:whose}{_}[并且|并]每[隔]{nag_every:duration}(催|提醒)[我][一次]"
      - "(记着|记住){_:time}<remind>{whose:whose}[一下][{_}]"
      - "<set>提醒"
      - "<set>{_:time}[的]提醒 [内容是|提醒我|叫我][{_}]"
    unless:
      - "{rest}(不用|不要|别|不必|没|没有|不)[再][记得|到时候]提醒我[一下]"
      - "{rest}(说|问|怎么|为什么){more}提醒我[一下]"
      - "{rest}提醒[我](了|过)[{more}]"
      - "{rest}提醒(事项|列表|有哪些|有什么)"
      - "提醒我的{thing}有<what>"
      - "{rest}算了"
  - tool: reminder_create
    say: ["{_} [记得]{_:shift}<remind>我[一下]"]
  # "By Friday" names no moment, so the tool asks for one.
  - tool: reminder_create
    say: ["{when}<remind>{whose:whose}[一下]{title}"]
    only: ["{day:period}(之前|以前|前)<remind>{rest}"]
  - tool: reminder_create
    priority: 1
    set: {title: 时间到了}
    say: ["{when:time}(叫|喊)我[一声|一下]"]
  - tool: reminder_create
    set: {title: 时间到了}
    say: ["[<set>](倒计时|计时|定时){when:duration}"]
  - tool: reminder_list
    priority: 1
    set: {whose: us}
    say: ["[<show>](我们|群里|本群|这个群)([的]提醒[列表]|[都|还]有<what>提醒)"]
  - tool: reminder_list
    say:
      - "[<show>][我][的][<every>][{when:period}][的]<reminder>[列表|事项]"
      - "[<show>][我][{when:period}][都|还](有|设了|设置了|定了)(<what>|几个|多少)<reminder>"
  - tool: reminder_list
    set: {page: 1}
    after: [reminder_list]
    inherit: true
    say: ["[那|那么]{when:period}呢"]
  - tool: reminder_change
    set: {done: true}
    priority: -1
    verbatim: true
    say: ["{which:item}<over>"]
    only: ["{thing}<chore><over>"]
  - tool: reminder_delete
    say: ["<delete>提醒"]
    unless: ["{rest}(会议|日程)提醒"]
  - tool: reminder_delete
    subject: which
    say: ["[{_:time}](不用|不要|别)[再]提醒我{_:item}[了]"]
  - tool: reminder_delete
    set: {which: all}
    say: ["清空[我的]提醒"]
