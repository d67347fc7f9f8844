"""The stored reminder."""
