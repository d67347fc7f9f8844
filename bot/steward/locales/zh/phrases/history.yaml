terms:
  period_ends: (天|午|晚|早|晚上|早上|周|星期|月|年|号|日|周一|周二|周三|周四|周五|周六)
  asked: (了吗|了么|了没[有]|过[了]吗|过没[有]|没[有])

intents:
  - tool: done_check
    priority: 1
    say:
      - "[我][{when:period}]{which:item}[<done>]<asked>"
      - "[我][{when:period}](有没有|是不是[已经]){which:item}[了]"
      - "[我](上次|上一次|最近一次|上回){which:item}[是][在](什么时候|啥时候|哪天|几点|几号)"
      - "[我][上次|上一次][是](什么时候|啥时候|哪天|几点){which:item}"
      - "[我][{when:period}]{which:item}[了](几|多少)次[了]"
      - "[我]{which:item}(连续|坚持)[了](几|多少)天[了]"
      - "[我](连续|坚持){which:item}(几|多少)天[了]"
  - tool: done_report
    priority: -1
    say: ["[我|我们][已经|刚|刚刚|刚才]{which:item}了"]
    unless: ["[{a}](在|该|要|不|没|别|谁|是){b}"]
  - tool: done_log
    priority: 2
    say: ["打卡: {title}"]
  - tool: habit_done
    priority: -1
    verbatim: true
    say: ["[今天][的]{which:item}[已经](<done>|打卡)[.|!]"]
    unless: ["{a}?"]
  - tool: done_streaks
    priority: 2
    say: ["[我][已经](连续|坚持)[了](几|多少)天[了]", "[<show>][我的]连续记录"]
  - tool: done_list
    priority: 1
    say: ["[我][{when:period}][都](完成|做完|做|干)了<what>[事|事情|待办|任务]", "[<show>][我][{when:period}][的]完成记录"]
  - tool: done_list
    priority: 1
    set: {shared: true}
    say: ["(我们|大家)[{when:period}][都](完成|做完)了<what>[事|待办|任务]"]
  - tool: done_forget
    priority: 2
    say: ["(<delete>|忘掉|忘记)[我的][<every>]完成记录"]
