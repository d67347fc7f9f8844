ask_what: 要查哪项待办或提醒？
"yes": 是的，**{title}** 在{when}标记为完成。
done: "**{title}** 上一次标记完成是{when}。"
not_then: 没有，{when}没有 **{title}** 的完成记录。
unknown_then: "{when}没有叫 **{title}** 的记录。"
never: 我没有 **{title}** 的完成记录。
last: 上一次是{when}。
nearest: 最接近的记录：**{title}**，{when}标记为完成。
times: 一共 {count} 次。之前还有：{times}。
before_that: 再上一次是{times}。
streak: 🔥 已连续 {count} 天。
waiting: 清单上有：{line}
done_button: 标记完成
by: "{when}（{name}）"
heading: "{when}：**完成 {count} 项**"
line: {one: "{title} — {when}", other: "{title} — {count} 次，最近一次{when}"}
nothing: "{when}没有完成记录。"
confirm_forget: 要清除你的 {count} 条完成记录和已完成的待办吗？清除后无法恢复。
forgotten: 完成记录已清除。
nothing_to_forget: 没有任何完成记录，所以没有做任何更改。
ask_log: 你做了什么？
logged: ✓ 已记为今天完成：{title}
streak_of: "🔥 **{title}**：已连续 {count} 天"
no_streaks: 现在没有连续记录。把每天的提醒标记为完成，就会开始计数。
