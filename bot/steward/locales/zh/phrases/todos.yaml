terms:
  todo: (待办[事项]|代办[事项]|任务|todo)
  main: (<todo>[清单|列表]|清单)
  list: "[{whose:whose}](<main>|{list:short}(清单|列表))[里面|里|上|中]"
  add: (添加|增加|新增|新建|创建|加上|加|记下|记)
  onto: (加到|加入到|加入|加进|添加到|添加进|放到|放进|放入|记到|记在|写到|写进|列入)
  item: ({which:item}|<todo>{which})
  field: "{note:no_note}|{link:no_link}|{tags:no_tags}|{steps:no_steps}"
values:
  no_note: {无: 备注}
  no_link: {无: 链接}
  no_tags: {无: 标签}
  no_steps: {无: "(所有|全部)步骤"}
  whose: {us: "(我们|咱们|大家|群里|本群|团队)[的]", me: "我[的]"}

intents:
  - tool: todo_add
    say:
      - "[给我]<add>[一](个|条|项)<todo> [{title}]"
      - "<add><todo> [{title}]"
      - "(待办[事项]|代办|任务): {title}"
      - "[(建|新建|创建|列)[一][个]]{list:short}清单: {title}"
      - "[把|将]{title}<onto><list>"
      - "[在|往|给]<list>[再](加上|添加|加入|加[一]个|加) {title}"
    unless: ["{a}(清单|列表)[里面|里|上|中](加了|加过|加上了){b}", "{a}(清单|列表){b}(吗|<what>)"]
  - tool: todo_add
    priority: 1
    say: ["记一下 [我]{when:period}(要|得){title}"]
    unless: ["{rest}提醒我[{more}]"]
  - tool: todo_add
    after: [todo_add]
    inherit: true
    priority: -2
    say: ["(再加[上][一][个]|还有|还要买) {title:short}", "[把]{title:short}也(加上|加进去|记上)"]
    unless: ["{a}(提醒|日程|吗|呢|啥|什么|哪|几|多少|就是|我|你|很)[{b}]"]
  - tool: todo_list
    say: ["<list>[都|还](有|剩|剩下)<what>", "[<show>][{whose:whose}]<main>", "<show>{whose:whose}{list:short}清单"]
  - tool: todo_list
    priority: 1
    say: ["[<show>][我][都]有(<what>|几个)清单"]
  - tool: todo_list
    set: {list: 购物}
    say: [购物清单, "[我][还](要|需要)买[点|些]<what>", "还有<what>(没|要)买"]
  - tool: todo_list
    set: {done: true}
    say: ["[<show>][我]已完成[的]<todo>"]
  - tool: todo_list
    set: {overdue: true}
    priority: 1
    say: ["[<show>][我的][已](逾期|过期)[的](<todo>|事)", "[我]有(<what>|没有)[<todo>|事][已经](逾期|过期)[了|的][<todo>]"]
  - tool: todo_list
    priority: 1
    say: ["[<show>][我的][标签|带]#{tag:word} [的]<todo>", "<show>#{tag:word}"]
  - tool: todo_show
    priority: 1
    say: ["<show><item>[的](详情|步骤|备注)", "(查看|打开|显示|看看|看一下|看下)<item>", "<item>[的]详情", "<item>有<what>步骤"]
  - tool: todo_list
    set: {page: 1}
    after: [todo_list]
    inherit: true
    say: ["[那|那么]{when:period}呢"]
  - tool: todo_change
    set: {done: true}
    say:
      - "[我][已经]买[好|到]了{which:item}"
      - "(把|将)<item>(勾掉|划掉)"
  # In "报告交了" the verb is a word of the title too. Verbatim, so that a question does not fit.
  - tool: todo_change
    set: {done: true}
    priority: -1
    verbatim: true
    say: ["{which:item}<over>"]
    only: ["{thing}<chore><over>", "{thing}(好|完)了[啦][.|!]"]
  - tool: todo_change
    priority: -1
    say: ["[把|将]{which:item}(改成|改为|换成){title}"]
    unless: ["{a}(改成|改为|换成)[{b}](点|天|周|号|月|午|晚|前|后|时|分钟|完成|清单|优先)[{c}]"]
  - tool: todo_change
    priority: 2
    say:
      - "(给|为)<item><add>[一][个]步骤 {steps}"
      - "(给|为)<item><add>[一][个|条]备注 {note}"
      - "(给|为)<item><add>[一][个]链接 {link}"
      - "(给|为)<item>(<add>|打[上])[一][个]标签 {tags:short}"
      - "<delete><item>的标签 {untag:short}"
  - tool: todo_change
    priority: 1
    say: ["{which:item}[大概|大约](需要|要花|得花|要){effort:duration}"]
  - tool: todo_change
    set: {which: it}
    priority: 2
    say:
      - "<add>[一][个]步骤 {steps}"
      - "<add>[一][个|条]备注 {note}"
      - "<add>[一][个]链接 {link}"
      - "备注: {note}"
      - "<delete>(<field>)"
      - "把(<field>)<delete>"
      - "(<add>|打[上])[一][个]标签 {tags:short}"
  - tool: todo_step_done
    priority: -2
    verbatim: true
    say: ["{which:item}[已经](<done>|好了)[.|!]"]
    unless: ["{a}?"]
  - tool: todo_step
    priority: 2
    say: ["<item>[的]第{step:word}步[已经]<done>"]
  - tool: todo_step
    priority: 2
    set: {which: it}
    say: ["第{step:word}步[已经]<done>", "(<done>|勾掉)第{step:word}步"]
  - tool: todo_step
    priority: 2
    set: {which: it, remove: true}
    say: ["<delete>第{step:word}步"]
  - tool: todo_delete
    set: {which: all}
    priority: 1
    say: ["清空[<every>]<list>"]
  - tool: todo_delete
    say:
      - "<item>[这条|这个|这项](不要了|不做了|不买了)"
      - "{which:item}[先](不用|不)(买|做)了"
