"""The database, and the keys that seal what is in it."""
