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
guest_list: 参与者：{guests}
guests: "{count} 位参与者"
and_repeats: 重复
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
every_one: 全部
i_meant: 我是说{when}

added: 📅 已添加：{line}
changed: 📅 已修改：{line}
cancelled: {one: "已取消：{events}", other: "已取消 {count} 个日程：\n{events}"}
shall_i_add: 要添加吗？{line}
shall_i_change: 要改成这样吗？{line}
shall_i_cancel: {one: "要从日历中删除吗？{events}", other: "要从日历中删除这 {count} 个日程吗？\n{events}"}
in_built_in: 已存到内置日历。
will_mail: 这会给 {guests} 发邮件。
cannot_mail: 参与者：{guests}。内置日历不能发邮件，我会给你一份邀请文件，方便转发。
guests_told: 参与者会收到邮件通知。
not_invited: "{guests} 不在参与者里，没有做任何更改。"
already_there: 日历里已经有了，没有做任何更改：{line}
read_only: "**{title}**在只读日历**{calendar}**里，没有做任何更改。请到该日历的来源处修改。"
read_only_stay: 只读日历里的日程会保留。
too_frequent: 日程每天最多重复 {limit} 次，没有做任何更改。更频繁的可以用提醒。
too_intricate: 我不确定**{title}**的其他几次该怎么调整，没有做任何更改。请告诉我完整的新规律，例如`把{title}改到每周二十点`。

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
never_synced: ⚠️ 还没能读到**{calendar}**，这里不含它的日程。

free: 你的空闲时间：
free_day: "**{day}**：{gaps}"
free_then: "{period}，你有空。"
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
ring_soon: ⏰ {left}后开始：{line}
ring_now: ⏰ 现在开始：{line}
ring_late: ⏰ 我刚才不在线，提醒晚了。已开始{left}：{line}

exported: 这是你的日历，任何日历应用都能打开。
nothing_to_export: 你的日历是空的，没有可导出的内容。
