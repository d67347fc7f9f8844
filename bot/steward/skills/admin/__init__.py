"""What admins do: manage people and read the audit trail. None of it opens anyone's items."""
