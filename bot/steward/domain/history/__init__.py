"""What was marked done, and when."""
