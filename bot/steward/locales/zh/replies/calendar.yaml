help: |-
  **日历**
  `安排明天下午两点预算评审`
  `周五有什么安排？`
  `把预算评审改到周五上午十点`
  `明天什么时候有空？`
  `每个会议前10分钟提醒我`
command_calendar: 查看日程
command_event: 添加日程
command_free: 查看空闲时间

line: "**{title}**，{when}"
untitled: （无标题）
called_off: "**{title}**（已取消）"
day: "**{day}**"
range: "{a}至{b}"
hours_on: "{day} {hours}"
all_day: 全天
all_day_on: "{days}全天"
spanning: "{when}："
guests: "{count} 位参与者：{names}"
host: 组织者：{name}
guests_yes: 参加：{guests}
guests_maybe: 待定：{guests}
guests_no: 不参加：{guests}
guests_open: 已邀请：{guests}
no_guests: 没有参与者。想添加的话，可以说`邀请 bo@example.org 参加这个`。
own_maybe: 你回复了待定
own_no: 已拒绝
own_open: 未回复
aside: 在“{calendar}”里
two_zones: 当地时间：{start}至{end}。
local_time: "{day} {clock}（{place}）"
and_following: 及以后各次
and_repeats: 重复
this_date_only: 仅这一次
every_date: 整个系列
repeating: 重复：{repeat}。

ask_title: 这个日程叫什么？
ask_when: "**{title}**是什么时候？例如`明天下午两点`或`周五10点到11点半`。"
ask_clock: "**{title}**几点开始？"
ask_length: 多长时间？例如`30分钟`或`两小时`。
ask_addresses: 参与者的邮箱地址是什么？
ask_new_time: 要改到什么时候？现在是：{line}
ask_scope: "**{title}**是重复日程。你指的是{day}这一次，还是全部？"
ask_calendar: 没有可写入的日历叫“{name}”。要存到哪个日历？
calendar: "{name}"
built_in: 内置日历
all_day_button: 全天
just_one: 仅这一次
following: 这次及以后
ask_scope_three: "**{title}**是重复日程。你指的是{day}这一次、这次及以后，还是全部？"
ask_end: 什么时候结束？要晚于开始时间，例如`东京时间周六晚上十点`。
none_since: 从{period}起没有**{title}**，没有做任何更改。
every_one: 全部
i_meant: 我是说{when}

added: 📅 已添加：{line}
changed: 📅 已修改：{line}
cancelled: {one: "已取消：{events}", other: "已取消 {count} 个日程：\n{events}"}
shall_i_add: 要添加吗？{line}
shall_i_change: 要改成这样吗？{line}
shall_i_cancel: {one: "要从日历中删除吗？{events}", other: "要从日历中删除这 {count} 个日程吗？\n{events}"}
shown_busy: 这段时间现在算作忙碌。
shown_free: 它现在不占用你的时间。
in_built_in: 已存到内置日历。
will_mail: 这会给 {guests} 发邮件。
cannot_mail: 参与者：{guests}。内置日历不能发邮件，我会给你一份邀请文件，方便转发。
does_not_mail: 参与者：{guests}。**{calendar}**不发邮件，我会给你一份邀请文件，方便转发。
guests_not_told: 这个日历不会给参与者发邮件，请自己告诉他们。
goes_ahead: 别人的会议只会从你的日历里去掉，其他人照常进行。
only_your_copy: 只改了你自己的这一份，会议本身没有变。
guests_told: 参与者会收到邮件通知。
not_invited: "{guests} 不在参与者里，没有做任何更改。"
already_there: 日历里已经有了，没有做任何更改：{line}
read_only: "**{title}**在只读日历**{calendar}**里，没有做任何更改。请到该日历的来源处修改。"
read_only_stay: 只读日历里的日程会保留。
too_frequent: 日程每天最多重复 {limit} 次，没有做任何更改。更频繁的可以用提醒。
too_intricate: 我不确定**{title}**的其他几次该怎么调整，没有做任何更改。请告诉我完整的新规律，例如`把{title}改到每周二十点`。

not_yours: "**{title}**是 {host} 的会议，只有对方能为大家修改。没有做任何更改。"
propose: 建议新时间
propose_at: 建议改到{when}
my_copy: 只改我这份
accept_button: 接受
maybe_button: 待定
decline_button: 拒绝
unanswered: 你还有 {count} 个邀请没回复：
answer_by_number: 可以说`接受第一个`、`拒绝第二个`或`第一个待定`。
all_answered: 没有等你回复的邀请。
tell_address: 要在参与者里找到你，我需要你的邮箱。可以说`我的邮箱是 ana@example.org`。
not_on_list: 我在**{title}**的参与者里没找到你，没有做任何更改。如果用的是别的邮箱，可以说`我的邮箱是…`。
no_invitation: "**{title}**不是发给你的邀请，不需要回复。想从日历里去掉，可以说`删掉`。"
ask_proposal: 建议改到什么时候？现在是：{line}
proposal_note: 可以改到 {when} 吗？
shall_i_accept: 要接受吗？{line}
shall_i_maybe: 要回复待定吗？{line}
shall_i_decline: 要拒绝吗？{line}
shall_i_proposal: 要建议改到{when}吗？{line}
shall_i_leave:
  one: 要拒绝吗？这是别人的会议，会照常进行，组织者会收到邮件。{events}
  other: "要拒绝这 {count} 个吗？它们是别人的会议，会照常进行，组织者会收到邮件。\n{events}"
left: {one: "已拒绝：{events}", other: "已拒绝 {count} 个会议：\n{events}"}
answered_accept: ✓ 已接受：{line}
answered_maybe: 已回复待定：{line}
answered_decline: 已拒绝：{line}
answered_proposal: 你建议的时间是{when}。在 {host} 修改之前，仍然是：{line}
one_date: 这只针对这一次。
whole_series: 适用于整个系列。
forward: 这个日历不发邮件，{host} 还不知道。请把这个文件转发给对方。
forward_note: 这个日历只会把接受、拒绝或待定发给 {host}。其余内容请转发这个文件。

clash: "{when}，与以下日程冲突："
overlaps: ⚠️ 与以下日程冲突：
ask_clash: 还没有做任何更改。仍然安排，还是换个空闲时间？
ask_clash_full: 还没有做任何更改，附近也没有空闲时间。仍然安排，还是告诉我别的时间？
anyway: 仍然安排
slot: "{when}"

agenda: "{period}的日程："
nothing_on: "{period}没有日程。"
coming_up: 接下来的日程：
nothing_coming: 接下来没有日程。想添加的话，可以说`安排明天下午两点开会`。
nothing_named: 日历里没有找到“{which}”。
none_then: "{period}没有日程，没有做任何更改。"
none_named_then: "{period}没有找到“{which}”，没有做任何更改。"
found: 日历里有：
period_too_long: 一次最多能看大约一年，请说一个短一些的时间段。
stale: ⚠️ 连不上**{calendar}**，这里用的是{age}前的副本。
stale_someones: ⚠️ 有一个日历连不上，这里用的是 {age}前的副本。
never_synced_someones: ⚠️ 有一个日历还没能读取，它的日程没有算进来。
never_synced: ⚠️ 还没能读到**{calendar}**，这里不含它的日程。

picture_meeting: 忙碌
picture_block: 计划的工作
picture_gap: 空闲
picture_optional: 标为空闲
picture_meeting_at: "{hours} {title}"
picture_block_at: "{hours} {title}（计划）"
picture_gaps: 空闲 {gaps}
picture_nothing: 没有安排
picture_one_week: 一张图只显示一周。可以说`下周的日程图`。

free: 你的空闲时间：
free_day: "**{day}**：{gaps}"
free_then: "{period}，你有空。"
partly_busy: "{period}，你有一部分时间已有安排："
busy_then: "{period}，你已有安排："
no_free_time: 那段时间没有空闲。你的工作时间是 {hours}。
no_slot: 那段时间没有连续{length}的空闲。
longest_gap: 最长的空档是 {gap}。
try_wider: 可以试试缩短时长，或者多给几天。
slots: 这些时段有{length}的空闲：
slots_not_preferred: 你希望的时间（{prefer}）排不下{length}。这些时段有空：
tap_to_book: 点一个时间即可安排。
period_over: 那段时间已经过去了。可以问`明天什么时候有空？`
hours_are: 你的工作时间是 {hours}。想修改可以说`把工作时间设为8点到16点`。
hours_set: 工作时间已设为 {hours}，我会在这段时间里找空闲。
ask_hours: 从几点到几点？例如`8点到16点`。

alert_set: "⏰ 我会提前{lead}提醒你：{line}\n也就是{at}。日程变动时，提醒会跟着变。"
alert_set_all: ⏰ 每个会议开始前{lead}我都会提醒你。想停止可以说`关闭会议提醒`。
alert_nags: 之后每{every}催你一次，直到你点“完成”，最多 {most} 次。
alert_line: ⏰ 提前{lead}：{line}
alert_line_all: ⏰ 每个会议前{lead}
no_alerts: 你没有日程提醒。可以说`每个会议前10分钟提醒我`。
no_such_alert: 没有这个提醒，没有做任何更改。
alert_is_general: 这个日程没有单独的提醒，没有做任何更改。想停止每个会议前的提醒，可以说`关闭会议提醒`。
alert_stopped: 好的，这个日程不再提前提醒。
alerts_stopped: 好的，不再在每个会议前提醒。
alert_limits: 日程提醒最多 {most} 个，最多提前 {days} 天，没有做任何更改。
already_started: 这个日程已经开始了，没有做任何更改：{line}
stop_alerts: 不再提醒
stop_alarms: 关闭日程自带提醒
alarms_off: 好的，导入的日程自带的提醒不会再响。想恢复可以说`打开日程自带提醒`。
alarms_on: ⏰ 导入的日程自带的提醒会响。想关闭可以说`关闭日程自带提醒`。
ring_soon: ⏰ {left}后开始：{line}
ring_now: ⏰ 现在开始：{line}
ring_late: ⏰ 我刚才不在线，提醒晚了。已开始{left}：{line}

exported: 这是你的日历，任何日历应用都能打开。
nothing_to_export: 你的日历是空的，没有可导出的内容。
