"""Dates and numbers as exports write them."""

from datetime import date, datetime


def iso_time(text: str) -> date | datetime | None:
    """None if the text is not ISO 8601."""
    try:
        parsed = datetime.fromisoformat(text)
    except ValueError:
        return None
    return parsed.date() if len(text) <= len("2027-03-10") else parsed


def whole_number(text: str) -> int | None:
    """Spreadsheets turn 1 into 1.0, or 1,0."""
    whole, _, fraction = text.replace(",", ".").replace("\u2212", "-").partition(".")
    digits = whole.lstrip("+-")
    plain = digits.isdecimal() and len(digits) < 10 and fraction in ("", "0", "00")
    return int(digits) * (-1 if whole.startswith("-") else 1) if plain else None
