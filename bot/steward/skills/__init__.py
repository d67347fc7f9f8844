"""A folder for each subject. Its `skill.py` holds `SKILL`, which the wiring finds by itself."""
