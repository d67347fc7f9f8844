"""What people do for one another: assignments, reminders, meetings and channel digests."""
