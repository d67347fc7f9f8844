"""Brings in files from other apps, and Steward's own export."""
