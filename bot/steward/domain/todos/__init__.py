"""Todos: how they are stored, dated and shown."""
