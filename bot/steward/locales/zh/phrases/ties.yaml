terms:
  duration_ends: (小时[半]|钟头|分钟|刻钟|天|周|星期)
  alert: (提醒|通知|叫)我
  due: "{which:item}[的][截止|到期|截止日期]"
values:
  part:
    night_before: (前一天晚上|前一晚|头天晚上)
    morning_of: (当天|那天)(早上|早晨|上午)

intents:
  - tool: todo_remind
    priority: 2
    say:
      - "[在]<due>(之前|前)[的]{before:duration} <alert>[{title}]"
      - "<due>[前]提前{before:duration} <alert>[{title}]"
      - "[在]{which:item}(截止|到期)(之后|后){after:duration} <alert>[{title}]"
      - "[在]{which:item}(截止|到期)(时|的时候|当天|那天) <alert>[{title}]"
  - tool: calendar_remind_after
    priority: 2
    say:
      - "[在|等]{which:item}[结束|开完|完了|完](之后|以后|后)[{after:duration}] <alert>[{title}]"
      - "[在|等]{which:item}(结束|开完)[时|了] <alert>[{title}]"
      - "开完{which:item}[之后|以后|后] <alert>[{title}]"
      - "<alert>[在]{which:item}[结束|开完](之后|以后|后){title}"
    unless: ["[<alert>][在]{a:time}(之后|以后|后){b}"]
  - tool: todo_remind_part
    priority: 3
    say: ["[在]<due>[的]{part:part} <alert>[{title}]"]
  - tool: calendar_remind_part
    priority: 3
    say: ["[在]{which:item}[的]{part:part} <alert>[{title}]"]
    unless: ["[在]{a:time}[的]{b:part}{c}"]
