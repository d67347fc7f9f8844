"""Turns the bytes of a file that a person sent into text."""

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252")
"""What computers save English and Chinese in. With more to choose from, short files are misread."""


def decode(content: bytes) -> str:
    """Raises `UnicodeError` for what is not text."""
    import chardet

    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=max(len(content), 1))
    if not found["encoding"]:
        raise UnicodeError("not text")
    return content.decode(found["encoding"])
