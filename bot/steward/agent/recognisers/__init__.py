"""Text in, candidates out. A recogniser sees no database and decides nothing."""
