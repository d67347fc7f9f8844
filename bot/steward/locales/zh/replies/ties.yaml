follows: 🔗 它会跟着这一项变动：{line}
todo_title: 截止提醒：{title}
event_title: 跟进：{title}
coming_title: 快到了：{title}
back: ↪ 提醒 **{title}** 又设上了，时间是{when}。
followed: ↪ 提醒 **{title}** 也跟着改到了{when}。
withdrawn: ↪ 提醒 **{title}** 没有可跟随的事了，已一并取消。
no_due_date: "**{title}** 没有截止日期，所以没有设置提醒。请先给它一个，比如 `把{title}改到周五`。"
paused: "**{title}** 已暂停，所以没有设置提醒。说 `恢复{title}` 可以继续。"
passed: 那个时间已经过了，所以没有设置提醒。我是按这一项算的：{line}
too_many: 最多能有 {limit} 个跟随其他事项的提醒，所以没有设置。请给它一个具体时间。
too_far: 最多只能提前或延后一年，所以没有设置提醒。
