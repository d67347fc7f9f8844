# The parts that dialogues are generated from, model-written. A list holds ways to say one thing.
# Items are made on Wednesday 10 March, for Friday at 3 PM, and their namesakes for the 23rd.
en:
  titles: [passport renewal, boiler service, team offsite prep, piano lesson, visa paperwork]
  new_titles: [budget review, garden work]
  kinds:
    reminder: ["remind me {when} about {title}", "set a reminder for {when}: {title}"]
    todo: ["todo: {title} by {when}"]
    event: ["schedule {title} {when}", "add {title} to my calendar {when}"]
    fact: ["remember that {title} costs {price} dollars", "note: {title} costs {price} dollars"]
  when: friday at 3pm
  later: march 23 at 11am
  follow_ups:
    new time: [make it 6pm, "no, 6pm", actually 6pm, change it to 6pm, 6pm instead]
    new day: [move it to saturday, "no, saturday", push it to saturday]
    what about: [what about 6pm, how about 6pm instead, 6pm]
    later: [push it back an hour, an hour later, postpone it by an hour]
    earlier: [30 minutes earlier, make it half an hour earlier]
    rename: ["call it {title}", "rename it to {title}", "change the title to {title}"]
    delete: [delete it, cancel it, remove that, get rid of it]
    done: [done, mark it done, "did it", "it's done"]
    priority: [make it urgent, high priority]
    length: [make it 2 hours, make it two hours long]
    show: [when is it, "what was that again?", show it]
    undo: [undo, undo that, take that back]
  thanks: [thanks, "thank you!", 👍, "great, thanks", ok]
  look_up: ["what's on my calendar on april 20?", "any reminders on april 20?", what time is it]
  others: [add tape to my list, add glue to my list]
  list: [show my todos]
  question: [remind me to buy stamps]
  ring: [remind me in 2 minutes to stretch]
zh:
  titles: [续签护照, 保养锅炉, 准备团建, 钢琴课, 整理签证材料]
  new_titles: [预算评审, 整理花园]
  kinds:
    reminder: ["{when}提醒我{title}", "提醒我{when}{title}"]
    todo: ["添加待办：{when}前{title}"]
    event: ["安排{when}{title}", "添加日程：{when}{title}"]
    fact: ["记住{title}要花{price}元", "帮我记一下{title}要花{price}元"]
  when: 周五下午三点
  later: 3月23日上午11点
  follow_ups:
    new time: [改成下午六点, 改到晚上六点吧, 不对，下午六点]
    new day: [改到周六, 挪到周六吧, 不对，是周六]
    what about: [下午六点怎么样, 要不下午六点, 下午六点]
    later: [推迟一小时, 往后推一个小时]
    earlier: [提前半小时, 提前30分钟]
    rename: ["改名为{title}", "标题改成{title}"]
    delete: [删掉它, 把它删了, 取消它, 删除这个]
    done: [完成了, 做完了, 搞定]
    priority: [设为高优先级, 标记为紧急]
    length: [时长改成两个小时, 开两个小时]
    show: [是什么时候, 什么时候来着]
    undo: [撤销, 撤销刚才的]
  thanks: [谢谢, 好的谢谢, 👍, 好的]
  look_up: [4月20日有什么安排, 4月20日有什么提醒, 现在几点]
  others: [添加待办：胶带, 添加待办：胶水]
  list: [我的待办]
  question: [提醒我买邮票]
  ring: [两分钟后提醒我拉伸]
