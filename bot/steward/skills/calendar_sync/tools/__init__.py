"""The tools that connect and manage calendars."""
