help: "**导入**\n`{/}import` · 也可以直接粘贴清单、通知或邮件"
guide: |-
  把文件发给我就行。我会先给你看里面有什么，你确认后才导入。
  • **Todoist**：项目的 CSV，或备份压缩包
  • **滴答清单（TickTick）**：备份的 CSV
  • **Google**：Tasks.json，或 Takeout、日历导出的压缩包
  • **日历和苹果提醒事项**：.ics
  • **生日**：通讯录的 .vcf
  • **todo.txt** 或 Markdown 清单（清单也可以直接粘贴）
  • **另一个 Steward**：`导出我的数据`得到的文件

file: "**{name}**"
pasted: 这份清单
shall_i: 要从{name}导入 {what}吗？
imported: "{icon} 已从{name}导入 {what}。"
started: 正在从{name}导入 {what}，完成后告诉你。
stopped: 导入{name}时中途出了问题。{total} 项里已导入 {done} 项，其余还没有。
carry_on: 继续
undone: 已撤销，收回了从{name}导入的 {what}。
undoing: 正在收回从{name}导入的内容，完成后告诉你。
undo_stopped: 撤销{name}时出了问题，还有一部分留着。
undo_kept: 有 {count} 个日程后来又改过，我没有动。
will_replace: 这会替换你已有的 {count} 个不同版本的日程。
shall_i_cancel: "{name}是一份取消通知。要从日历中去掉吗？\n{events}"
will_cancel: "同时会取消：\n{events}"
cancelled: "已取消：\n{events}"
changes_nothing: 我看过{name}了，没有做任何更改。
with_settings: 你在这里还没设过的设置（如时区、免打扰时段）也会一并导入。
known: 另有 {count} 项你已经有了：{titles}
all_known: "{name}里能导入的你都已经有了，没有做任何更改。"
all_on_calendar: "{name}里的日程都已在日历里，没有做任何更改。"
nothing_in_it: "{name}里没有可导入的日程、待办或生日，没有做任何更改。"
as_document: 存为文档
show_all: 列出跳过的内容
report: 这是每一条被跳过或改动的内容，以及原因。

count_todo: "{number} 条待办"
count_event: "{number} 个日程"
count_reminder: "{number} 个提醒"
count_fact: "{number} 条记忆"
count_document: "{number} 份文档"
count_other: "{number} 项其他内容"
your_settings: 你的设置
comma: 、
both: "{first}和 {last}"

birthday: "{name}的生日"
note_deadline: 最后期限：{value}
note_odd_date: 截止：{value}
note_odd_priority: 优先级：{value}
note_odd_length: 用时：{value}
note_odd_repeat: 重复：{value}

title: "**{title}**"
at_line: "{title}（第 {line} 行）"
line: 第 {line} 行
a_row: 一条记录
more_rows: ……另有 {count} 条被跳过或改动。
row_known: 已跳过{row}：你已经有了。
row_twice: 已跳过{row}：它出现了两次。
row_no_title: 已跳过{row}：没有标题。
row_long_title: 已跳过{row}：标题超过 2,000 个字符。
row_done_long_ago: 已跳过{row}：两周前就已完成。
row_cancelled: 已跳过{row}：已取消。
row_deleted: 已跳过{row}：已删除。
row_damaged: 已跳过{row}：我读不懂它。
row_extra_cells: 已跳过{row}：单元格比表头多，是不是少了引号？
row_not_a_task: 已跳过{row}：它不是任务，也不是任务的备注。
row_odd_type: 已跳过{row}：它的类型是“{value}”，不是 task、section 或 note。
row_no_checkbox: 已跳过{row}：没有复选框。
row_odd_status: 已跳过{row}：我不认识状态“{value}”。
row_no_birthday: 已跳过{row}：没有生日。
row_odd_birthday: 已跳过{row}：我读不懂生日“{value}”。
row_other_file: 已跳过{row}：这种文件我不能导入。
row_bad_file: "{row}我没能读完。单独发给我就能看到原因。"
row_stays_behind: 已跳过{row}：它不能在服务器之间迁移，请在这里重新设置。
row_event_broken: 已跳过{row}：日期或重复规则缺失或有误。
row_event_too_frequent: 已跳过{row}：重复得太频繁。
row_event_same_id: 已跳过{row}：文件里另一个日程用了同一个 ID。
row_event_older: "跳过了{row}：你已有更新的版本。"
row_event_other_organiser: "跳过了{row}：发件人不是它的组织者。"
row_event_intricate: "跳过了{row}：我不确定指的是哪一次。想去掉某一次，请告诉我日期并说`取消`。"
row_event_not_held: "{row}已取消，也不在你的日历里。"
row_event_connected: "{row}已被修改或取消，但它在**{value}**里，文件不会改动那个日历。请用那个日历的应用打开文件，或者让我改期或取消。"
row_event_answer: "跳过了{row}：这是参与者的回复，不是邀请。"
row_odd_date: "{row}没有设截止日期：我读不懂“{value}”，已写进备注。"
row_odd_priority: "{row}没有设优先级：我读不懂“{value}”，已写进备注。"
row_odd_length: "{row}没有设用时：我读不懂“{value}”，已写进备注。"
row_odd_repeat: "{row}没有设重复：我不支持“{value}”，已写进备注。"
row_long_note: "{row}的备注只保留了前 {value} 个字符。"
row_unknown_zone: 文件没有定义时区 {value}，这些时间按你的当地时间处理。

file_unknown: "我认不出**{name}**里的内容，没有做任何更改。我能导入 Todoist、滴答清单、Google Tasks 和 Steward 的文件，以及日历和通讯录。详见 `{/}import`。"
file_empty: "**{name}**是空的，没有做任何更改。请重新导出或保存。"
file_not_text: "**{name}**不是我能解码的文本，没有做任何更改。请重新导出。"
file_damaged: "**{name}**已损坏，没有做任何更改。请重新导出。"
file_broken_line: "**{name}**在第 {line} 行有误或被截断，没有做任何更改。请重新导出。"
file_encrypted: "**{name}**有密码，没有做任何更改。请解压后把里面的文件发给我。"
file_newer: "**{name}**来自更新版本的 Steward，没有做任何更改。请让管理员先升级。"
file_too_many_rows: "**{name}**超过 {limit} 行，没有做任何更改。请分成几份发送。"
file_archive_too_large: "**{name}**解压后超过 {limit} MB 或 {files} 个文件，没有做任何更改。请把里面的文件逐个发给我。"
file_calendar_too_large: "**{name}**超出了上限（10 MB，或每年 50 万次）。请导出短一些的时间段。"
file_calendar_not_utf8: "**{name}**不是 UTF-8 文本，而日历文件必须是。请重新导出，或另存为 UTF-8。"
file_calendar_not_calendar: "**{name}**里没有日历。请重新导出为 iCalendar（.ics）。"
