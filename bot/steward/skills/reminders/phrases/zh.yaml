terms:
  remind: "[记得|别忘了](提醒|叫)[一下]"
  item: ({which:item}|{which}[的]提醒)
values:
  whose: {us: (我们|大家), me: 我}

intents:
  - tool: reminder_create
    say:
      - "[{_:time}][请]<remind>{whose:whose}[一下][{_}]"
      - "[{_:time}]<remind>{whose:whose}{_}[并且|并]每[隔]{nag_every:duration}(催|提醒)[我][一次]"
      - "(设置|设|添加|新建|创建|加)[一]个提醒[{_}]"
      - "(设置|添加|新建|创建)提醒[{_}]"
  - tool: reminder_list
    say: ["[<show>][我][的][<every>][{when:period}][的]提醒[列表|事项]", "[我][{when:period}]有(哪些|什么)提醒"]
  - tool: reminder_change
    say: ["[把|将]<item><move>{when:time}"]
  - tool: reminder_change
    set: {which: it}
    say: ["[不对|不|还是] [把它]<move>{when:time}", "(不对|不) [是]{when:time}"]
  - tool: reminder_change
    set: {done: true}
    say: ["<item>[已经|已]<done>"]
  - tool: reminder_change
    set: {done: true, which: it}
    say: ["[已]<done>"]
  - tool: reminder_change
    set: {skip: true}
    say: ["跳过[下一次|下次|{when:period}的]<item>"]
  - tool: reminder_change
    set: {paused: true, which: all}
    say: ["暂停([我的|<every>]提醒|<item>)[(到|至|直到){pause_until:time}]"]
  - tool: reminder_change
    set: {paused: false, which: all}
    say: ["恢复([我的|<every>]提醒|<item>)"]
  - tool: reminder_delete
    say: ["<delete>(<item>|提醒)", "(把|将)<item><delete>"]
  - tool: reminder_delete
    set: {which: all}
    say: ["<delete>[我][的]<every>提醒", "清空[我的]提醒"]
