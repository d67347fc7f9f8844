# How things are named: see docs/language.md.
both: "[这|那]两(个|条|项)[都]"
them: (它们|他们|这些|那些|(这|那)几(个|条|项))[都|全部|全都]
other: 另[外]一(个|条|项)
others: (剩下|其余|其他|其它|别)的[都|全部]
and: (,|和|跟|与|还有|以及)
exceptions:
  - "除了{but}(其他|其余|别)[的][{kept}]"
  - "除了{but}(以外|之外|外|,)[的][{kept}]"
  - "[{kept}][,]除了{but}[以外|之外]"
afterthoughts: ["{but}(除外|留着|保留|不动)"]
runs: ["前{first}(个|条|项|件)", "[最]后{last}(个|条|项|件)", "[第]{from}(-|到|至)[第]{to}[个|条|项|件]"]
counts: {两: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10}

# Taken off the ends of the words. `say` is for either end.
marks:
  - {before: (我|的|关于|刚才|(这|那)(个|条|项|场)), after: (的|(这|那)(个|条|项|场))}
  - {before: (所有|全部|其他|其余|剩下|剩余|每(个|场)), after: (全部|全都|都|的事|事情), set: {many: true}}
  - {say: "[已](过期|逾期)", set: {overdue: true}}
  - {before: "(下[一](个|场|次)|接下来)", set: {next: true, scope: one}}
  - {before: (我们|咱们|群里|本群), set: {whose: us}}
  - {say: "[仅|只](这[一]次|本次)", set: {scope: one}}
  - {before: "(以后|今后|之后)[所有]", set: {scope: following}}
  - {say: (整个系列|每一次), set: {scope: all}}
  - {say: (提醒|闹钟), set: {noun: reminder}}
  - {say: "(待办|代办)[事项]|任务", set: {noun: todo}}
  - {say: (会议|日程|安排|活动|行程|事件|预约|约会), set: {noun: event}}
  - {after: 会, set: {noun: event}}
  - {say: (记忆|笔记), set: {noun: fact}}
  - {say: (文档|文件), set: {noun: document}}
containers:
  - {say: "[从]{when}(起|开始|以后|之后)[的]{name}", set: {scope: following}}
  - {say: "(日历|日程表)(里|上|中)[的][{name}]", set: {noun: event}}
  - {say: "[待办](清单|列表)(里|上|中)[的][{name}]", set: {noun: todo}}
  - {say: "{list}清单(里|上|中)[的][{name}]", set: {noun: todo}}
