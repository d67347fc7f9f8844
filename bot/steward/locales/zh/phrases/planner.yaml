terms:
  duration_ends: (小时[半]|钟头|分钟|刻钟|天|周|星期)
  plan: ([重新](规划|计划|排)[一下|下])
  arrange: ([重新](规划|计划|安排|排)[一下|下])
  keep: (留出|留|预留|保留|空出|腾出)
  each_day: (每天|每个工作日|工作日[每天])[都]
  per_week: (每周|每星期|每个星期|一周|一星期)
  lasting: "[每次{length:duration}]"
  put: (放到|放在|排到|排在|安排在|安排到)
values:
  times: {1: (一|1)次, 2: (两|二|2)次, 3: (三|3)次, 4: (四|4)次, 5: (五|5)次, 6: (六|6)次, 7: (七|7)次}
  part:
    午饭前: ((午饭|午餐)[之]前|上午|早上)
    午饭后: ((午饭|午餐|午休)[之]后|下午)
    晚上: (晚上|(下班|晚饭)[之]后)
  day: {今天: 今天, 明天: 明天, 这周: (这周|本周), 下周: 下周}
  end: {最前: "(最前[面]|第一个)", 最后: "最后[面]"}

intents:
  - tool: plan_day
    priority: 2
    say:
      - "<arrange>[我][的](一天|这一天)"
      - "<plan>[我][的]{when:period}[的](计划|工作|时间|待办|任务|日程)"
      - "<plan>[我][的]{when:period}"
      - "安排[一下|下][我][的]{when:period}[的](工作|时间|待办|任务)"
      - "安排(一下|下)[我][的]{when:period}"
      - "安排{when:day}"
      - "{when:period}[该|要]怎么(安排|排)"
      - "(做|制定|排)[一][个|份]{when:period}[的]计划"
      - "[我]{when:period}(该|应该)[先](做|干)(什么|啥)"
      - "[{when:period}](排得下|做得完)吗"
      - "重新规划"
  - tool: plan_todo
    priority: 2
    say:
      - "[{when:period}](给|为){which:item}(找|排|安排)[点|个|一下]时间"
      - "[我][{when:period}]有[没有]时间[做]{which:item}[吗]"
      - "[我]什么时候做{which:item}[好|比较好]"
  - tool: plan_clear
    priority: 3
    say: ["(<delete>|清空)[我][的][{when:period}][的]计划", "把[我][的][{when:period}][的]计划(<delete>|清空)"]
  - tool: plan_change
    priority: 2
    set: {skip: true}
    say:
      - "[今天|明天][先](不要|不排|别排|跳过){which:item}[了]"
      - "{which:item}[今天|明天][先](不排|别排|不要排|不用排)[了]"
      - "{which:item}(今天|明天)[先]不做[了]"
      - "[把|将]{which:item}从计划[里|中]<delete>"
  - tool: plan_change
    priority: 2
    say:
      - "[把|将]{which:item}(<put>|挪到|移到)({when:part}|{when:end}|{when:clock})[做]"
      - "[把|将]{which:item}<put>{when:period}[做]"
      - "{which:item}{when:part}[再]做"
      - "{when:part}[再]做{which:item}"
      - "{which:item}[大概|大约](需要|要花|要){effort:duration}"
      - "[把|将]{which:item}[也](排进去|排上|加进计划|加回来|加回去)"
  - tool: plan_change
    priority: 2
    set: {when: 最前}
    say: ["先做{which:item}", "{which:item}先做"]
  - tool: plan_change
    priority: 2
    after: [plan_day, plan_todo, plan_change]
    say: ["{which:item}{when:part}"]
  - tool: plan_change
    priority: 2
    after: [plan_day, plan_todo, plan_change]
    set: {when: 最前}
    say: ["先{which:item}"]
  - tool: plan_move
    priority: 3
    say: ["[把|将]{which:item}[的时间[段]]<move>{when:clock}", "[把|将]{which:item}的时间段<move>{when:time}"]
  - tool: habit_set
    priority: 2
    say:
      - "[我][想|要]<each_day>[{when:part}][给我|帮我]<keep>{length:duration}[的时间][给|做|用来|用于|来]{title:short}"
      - "[我][想|要]<each_day>[{when:part}](给|为){title:short}<keep>{length:duration}"
      - "[我][想|要]<per_week>[{when:part}][安排|去]{title:short}{times_a_week:times} <lasting>"
      - "[我][想|要]<per_week>[{when:part}][安排|去]{times_a_week:times}{title:short} <lasting>"
      - "{title:short}<per_week>{times_a_week:times} <lasting>"
    unless: ["[{a}](提醒|待办|记住|他|她|简报)[{b}]"]
  - tool: habit_list
    say: ["[<show>][我][的](习惯|专注时间)[列表]", "我有<what>习惯"]
  - tool: habit_delete
    priority: 2
    say: ["(<delete>|停止){which:item}[的|这个]习惯", "(不再|不用|别)[再](为|给){which:item}留时间[了]", "[以后]不再{which:item}[了]"]
