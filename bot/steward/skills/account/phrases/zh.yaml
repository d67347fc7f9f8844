terms:
  to: (设为|设置为|设成|设置成|改为|改成|改到|换成|是)
values:
  language: {en: (英文|英语), zh: (中文|汉语), auto: 自动}
  part: {date: 默认时间, morning: (上午|早上), noon: 中午, afternoon: 下午, evening: (傍晚|晚上), tonight: 今晚, end_of_day: 当天结束}

intents:
  - tool: help
    say: ["(帮助|怎么用|使用说明)", "[你](能|会|可以)[做|干](什么|啥)"]
  - tool: invite
    say: ["邀请[别人|他人|成员]"]
  - tool: settings_list
    say: ["[<show>][我的]设置"]
  - tool: settings_change
    say:
      - "[把|将][我的]时区<to>{timezone}"
      - "(设置|修改)[我的]时区[为|到][{timezone}]"
      - "(说|用|讲){language:language}[回复[我]]"
      - "[把|将]语言<to>{language:language}"
      - "(把|将){day_part:part}(设为|设置为|定为){clock:clock}"
      - "[把|设置](免打扰|勿扰)[时间|时段][<to>|为]{quiet_hours:clocks}"
  - tool: settings_change
    set: {quiet_hours: "no"}
    say: ["(关闭|取消)(免打扰|勿扰)[时间|时段]"]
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
