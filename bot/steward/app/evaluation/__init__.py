"""Scores understanding on a file of cases, each run as a real conversation on scratch data."""
