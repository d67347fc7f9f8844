terms:
  to: (设为|设置为|设成|设置成|改为|改成|改到|改回|换成|是)
values:
  language: {en: (英文|英语), zh: (中文|汉语), auto: 自动}
  topic:
    {reminders: 提醒, todos: (待办|清单), calendar: (日程|日历), memory: (记忆|笔记), approvals: (找人|人工|审批),
     briefing: 简报, connections: "[你](连接|自己的)日历", team: (团队|协作|和大家一起), weather: 天气, imports: 导入, search: 搜索, account: "[个人]设置"}
  part: {date: 默认时间, morning: (上午|早上), noon: 中午, afternoon: 下午, evening: (傍晚|晚上), tonight: 今晚, end_of_day: 当天结束}

intents:
  - tool: help
    say: ["[{topic:topic}[功能]](帮助|怎么用|使用说明)", "(/help|帮助|怎么用) {topic:topic}", "[你][都](能|会|可以)[帮我][做|干][些|点](什么|啥)", "[你]有<what>功能", "(怎么|如何|怎样)(用|使用|设置|设|添加|加|创建){topic:topic}"]
  - tool: invite
    say: ["邀请[别人|他人|成员]"]
  - tool: group_admit
    say: ["(允许|让)(本群|全群|群里)[的][所有]人[都][能|可以](使用|用)[你]"]
  - tool: settings_list
    priority: 1
    say: ["[<show>][我的]设置", "[<show>][我][现在][的]时区[是(什么|啥|哪个|哪里|多少)]"]
  - tool: settings_change
    say:
      - "[把|将][我的]时区<to>{timezone}"
      - "(设置|修改)[我的]时区[为|到][{timezone}]"
      - "我(现在[人]在{timezone:zone}[了]|[已经|刚](到|回到|回){timezone:zone}了)"
      - "[以后][请][都][跟我|和我](说|用|讲|改用|改成|换成|换回|切换到|切换成){language:language}[(回复|回答)[我]|(跟|和)我(说|聊)[话|天]]"
      - "(用|按|改用|改成|换成){timezone:zone}时间"
      - "[把|将]语言<to>{language:language}"
      - "(把|将){day_part:part}(设为|设置为|定为){clock:clock}"
      - "[把|设置](免打扰|勿扰)[时间|时段][<to>|为]{quiet_hours:clocks}"
      - "{quiet_hours:clocks}(别|不要)打扰[我]"
  - tool: settings_change
    set: {quiet_hours: "no"}
    say: ["(关闭|关掉|取消)(免打扰|勿扰)[时间|时段|模式]", "[把](免打扰|勿扰)[模式](关掉|关了)"]
  - tool: settings_change
    set: {twelve_hour: false}
    say: ["(用|改成|换成)24小时制"]
  - tool: settings_change
    set: {twelve_hour: true}
    say: ["(用|改成|换成)12小时制"]
  - tool: settings_change
    set: {day_first: true}
    say: ["[日期]日在前"]
  - tool: settings_change
    set: {day_first: false}
    say: ["[日期]月在前"]
  - tool: settings_change
    set: {models: false}
    say: ["(关闭|关掉|停用|不要用)[大]模型"]
  - tool: settings_change
    set: {models: true}
    say: ["(开启|打开|启用)[大]模型"]
  - tool: account_export
    say: ["导出[我的][<every>]数据"]
  - tool: account_delete
    say: ["(注销|删除)[我的](账号|账户|帐号)"]
