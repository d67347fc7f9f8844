"""The calendar's tools."""
