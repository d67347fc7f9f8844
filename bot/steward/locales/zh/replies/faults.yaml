damaged: 我为你保存的内容有 {count} 条已损坏，只好先跳过。其余的都完好，管理员的备份里也许还有。
damaged_reminder: 你有 {count} 条提醒已损坏，我读不出来，也不会响。请看一下 `{/}reminders`，把缺的重新设上。
damaged_todo: 你有 {count} 条待办已损坏，只好先跳过。请看一下 `{/}todos`，把缺的重新加上。
damaged_event: 你有 {count} 个日程已损坏，只好先跳过。请看一下 `{/}calendar`，把缺的重新加上。
damaged_profile: 你的设置已损坏，我把它重置了，模型暂时关闭。你保存的内容都还在。请看一下 `{/}settings`。
