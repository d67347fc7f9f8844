# The button that offers a reading, by its tool. Its subject follows.
other: 就这样办
done: ✓ 完成
reminder_create: 设个提醒
reminder_change: 修改提醒
reminder_delete: 删除提醒
reminder_list: 查看提醒
todo_add: 添加待办
todo_change: 修改待办
todo_delete: 删除待办
todo_list: 查看待办
calendar_create: 加到日历
calendar_create_ours: 加到我们的日历
todo_add_ours: 加到我们的清单
calendar_change: 修改日程
calendar_delete: 取消日程
calendar_list: 查看日程
calendar_free: 查看空闲时间
memory_save: 记住
memory_search: 查找记忆
done_list: 查看已完成的事
weather: 查看天气
help: 看看你能做什么
plan_day: 安排今天
search_all: 搜索

# Under a jotting's receipt.
as_reminder_create: 改成提醒
as_todo_add: 改成待办
as_calendar_create: 改成日程

# What an item is, where items of several kinds are listed together.
noun_reminder: 提醒
noun_todo: 待办
noun_event: 日程
noun_fact: 记忆
noun_document: 文档
noun_other: 项目
