"""Typed tools, and the one executor that rules, models and buttons all go through."""
