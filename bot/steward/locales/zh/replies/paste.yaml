shall_i: 要添加这 {count} 项吗？
event: "{number}. 📅 {line}"
todo: "{number}. ☐ {line}"
remove: 去掉 {n}
added: 已添加：
known: 你已经有了：{line}
past: 已经过去，没有列入：{text}
unsure: 拿不准是否照常或在什么时候，没有列入：“{text}”
too_many: 我一次最多处理 {limit} 项，其余的请另外粘贴。
nothing: 里面没有找到接下来的日程或截止日期，没有做任何更改。
nothing_new: 里面没有新内容，没有做任何更改。
note_button: 存为笔记
remind_button: 只提醒我这件事
shall_i_change: 要做这 {count} 项更改吗？
moved: "{number}. 📅 {line}（原为{was}）"
changed: 已完成：
for_everyone: "{space}的所有人都能看到。"
