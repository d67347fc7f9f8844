noun: 习惯
command_plan: 围绕会议安排今天的待办

heading: "**你的计划**：{when}"
shall_i_add: 要放到日历上吗？
shall_i_update: 要按这个更新日历吗？
tip: 也可以先改，比如 `不要第2个` 或 `第1个放到午饭后`。
saved: ✓ 已放到日历上。遇到会议会自动让开，待办完成后会自动移除。
unchanged: 这些已经在日历上了，不需要调整。
nothing_to_plan: "{when}没有需要安排的事了。可以添加，比如 `待办：周五前写报告，2小时`。"
nothing_fits: "{when}已经排不下了。试试 `规划明天` 或 `规划本周`。"
assumed: "{names}没写用时，我按每项{length}来排。不对的话可以说 `{title}需要1小时`。"
does_not_fit: "⚠️ **{title}**（{when}到期）需要{needed}，排不下。"
fits_partly: "⚠️ **{title}**（{when}到期）需要{needed}，只排得下{placed}。"
nor_these: ⚠️ 同样到期但排不下的还有：{names}。
could_move: 要腾出时间，可以挪动{names}，或者推迟截止日期。
could_put_off: 要腾出时间，可以推迟截止日期，或者延长工作时间。
put_off: "{title}：改到{day}"
skipped: 按你说的没有排：{names}。
another_day: 留到你说的那天，规划那天时再排：{names}。
counted: "**{title}** 之前已经排过{length}，这次只排剩下的。"
nothing_left: 这样{when}就没有要安排的事了。
not_yours: "**{title}** 在共享清单上，我只规划你自己的待办。可以先把它分配给你自己。"
cleared: 已清除为{names}排的时间，待办本身不变。
nothing_to_clear: 没有可清除的计划时间，所以没有做任何更改。
partly: 先做一部分，其余以后再排：{names}。
no_room: 排不下，但还没到期：{names}。
no_habit: "{names}不是每次都排得下。"
comma: 、
and_more: "{names}和另外 {count} 项"

no_plan: 现在没有正在看的计划，所以没有做任何更改。请先说 `规划我的一天`。
past: 那段时间已经过去了。试试 `规划我的一天` 或 `规划明天`。
too_long: 一次最多能规划 {limit} 天。试试 `规划本周`。
ask_part: 放在一天里的什么时候？比如 `上午`、`午饭后` 或 `下午3点`。
habit_length: "**{title}** 是一个习惯，所以没有做任何更改。要改时长，可以说 `每天留1小时{title}`。"

pinned: 📌 你挪过的时间段我不会再动。
gave_way: ↪ 我把 **{title}** 的时间挪到了{when}。
no_new_place: ↪ **{title}** 的时间让出来了，但我没找到别的空档。
plan_again: 重新规划
plan_button: 规划今天
unfinished: 这些事之前排了时间，但还没完成：

daily: 每个工作日{length}
weekly: 每周 {count} 次，每次{length}
ask_habit: 要为什么事留时间？
assumed_length: 我按每次1小时来排。
shall_i_keep: 要留出这些时间，并且以后每周都这样吗？
kept: ✓ 已放到日历上，我会一直提前一周排好。遇到会议会自动让开。
too_many_habits: 最多能为 {limit} 个习惯留时间，所以没有做任何更改。说 `我的习惯` 可以查看。
habits: "**{count} 个习惯**"
no_habits: 还没有习惯。试试 `每周健身三次` 或 `每天留两小时深度工作`。
shall_i_stop: "不再为这些事留时间了吗？\n{items}"
stopped: 不再为{names}留时间，日历上的也已清除。
before_lunch: 午饭前
after_lunch: 午饭后
shortlist: 你的待办很多，我只看了最要紧的 {count} 项。
