"""Chooses a file's reader, applies the limits, and tidies the text."""

from collections.abc import Iterable
from pathlib import PurePath

from steward.contracts.documents import MOST_BYTES, MOST_CHARACTERS, SUFFIXES, Page, Unreadable
from steward.contracts.encoding import decode


def read_document(name: str, content: bytes) -> list[Page]:
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise Unreadable("unsupported")
    if len(content) > MOST_BYTES:
        raise Unreadable("too_large")
    if not content:
        raise Unreadable("empty")
    if suffix == ".doc":
        raise Unreadable("old_word")

    pages, length = [], 0
    try:
        for page in _pages(suffix, content):
            if (length := length + len(page.text)) > MOST_CHARACTERS:
                raise Unreadable("too_long")
            if page.text.strip():
                lines = (" ".join(line.split()) for line in page.text.splitlines())
                # A table's empty row is nothing but its dividers.
                text = "\n".join(line if line.strip("| ") else "" for line in lines)
                pages.append(Page(number=page.number, text=text))
    except Unreadable:
        raise
    except Exception:  # A broken file can make the parsers raise anything, with its text inside.
        raise Unreadable("damaged") from None
    if not pages:
        raise Unreadable("scanned" if suffix == ".pdf" else "empty")
    return pages


def _pages(suffix: str, content: bytes) -> Iterable[Page]:
    if suffix == ".pdf":
        from steward_integrations.documents import pdf

        return pdf.pages(content)
    if suffix == ".docx":
        from steward_integrations.documents import word

        return word.pages(content)
    try:
        return [Page(number=None, text=decode(content))]
    except UnicodeError:
        raise Unreadable("not_text") from None
