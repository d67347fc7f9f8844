"""Steward: a personal assistant that a whole team can trust."""
