"""Reaching a channel's lists, calendar, reminders and facts from wherever a member is."""
