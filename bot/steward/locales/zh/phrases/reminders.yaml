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
      - "(记得|记着|记住|别忘了|别忘记){_:time}<remind>{whose:whose}[一下][{_}]"
      - "你{_:time}<remind>{whose:whose}[一下][{_}]"
      - "[{_:time}]<remind>{whose:whose}{_}[并且|并]每[隔]{nag_every:duration}(催|提醒)[我][一次]"
      - "[{_:time}]别让我忘(了|记){_}"
      - "<set><reminder> [内容是][{_}]"
      - "<set>{_:time}[的]<reminder> [内容是|提醒我|叫我][{_}]"
      - "{_} (记得|到时候|到时)[记得]提醒我[一下]"
    unless:
      - "{rest}(不用|不要|别|不必|没|没有|不)[再][记得|到时候]提醒我[一下]"
      - "{rest}(说|问|怎么|为什么){more}提醒我[一下]"
      - "{rest}提醒[我](了|过)[{more}]"
      - "{rest}提醒(事项|列表|有哪些|有什么)"
      - "提醒我的{thing}有<what>"
      - "{rest}算了"
  - tool: reminder_create
    priority: -1
    say: ["(记得|别忘了){_}"]
    only: ["(记得|别忘了)(今|明|后天|下周|周|每){rest}"]
    unless: ["{rest}(吗|么|不)", "{rest}<remind>我[{more}]"]
  - tool: reminder_create
    say: ["{_} [记得]{_:shift}<remind>我[一下]"]
  # "By Friday" names no moment, so the tool asks for one.
  - tool: reminder_create
    say: ["{when}<remind>{whose:whose}[一下]{title}"]
    only: ["{day:period}(之前|以前|前)<remind>{rest}"]
  - tool: reminder_create
    priority: 1
    set: {title: 闹钟}
    say: ["<set>{when:time}[的]闹钟", "{when:time}<set>闹钟", "<set>闹钟 {when:time}"]
  - tool: reminder_create
    priority: 1
    set: {title: 起床}
    say: ["{when:time}[记得](叫醒我|喊醒我|把我叫醒)"]
  - tool: reminder_create
    priority: 1
    set: {title: 时间到了}
    say: ["{when:time}(叫|喊)我[一声|一下]"]
  - tool: reminder_create
    set: {title: 时间到了}
    say: ["[<set>](倒计时|计时|定时){when:duration}", "<set>{when:duration}[的](倒计时|计时器)"]
  - tool: reminder_list
    priority: 1
    set: {whose: us}
    say: ["[<show>](我们|群里|本群|这个群)([的]提醒[列表]|[都|还]有<what>提醒)"]
  - tool: reminder_list
    say:
      - "{which}[的]提醒(是|在|定在|设在)(什么时候|几点|哪天)"
      - "[<show>][我][的][<every>][{when:period}][的]<reminder>[列表|事项]"
      - "[<show>][我][{when:period}][都|还](有|设了|设置了|定了)(<what>|几个|多少)<reminder>"
      - "[我][的][{when:period}][的]提醒有(哪些|什么)"
      - "[我][{when:period}](有没有提醒|有提醒吗)"
      - "[要]提醒我的(事|事情)[都]有<what>"
  - tool: reminder_list
    set: {page: 1}
    after: [reminder_list]
    inherit: true
    say: ["[那|那么]{when:period}呢"]
  - tool: reminder_change
    say: ["[把|将]<item><move>{when:time}", "[把|将]<item>{when:shift}", "(把|将){which}[的]提醒{when:time}", "[把|将]<item>(改名|重命名)(为|成|叫){title}"]
  - tool: reminder_change
    set: {which: it}
    say: ["[等|过]{snooze:time}再((提醒|叫)[我][一次|一下]|说)", "再(等|给我|睡){snooze:duration}"]
  - tool: reminder_change
    priority: 1
    set: {which: it}
    say: ["{snooze:time}再(提醒|叫)我"]
    only: ["{when}(后|天)再(提醒|叫)我"]
  - tool: reminder_change
    set: {which: it}
    whole: when
    say: ["[再]过{length:duration}"]
  - tool: reminder_not_now
    set: {which: it}
    say: ["[我]现在(没空|不行|不方便|在忙)", "(等会|待会|等一下|晚点|一会)[儿]再说"]
  - tool: reminder_change
    set: {which: it}
    say: ["[把][提醒](内容|标题|名字)(改成|改为|换成){title}", "[把][提醒]时间<move>{when:time}"]
  - tool: reminder_change
    set: {which: it}
    after: [reminder_create]
    say: ["{when:clock}"]
    only: ["{hour}(点|:)[{minute}]"]
  - tool: reminder_ahead
    set: {which: it}
    say: ["[记得]提前{by:duration}[再|也]提醒我[一次|一下]"]
  - tool: reminder_change
    set: {which: it, snooze: 10 minutes}
    say: ["(稍后|待会|待会儿|等会|等会儿|一会儿|晚点)[再]提醒[我]"]
  - tool: reminder_change
    set: {which: it, nag_every: "no"}
    say: ["(别|不要|不用)[再]催[我][了]"]
  - tool: reminder_change
    set: {which: it}
    say: ["每[隔]{nag_every:duration}催我[一次]"]
  - tool: reminder_change
    set: {which: it}
    say: ["<correction>", "<nudge>", "把它{when:time}", "{when:shift}"]
  - tool: reminder_change
    set: {done: true}
    say: ["<item>[已经|已]<done>", "{which:item}(已经|已)<chore>[好|完|过]了"]
  - tool: reminder_change
    set: {done: true}
    priority: -1
    verbatim: true
    say: ["{which:item}<over>"]
    only: ["{thing}<chore><over>"]
  - tool: reminder_change
    set: {done: true, which: it}
    say: ["<did_it>"]
  - tool: reminder_change
    set: {skip: true}
    say: ["跳过[下一次|下次|{when:period}的]<item>"]
  - tool: reminder_change
    set: {skip: true, which: it}
    say: ["跳过(下一次|下次|这次|{when:period}[那次|的])", "(这次|{when:period})[就](不用|不要|别)[提醒[我]]了", "{when:period}[的]跳过"]
  - tool: reminder_change
    set: {paused: true, which: all}
    say: ["暂停([我的|<every>]提醒|<item>)[(到|至|直到){pause_until:time}]", "暂停[我的|<every>]提醒{pause_until:duration}"]
  - tool: reminder_change
    set: {paused: false, which: all}
    say: ["恢复([我的|<every>]提醒|<item>)"]
  - tool: reminder_delete
    say: ["<delete>(<item>|提醒)", "[把|将]<item><delete>", "(关掉|关闭|停掉|停止){which}[的]<reminder>", "[把|将]{which}[的]<reminder>(关掉|关了|停了|不要了)"]
    unless: ["{rest}(会议|日程)提醒"]
  - tool: reminder_delete
    subject: which
    say: ["[{_:time}](不用|不要|别)[再]提醒我{_:item}[了]"]
  - tool: reminder_delete
    set: {which: it}
    say: ["[算了|以后] (不用|不要|别)[再]提醒[我]了", "(删了|删掉)"]
  - tool: reminder_delete
    set: {which: all}
    say: ["<delete>[我][的]<every><reminder>", "[把][我的][<every>]提醒(都|全|全部|全都)<delete>[了]", "清空[我的]提醒", "<delete>[我]{when:period}[的][<every>]提醒"]
