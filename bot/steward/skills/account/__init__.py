"""The person: getting in, finding their way, their settings and their data."""
