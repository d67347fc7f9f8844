"""Events: how they are stored, found, edited and shown."""
