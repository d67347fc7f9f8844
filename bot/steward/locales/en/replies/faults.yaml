damaged:
  one: Something that I saved for you is damaged, so I'm leaving it out. The rest is fine, and whoever runs me may have it in a backup.
  other: "{count} things that I saved for you are damaged, so I'm leaving them out. The rest is fine, and whoever runs me may have them in a backup."
damaged_reminder:
  one: One of your reminders is damaged, so I can't read it and it won't ring. Please check `{/}reminders`, and set again what's missing.
  other: "{count} of your reminders are damaged, so I can't read them and they won't ring. Please check `{/}reminders`, and set again what's missing."
damaged_todo:
  one: One of your todos is damaged, so I'm leaving it out. Please check `{/}todos`, and add again what's missing.
  other: "{count} of your todos are damaged, so I'm leaving them out. Please check `{/}todos`, and add again what's missing."
damaged_event:
  one: One of your events is damaged, so I'm leaving it out. Please check `{/}calendar`, and add again what's missing.
  other: "{count} of your events are damaged, so I'm leaving them out. Please check `{/}calendar`, and add again what's missing."
damaged_profile: Your settings were damaged, so I've started them afresh, with models off. All that you saved is still here. Please check `{/}settings`.

disk_low: My disk is nearly full, so I can't save anything new, and nothing was changed. Your reminders still ring. Please tell whoever runs me, and send this again once there's room.
disk_admin: My disk is nearly full, so I've stopped saving new things. Reminders still ring for now. Please free some space, and I'll carry on by myself.
no_backup: Today's backup failed. I'll keep trying, and the earlier ones are untouched. `steward doctor` and my log say more.

job_failed: I couldn't finish {work}, so I've set it aside. Please check on it, and tell whoever runs me if this happens again.
work: some work that I was doing for you in the background
work_briefing_show: your briefing
work_calendar_keep_in_step: syncing your calendar
work_calendar_check: checking your calendar
work_memory_index: making your memories searchable
work_plan_step: the next step of your plan
work_todo_from_message: making a todo of that message
clock_back: "🕰 My clock went back by about {length}, and now says {now}. I've set again whatever rang in that time, so some reminders may ring a second time. If that time is wrong, please check the clock of the machine that runs me."
clock_ahead: "🕰 My clock leapt ahead by about {length}, and now says {now}. Whatever was due by then has rung. If that time is wrong, please put the machine's clock right, and I'll set those reminders again."
