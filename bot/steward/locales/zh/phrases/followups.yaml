# Said of any kind of item. Each skill lists the verbs that its items have.
terms:
  item: "{which:item}"
  since: "[从]{since:period}(起|开始|以后|之后)"
  take: "[<oops>] [把|将]"
  again: "({when:time}也(要|来一个|加一个|一样)|(还有|再加[一个]){when:time})"
  make_it: "<take>[它|这个](改|换|转|变)(成|为)[一个]"
values:
  showing: {busy: (忙碌|忙), free: (空闲|有空)}
  priority: {high: (高优先级|紧急|重要), low: (低优先级|不急), normal: "(普通[优先级]|中优先级)"}

intents:
  - verb: change
    say:
      - "{when:shift}"
      - "<take><item>[的(时间|截止日期|截止时间)]<move>{when:time}"
      - "<take><item>{when:shift}"
      - "(把|将)<item>{when:time}"
      - "[把][提醒]时间<move>{when:time}"
      - "{when:time}[之]前(要|得)(交|完成|做完)"
      - "<take>[<item>](改名|重命名)(为|成|叫){title}"
      - "[把][提醒](内容|标题|名字)(改成|改为|换成){title}"
      - "<take>[<item>](设为|设成|改为|改成|标为|标记为){priority:priority}"
      - "[这个][很]{priority:priority}"
      - "<take><item>(移到|挪到)[我的]{list:short}清单"
      - "地点(是|在|<move>){place}"
      - "(开|时长[是|改成|改为]){length:duration}"
  - verb: change
    sequel: true
    say: ["每[隔]{nag_every:duration}催我[一次]"]
  - verb: change
    just_changed: true
    priority: 1
    set: {when: except weekends}
    say: ["[但是|不过]周末[就](不用|不要|除外)[提醒][了]"]
  - verb: change
    set: {nag_every: "no"}
    say: ["(别|不要|不用)[再]催[我][了]"]

  # The same again, at another time.
  - {tool: reminder_create, after: [reminder_create], inherit: true, say: ["<again>"]}
  - {tool: calendar_create, after: [calendar_create], inherit: true, say: ["<again>"]}
  - {tool: reminder_create, after: [reminder_change], set: {title: it}, say: ["<again>"]}

  # In place of the last change.
  - verb: instead
    priority: -1
    say: ["[<oops>] (我说的是|我是说|不是(这|那)个[我说的]是)<item>", "<oops> 是<item>"]
  - {verb: instead, priority: 1, set: {tool: todo_add}, say: ["<make_it>(待办[事项]|任务)"]}
  - {verb: instead, priority: 1, set: {tool: reminder_create, timed: true}, say: ["<make_it>提醒"]}
  - {verb: instead, priority: 1, set: {tool: calendar_create, timed: true}, say: ["<make_it>(日程|日历事件)"]}
  - verb: change
    say: ["<since>[的]<take><item>[都]<move>{when:time}", "<take><item><since>[都]<move>{when:time}"]
  - verb: change
    set: {scope: following}
    say: ["(以后|今后|从现在起)[的]<take><item>[都]<move>{when:time}", "<take><item>(以后|今后)[都]<move>{when:time}"]
  - verb: delete
    say: ["<since>[都]<delete><item>", "<delete><since>的<item>", "<take><item><since>[都](<delete>|不开)[了]"]
    unless: ["[{a}]点[半](以后|之后){b}"]
  - verb: change
    priority: 1
    say: ["<take><item>(标为|标记为|设为|显示为){show_as:showing}"]
  - verb: guests
    say: ["[<item>][都]有(谁|哪些人)[参加]", "[都有]谁[会|要](参加|来)[<item>]"]
  - verb: answer
    set: {answer: accept}
    say: ["接受[<item>][的][邀请]"]
  - verb: answer
    set: {answer: decline}
    say: ["(拒绝|谢绝)[<item>][的][邀请]", "<take><item>(拒了|拒掉|推掉)"]
  - verb: answer
    set: {answer: maybe}
    say: ["[<item>][先][回复|标为](待定|暂定)"]
  - verb: propose
    say: ["(建议|提议)[把][<item>]<move>{when:time}"]

  - verb: done
    say:
      - "<did_it>"
      - "<item>[也|都][已经|已](<done>|买[好|到]了|写完了)"
      - "<item>(已经|已)<chore>[好|完|过]了"
      - "[我][已经|已](<done>|勾掉|划掉) <item>"
      - "[把|将][<item>](标记|标|设)(为|成)[已]完成"
  - verb: delete
    say: ["[<oops>] <delete><item>", "<take><item><delete>[了]", "(删了|删掉|删除)"]
  - verb: stop
    say: ["(关掉|关闭|停掉|停止)<item>", "<take><item>(关掉|关了|停了|不要了)", "[算了|以后] (不用|不要|别)[再]提醒[我]了"]
  - verb: show
    say: ["<item>(是|在|定在)(什么时候|几点|哪天)[来着]", "[是]什么时候[来着]"]

  - verb: snooze
    say:
      - "[等|过]{snooze:time}再((提醒|叫)[我][一次|一下]|说)"
      - "再(等|给我|睡){snooze:duration}"
      - "(稍后|待会|待会儿|等会|等会儿|一会儿|晚点)[再]提醒[我]"
  - verb: snooze
    priority: 1
    say: ["{snooze:time}再(提醒|叫)我"]
    only: ["{when}(后|天)再(提醒|叫)我"]
  - verb: later
    say: ["[我]现在(没空|不行|不方便|在忙)", "(等会|待会|等一下|晚点|一会)[儿]再说"]
  - verb: skip
    say:
      - "跳过[下一次|下次]<item>"
      - "跳过(下一次|下次|这次|{when:period}[那次|的])"
      - "(这次|{when:period})[就](不用|不要|别)[提醒[我]]了"
      - "{when:period}[的]跳过"
  - verb: pause
    say: ["暂停<item>[(到|至|直到){pause_until:time}|{pause_until:duration}]", "<take><item>暂停[(到|直到){pause_until:time}|{pause_until:duration}]"]
  - verb: resume
    say: ["(恢复|继续)<item>"]
  - verb: alert
    sequel: true
    priority: 1
    say: ["[记得]提前{before:duration}[再|也](提醒|叫|通知)我[一次|一下]"]
