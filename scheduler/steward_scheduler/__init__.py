"""The clock that wakes for due rows and upkeep."""
