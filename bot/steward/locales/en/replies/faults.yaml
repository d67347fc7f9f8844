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
