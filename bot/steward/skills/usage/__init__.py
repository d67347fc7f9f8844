"""What the models cost, and how much more may be spent."""
