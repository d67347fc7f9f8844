"""The weather, and the place that each person means by default."""
