"""The plan of a day or a week: what to do when, and its blocks on the calendar."""
