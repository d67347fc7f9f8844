"""Connected calendars: signing in, and keeping them in step with the copy held here."""
