"""Reminders that follow a todo or an event."""
