"""The team's tools, a file for each subject."""
