command_briefing: 今天的日程、待办、提醒和天气
help: |-
  **简报**
  `每天早上7点半给我发简报`
  `每周五下午4点给我发每周回顾`

set_morning: 好的，简报发送时间：**{when}**。
set_evening: 好的，晚间回顾发送时间：**{when}**。
set_weekly: 好的，每周回顾发送时间：**{when}**。
add_weather: 想一并看天气的话，告诉我你的城市，比如 `把我的城市设为上海`。
too_often: 最多每小时发一次。你想什么时候收到？
preview: 现在来一份
line_morning: "**简报**：{when}"
line_evening: "**晚间回顾**：{when}"
line_weekly: "**每周回顾**：{when}"
none: 你还没有设置简报。可以试试 `每天早上7点半给我发简报`。
stop: 不再发送
stopped_morning: 简报已停止。随时发送 `{/}briefing` 仍可查看。
stopped_evening: 晚间回顾已停止。
stopped_weekly: 每周回顾已停止。
none_to_stop: 这一项没有设置过，没有做任何更改。发送 `简报设置` 可以查看已有的。

heading_morning: "**今日简报**"
heading_evening: "**晚间回顾**"
heading_weekly: "**每周回顾**"
no_events_morning: 今天没有日程。
no_events_evening: 明天没有日程。
no_events_weekly: 未来 7 天没有日程。
due: "**待办**"
reminders: "**提醒**"
done: "**已完成**"
unfinished: "**未完成**"
done_line: {one: "{title}", other: "{title} — {count} 次"}
slipped: "**推迟了的**"
was_due: "{line}（原定{day}）"
was_planned: "{line}（原计划{day}做）"
plan_morning: 规划今天
plan_evening: 规划明天
plan_weekly: 规划未来一周
undated: "**未定日期**"
nothing_left: 没有未完成的事。
weather: "**{place}天气**：{outlook}"
no_weather: 暂时查不到{place}的天气。
move_evening: 未完成的移到明天
move_weekly: 未完成的移到周一
moved: "已移动 {count} 项待办：\n{items}"
nothing_to_move: 这些已经完成或移动过了，没有做任何更改。
