command_ask: 直接问 AI 模型
ask_what: 请把问题写在后面，比如 `{/}ask 我这周是不是太满了？`
nothing_changed: 没有做任何更改。
nothing_else: 除此之外没有做其他更改。
unconfirmed: 我无法确认是否成功，请核实一下。
unclear: 我不太确定你的意思，能换个说法吗？
unsupported: 这个我做不到。
unsupported_rest: 其余的部分我做不到。
refused: 这个我帮不上忙。
refused_rest: 其余的部分我帮不上忙。
cut: 一条回复只能写这么多。说 `接着说` 可以看后面的。
limit: 这超出了我处理一条消息的上限，所以我停下了，没有做任何更改。试试一次只说一部分。
limit_midway: |-
  我到了处理一条消息的上限，先停在这里。已完成：
  {done}
  {rest}
  说 `接着做` 我就继续。
midway: |-
  做到一半时我和 AI 模型断开了。已完成：
  {done}
  {rest}
  请过几分钟再告诉我。
the_rest: 其余的还没有做。
left: |-
  看起来还没有做的是：
  {parts}
done_privately: 一项更改，已私下向你确认

photo: 这张照片
bad_photo: 我打不开这张图片，没有做任何更改。我能读 JPEG、PNG、WebP 和 GIF，最多 {limit} 百万像素。发一张它的截图就可以。
photo_alone: 照片请和其他文件分开发，每次最多 {limit} 张。这些我还没有看。

stop_noting: 不要自动记
summary: "{day}的聊天：{text}"
summary_quoted: "{day}的聊天：\n{text}"
gist_goal: "目标：{text}"
gist_done: "已完成：{text}"
gist_open: "未完成：{text}"
gist_constraints: "限制：{text}"

plan: "**计划：{goal}**"
step_waiting: "○ {number}. {title}"
step_undone: "– {number}. 未完成：{title}"
step_done: "✓ {number}. {note}"
step_failed: "✗ {number}. 未完成：{title}。{note}"
step_unsure: "? {number}. {title}：{note}"
plan_running: 正在进行…
plan_mending: 这一步没有成功，我在想别的办法…
plan_finished: 已结束，{count} 步中完成了 {done} 步。
plan_failed: 我没法继续了，{count} 步中完成了 {done} 步。告诉我剩下的想怎么做。
plan_stopped: 已停止，{count} 步中完成了 {done} 步。
plan_reusable: 想以后再用，可以说 `保存为例程`。
stop: 停止
undo_step: 撤销第 {number} 步
stopping: 已停止。计划那条消息里写着哪些做了、哪些没做。
no_plan: 现在没有进行中的计划，不需要停止。

routine: "{title}（{count} 步）"
routines: "**你的例程**"
no_routines: 你还没有例程。等我为你完成一个计划后，说 `保存为例程` 就行。
nothing_to_save: 最近一周没有完成的计划，所以没有做任何更改。先让我做一件有好几步的事吧。
ask_routine_name: 给它起个什么名字？比如 `周五收尾`。
routine_saved: "已保存例程{line}。可以说 `运行{title}`，或者 `每周五下午4点运行{title}`。"
routine_replaced: 已替换例程{line}的步骤。
routine_scheduled: 我会按时运行{line}
routine_unscheduled: "{line}现在只在你要求时运行。"
routine_deleted: 已删除例程{title}。
routines_off: 这里关闭了例程，所以没有做任何更改。告诉我要做什么，我会重新计划。
