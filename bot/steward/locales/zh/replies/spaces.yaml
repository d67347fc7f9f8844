this_channel: 本群
unnamed: 你的群
not_a_member: 这属于一个你现在不在的群，所以没有做任何更改。
unknown: 我不知道你有叫“{name}”的群，所以没有做任何更改。在那里 @ 我一次，我就知道了。
same_name: 你有不止一个群叫“{name}”，所以没有做任何更改。请到你指的那个群里告诉我。
other_channel: 这属于另一个群，所以没有做任何更改。请到那个群里或私聊告诉我。
ask: 是哪个群的？
ask_once: 你指的是哪个群的？我会记住。
or_name: 如果是别的群，请带上群名再说一遍。
button: "{name}"
list: "你在这些群里共享清单、日历、提醒和记忆：\n{spaces}\n在这里说“我们的”或群名就行：`查看{first}的清单`。"
none: 我们还没有共同的群。把我拉进群，再 @ 我一次就行。
chosen_list: 以后“我们的清单”就是{space}的那个。
chosen_named_list: 以后“我们的{name}清单”就是{space}的那个。
chosen_calendar: 以后“我们的日历”就是{space}的那个。
on_calendar: 已放在{space}的日历上，每位成员的日程里都能看到。
alert_rings_there: 这是共享日程，所以会在{space}里提醒。
from_space: 来自{space}。
calendar_agenda: "{space}在{period}的日程："
calendar_already_there: "{space}的日历里已经有了，没有做任何更改：{line}"
calendar_shall_i_cancel:
  one: "要为{space}的所有人删除这个日程吗？{events}"
  other: "要为{space}的所有人删除这 {count} 个日程吗？\n{events}"
calendar_nothing_on: "{space}的日历上没有安排：{period}。"
calendar_nothing_coming: "{space}的日历上接下来没有安排。可以试试 `把周五上午10点修水管加到我们的日历`。"
assigned_stays: "**{title}** 已经分配出去了，所以没有移动。分配的人可以先说 `取消分配{title}`。"
share_button: 分享给{space}
only_yours: 分享之前，只有你能看到。
