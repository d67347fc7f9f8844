"""Reminders: once or repeating, for a person or a channel."""
