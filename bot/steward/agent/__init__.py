"""A turn: from one message or press to its calls and their replies."""
