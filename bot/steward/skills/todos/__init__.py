"""Todos on named lists, for a person or a channel."""
