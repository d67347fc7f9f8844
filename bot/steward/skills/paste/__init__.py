"""Turns a pasted or forwarded notice, booking or e-mail into the events and todos in it."""
