edit: 修改
save: 保存
title: 标题
day: 日期
clock: 时间（{zone}）
ask_day: "**{title}** 改到哪一天？点一个，或者直接告诉我时间。"
ask_clock: "**{title}**，{day}几点？"
earlier: 上一周
later: 下一周
back: 返回
same: 时间不变
