"""A PDF's text, with what was filled into its form."""

import logging
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.constants import FieldDictionaryAttributes

from steward.contracts.documents import Page, Unreadable

_PASSWORD = FieldDictionaryAttributes.FfBits.Password

# Its warnings quote the file.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def pages(content: bytes) -> Iterator[Page]:
    reader = PdfReader(BytesIO(content))
    # A file that only restricts printing or editing opens with the empty password.
    if reader.is_encrypted and not reader.decrypt(""):
        raise Unreadable("encrypted")
    for number, page in enumerate(reader.pages, start=1):
        # Each radio button of a group has the group's value.
        text = "\n".join([page.extract_text(), *dict.fromkeys(filter(None, _filled_in(page)))])
        yield Page(number=number, text=text.encode(errors="replace").decode())


def _filled_in(page: PageObject) -> Iterator[str]:
    """Form values, and text typed onto the page. Neither is part of the page's own content."""
    for annotation in (each.get_object() for each in page.annotations or ()):
        if not isinstance(annotation, dict):
            continue
        if annotation.get("/Subtype") == "/FreeText" and "/Contents" in annotation:
            yield str(annotation["/Contents"])
        elif annotation.get("/Subtype") == "/Widget":
            yield _field_line(annotation)


def _field_line(field: Any) -> str:
    kind, value = field.get_inherited("/FT"), field.get_inherited("/V")
    if kind == "/Sig" or field.get_inherited("/Ff", 0) & _PASSWORD:
        return ""
    values = value if isinstance(value, list) else [value]
    chosen = [each for each in values if isinstance(each, str) and each.strip()]
    if kind == "/Btn":
        chosen = [each.removeprefix("/") for each in chosen if each != "/Off"]
    # A choice may store a code, and show other words for it.
    options = [each.get_object() for each in field.get_inherited("/Opt", ())]
    shown = {each[0]: each[-1] for each in options if isinstance(each, list) and each}
    label = field.get_inherited("/TU") or field.get_inherited("/T", "")
    return f"{label}: {', '.join(shown.get(each, each) for each in chosen)}" if chosen else ""
