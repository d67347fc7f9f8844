"""What a reaction to a message does."""
