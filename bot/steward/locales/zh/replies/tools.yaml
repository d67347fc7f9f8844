confirm: 确认
cancel: 取消
undo: 撤销
more: 下一页
back: 上一页
link: 🔗 {link}
numbered: "{number}. {title}"

cancelled: 好的，没有做任何更改。
undone: 已撤销。
undo_gone: 这一步已经撤销过了，或者时间太久无法撤销。
undo_too_late: 它后来又有变动，所以我保持了原样。告诉我你想怎么改吧。
did_add: 已恢复：{line}
did_change: 已改回：{line}
did_remove: 已移除：{line}
shall_i: 要这样做吗？
would_add: 添加：{line}
would_change: 改为：{line}
would_remove: 移除：{line}
shall_i_run: 要运行 `{tool}` 吗？
argument: "{name}：`{value}`"
and_more: ……还有 {count} 项

which: 你指的是哪一个？
this_one: "你指的是 **{title}** 吗？\n{line}"
no_exception: 这些里面没找到要保留的“{which}”，所以没有做任何更改。可以先让我列出来核对名称。
shall_i_each: 要对这 {count} 项都这样做吗？
would_finish: 标为完成：{line}
left_out: 这一项需要单独处理，保持原样：{line}
not_found: 没有找到“{which}”，所以没有做任何更改。可以先让我列出来核对名称。
none_at_all: 目前一项也没有，所以没有做任何更改。
gone: 这一项已经不在了，所以没有做任何更改。
full: 这样会超过 {limit} 项的上限，所以没有做任何更改。请先删掉一些。
title_too_long: 标题太长了，没有做任何更改。请控制在 {limit} 字以内。

ask_zone: 你在哪个时区？告诉我城市、时区名称，或者你那里现在几点就行。
share_location: 📍 使用我的位置
time_unreadable: 我不确定你说的是什么时间。要定在什么时候？比如 `明天下午三点`。
time_past: 这个时间已经过去了。要改到什么时候？
time_impossible: 这个日期或时间不存在。要定在什么时候？
time_contradictory: 这几个时间互相矛盾。你指的是哪一个？
time_too_often: 最快只能每分钟一次。要多久一次？
time_vague: 具体是什么时候？比如 `两小时后` 或 `周五十点`。

admins_only: 只有管理员可以这样做，所以没有做任何更改。
guest: 访客不能这样做，所以没有做任何更改。管理员可以把你设为成员。
invalid: 我没看懂其中的细节，没有做任何更改。`{/}help` 里有示例。
no_such_tool: 这个工具现在用不了，没有做任何更改。请稍后再试。
failed: 我这边出了点问题，没有做任何更改。请再试一次。
timed_out: 等得太久，我先停下了。请核对一下再试。
file_too_large: "**{name}** 超过了 {limit} MB，我处理不了。请发一个小一些的文件。"
file_unavailable: 没能下载 **{name}**。请再发一次。
file_unsent: 我没能把 **{name}** 发给你。可能是文件太大，或者我在这里没有发文件的权限。可以请 Steward 的维护者检查一下。
slices_started: 正在处理这 {count} 项，完成后告诉你。
slices_done: ✓ 处理完了，共改动 {count} 项。
slices_left: 另有 {count} 项已不存在或不能这样改，我没有动。
slices_undoing: 正在恢复，完成后告诉你。
slices_partly_undone: 能恢复的都恢复了。有些后来又改过，它们和列表里相邻的几项保持现状。
