command_remind: 设置提醒：/remind 明天下午三点 开会
command_reminders: 查看提醒
help: |-
  **提醒**
  `明天下午三点提醒我开会`
  `每个工作日九点提醒我喝水`
  `我的提醒`

ask_title: 要提醒你什么？
snooze_it: 推迟：{title}
ask_when: 什么时候提醒你“{title}”？
ask_new_time: "**{title}**要改到什么时候？"
ask_nag: 多久催你一次？比如 `十分钟`。
ask_pause: 暂停到什么时候？比如 `周一`。
set: 好的，{when}，我会提醒你：**{title}**
set_for_us: 好的，{when}，我会在{space}提醒大家：**{title}**
changed: 已改到{when}：**{title}**
moved_once: "⏰ 仅这一次，**{title}** 改到{when}提醒，其余照旧。"
renamed: 已改名：{line}
nag_set: "**{title}**到点后，我每{every}催你一次，直到你点“完成”，最多 {count} 次。"
nag_stopped: 好的，**{title}**不再催了。
will_nag: 之后每{every}催你一次，直到你点“完成”，最多 {count} 次。
i_meant: 我是说{when}

heading: "**{count} 个提醒**"
none: 还没有提醒。试试 `十分钟后提醒我喝水`。
none_named: 没有关于“{which}”的提醒。`我的提醒` 可以列出全部。
none_then: 那段时间没有提醒。
line: "{title} — {when}"
line_snoozed: "{title} — 已推迟到{when}"
line_paused: "{title} — 暂停到{when}"
line_waiting: "{title} — {when} 到期，尚未完成"

ring: ⏰ **{title}**
late: 抱歉来晚了，原定时间是{when}。
late_repeats: 抱歉来晚了，原定时间是{when}，之后还错过了 {count} 次。
by_number: 可以按序号回复，比如 `完成1` 或 `把第2个推迟一小时`。
nag: ⏰ 还没完成：**{title}**
last_nag: ⏰ 最后一次提醒：**{title}**。之后我就不催了。
undeliverable: 我没能把你的提醒发到群里，所以发给你：**{title}**。把我重新加进群，就会继续在那里提醒。
unreached: 你给 {name} 设的提醒没能送达。对方需要先和我私聊，或者解除对我的屏蔽。
ring_from: ⏰ 来自 {name}：**{title}**
from: 来自 {name}
maker_gone: 设置这个提醒的人已经没有权限了。除非有人接手，这是最后一次。
adopt_button: 继续提醒
adopted: "**{title}** 会继续：{when}。"
in_short: 20 分钟后
in_hour: 1 小时后
in_day: 明天
as_todo: 加到待办
done_button: 完成
snooze_short: 推迟 10 分钟
snooze_hour: 推迟 1 小时
snooze_day: 推迟到明天

done: ✓ 已完成：{title}
done_for_now: ✓ 已完成：{title}。下一次是{when}。
snoozed: 已推迟到{when}：**{title}**
skipped:
  one: "**{title}**会跳过{skipped} 那一次。下一次是{when}。"
  other: "**{title}**从{skipped} 起跳过 {count} 次。下一次是{when}。"
skipped_last: "**{title}**将跳过{skipped}，那也是最后一次。"
not_a_series: "**{title}**不是重复提醒，没有做任何更改。我可以改时间或者删除它。"
nothing_to_skip: "**{title}**在那段时间不会提醒，没有做任何更改。"
too_many_skips: 要跳过的次数太多，没有做任何更改。试试 `暂停提醒到周一`。
paused:
  one: "**{title}**已暂停到{when}。"
  other: "{count} 个提醒已暂停到{when}。一次性的提醒会在那之后补上。"
nothing_to_pause: 在那之前没有提醒，所以没有做任何更改。
resumed: {one: "**{title}**已恢复。", other: "{count} 个提醒已恢复。"}
none_paused: 没有暂停中的提醒，所以没有做任何更改。
confirm_delete: "要删除这 {count} 个提醒吗？\n{items}"
confirm_onward: "从那时起停掉这 {count} 条提醒吗？\n{items}"
confirm_off: "要取消这 {count} 个提醒在那段时间的安排吗？重复的提醒之后会继续。\n{items}"
none_to_cancel: 那段时间没有这样的提醒，所以没有做任何更改。
deleted: {one: "已删除提醒：**{title}**", other: "已删除 {count} 个提醒。"}
not_yours: 群里的提醒只有创建者或管理员能改，所以没有做任何更改。
