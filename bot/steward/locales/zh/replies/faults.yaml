damaged: 我为你保存的内容有 {count} 条已损坏，只好先跳过。其余的都完好，管理员的备份里也许还有。
damaged_reminder: 你有 {count} 条提醒已损坏，我读不出来，也不会响。请看一下 `{/}reminders`，把缺的重新设上。
damaged_todo: 你有 {count} 条待办已损坏，只好先跳过。请看一下 `{/}todos`，把缺的重新加上。
damaged_event: 你有 {count} 个日程已损坏，只好先跳过。请看一下 `{/}calendar`，把缺的重新加上。
damaged_profile: 你的设置已损坏，我把它重置了，模型暂时关闭。你保存的内容都还在。请看一下 `{/}settings`。

disk_low: 我的磁盘快满了，存不下新内容，这次什么都没改。你的提醒照常会响。请告诉管理员，腾出空间后再发一次。
disk_admin: 我的磁盘快满了，已暂停保存新内容，提醒暂时照常会响。请腾出一些空间，我会自动恢复。
no_backup: 今天的备份失败了。我会继续重试，之前的备份都还在。详情请看 `steward doctor` 和日志。

job_failed: 我没能完成{work}，只好先搁置。请检查一下，如果再出现请告诉管理员。
work: 在后台为你做的一项工作
work_briefing_show: 你的简报
work_calendar_keep_in_step: 日历同步
work_calendar_check: 日历检查
work_memory_index: 记忆的索引
work_plan_step: 计划的下一步
work_todo_from_message: 把那条消息转成待办
clock_back: "🕰 我的时钟往回跳了大约 {length}，现在显示{now}。这段时间里响过的提醒我都重新设好了，有些可能会再响一次。如果这个时间不对，请检查一下运行我的那台机器的时钟。"
clock_ahead: "🕰 我的时钟往前跳了大约 {length}，现在显示{now}。到这个时间为止的提醒都已经响了。如果这个时间不对，请把机器的时钟调准，我会重新设好这些提醒。"
