"""Briefings and reviews: Steward speaks first, when asked to."""
