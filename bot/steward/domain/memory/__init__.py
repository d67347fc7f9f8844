"""Recall: what can be searched, and the index that finds it."""
