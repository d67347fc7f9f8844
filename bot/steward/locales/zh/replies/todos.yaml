command_todo: 添加待办：/todo 周五前报税，高优先级
command_todos: 查看待办
help: |-
  **待办**
  `添加待办：周五前交周报，高优先级`
  `把牛奶、鸡蛋和面包加到购物清单`
  `我的待办`
  `交周报完成了`
  `规划我的一天`
  `每天留两小时深度工作`
  `我这周完成了什么`

your_main: 你的待办
your_named: 你的{name}清单
our_main: "{space}的待办"
our_named: "{space}的{name}清单"

ask_title: 要往{place}里加什么？
ask_due: "**{title}** 什么时候到期？"
added: 已加到{place}：**{title}**{details}
added_several: "已把 {count} 项加到{place}：\n{items}"
changed: 已修改：**{title}**{details}
moved: 已移到{place}：**{title}**{details}
reopened: 已放回清单：**{title}**{details}
already_there: "{place}里已经有了：**{title}**{details}"
already_there_changed: "{place}里已经有了，我补上了新的信息：**{title}**{details}"
ask_effort: 要花多长时间？比如 `45分钟` 或 `2小时`，最多 {limit} 小时。
ask_repeat: "**{title}** 多久重复一次？比如 `每30天`。"
ask_step: 是 **{title}** 的哪一步？
no_steps: "**{title}** 还没有步骤。说 `加一个步骤：…` 就能添加。"
no_such_tag: "**{title}** 没有 #{tag} 这个标签，所以没有做任何更改。"
not_paused: "**{title}** 没有暂停，所以没有做任何更改。"
too_many_tags: 一项待办最多能有 {limit} 个标签，所以没有做任何更改。
tag_too_long: 标签最多 {limit} 个字，所以没有做任何更改。
too_many_steps: 一项待办最多能有 {limit} 个步骤，所以没有做任何更改。可以把它拆成两项。
note_too_long: 待办的备注最多 {limit} 个字，所以没有做任何更改。
too_many: 一次最多能加 {limit} 项，所以没有做任何更改。请分几次发给我。
name_too_long: 清单名最多 {limit} 个字，所以没有做任何更改。

heading: "{place}：**{count} 项**"
heading_done: "{place}最近完成了 **{count} 项**"
heading_overdue: "{place}里有 **{count} 项**已逾期"
heading_tag: "标签 #{tag}：**{count} 项**"
other_lists: 其他清单：{lists}
undated: 另有 {count} 项没有截止日期。
all_button: 查看全部
none: "{place}是空的。"
none_when: "{place}里，那段时间没有到期的事。"
none_has: "{place}里没有“{words}”。"
none_tag: "{place}里没有带 #{tag} 标签的事。"
none_overdue: "{place}里没有逾期的事。"
none_done: "{place}里最近没有完成的事。"
due: "{when}到期"
overdue: 已逾期，原定{when}
assigned_to: 由 {name} 负责
assigned_by: 来自 {name}
repeats: 重复
repeats_after_done: 完成{every}后再次到期
unit_minutes: "{count}分钟"
unit_hours: "{count}小时"
unit_days: "{count}天"
unit_weeks: "{count}周"
unit_months: "{count}个月"
unit_years: "{count}年"
paused: 已暂停
paused_until: 暂停到{when}
effort_hours: "{hours}小时"
effort_minutes: "{minutes}分钟"
effort_both: "{hours}小时{minutes}分钟"
steps_done: 步骤 {done}/{count}
note: 📝 {note}
done_on: ✓ {when}已完成
priority_high: 高优先级
priority_low: 低优先级
tick_button: ✓ {number} {title}

falls_due: 📌 **{title}** {when}到期。
done_button: 完成
tomorrow_button: 改到明天

done: ✓ 已完成：{title}
done_by: ✓ {name} 已完成：{title}
done_for_now: ✓ 已完成：{title}。下一次{when}到期。
already_done: "**{title}** 之前已经完成了。"
already_empty: "{place}是空的，所以没有做任何更改。"
confirm_delete: "要删除这 {count} 项待办吗？\n{items}"
deleted: {one: "已删除待办：**{title}**", other: "已删除 {count} 项待办。"}
confirm_take_off: "要从{place}里去掉这 {count} 项吗？\n{items}"
taken_off: {one: "已从{place}里去掉：**{title}**", other: "已从{place}里去掉 {count} 项。"}

was_called: 原来叫“{title}”。
still_open: 好，它还在清单上：**{title}**
as_it_was: 它本来就是这样。
gone_due: 现在没有截止日期了。
gone_repeats: 不再重复。
gone_effort: 用时已去掉。
gone_steps: 步骤已清空。
gone_note: 备注已删除。
gone_link: 链接已删除。
gone_tags: 已去掉标签 {tags}。
gone_priority: 现在是普通优先级。
gone_pause: 已不再暂停。
